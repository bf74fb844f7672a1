"""Before a match, each person picks a deck, behind the curtain when there are two."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import Binding
from textual.containers import Container

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, fit
from ecrans.i18n import N_, _, _n
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.collection.deck_list import DeckListScreen, flaw_told, losses_told
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import deck_faces
from ecrans.triple_triad.names import card_name, ranks_name, stars
from ecrans.triple_triad.portraits import paint_portrait
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.curtain import Curtain, lift_binding, reminder
from ecrans.widgets.menu import Action, ActionMenu, Row
from ecrans.widgets.picture import Picture
from jeux.profiles.model import Deck, Profile
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_named, ids_of
from jeux.triple_triad.collection.awards import held_after
from jeux.triple_triad.collection.hands import drawn_hand
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.collection.stakes import Stake, at_risk, best_first
from jeux.triple_triad.tour.progress import rivalry
from jeux.triple_triad.tour.rivals import Rival
from regles.triple_triad.model import HAND, Card
from regles.triple_triad.options import Options, Rule

Offer = tuple[Row[Action], Sequence[str] | None]  # and its cards; None for a hand that is yet to be dealt


class PickerScreen(DeckListScreen[Mapping[int, Sequence[Card]]]):
    """Answers with the decks by seat, without those of the people who want a fresh hand."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [lift_binding(N_("Show my decks")), Binding("enter", "remind")]

    def __init__(
        self,
        options: Options,
        stake: str | None,
        names: Sequence[str],
        people: Mapping[int, Profile],
        rival: Rival | None = None,
    ) -> None:
        super().__init__(ActionMenu(space_chooses=False))
        self._options, self._stake, self._names = options, stake, names
        owners = {profile.id: Owner(profile) for profile in people.values()}  # two guests share their decks
        self._owners = {seat: owners[profile.id] for seat, profile in people.items()}
        self._chosen: dict[int, Sequence[Card]] = {}
        self._offers: list[Offer] = []
        self._curtain = Curtain()
        beside = [Picture(self._paint_rival, id="rival")] if rival else []
        self.above = Container(self.menu, self._curtain, *beside, id="decks", classes="-rival" * bool(rival))
        self._rival = rival
        self.seat, self.curtained = min(people), len(people) > 1

    def on_mount(self) -> None:
        self.app.boundary()

    def _offer(self, deck: Deck) -> Offer:
        profile = self._owners[self.seat].profile
        if reason := flaw_told(profile, deck, self._options.edition):
            hint = losses_told(profile, deck) or _("This deck cannot be played: {reason}.", reason=reason)
            return Row(deck.name, partial(self.refuse, hint), reason, hint, greyed=True), deck.cards
        return Row(deck.name, partial(self._pick, deck.cards)), deck.cards

    def _all_offers(self) -> list[Offer]:
        """The first can always be played."""
        profile, options = self._owners[self.seat].profile, self._options
        if Rule.RANDOM in options:
            drawn, hint = (
                ids_of(drawn_hand(options, profile, self._rival.key if self._rival else None)),
                _("Random has drawn these from your collection."),
            )
            return [(Row(_("Play this hand"), partial(self._pick, drawn), hint=hint), drawn)]
        decks = [self._offer(deck) for deck in profile.decks]
        best = ids_of(best_deck(collection_of(profile, options.edition), options))
        hint = _("Your best five cards for these rules.")
        ready: list[Offer] = [(Row(_("Build one for me"), partial(self._pick, best), hint=hint), best)]
        if not self._stake:
            hint = _("Five cards dealt for you, as strong as your opponent's.")
            if not profile.guest:
                hint += " " + _("A win with borrowed cards earns no card.")
            ready.insert(
                0 if profile.guest else 1, (Row(_("A fresh hand"), partial(self._pick, None), hint=hint), None)
            )
        return [
            *(offer for offer in decks if not offer[0].greyed),
            *ready,
            *(offer for offer in decks if offer[0].greyed),
            (Row(_("Edit my decks"), self._edit), ()),
        ]

    def refresh_content(self) -> None:
        self._offers = [] if self.curtained else self._all_offers()
        self.menu.show([row for row, _cards in self._offers])
        self.above.set_class(self.curtained, "-curtained")
        self._curtain.call = _("{name}: press Space to see your decks", name=self._names[self.seat])
        self.set_focus(None if self.curtained else self.menu)

    def faces(self) -> Sequence[Face]:
        cards = self._offers[self.menu.highlighted or 0][1] if self._offers else None
        if cards is None:
            return [Face(self.seat)] * HAND
        faces, risked = deck_faces(self._owners[self.seat].profile, cards, self.seat), self._at_risk()
        return [x._replace(note=_("At stake")) if card in risked else x for card, x in zip(cards, faces, strict=True)]

    def _at_risk(self) -> Sequence[str]:
        cards = self._offers[self.menu.highlighted or 0][1] if self._offers else None
        if not (cards and self._stake):
            return ()
        profile, stake = self._owners[self.seat].profile, Stake(self._stake)
        risked = at_risk(profile.cards, cards, stake, from_computer=len(self._owners) == 1)
        if not self._rival:
            return risked
        holds = rivalry(profile, self._rival).holds
        # Under Diff and Direct, any one of them may be the only card to go.
        return [card for card in risked if held_after(holds, [card], stake).count(card) > holds.count(card)]

    def _paint_rival(self, canvas: Canvas) -> None:
        """Its face, and the strongest of the cards that it may play."""
        assert self._rival
        paint_portrait(canvas.area(0, 1, 13, 6), self._rival)
        words, cards = canvas.area(15, 0), cards_named(best_first(self._rival.pool))
        words.put(0, 0, fit(_("The cards of {name}", name=self._rival.name), words.width), "seat1 bold")
        shown = cards if len(cards) < words.height - 1 else cards[: words.height - 3]
        for y, card in enumerate(shown, 1):
            words.put(0, y, fit(f"{ranks_name(card)} {stars(card.stars):<5} {card_name(card)}", words.width))
        if more := len(cards) - len(shown):
            words.put(0, len(shown) + 1, _n("and {count} weaker one", "and {count} weaker ones", more), "dim")

    def heading(self) -> str:
        return _("{name} picks a deck", name=self._names[self.seat])

    def status(self, room: int) -> str:
        return " · ".join((*([WORDS.stake(self._stake)] if self._stake else []), *WORDS.options(self._options)))

    def prompt_text(self) -> Text:
        if not self._stake or self.curtained or not self.faces():
            return self.menu.hint
        risked, other = cards_named(self._at_risk()), self._names[1 - self.seat]
        if len(risked) == 1:
            risk = _("If you lose, {name} takes {card}.", name=other, card=card_name(risked[0]))
        else:
            risk = _("You can lose the cards that are marked.") if risked else _("You cannot lose a card.")
        return (f"{risk} ", "bad bold" if risked else "good"), (self.menu.hint, "text")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.curtained or action not in ("lift", "remind")

    @on(Curtain.Lifted)
    def action_lift(self) -> None:
        self.curtained = False
        self.app.boundary()
        self.refresh_all()

    def drop_curtain(self) -> bool:
        self.curtained = len(self._owners) > 1
        self.refresh_all()
        return self.curtained and self.is_current  # closing the deck builder would lose its work

    def action_remind(self) -> None:
        self.refuse(reminder(self._names[self.seat]))

    def _pick(self, cards: Sequence[str] | None) -> None:
        self.app.boundary()
        if cards:
            self._chosen[self.seat] = cards_named(cards)
        if self.seat < max(self._owners):
            self.seat, self.curtained = self.seat + 1, True
            self.refresh_all()
        else:
            self.dismiss(self._chosen)

    def _edit(self) -> None:
        self.app.push_screen(DecksScreen(self._owners[self.seat], self._options))
