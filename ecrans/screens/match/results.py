"""The end of a round or a match: the arithmetic beside the board, and what may follow."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.emblems import ROWS, paint_winners, winners_rows
from ecrans.drawing.text import Line, Sum, ledger
from ecrans.game_api.celebration import is_draw
from ecrans.i18n import N_, _
from ecrans.i18n.names import Name
from ecrans.screens.messages import OpenReview
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import ButtonChoice
from ecrans.widgets.keys import KeyLabels, arrows, paging
from ecrans.widgets.picture import Picture
from ecrans.widgets.text_view import TextView
from ecrans.wording.summary import round_summary
from jeux.match import Match
from jeux.profiles.model import Profile, Tally
from jeux.profiles.results import outcome_of
from jeux.profiles.seats import match_key, seated
from jeux.referee import Referee
from sauvegardes.profiles import read_roster


class Ending(NamedTuple):
    label: str
    action: Callable[[], object]


def _profile_sums(match: Match, seat: int, profile: Profile) -> list[Sum]:
    tally, receipt = profile.results.get(match.game.name, Tally()), profile.receipt(match_key(match))
    sums = [(profile.name, ""), (_("Matches won"), f"{tally.won}/{sum(tally)}")]
    if receipt and receipt.outcome is not outcome_of(match, seat):
        sums.append((_("Only the first ending of this match counted."), ""))
    return sums


class Results(Horizontal, KeyLabels):
    """It holds the table, which keeps the focus, so the keys for looking at the board work beside these."""

    BLANK = True
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "choose", N_("Choose")),
        Binding("enter", "confirm", N_("Confirm")),
        *arrows("up down", "scroll_rows", N_("Scroll")),
        *paging("turn"),
    ]
    screen: TableScreen[Any]

    class Left(Message):
        def __init__(self, *, go_on: bool = False) -> None:
            super().__init__()
            self.go_on = go_on

    def __init__(self, referee: Referee, *, in_evening: bool) -> None:
        super().__init__(id="body")
        self.referee, self._in_evening = referee, in_evening
        self.profiles: dict[int, Profile] = {}  # by seat, once the match is over
        self.ledger = TextView(self._ledger_lines, id="ledger")
        self._pictures = (
            Picture(self._paint_winners, id="winner", rows=self._winners_rows),
            Picture(
                lambda canvas: self.screen.table.paint_scores(canvas),
                id="score-picture",
                rows=lambda _columns: (ROWS * self._times + 1) * self._has_score_picture,
            ),
        )
        self.column = Vertical(*self._pictures, self.ledger, id="results")
        self.buttons = ButtonChoice(lambda: self.endings() if self._round_over else [])

    @property
    def _round_over(self) -> bool:
        return self.screen.snapshot.view.to_move is None

    def follow(self) -> None:
        """The position has changed."""
        self.buttons.current = 0
        self.read_profiles()
        if self._round_over or self.ledger.lines:
            self.ledger.rewind()
            for part in (*self._pictures, self.ledger, self.buttons):
                part.redraw()

    def read_profiles(self) -> None:
        seats = seated(match.players) if (match := self.referee.finished_match) else {}
        known = read_roster().profiles if seats else {}
        self.profiles = {seat: known[each] for seat, each in seats.items() if each in known}

    @property
    def _times(self) -> int:
        return 2 if self.app.size.height >= 44 else 1

    def _winners_rows(self, columns: int) -> int:
        return winners_rows(self._winners, columns, self._times) if self._winners else 0

    @property
    def _winners(self) -> list[Name]:
        view = self.screen.snapshot.view
        return [self.screen.table.names[seat] for seat in view.winners] if view.over else []

    @property
    def _has_score_picture(self) -> bool:
        return self._round_over and self.screen.table.PICTURES_SCORES

    def _paint_winners(self, canvas: Canvas) -> None:
        paint_winners(canvas, self._winners, drawn=is_draw(self.screen.snapshot.view))

    def _ledger_lines(self, room: int) -> list[Line]:
        if not self._round_over:
            return []
        game = self.screen.game
        summary = round_summary(game.words, self.screen.snapshot)
        winnings = [(summary.uncounted, "")] if summary.uncounted else []
        if (match := self.referee.counted_match) and not self._in_evening:
            for seat, profile in self.profiles.items():
                winnings += [*_profile_sums(match, seat, profile), *game.winnings(match, seat, profile)]
        return [(), *ledger((summary._replace(scores=[]) if self._has_score_picture else summary).sums(winnings), room)]

    def endings(self) -> list[Ending]:
        if not (match := self.referee.finished_match):
            return [Ending(_("Next round"), self._next_round)]
        return [
            Ending(
                _("On with the night") if self._in_evening else _("Rematch"),
                partial(self.post_message, self.Left(go_on=True)),
            ),
            Ending(_("Review"), partial(self.post_message, OpenReview(match))),
            Ending(_("Home"), partial(self.post_message, self.Left())),
        ]

    def show_winnings(self) -> None:
        """Called once, after the celebration or a resignation, unless a key has asked for something else."""

    def _next_round(self) -> None:
        self.screen.attempt(lambda: self.referee.next_round(self.screen.snapshot.step))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._round_over and self.screen.focused is not self.screen.pane

    def key_label(self, binding: Binding) -> str:
        if binding.action == "confirm":
            return self.buttons.label
        shown = self.screen.snapshot.view.over if binding.action.startswith("choose") else self.ledger.overflows
        return super().key_label(binding) if shown else ""

    def action_choose(self, right: int, _down: int) -> None:
        self.buttons.move(right)
        self.screen.refresh_bars()

    def action_confirm(self) -> None:
        self.buttons.confirm()

    def action_scroll_rows(self, right: int, down: int) -> None:
        self.ledger.action_scroll_rows(right, down)

    def action_turn(self, pages: int) -> None:
        self.ledger.action_turn(pages)
