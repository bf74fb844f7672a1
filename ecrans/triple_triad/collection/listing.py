"""Screens with cards to search, filter and sort: the album, the deck builder and the exchanges."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widget import Widget

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, Text, fit, spaced
from ecrans.i18n import N_, _, _n, language
from ecrans.triple_triad.card_screen import CardScreen
from ecrans.triple_triad.collection.filters import FiltersDialog, described
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import face_named, paint_spread
from ecrans.triple_triad.names import KIND_NAMES, card_details, kind_name, number_name, ranks_name, stars
from ecrans.widgets.base_screen import BACK, RULES, Bindings, breakpoints
from ecrans.widgets.filter_bar import FILTER_KEYS, FilterBar
from ecrans.widgets.menu import ItemList
from ecrans.widgets.picture import Picture
from jeux.triple_triad.cards.browsing import Query, find
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import owns

NO_MATCH = N_("No card matches. Change the search or the filters.")
_FIGURES = 26  # columns for the ranks, the stars and the element or type


class CardList(ItemList[Entry]):
    def __init__(self, mark: Callable[[Entry], tuple[str, bool]]) -> None:
        super().__init__(click_chooses=False)
        self._mark = mark

    def item_lines(self, item: Entry, room: int, current: bool) -> list[Line]:
        mark, dimmed = self._mark(item)
        pen, bright = ("ink bold", "ink") if current else ("dim", "dim") if dimmed else ("text", "accent")
        name = ((f"{mark:<4}", bright), (fit(item.name(language()), room - _FIGURES - 5), pen))
        figures = ((f"{ranks_name(item.card):<8}", pen), (f"{stars(item.stars):<6}", bright))
        kind = (kind_name(item.card.element or item.card.type), pen)
        return [(*spaced(name, (), room - _FIGURES), *figures, kind)]


class CardSearchScreen(CardScreen[None]):
    """It holds the search and the filters. `cards` is the widget that shows what they find."""

    BINDINGS: ClassVar[Bindings] = [*FILTER_KEYS, RULES, BACK]
    topic = "decks"  # its page in the rule book

    def __init__(self, owner: Owner, query: Query, cards: Widget) -> None:
        super().__init__()
        self.owner, self.filters = owner, query
        self.bar = FilterBar(cards, lambda: _("Name, ranks, type…"), self._filters_told)

    def has_gaps(self) -> bool:
        """Whether cards that the owner lacks are shown beside the others."""
        return False

    def entries(self) -> Iterable[Entry]:
        return catalogue().values()

    def _query(self) -> Query:
        return replace(self.filters, text=self.bar.text, holding=self.filters.holding if self.has_gaps() else None)

    def found(self) -> list[Entry]:
        kinds = {kind: kind_name(kind) for kind in KIND_NAMES}
        return find(self.entries(), self._query(), language(), kinds, self.owner.profile.cards)

    def _filters_told(self) -> str:
        return _("Filter: {filters}", filters=described(self._query()))

    def refresh_content(self, cursor: int | None = None) -> None:
        raise NotImplementedError

    def counted(self, count: int) -> str:
        return _n("{count} card", "{count} cards", count)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.bar.typing

    def action_search(self) -> None:
        self.bar.start_typing()

    def on_filter_bar_changed(self) -> None:
        self.refresh_content(0)

    def action_filter(self) -> None:
        def changed(query: Query) -> None:
            self.filters = query
            self.refresh_content(0)

        self.app.push_screen(FiltersDialog(self.filters, changed, gaps=self.has_gaps()))

    def action_rules(self) -> None:
        self.open_book(self.game, self.topic)


class CardListScreen(CardSearchScreen):
    """The owner's cards, a row each."""

    AUTO_FOCUS = "CardList"
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, wide=100)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=27)

    def __init__(self, owner: Owner, query: Query) -> None:
        self.list = CardList(self.mark)
        super().__init__(owner, query, self.list)
        self._card = Picture(self._paint_card, id="card")

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self.bar, Horizontal(self.list, self._card), id="cards"), classes="centred")

    def mark(self, entry: Entry) -> tuple[str, bool]:
        """What stands before a card's name, and whether its row is dimmed."""
        return "", False

    def entries(self) -> Iterable[Entry]:
        return (entry for entry in catalogue().values() if owns(self.owner.profile, entry.id))

    def refresh_content(self, cursor: int | None = None) -> None:
        self.list.show(self.found(), cursor)
        self.cursor_moved()
        self.redraw()

    def start_afresh(self, card: str | None = None) -> None:
        """For other cards than before: with no search and no filter, and the cursor on `card` or the first."""
        self.filters = Query()
        self.bar.action_clear()
        self.refresh_content(next((index for index, entry in enumerate(self.found()) if entry.id == card), 0))

    def cursor_moved(self) -> None:
        """To name what Enter does."""

    def on_option_list_option_highlighted(self) -> None:
        self.cursor_moved()

    def _paint_card(self, canvas: Canvas) -> None:
        if entry := self.list.item:
            paint_spread(canvas.inset(1), [face_named(entry.id)], 1)

    def status(self, room: int) -> str:
        return self.counted(len(self.list.items))

    @property
    def under_cursor(self) -> Entry | None:
        return self.list.item

    def prompt_text(self) -> Text:
        if not (entry := self.under_cursor):
            return _(NO_MATCH)
        return f"{card_details(entry.card)} · {number_name(entry)}"
