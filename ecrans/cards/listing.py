"""A page with a list of cards to search, filter and sort: the browser and the deck builder."""

from functools import partial

from msgspec.structs import replace

from ecrans.cards.filters import described, filter_rows
from ecrans.cards.owner import Owner
from ecrans.cards.spread import face_named, paint_spread
from ecrans.language import _, _n, language
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, fit
from ecrans.triple_triad.names import EDITION_NAMES, card_details, kind_name, ranks_name
from ecrans.ui.dialogs import Choice
from ecrans.ui.editor import Editor
from ecrans.ui.keys import Key, key
from ecrans.ui.menu import Cursor, paint_scrollbar
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.triple_triad.cards.browsing import Query, find
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import owns

_SEARCH = 26  # columns
_FIGURES = 26  # columns for the ranks, the stars and the element or type
_WIDEST = 116


class CardList(Page):
    def __init__(self, shell: Shell, owner: Owner) -> None:
        super().__init__(shell)
        self.owner = owner
        self.query = Query()
        self.cursor = Cursor()
        self.searching = False
        self._editor = Editor()
        self._asked: tuple[Query, str, object] | None = None
        self._found: list[Entry] = []

    @property
    def entries(self) -> list[Entry]:
        profile, query = self.owner.profile, replace(self.query, text=self._editor.text)
        if self._asked != (asked := (query, language(), profile.cards)):
            if self._asked and self._asked[0] != query:
                self.cursor.index = 0
            owned = (entry for entry in catalogue().values() if owns(profile, entry.id))
            self._asked, self._found = asked, find(owned, query, language())
        return self._found

    @property
    def entry(self) -> Entry | None:
        entries = self.entries
        return entries[min(self.cursor.index, len(entries) - 1)] if entries else None

    def mark(self, entry: Entry) -> tuple[str, bool]:
        """What stands before a card's name, and whether its row is dimmed."""
        return "", False

    def chosen(self, entry: Entry) -> None:
        """The card under the cursor was clicked."""

    def own_keys(self) -> list[Key]:
        return []

    # Keys

    def _search(self, searching: bool) -> None:
        self.searching = searching

    def _clear_search(self) -> None:
        self._editor.clear()
        self.searching = False

    def _set_query(self, query: Query) -> None:
        self.query = query

    def _open_filters(self) -> None:
        self.searching = False
        self.shell.push(
            Choice(self.shell, lambda: _("Filter and sort"), lambda: filter_rows(self.query, self._set_query))
        )

    def typed(self, text: str) -> bool:
        if self.searching:
            self._editor.insert(text)
        return self.searching

    def keys(self) -> list[Key]:
        moving = self.cursor.keys(len(self.entries))
        if self.searching:
            done = key("enter tab", _("Done"), partial(self._search, False))
            return [*self._editor.keys(), *moving, done, key("escape", _("Clear"), self._clear_search)]
        # These two are named in the bar above the list, so the footer keeps its room.
        search = key("s / ctrl+f", "", partial(self._search, True))
        return [*moving, *self.own_keys(), search, key("f", "", self._open_filters), self.back_key()]

    def _click(self, index: int) -> None:
        self.searching = False
        if index == self.cursor.index:
            self.chosen(self.entries[index])
        self.cursor.index = index

    # What is shown

    def status(self, room: int) -> str:
        return _n("{count} card", "{count} cards", len(self.entries))

    def prompt(self) -> Text:
        if not (entry := self.entry):
            return _("No card matches. Change the search or the filters.")
        return f"{card_details(entry.card)} · {_(EDITION_NAMES[entry.set])} {entry.number}"

    def _paint_bar(self, bar: Canvas) -> None:
        box = bar.area(1, 0, _SEARCH)
        if self.searching:
            self._editor.paint(box, _("Part of a name"))
        else:
            sought = fit(self._editor.text or _("Search"), _SEARCH - 4)
            box.fill("raised").write(1, 0, (("s ", "accent bold"), (sought, "text")))
        box.hot(partial(self._search, True))
        rest = bar.area(_SEARCH + 3, 0, bar.width - _SEARCH - 4)
        filters = fit(_("Filter: {filters}", filters=described(self.query)), rest.width - 2)
        rest.write(0, 0, (("f ", "accent bold"), (filters, "text")))
        rest.hot(self._open_filters)

    def _paint_row(self, line: Canvas, entry: Entry, current: bool) -> None:
        mark, dimmed = self.mark(entry)
        pen, bright = ("ink bold", "ink") if current else ("dim", "dim") if dimmed else ("text", "accent")
        if current:
            line.fill("mark").put(0, 0, "▶", "ink")
        x = line.width - _FIGURES
        line.put(1, 0, mark, bright)
        line.put(5, 0, fit(entry.name(language()), x - 6), pen)
        line.put(x, 0, ranks_name(entry.card), pen)
        line.put(x + 8, 0, "★" * entry.stars, bright)
        line.put(x + 14, 0, kind_name(entry.card.element or entry.card.type), pen)

    def paint_list(self, canvas: Canvas) -> None:
        canvas = canvas.centred(_WIDEST, canvas.height)
        self._paint_bar(canvas.area(0, 0, height=1))
        beside = 17 if canvas.height < 15 else 23 if canvas.width < 100 else 33
        listing, entries = canvas.area(0, 1, canvas.width - beside).fill("panel"), self.entries
        shown = self.cursor.window(len(entries), listing.height)
        for y, index in enumerate(shown):
            line = listing.area(0, y, listing.width - 1, 1)
            self._paint_row(line, entries[index], index == self.cursor.index)
            line.hot(partial(self._click, index))
        paint_scrollbar(listing, shown, len(entries), self.cursor.turn)
        if entry := self.entry:
            paint_spread(canvas.area(listing.width + 1, 1, beside - 2), [face_named(entry.id)], 1)
