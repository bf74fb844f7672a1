"""The rows that say who sits where: a guest, a profile or the computer."""

from collections.abc import Callable
from functools import partial

from ecrans.language import _
from ecrans.refusals import why_not
from ecrans.setup.choices import KINDS, Choices
from ecrans.setup.rows import turned
from ecrans.ui.dialogs import Ask, Choice
from ecrans.ui.menu import Row
from ecrans.ui.shell import Shell
from jeux.players import NAME_LIMIT
from regles.field import Field
from sauvegardes.profiles import create_profile, read_roster


class Seats:
    def __init__(self, shell: Shell, choices: Choices, changed: Callable[[], object]) -> None:
        self._shell, self._choices, self._changed = shell, choices, changed

    def _taken(self, index: int, name: str) -> bool:
        others = (self._choices.name(other) for other in range(len(self._choices.seats)) if other != index)
        return name.casefold() in map(str.casefold, others)

    def _seat(self, index: int, name: str) -> None:
        if name != self._choices.name(index):
            self._choices.seats[index].name = name
            self._changed()

    def _ask_name(self, index: int, *, new_profile: bool = False) -> None:
        def accept(text: str) -> str | None:
            if reason := why_not(lambda: Field(text).name(NAME_LIMIT)):
                return reason
            if self._taken(index, name := Field(text).name(NAME_LIMIT)):
                return _("Someone at this table is already called {name}.", name=name)
            if new_profile and (reason := why_not(partial(create_profile, name))):
                return reason
            self._choices.roster = read_roster()
            self._seat(index, name)
            return None

        def title() -> str:
            return _("Name of the profile") if new_profile else _("Name of player {number}", number=index + 1)

        name = self._choices.name(index)
        self._shell.push(Ask(self._shell, title, "" if new_profile else name, accept))

    def _people(self, index: int) -> list[Row]:
        names = (profile.name for profile in self._choices.roster.profiles.values())
        return [
            Row(_("Type a name"), partial(self._ask_name, index)),
            *(
                Row(name, partial(self._seat, index, name), _("Profile"))
                for name in names
                if not self._taken(index, name)
            ),
            Row(f"+ {_('New profile')}", partial(self._ask_name, index, new_profile=True)),
        ]

    def _choose(self, index: int) -> None:
        """With no profile to offer, it goes straight to the name."""
        if self._choices.roster.profiles and not self._choices.seats[index].computer:
            self._shell.push(Choice(self._shell, lambda: _("Who is playing?"), partial(self._people, index)))
        else:
            self._ask_name(index)

    def _change_kind(self, index: int, step: int) -> None:
        seat = self._choices.seats[index]
        seat.computer = turned(list(KINDS), seat.computer, step)
        self._changed()

    def _change_count(self, step: int) -> None:
        self._choices.resize(turned(self._choices.game.rules.seats, len(self._choices.seats), step))
        self._changed()

    def _kind(self, index: int) -> str:
        seat = self._choices.seats[index]
        if self._choices.profile(index):
            return _("Profile")
        damaged = seat.name and not seat.computer and self._choices.roster.damaged_named(seat.name)
        return _("Guest: the profile is damaged") if damaged else _(KINDS[seat.computer])

    def rows(self) -> list[Row]:
        choices = self._choices
        count = Row(_("Players"), None, str(len(choices.seats)), self._change_count, _("How many are playing."))
        return [count] * (len(choices.game.rules.seats) > 1) + [
            Row(
                choices.name(index),
                partial(self._choose, index),
                self._kind(index),
                partial(self._change_kind, index),
                _("Enter: a name or a profile. Left and right: a person or the computer."),
                _("Rename"),
            )
            for index in range(len(choices.seats))
        ]
