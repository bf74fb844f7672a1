"""Naming a seat: a name that is typed, or one of the people."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _
from ecrans.i18n.names import PLAYER, name_of
from ecrans.screens.setup_choices import Choices
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.dialogs import TextDialog
from ecrans.widgets.menu import Menu, Row
from ecrans.widgets.text import Wording
from jeux.denials import Denial
from jeux.players import NAME_LIMIT
from regles.field import Field
from regles.refusal import Invalid


class NameDialog(TextDialog[str]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "suggest(-1)", N_("Choose")),
        Binding("down", "suggest(1)", N_("Choose")),
    ]

    def __init__(self, title: Wording, text: str, accept: Callable[[str], str], rows: Sequence[Row[str]]) -> None:
        super().__init__(title, text, accept)
        self._rows = rows
        self._menu = Menu[str]()
        self._menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        field, *rest = super().compose_body()
        yield from (field, self._menu, *rest)

    def refresh_content(self) -> None:
        highlighted = self._menu.highlighted
        self._menu.show(self._rows)
        self._menu.highlighted = highlighted

    def prompt_text(self) -> Text:
        return _("A new name is remembered, with its results.")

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


def ask_name(screen: BaseScreen[Any], choices: Choices, index: int, named: Callable[[str], object]) -> None:
    def free(text: str) -> str:
        if choices.taken(index, name := Field(text).name(NAME_LIMIT)):
            raise Invalid(Denial.NAME_AT_TABLE, name=name)
        return name

    guest = _(PLAYER, number=index + 1)
    others = (each for each in choices.roster.profiles.values() if each != choices.profile(index))
    rows = [Row(name_of(each).signed, each.name) for each in others if not choices.taken(index, each.name)]
    rows += [Row(guest, guest, _("A guest"))] if choices.seats[index].name else []
    title = partial(_, N_("Name of player {number}"), number=index + 1)
    screen.ask(NameDialog(title, choices.name(index), free, rows), named)
