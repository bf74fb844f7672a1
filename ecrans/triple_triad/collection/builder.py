"""The deck builder. It holds the limits, and says which one a card would break."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, plain
from ecrans.i18n import N_, _
from ecrans.triple_triad.collection.deck_list import losses_told
from ecrans.triple_triad.collection.listing import CardListScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import Spread, deck_faces, paint_spread
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from jeux.profiles.model import Deck
from jeux.triple_triad.cards.browsing import Query
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import Entry, cards_named, catalogue, ids_of
from jeux.triple_triad.cards.decks import broken_limit, filled
from jeux.triple_triad.collection.decks import edit_deck, moved
from jeux.triple_triad.collection.owning import collection_of
from regles.refusal import Illegal
from regles.triple_triad.model import HAND
from regles.triple_triad.options import Edition, Options

Cards = tuple[str, ...]


class BuilderScreen(CardListScreen):
    BINDINGS: ClassVar[Bindings] = [
        Binding("b", "build", N_("Build one for me")),
        *arrows("left right", "step_slot", N_("Card in the deck")),
        Binding("x,delete,backspace", "take_out", N_("Take it out")),
        Binding("o", "move_along(1)", N_("Move it along")),
        *arrows("shift+left shift+right", "move_along"),
        Binding("enter", "take_out_chosen", N_("Take it out"), priority=True),
        Binding("up,down", "back_to_list", N_("Choose"), priority=True),
        Binding("u", "undo", N_("Undo"), id="undo"),
    ]

    def __init__(self, owner: Owner, deck: str, options: Options) -> None:
        """`options` are the rules that the deck is meant for."""
        super().__init__(owner, Query(set=None if options.edition is Edition.FREE else options.edition))
        self._deck, self._options = deck, options
        self._slot = 0
        self._list_cursor: int | None = None  # where it waits while the cursor is in the deck
        self._earlier: list[Cards] = []
        self._spread = Spread(self._paint_deck, "deck", caption=1)

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._spread

    @property
    def cards(self) -> Cards:
        return next((deck.cards for deck in self.owner.profile.decks if deck.name == self._deck), ())

    @property
    def _in_deck(self) -> bool:
        """There is one cursor, in the list or else in the deck."""
        return self._list_cursor is not None and self.list.highlighted is None and bool(self.cards)

    @property
    def under_cursor(self) -> Entry | None:
        return catalogue().get(self.cards[self._slot]) if self._in_deck else self.list.item

    def cursor_moved(self) -> None:
        if self.list.item and self.list.item.id in self.cards:
            self._slot = self.cards.index(self.list.item.id)
        self.list.verb = _("Remove") if self.list.item and self.list.item.id in self.cards else _("Add")

    def _paint_deck(self, canvas: Canvas) -> None:
        if faces := deck_faces(self.owner.profile, self.cards):
            hint = _("←→ choose a card of the deck, x takes it out, o moves it along")
            canvas.paragraph(0, hint, "dim", 1, "centre")
        paint_spread(canvas.area(0, 1), faces, cursor=self._slot if self._in_deck else None)

    def _obstacle(self, entry: Entry) -> str:
        limit = entry.id not in self.cards and broken_limit(cards_named(self.cards), entry.card)
        return self.sentence(Illegal(limit)) if limit else ""

    def mark(self, entry: Entry) -> tuple[str, bool]:
        return "✓" if entry.id in self.cards else "", len(self.cards) < HAND and bool(self._obstacle(entry))

    def heading(self) -> str:
        return f"{self._deck} · {len(self.cards)}/{HAND}"

    def prompt_text(self) -> Text:
        if len(self.cards) < HAND and self.list.item and (reason := self._obstacle(self.list.item)):
            return (plain(super().prompt_text()), "text"), (f" · {reason}", "bad")
        if lost := losses_told(self.owner.profile, Deck(self._deck, self.cards)):
            return (f"{lost} ", "bad bold"), (plain(super().prompt_text()), "text")
        if len(self.cards) == HAND:
            return (f"{_('The deck is complete, and saved.')} ", "good bold"), (plain(super().prompt_text()), "text")
        return super().prompt_text()

    def key_label(self, binding: Binding) -> str:
        return _("Done") if binding.action == "back" and len(self.cards) == HAND else super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = self._in_deck or (self.list.item and self.list.item.id in self.cards)
        needs = {"step_slot": self.cards, "take_out": chosen, "move_along": chosen, "undo": self._earlier}
        needs |= dict.fromkeys(("take_out_chosen", "back_to_list"), self._in_deck and self.focused is self.list)
        return super().check_action(action, parameters) and bool(needs.get(action, True))

    def _edit(self, edit: Callable[[Cards], Sequence[str]]) -> bool:
        before, in_deck = self.cards, self._in_deck
        done = self.attempt(lambda: self.owner.change(lambda profile: edit_deck(profile, self._deck, edit)))
        if self.cards != before:
            self._earlier.append(before)
        self._slot = min(self._slot, max(len(self.cards) - 1, 0))
        slot = self._slot
        if in_deck:
            self.action_back_to_list()
        self.refresh_content()
        if in_deck and self.cards:
            self._select(slot)
        return done

    def _remove(self, card: str) -> None:
        self._edit(lambda cards: [other for other in cards if other != card])

    def _select(self, slot: int) -> None:
        if not self._in_deck:
            self._list_cursor, self.list.highlighted = self.list.highlighted or 0, None
        self._slot = slot % max(len(self.cards), 1)
        self.redraw()

    def action_back_to_list(self) -> None:
        self.list.highlighted, self._list_cursor = self._list_cursor, None
        self.redraw()

    def on_option_list_option_selected(self) -> None:
        if not (entry := self.list.item):
            return
        self.app.click_boundary()
        if entry.id in self.cards:
            self._remove(entry.id)
        elif reason := self._obstacle(entry):
            self.refuse(reason)
        elif self._edit(lambda cards: (*cards, entry.id)[:HAND]):
            self.app.boundary()  # the same press would take it out again

    @on(Picture.Clicked, "#deck")
    def _card_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, int):
            self._select(event.target)

    def action_build(self) -> None:
        """Completes the cards that can stay, or starts afresh if there is nothing to complete."""
        collection = collection_of(self.owner.profile, self._options.edition)
        start = filled((), (card for card in cards_named(self.cards) if card in collection))
        deck = best_deck(collection, self._options, start if len(start) < HAND else ())
        if self._edit(lambda _cards: ids_of(deck)):
            self.say(_("Built for these rules: {rules}.", rules=", ".join(WORDS.options(self._options))))

    def action_step_slot(self, right: int, _down: int) -> None:
        self._select(self._slot + right * self._in_deck)

    def action_take_out(self) -> None:
        self._remove(self.cards[self._slot])

    def action_take_out_chosen(self) -> None:
        self.action_take_out()
        self.app.boundary()

    def action_move_along(self, right: int, _down: int = 0) -> None:
        card = self.cards[self._slot]
        if self._edit(lambda cards: moved(cards, card, right)):
            self._select(self.cards.index(card))

    def action_undo(self) -> None:
        *earlier, last = self._earlier
        if self._edit(lambda _cards: last):
            self._earlier = earlier
            self.refresh_bars()
