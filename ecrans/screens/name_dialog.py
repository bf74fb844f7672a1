"""Naming a seat: a name that is typed, one from another game's setup, or a profile."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import TextDialog
from ecrans.widgets.menu import Menu, Row, add_row
from ecrans.widgets.text import Wording


class Other(StrEnum):
    NEW_PROFILE = auto()


class NameDialog(TextDialog[str]):
    """Answers with a name, or with `Other.NEW_PROFILE` itself."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "suggest(-1)", N_("Choose")),
        Binding("down", "suggest(1)", N_("Choose")),
    ]

    def __init__(
        self, title: Wording, text: str, accept: Callable[[str], str], names: Sequence[str], profiles: Sequence[str]
    ) -> None:
        super().__init__(title, text, accept)
        self._names, self._profiles = names, profiles
        self._menu = Menu[str]()
        self._menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        field, *rest = super().compose_body()
        yield from (field, self._menu, *rest)

    def refresh_content(self) -> None:
        rows: list[Row[str]] = [
            *(Row(name, name, _("Profile")) for name in self._profiles),
            *(Row(name, name) for name in self._names),
            add_row(N_("New profile"), Other.NEW_PROFILE),
        ]
        highlighted = self._menu.highlighted
        self._menu.show(rows)
        self._menu.highlighted = highlighted

    def action_suggest(self, step: int) -> None:
        """Past either end of the list, the cursor is back in the text."""
        count = len(self._menu.items)
        index = ((count if self._menu.highlighted is None else self._menu.highlighted) + step) % (count + 1)
        self._menu.highlighted = None if index == count else index

    def on_input_changed(self, _event: Input.Changed) -> None:
        self._menu.highlighted = None

    def on_option_list_option_selected(self, _event: OptionList.OptionSelected) -> None:
        self.confirm()

    def confirm(self) -> None:
        if self._menu.choice is None:
            super().confirm()
        else:
            self.dismiss(self._menu.choice)
