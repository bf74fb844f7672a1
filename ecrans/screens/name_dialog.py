"""Naming a seat: a name that is typed, one from another game's setup, or a profile."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from ecrans.i18n import N_, _
from ecrans.screens.new_profile import ask_new_profile
from ecrans.screens.setup_choices import Choices, remembered_names
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.dialogs import TextDialog
from ecrans.widgets.menu import Menu, Row, add_row
from ecrans.widgets.text import Wording
from jeux.denials import Denial
from jeux.players import NAME_LIMIT
from regles.field import Field
from regles.refusal import Invalid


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


def ask_name(screen: BaseScreen[Any], choices: Choices, index: int, named: Callable[[str], object]) -> None:
    def free(text: str) -> str:
        if choices.taken(index, name := Field(text).name(NAME_LIMIT)):
            raise Invalid(Denial.NAME_AT_TABLE, name=name)
        return name

    def answered(name: str) -> None:
        if name is Other.NEW_PROFILE:
            ask_new_profile(screen, lambda profile: named(profile.name), free)
        else:
            named(name)

    names = [name for name in remembered_names(screen.app.settings, screen.app.games) if not choices.roster.named(name)]
    profiles = [profile.name for profile in choices.roster.profiles.values()]
    dialog = NameDialog(
        lambda: _("Name of player {number}", number=index + 1),
        choices.name(index),
        free,
        [name for name in names if not choices.taken(index, name) and name != choices.name(index)],
        [name for name in profiles if not choices.taken(index, name)],
    )
    screen.ask(dialog, answered)
