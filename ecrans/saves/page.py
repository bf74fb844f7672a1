"""The list of saves: resume, review, export, delete and undo that, or recover a damaged one."""

import time
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

from ecrans.games import BILLINGS, tabletop_of
from ecrans.language import _, _n
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, fit
from ecrans.refusals import as_sentence, explain, why_not
from ecrans.saves.dialogs import ask_export, offer_recovery, offer_seats
from ecrans.setup.start import open_match
from ecrans.story import standings, told
from ecrans.table.ending import BOARD_WIDTH
from ecrans.table.review import ReviewPage
from ecrans.table.seating import public_scene
from ecrans.table.tabletop import Tabletop
from ecrans.ui.keys import Key, key
from ecrans.ui.menu import Cursor, paint_scrollbar
from ecrans.ui.page import Page
from ecrans.ui.shell import Errand, Shell
from jeux.match import Match
from jeux.record import read_record
from regles.refusal import Refusal
from sauvegardes import shelf
from sauvegardes.files import read_file
from sauvegardes.shelf import Entry

_ENTRY_ROWS = 3


def _reporting(action: Callable[["SavesPage", Entry], object]) -> Callable[["SavesPage"], None]:
    """Applies an action to the save under the cursor, and shows its refusal if there is one."""

    @wraps(action)
    def attempt(page: "SavesPage") -> None:
        if reason := why_not(partial(action, page, page.entries[page.cursor.index])):
            page.refuse(reason)

    return attempt


class SavesPage(Page):
    prompt_rows = 3

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.entries: list[Entry] = []
        self.cursor = Cursor()
        self._trashed: list[Path] = []
        self._previewed: Entry | None = None
        self._preview: tuple[Match, Tabletop[Any, Any]] | None = None
        self._loading = Errand()

    def uncovered(self) -> None:
        self.entries = shelf.entries()
        self.cursor.index = min(self.cursor.index, max(len(self.entries) - 1, 0))

    def closed(self) -> None:
        self._loading.cancel()

    def _load_preview(self, entry: Entry) -> None:
        """Off the screen's thread: replaying a long match would hold up the cursor."""

        def replay(_checkpoint: object) -> Match | None:
            try:
                return read_record(read_file(entry.path))
            except Refusal:
                return None

        def show(match: Match | None) -> None:
            self._preview = (match, tabletop_of(match.game.name)(public_scene(match))) if match else None

        if entry != self._previewed:
            self._loading.cancel()
            self._previewed, self._preview = entry, None
            self._loading = self.shell.in_background(replay, show) if entry.summary else Errand()

    @_reporting
    def _open(self, entry: Entry) -> None:
        if entry.summary is None:
            offer_recovery(self.shell, entry)
        else:
            open_match(self.shell, entry.path)

    @_reporting
    def _review(self, entry: Entry) -> None:
        match = read_record(read_file(entry.path))
        if match.over:
            self.shell.push(ReviewPage(self.shell, match))
        else:
            self.refuse(_("Only a finished match can be reviewed, since a review shows every hand."))

    @_reporting
    def _seats(self, entry: Entry) -> None:
        offer_seats(self.shell, entry)

    @_reporting
    def _export(self, entry: Entry) -> None:
        ask_export(self, entry)

    @_reporting
    def _delete(self, entry: Entry) -> None:
        self._trashed.append(shelf.delete(entry))
        self.uncovered()
        self.notice = _("The save is deleted. Press u to bring it back.")

    def _restore(self) -> None:
        try:
            path = shelf.restore(self._trashed[-1])
        except Refusal as refusal:
            self.refuse(as_sentence(refusal))
            return
        self._trashed.pop()
        self.uncovered()
        self.cursor.index = next((index for index, entry in enumerate(self.entries) if entry.path == path), 0)

    def keys(self) -> list[Key]:
        undo = [key("u", _("Undo"), self._restore, pinned=True)] if self._trashed else []
        if not self.entries:
            return [*undo, self.back_key()]
        summary = self.entries[self.cursor.index].summary
        playing = bool(summary and not summary.over)
        return [
            *self.cursor.keys(len(self.entries)),
            key("enter", _("Resume") if playing else _("Open") if summary else _("Recover"), self._open),
            key("v", _("Review") if summary and summary.over else "", self._review),
            key("d delete", _("Delete"), self._delete),
            key("e", _("Export"), self._export),
            *([key("a", _("Absent player"), self._seats)] if playing else []),
            *undo,
            self.back_key(),
        ]

    def title(self) -> str:
        return _("Saves")

    def status(self, room: int) -> str:
        return _n("{count} match", "{count} matches", len(self.entries))

    def prompt(self) -> Text:
        entry = self.entries[self.cursor.index] if self.entries else None
        if not entry or not entry.summary:
            return ""
        recap = told(self._preview[0], len(self._preview[0].steps) - 1, None) if self._preview else ""
        return (standings(entry.summary.players, entry.summary.scores) + ". ", "accent"), (recap, "text")

    def _click(self, index: int) -> None:
        if index == self.cursor.index:
            self._open()
        self.cursor.index = index

    def paint_body(self, canvas: Canvas) -> None:
        if not self.entries:
            canvas.paragraph(canvas.height // 2, _("No match has been saved yet."), "dim", align="centre")
            return
        columns = min(canvas.width - BOARD_WIDTH, max(canvas.width // 3, 36), 70)
        listing, beside = canvas.area(0, 0, columns), canvas.area(columns, 0)
        shown = self.cursor.window(len(self.entries), listing.height // _ENTRY_ROWS)
        for row, index in enumerate(shown):
            area = listing.area(0, row * _ENTRY_ROWS, columns - 1, _ENTRY_ROWS)
            _paint_entry(area, self.entries[index], index == self.cursor.index, row % 2 == 1)
            area.hot(partial(self._click, index))
        paint_scrollbar(listing, shown, len(self.entries), self.cursor.turn)
        entry = self.entries[self.cursor.index]
        self._load_preview(entry)
        if entry.fault:
            inside = beside.inset(2, 1)
            y = inside.paragraph(0, _("This save cannot be read:"), "bad bold")
            y = inside.paragraph(y + 1, explain(entry.fault))
            inside.paragraph(y + 1, _("It is left as it is. Enter shows what can be recovered."), "dim")
        elif self._preview:
            self._preview[1].paint_board(beside)
        else:
            beside.fill("panel")


def _paint_entry(canvas: Canvas, entry: Entry, current: bool, odd: bool) -> None:
    canvas.fill("mark" if current else "panel" if odd else "base").put(0, 0, "▶" * current, "ink")
    strong, normal, soft = ("ink bold", "ink", "ink") if current else ("text bold", "text", "dim")
    inside = canvas.area(2, 0, canvas.width - 3)
    inside.write(inside.width, 0, time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.saved)), soft, align="right")
    if summary := entry.summary:
        stage = _("finished") if summary.over else _("round {number}", number=summary.round)
        inside.put(0, 0, BILLINGS[summary.game].title, strong)
        inside.put(0, 1, fit(", ".join(summary.players), inside.width), normal)
        inside.put(0, 2, fit(f"{stage} · {' / '.join(map(str, summary.scores))}", inside.width), soft)
    else:
        inside.put(0, 0, _("Damaged"), strong if current else "bad bold")
        inside.paragraph(1, entry.path.name, soft)
