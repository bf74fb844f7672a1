"""Finding something by typing part of its name."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from ecrans.book.markup import emphasised
from ecrans.drawing.text import Text
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import TextField
from ecrans.widgets.dialogs import Dialog, ItemT
from ecrans.widgets.menu import Menu, Row
from ecrans.widgets.text import Wording


class SearchDialog(Dialog[ItemT]):
    """Textual's command palette searches in the background, so a quick Enter can come before its results."""

    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "list('cursor_up')", N_("Choose")),
        Binding("down", "list('cursor_down')", N_("Choose")),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
        Binding("escape,f1,ctrl+p", "back", N_("Back"), id="back"),
    ]

    def __init__(
        self, placeholder: Wording, find: Callable[[str], Sequence[Row[ItemT]]], title: Wording = lambda: _("Search")
    ) -> None:
        super().__init__(title)
        self._placeholder, self._find = placeholder, find
        self._field, self.menu = TextField(), Menu[ItemT]()
        self.menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield self._field
        yield self.menu
        yield self.prompt

    def columns(self) -> int:
        return 70

    def refresh_content(self) -> None:
        self._field.show(self._placeholder())
        self.menu.show(self._find(self._field.value))

    def prompt_text(self) -> Text:
        return (
            emphasised(self.menu.hint, "dim") if self.menu.items else _("Nothing speaks of that. Try a shorter word.")
        )

    def on_input_changed(self) -> None:
        self.menu.show(self._find(self._field.value), 0)
        self.refresh_bars()

    async def action_list(self, action: str) -> None:
        await self.menu.run_action(action)

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        if (choice := self.menu.choice) is not None:
            self.dismiss(choice)
