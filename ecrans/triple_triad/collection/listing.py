"""A screen with a list of cards to search, filter and sort: the browser and the deck builder."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, fit
from ecrans.i18n import _, _n, language
from ecrans.triple_triad.collection.filters import FiltersDialog, described
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import face_named, paint_spread
from ecrans.triple_triad.names import EDITION_NAMES, card_details, kind_name, ranks_name, stars
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.filter_bar import FILTER_KEYS, FilterBar
from ecrans.widgets.layout import set_size
from ecrans.widgets.menu import ItemList
from ecrans.widgets.picture import Picture
from jeux.triple_triad.cards.browsing import Query, find
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.collection.terms import CARD_GAME

_FIGURES = 26  # columns for the ranks, the stars and the element or type


class CardList(ItemList[Entry]):
    def __init__(self, mark: Callable[[Entry], tuple[str, bool]]) -> None:
        super().__init__(click_chooses=False)
        self._mark = mark

    def paint_item(self, canvas: Canvas, item: Entry, current: bool) -> None:
        mark, dimmed = self._mark(item)
        pen, bright = ("ink bold", "ink") if current else ("dim", "dim") if dimmed else ("text", "accent")
        x = canvas.width - _FIGURES
        canvas.put(1, 0, mark, bright)
        canvas.put(5, 0, fit(item.name(language()), x - 6), pen)
        canvas.put(x, 0, ranks_name(item.card), pen)
        canvas.put(x + 8, 0, stars(item.stars), bright)
        canvas.put(x + 14, 0, kind_name(item.card.element or item.card.type), pen)


class CardListScreen(BaseScreen[None]):
    AUTO_FOCUS = "CardList"
    BINDINGS: ClassVar[Bindings] = [*FILTER_KEYS, RULES, BACK]
    topic = "decks"  # its page in the rule book

    def __init__(self, owner: Owner, query: Query) -> None:
        super().__init__()
        self.owner, self._query = owner, query
        self.list = CardList(self.mark)
        self._bar, self._card = FilterBar(self.list), Picture(self._paint_card)

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._bar, Horizontal(self.list, self._card), id="cards"), classes="centred")

    def mark(self, entry: Entry) -> tuple[str, bool]:
        """What stands before a card's name, and whether its row is dimmed."""
        return "", False

    def list_rows(self) -> int:
        return self.app.size.height - 4

    def found(self) -> list[Entry]:
        owned = (entry for entry in catalogue().values() if owns(self.owner.profile, entry.id))
        return find(owned, replace(self._query, text=self._bar.text), language())

    def refresh_content(self, cursor: int | None = None) -> None:
        self._bar.show(_("Part of a name"), _("Filter: {filters}", filters=described(self._query)))
        set_size(self._card, 17 if self.list_rows() < 15 else 23 if self.app.size.width < 100 else 33)
        self.list.show(self.found(), cursor)
        self.cursor_moved()

    def cursor_moved(self) -> None:
        self._card.redraw()
        self.refresh_bars()

    def on_option_list_option_highlighted(self) -> None:
        self.cursor_moved()

    def _paint_card(self, canvas: Canvas) -> None:
        if entry := self.list.item:
            paint_spread(canvas.inset(1), [face_named(entry.id)], 1)

    def status(self, room: int) -> str:
        return _n("{count} card", "{count} cards", len(self.list.items))

    def hint(self) -> Text:
        if not (entry := self.list.item):
            return _("No card matches. Change the search or the filters.")
        return f"{card_details(entry.card)} · {_(EDITION_NAMES[entry.set])} {entry.number}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._bar.typing

    def action_search(self) -> None:
        self._bar.start_typing()

    def on_filter_bar_changed(self) -> None:
        self.refresh_content(0)

    def action_filter(self) -> None:
        def changed(query: Query) -> None:
            self._query = query
            self.refresh_content(0)

        self.app.push_screen(FiltersDialog(self._query, changed))

    def action_rules(self) -> None:
        self.open_book(self.app.games[CARD_GAME], self.topic)
