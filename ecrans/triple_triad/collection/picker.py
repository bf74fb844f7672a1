"""Before a match, each person picks a deck, behind the curtain when there are two."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import Binding
from textual.containers import Container

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.collection.deck_list import DeckListScreen, flaw_told, losses_told
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import deck_faces
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.curtain import Curtain, lift_binding, reminder
from ecrans.widgets.menu import Action, ActionMenu, Row
from jeux.profiles.model import Deck, Profile
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_named, ids_of
from jeux.triple_triad.collection.owning import collection_of
from regles.triple_triad.model import HAND, Card
from regles.triple_triad.options import Options

Offer = tuple[Row[Action], Sequence[str] | None]  # and its cards; None for a hand that is yet to be dealt


class PickerScreen(DeckListScreen[Mapping[int, Sequence[Card]]]):
    """Answers with the decks by seat, without those of the people who want a fresh hand."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [lift_binding(N_("Show my decks")), Binding("enter", "remind")]

    def __init__(
        self, options: Options, stake: str | None, names: Sequence[str], people: Mapping[int, Profile]
    ) -> None:
        super().__init__(ActionMenu(space_chooses=False))
        self._options, self._stake, self._names = options, stake, names
        owners = {profile.id: Owner(profile) for profile in people.values()}  # two guests share their decks
        self._owners = {seat: owners[profile.id] for seat, profile in people.items()}
        self._chosen: dict[int, Sequence[Card]] = {}
        self._offers: list[Offer] = []
        self._curtain = Curtain()
        self.above = Container(self.menu, self._curtain, id="decks")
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
        return (
            [Face(self.seat)] * HAND if cards is None else deck_faces(self._owners[self.seat].profile, cards, self.seat)
        )

    def heading(self) -> str:
        return _("{name} picks a deck", name=self._names[self.seat])

    def status(self, room: int) -> str:
        return " · ".join((*([WORDS.stake(self._stake)] if self._stake else []), *WORDS.options(self._options)))

    def prompt_text(self) -> Text:
        return self.menu.hint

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
