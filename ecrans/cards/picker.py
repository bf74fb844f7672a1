"""Before a match, each person picks a deck, behind the curtain when there are two."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ecrans.cards.decks import DecksPage, flaw_told, losses_told
from ecrans.cards.owner import Owner
from ecrans.cards.spread import deck_faces, list_and_hand, paint_spread
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text
from ecrans.table.curtain import curtain_keys, paint_curtain
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.words import WORDS
from ecrans.ui.keys import Key, help_key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.match import Match
from jeux.profiles.model import Deck, Profile
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_named, ids_of
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.collection.terms import CARD_GAME, terms_of
from regles.triple_triad.model import HAND, Card

Offer = tuple[Row, Sequence[str] | None]  # and its cards; None for a hand that is yet to be dealt


class PickerPage(Page):
    """`picked` gets the decks by seat, without those of the people who want a fresh hand."""

    def __init__(
        self,
        shell: Shell,
        match: Match,
        people: Mapping[int, Profile],
        picked: Callable[[dict[int, Sequence[Card]]], object],
    ) -> None:
        super().__init__(shell)
        self._match, self._picked = match, picked
        owners = {profile.id: Owner(profile) for profile in people.values()}  # two guests share their decks
        self._owners = {seat: owners[profile.id] for seat, profile in people.items()}
        self._chosen: dict[int, Sequence[Card]] = {}
        self._turn_to(min(people))

    def _turn_to(self, seat: int) -> None:
        self.seat, self.curtained = seat, len(self._owners) > 1
        options = self._match.options
        self._best = ids_of(best_deck(collection_of(self._owners[seat].profile, options.edition), options))
        self.menu = Menu(lambda: [row for row, _cards in self._offers()])

    @property
    def _name(self) -> str:
        return self._match.players[self.seat].name

    def _lift(self) -> None:
        self.curtained = False

    def _pick(self, cards: Sequence[str] | None) -> None:
        if cards:
            self._chosen[self.seat] = cards_named(cards)
        if self.seat < max(self._owners):
            self._turn_to(self.seat + 1)
        else:
            self._picked(self._chosen)

    def _edit(self) -> None:
        self.shell.push(DecksPage(self.shell, self._owners[self.seat], self._match.options))

    def _offer(self, deck: Deck) -> Offer:
        profile = self._owners[self.seat].profile
        if reason := flaw_told(profile, deck, self._match.options.edition):
            hint = losses_told(profile, deck) or _("This deck cannot be played: {reason}.", reason=reason)
            return Row(deck.name, partial(self.refuse, hint), reason, hint=hint, greyed=True), deck.cards
        return Row(deck.name, partial(self._pick, deck.cards)), deck.cards

    def _offers(self) -> list[Offer]:
        """The first can always be played."""
        profile = self._owners[self.seat].profile
        decks = [self._offer(deck) for deck in profile.decks]
        best = Row(_("Build one for me"), partial(self._pick, self._best))
        fresh = Row(_("A fresh hand"), partial(self._pick, None))
        ready: list[Offer] = [(best._replace(hint=_("Your best five cards for these rules.")), self._best)]
        if not terms_of(self._match).stake:
            offer = fresh._replace(hint=_("Five cards dealt for you, as strong as your opponent's.")), None
            ready.insert(not profile.guest, offer)
        return [
            *(offer for offer in decks if not offer[0].greyed),
            *ready,
            *(offer for offer in decks if offer[0].greyed),
            (Row(_("Edit my decks"), self._edit), ()),
        ]

    def keys(self) -> list[Key]:
        turn = curtain_keys(self, self._name, _("Show my decks"), self._lift) if self.curtained else self.menu.keys()
        return [*turn, help_key(partial(self.open_book, CARD_GAME, "decks")), self.back_key()]

    def title(self) -> str:
        return _("{name} picks a deck", name=self._name)

    def status(self, room: int) -> str:
        return " · ".join(WORDS.options(self._match.options))

    def prompt(self) -> Text:
        return "" if self.curtained else self.menu.row.hint

    def paint_body(self, canvas: Canvas) -> None:
        (above, below), faces = list_and_hand(canvas), [Face(self.seat)] * HAND
        if self.curtained:
            call = _("{name}: press Space to see your decks", name=self._name)
            paint_curtain(above.centred(above.width, 1), call, self._lift)
        else:
            self.menu.paint(above)
            if (cards := self._offers()[self.menu.cursor.index][1]) is not None:
                faces = deck_faces(self._owners[self.seat].profile, cards, self.seat)
        paint_spread(below, faces)
