"""The log as a list, in which a line can be chosen."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from ecrans.drawing.text import Line, Text, wrap_within
from ecrans.game_api.words import Words
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.menu import ItemList
from ecrans.wording.story import log_lines, told
from jeux.snapshot import Snapshot

_UNWRAPPED = 9999  # columns


class LogList(ItemList[int]):
    def __init__(self, words: Words, snapshot: Snapshot[Any]) -> None:
        super().__init__(space_chooses=False)
        self._words, self._snapshot = words, snapshot

    def item_lines(self, item: int, room: int, current: bool) -> Sequence[Line]:
        line = log_lines(self._words, self._snapshot.log[item], names_of(self._snapshot.players), _UNWRAPPED)[0]
        return wrap_within(tuple((text, "ink" if current else pen) for text, pen in line), room, 1)


class LogDialog(Dialog[int]):
    """Answers with an index in the log. The prompt has the whole of a line that is too long."""

    AUTO_FOCUS = "LogList"
    BINDINGS: ClassVar[Bindings] = [Binding("l", "back")]

    def __init__(self, words: Words, snapshot: Snapshot[Any], entries: Sequence[int], rule: str = "") -> None:
        super().__init__(lambda: " · ".join(filter(None, (_("Log"), rule))))
        self._words, self._snapshot, self._entries = words, snapshot, entries
        self.list = LogList(words, snapshot)

    def compose_body(self) -> ComposeResult:
        yield from (self.list, self.prompt)

    def refresh_content(self) -> None:
        self.list.verb = _("See that moment")
        self.list.show(self._entries, None if self.list.items else len(self._entries))

    def on_resize(self) -> None:
        self.call_after_refresh(self.list.scroll_to_highlight)

    def prompt_text(self) -> Text:
        entry, names = self.list.item, names_of(self._snapshot.players)
        return "" if entry is None else ((told(self._words, self._snapshot.log[entry], names), "text"),)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._entries[event.option_index])
