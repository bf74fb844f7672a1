"""The log beside the table."""

from typing import Any

from textual.containers import Container
from textual.message import Message

from ecrans.drawing.text import Line
from ecrans.game_api.words import Words
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.widgets.text import content
from ecrans.widgets.text_view import TextView
from ecrans.wording.story import log_lines
from jeux.snapshot import Snapshot


class EntryChosen(Message):
    def __init__(self, entry: int) -> None:
        super().__init__()
        self.entry = entry  # its index in the log


class Log(TextView):
    """Only its end is put into words until the pointer comes to it, so a late move costs no more than an early one."""

    def __init__(self, words: Words) -> None:
        super().__init__(self._log_lines, from_the_end=True)
        self.panel = Container(self, id="log", classes="panel")
        self._words = words
        self._snapshot: Snapshot[Any] | None = None
        self._whole = False
        self._entries: list[int] = []  # for each line

    def follow(self, snapshot: Snapshot[Any]) -> None:
        if snapshot is not self._snapshot:
            self._snapshot, self._whole = snapshot, False
            self.scroll_y = self.max_scroll_y
        if self.panel.border_title != (title := content(_("Log · click a line"))).markup:
            self.panel.border_title = title
        self.redraw()

    def _log_lines(self, room: int) -> list[Line]:
        if not self._snapshot:
            return []
        lines: list[Line] = []
        names, log, self._entries = names_of(self._snapshot.players), self._snapshot.log, []
        wanted = self.size.height + 8
        for entry in reversed(range(len(log))):
            lines[:0] = own = log_lines(self._words, log[entry], names, room)
            self._entries[:0] = [entry] * len(own)
            if len(lines) >= wanted and not self._whole:  # always as many, or each move would need a new layout
                del lines[:-wanted], self._entries[:-wanted]
                break
        return lines

    def on_text_view_scrolled(self, event: TextView.Scrolled) -> None:
        event.stop()  # no key depends on it

    def on_text_view_clicked(self, event: TextView.Clicked) -> None:
        self.post_message(EntryChosen(self._entries[event.row]))

    def _read_all(self) -> None:
        if not self._whole:
            self._whole = True
            self.redraw()

    on_enter = on_mouse_scroll_up = _read_all
