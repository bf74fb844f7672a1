"""Sword's events in sentences."""

from collections.abc import Sequence
from enum import Enum

from ecrans.drawing.text import SENTENCE, Sum
from ecrans.game_api.words import Names, Words
from ecrans.i18n import _, _n
from ecrans.sword.defeat import defeat
from ecrans.sword.names import card_name, suit_name, the_part
from ecrans.sword.refusals import REASONS, named
from ecrans.sword.to_you import TO_YOU
from jeux.thinking import Regret
from regles.rules import Event, Events
from regles.sword.model import SWORD, Card, Drew, Gave, Gold, Laid, Options, Passed, Stalled, View, next_suit


def _sentence(event: Event, names: Names) -> str:
    match event:
        case Laid(seat=seat, card=card, place=place):
            return _(
                "{name} lays {card} on {part}.", name=names[seat], card=card_name(card), part=the_part(SWORD[place])
            )
        case Gave(seat=seat, to=to, card=Card() as card):
            return _("{name} gives {card} to {other}.", name=names[seat], card=card_name(card), other=names[to])
        case Gave(seat=seat, to=to):
            return _("{name} gives a card to {other}.", name=names[seat], other=names[to])
        case Passed(seat=seat):
            return _("{name} has no card that may be given, and passes.", name=names[seat])
        case Drew(seat=seat, card=Card() as card):
            return _("{name} draws {card}.", name=names[seat], card=card_name(card))
        case Drew(seat=seat):
            return _("{name} draws a card.", name=names[seat])
        case Gold(seat=seat, missing=missing):
            facts = {"name": names[seat], "gold": WORDS.amount(event.coins)}
            lacking = " + ".join(str(cards) for _rival, cards in missing)
            return _("{name} finishes a sword: {gold}, one per missing card ({count}).", count=lacking, **facts)
    assert isinstance(event, Stalled)
    return _("{count} turns have gone by with no card laid or drawn: the round ends.", count=event.turns)


class SwordWords(Words):
    reasons, to_you = REASONS, TO_YOU

    def reason(self, reason: Enum, facts: dict[str, object], *, at_table: bool) -> str:
        return super().reason(reason, named(facts, at_table), at_table=at_table)

    def tell(self, events: Events, names: Names) -> list[str]:
        match events:
            case (Gave(seat=seat, to=to, card=None), Drew(card=None)):
                return [_("{name} gives a card to {other} and draws.", name=names[seat], other=names[to])]
        return [_sentence(event, names) for event in events]

    def why(self, view: View, events: Events, names: Names) -> str:
        match events[0]:
            case Laid(card=card, place=place):
                return _(
                    "Lay a {suit}: {part} is waiting for it.", suit=suit_name(card.suit), part=the_part(SWORD[place])
                )
            case Gave(to=to, card=Card(suit=suit)):
                facts = {"suit": suit_name(suit), "other": names[to]}
                if suit is next_suit(view.swords[to]):
                    return _("Give a {suit}. {other} can lay it, but no other gift is better.", **facts)
                return _("Give a {suit}: {other} cannot lay it now.", **facts)
        return _("Pass: no card in hand may be given.")

    def regret(self, regret: Regret) -> str:
        if regret.waits:
            return _n(
                "Giving that {suit} away led to {count} turn of waiting for one.",
                "Giving that {suit} away led to {count} turns of waiting for one.",
                regret.waits,
                suit=suit_name(regret.given_up),
            )
        if regret.given_up:
            return _("Your sword still needs this {suit}!", suit=suit_name(regret.given_up))
        return _("This gift helped the next player.")

    def remedy(self, regret: Regret) -> str:
        if not regret.given_up:
            return ""
        return _("It keeps the {suit}, which the sword needs sooner.", suit=suit_name(regret.given_up))

    defeat = staticmethod(defeat)

    def standing_title(self, options: Options) -> str:
        return _("Cards in each sword") if options.rounds == 1 else super().standing_title(options)

    def punishment(self, reply: Events, names: Names) -> str:
        if not isinstance(laid := reply[0], Laid):
            return ""
        facts = {"name": names[laid.seat], "suit": suit_name(laid.card.suit), "part": the_part(SWORD[laid.place])}
        return _("{name} needed a {suit} for {part}.", **facts)

    def arithmetic(self, moves: Sequence[Events], names: Names) -> list[Sum]:
        sums: list[Sum] = []
        for event in (event for events in moves for event in events):
            if isinstance(event, Gold):
                name = names[event.seat]
                place = _("{name} finished second", name=name) if sums else _("{name} finished first", name=name)
                sums.append((place, ""))
                for rival, cards in event.missing:
                    won = _n(
                        "{name} won {count} coin: {other} was {count} card short.",
                        "{name} won {count} coins: {other} was {count} cards short.",
                        cards,
                        name=name,
                        other=names[rival],
                    )
                    sums.append((won, SENTENCE))
            elif isinstance(event, Stalled):
                sums.append((_sentence(event, names), ""))
        return sums

    def amount(self, score: int) -> str:
        return _n("{count} gold coin", "{count} gold coins", score)

    def options(self, options: Options) -> list[str]:
        return [_n("{count} round", "{count} rounds", options.rounds)] + (
            [_("Open hands")] if options.open_hands else []
        )


WORDS = SwordWords()
