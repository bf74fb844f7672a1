"""The deck builder. It holds the limits, and says which one a card would break."""

from collections.abc import Callable, Sequence
from functools import partial

from ecrans.cards.listing import CardList
from ecrans.cards.owner import Owner
from ecrans.cards.spread import deck_faces, paint_spread, spread_rows
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, plain
from ecrans.refusals import as_sentence
from ecrans.triple_triad.words import WORDS
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.shell import Shell
from jeux.triple_triad.cards.browsing import Query
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import Entry, cards_named, ids_of
from jeux.triple_triad.cards.decks import broken_limit, filled
from jeux.triple_triad.collection.decks import edit_deck, moved
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.refusal import Illegal
from regles.triple_triad.model import HAND
from regles.triple_triad.options import Edition, Options

Cards = tuple[str, ...]


class BuilderPage(CardList):
    """`options` are the rules that the deck is meant for."""

    def __init__(self, shell: Shell, owner: Owner, deck: str, options: Options) -> None:
        super().__init__(shell, owner)
        self._deck, self._options = deck, options
        self._slot = 0
        self._earlier: list[Cards] = []
        self.query = Query(set=None if options.edition is Edition.FREE else options.edition)

    @property
    def cards(self) -> Cards:
        return next((deck.cards for deck in self.owner.profile.decks if deck.name == self._deck), ())

    def _edit(self, edit: Callable[[Cards], Sequence[str]]) -> bool:
        before = self.cards
        if reason := self.owner.change(lambda profile: edit_deck(profile, self._deck, edit)):
            self.refuse(reason)
        elif self.cards != before:
            self._earlier.append(before)
        self._slot = min(self._slot, max(len(self.cards) - 1, 0))
        return not reason

    def _obstacle(self, entry: Entry) -> str:
        limit = entry.id not in self.cards and broken_limit(cards_named(self.cards), entry.card)
        return as_sentence(Illegal(limit)) if limit else ""

    def _remove(self, card: str) -> None:
        self._edit(lambda cards: [other for other in cards if other != card])

    def chosen(self, entry: Entry) -> None:
        if entry.id in self.cards:
            self._remove(entry.id)
        elif reason := self._obstacle(entry):
            self.refuse(reason)
        elif self._edit(lambda cards: (*cards, entry.id)[:HAND]):
            self._slot = len(self.cards) - 1

    def _build(self) -> None:
        """Completes the cards that can stay, or starts afresh if there is nothing to complete."""
        collection = collection_of(self.owner.profile, self._options.edition)
        start = filled((), (card for card in cards_named(self.cards) if card in collection))
        deck = best_deck(collection, self._options, start if len(start) < HAND else ())
        if self._edit(lambda _cards: ids_of(deck)):
            self.notice = _("Built for these rules: {rules}.", rules=", ".join(WORDS.options(self._options)))

    def _undo(self) -> None:
        earlier = self._earlier[:]
        if earlier and self._edit(lambda _cards: earlier[-1]):
            self._earlier = earlier[:-1]

    def _select(self, slot: int) -> None:
        self._slot = slot % max(len(self.cards), 1)

    def _shift(self, right: int, _down: int = 0) -> None:
        card = self.cards[self._slot]
        if self._edit(lambda cards: moved(cards, card, right)):
            self._select(self._slot + right)

    def own_keys(self) -> list[Key]:
        build = key("b", _("Build one for me"), self._build)
        if not (entry := self.entry):
            return [build]
        verb = _("Remove") if entry.id in self.cards else _("Add")
        return [key("enter space", verb, partial(self.chosen, entry)), build]

    def keys(self) -> list[Key]:
        if self.searching:
            return super().keys()
        *keys, back = super().keys()
        if self.cards:
            keys += [
                arrows("left right", _("Card in the deck"), lambda right, _down: self._select(self._slot + right)),
                key("x delete backspace", _("Take it out"), partial(self._remove, self.cards[self._slot])),
                key("o", _("Move it along"), partial(self._shift, 1)),
                arrows("shift+left shift+right", "", self._shift),
            ]
        undo = key("u", _("Undo") if self._earlier else "", self._undo)
        return [*keys, undo, help_key(partial(self.open_book, CARD_GAME, "decks")), back]

    def mark(self, entry: Entry) -> tuple[str, bool]:
        return "✓" * (entry.id in self.cards), len(self.cards) < HAND and bool(self._obstacle(entry))

    def title(self) -> str:
        return f"{self._deck} · {len(self.cards)}/{HAND}"

    def prompt(self) -> Text:
        if len(self.cards) < HAND and self.entry and (reason := self._obstacle(self.entry)):
            return (plain(super().prompt()), "text"), (f" · {reason}", "bad")
        return super().prompt()

    def paint_body(self, canvas: Canvas) -> None:
        rows = spread_rows(canvas)
        self.paint_list(canvas.area(0, 0, height=canvas.height - rows - 1))
        faces = deck_faces(self.owner.profile, self.cards)
        below = canvas.area(0, canvas.height - rows - 1)
        if faces:
            hint = _("←→ choose a card of the deck, x takes it out, o moves it along")
            below.paragraph(0, hint, "dim", 1, "centre")
        paint_spread(below.area(0, 1), faces, cursor=self._slot if faces else None, clicked=self._select)
