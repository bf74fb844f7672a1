"""Sword in the book."""

from random import Random

from ecrans.game_api.rule_book import RuleBook
from regles.field import Json
from regles.rules import Event, Events, take
from regles.sword.model import (
    DECK,
    HAND,
    PLAYERS,
    SUIT_OF,
    SWORD,
    Card,
    Cards,
    Drew,
    Gave,
    Gold,
    Laid,
    Options,
    Passed,
    Stalled,
    State,
    Suit,
    View,
)
from regles.sword.rules import RULES

# The most telling first.
_TOPICS: dict[type[Event], str] = {Stalled: "ending", Gold: "gold", Passed: "passing", Gave: "giving", Laid: "turn"}


def _cards(written: str) -> Cards:
    return tuple(Card(card[:-1], Suit(card[-1])) for card in written.split())


class SwordRuleBook(RuleBook):
    def position(self, written: Json) -> State:
        hand, top = _cards(written["hand"]), _cards(written.get("pile", ""))
        rest = [card for card in DECK if card not in hand + top]
        Random(0).shuffle(rest)

        def next_of(suit: Suit) -> Card:
            return rest.pop(next(index for index, card in enumerate(rest) if card.suit is suit))

        swords = tuple(tuple(next_of(SUIT_OF[part]) for part in SWORD[:laid]) for laid in written["swords"])
        # Late in a round the pile is used up, and the other hands hold what is left.
        size = len(rest) // 2 if written.get("late") else HAND
        hands = (hand, take(rest, size), take(rest, len(rest) if written.get("late") else size))
        opening = bool(written.get("opening"))
        return State(
            options=Options(),
            scores=tuple(written.get("scores", [0] * PLAYERS)),
            round=1,
            to_move=0,
            swords=swords,
            hands=tuple(tuple(sorted(cards, key=DECK.index)) for cards in hands),
            pile=(*top, *rest),
            may_lay=not opening,
            idle=written.get("idle", 0),
            history=() if opening else (Drew(PLAYERS - 1, None),),  # an empty one would mean the opener's turn
        )

    def behind(self, view: View, events: Events) -> list[str]:
        kinds = set(map(type, events))
        return [key for kind, key in _TOPICS.items() if kind in kinds] or ["dealing"]

    def in_force(self, view: View) -> list[str]:
        chosen = ["open_hands"] if RULES.hands_open(view.options) else []
        return ["parts", "turn", "giving", "passing", "gold", "ending", "rounds", *chosen]


RULE_BOOK = SwordRuleBook()
