"""The end of a round or a match: the arithmetic line by line, and what may follow."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button

from ecrans.drawing.text import Line, Sum, ledger
from ecrans.i18n import _
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.layout import show_if
from ecrans.widgets.text_view import TextView
from jeux.match import Match
from jeux.players import Player
from jeux.profiles.model import Profile, Tally
from jeux.profiles.results import outcome_of
from jeux.profiles.seats import match_key, seated
from sauvegardes.profiles import read_roster

_MOST_ENDINGS = 4


class Ending(NamedTuple):
    label: str
    action: Callable[[], object]


def seated_profiles(players: Sequence[Player]) -> dict[int, Profile]:
    if not (seats := seated(players)):
        return {}
    known = read_roster().profiles
    return {seat: known[each] for seat, each in seats.items() if each in known}


def profile_sums(match: Match, seat: int, profile: Profile) -> list[Sum]:
    tally, receipt = profile.results.get(match.game.name, Tally()), profile.receipt(match_key(match))
    sums = [(profile.name, ""), (_("Matches won"), f"{tally.won}/{sum(tally)}")]
    if receipt and receipt.outcome is not outcome_of(match, seat):
        sums.append((_("Only the first ending of this match counted."), ""))
    return sums


class Ledger(TextView):
    def show_sums(self, sums: Sequence[Sum]) -> None:
        def lines(room: int) -> list[Line]:
            written = ledger(sums, room)
            return [*[()] * max((self.size.height - len(written)) // 3, 0), *written] if written else []

        if sums or self.lines:
            self.show(lines, rewind=not sums)


class EndingButtons(Horizontal):
    """They take no focus: the table keeps it, so that its keys for looking still work."""

    def __init__(self) -> None:
        super().__init__(classes="buttons")
        self.current = 0
        self._endings: Sequence[Ending] = ()
        self._buttons = [FlatButton(can_focus=False) for _button in range(_MOST_ENDINGS)]

    def compose(self) -> ComposeResult:
        yield from self._buttons

    @property
    def label(self) -> str:
        return self._endings[self.current].label if self._endings else ""

    def show(self, endings: Sequence[Ending]) -> None:
        self._endings, self.current = endings, min(self.current, max(len(endings) - 1, 0))
        show_if(self, bool(endings))
        for index, button in enumerate(self._buttons if endings else ()):
            show_if(button, index < len(endings))
            button.set_class(index == self.current, "-current")
            button.show(endings[index].label if button.display else "")

    def move(self, step: int) -> None:
        self.current = (self.current + step) % len(self._endings)
        self.show(self._endings)

    def confirm(self) -> None:
        self._endings[self.current].action()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self._endings[self.children.index(event.button)].action()
