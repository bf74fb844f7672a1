"""The base of each game's screen: the hot seat's client of the referee."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.text import Sum, spans
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _
from ecrans.screens.celebration import CelebrationScreen
from ecrans.screens.ending import Ending, EndingButtons, Ledger, profile_sums, seated_profiles
from ecrans.screens.review import ReviewScreen
from ecrans.screens.table_screen import TableScreen
from ecrans.terminal.presses import after_computer
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.curtain import Curtain, lift_binding, reminder
from ecrans.widgets.dialogs import ConfirmDialog
from ecrans.widgets.keys import arrows
from ecrans.widgets.layout import show_if
from ecrans.widgets.table_widget import BEAT, TableWidget
from ecrans.wording.players import names_of
from ecrans.wording.refusals import reason_of
from ecrans.wording.story import recap, round_sums, score_sums, told, verdict
from ecrans.wording.warnings import forfeit_warning, hint_warning, undo_warning
from jeux.denials import Denial
from jeux.hot_seat import HotSeat
from jeux.match import Match
from jeux.profiles.model import Profile
from jeux.referee import Referee
from jeux.snapshot import Moved
from regles.refusal import Illegal, Refusal
from sauvegardes.settings import PACES

if TYPE_CHECKING:
    from ecrans.screens.hosting import Hosting

_SECONDS = dict(zip(PACES, (0, 0.5, 1.1, 2.5), strict=True))  # that the computer's turn lasts at least
_ENDING_ACTIONS = ("choose_ending", "confirm_ending", "scroll_ledger", "turn_ledger")


class MatchResult(NamedTuple):
    """What a game's screen answers to whoever opened it."""

    finished: Match | None  # None if it was left before its end
    rematch: bool = False
    phones: bool = False  # some seats were on phones


class GameScreen(TableScreen[MatchResult]):
    TABLE: ClassVar[type[TableWidget[Any]]]
    BINDINGS: ClassVar[Bindings] = [
        lift_binding(N_("Show my hand")),
        *arrows("left right", "choose_ending", N_("Choose")),
        Binding("enter", "remind"),
        Binding("enter", "confirm_ending", N_("Confirm")),
        Binding("enter", "hurry", N_("Faster")),
        Binding("space", "hurry"),
        *arrows("up down", "scroll_ledger", N_("Scroll")),
        Binding("pageup", "turn_ledger(-1)"),
        Binding("pagedown", "turn_ledger(1)"),
        Binding("home", "turn_ledger(-9999)"),
        Binding("end", "turn_ledger(9999)"),
        Binding("r", "redo", N_("Redo"), id="redo"),
        Binding("u", "undo", N_("Undo"), id="undo"),
        Binding("h", "hint", N_("Hint"), id="hint"),
        Binding("l", "log", N_("Log"), id="log"),
        Binding("q", "go_home", N_("Home"), id="home"),
        Binding("x", "resign", N_("Resign"), id="resign"),
        Binding("ctrl+t", "phones", N_("Play with phones"), id="phones"),
        Binding("m", "app.menu", N_("Menu"), id="menu"),
        Binding("escape", "step_back"),
    ]

    def __init__(self, game: GameInfo, referee: Referee) -> None:
        self.referee, self.hot_seat = referee, HotSeat(referee)
        self._curtain = Curtain()
        super().__init__(game, self.TABLE(game.table(self.hot_seat.snapshot())), self._curtain)
        self.profiles: dict[int, Profile] = {}  # by seat, once the match is over
        self._ledger, self._buttons = Ledger(), EndingButtons()
        self._was_curtained = self.hot_seat.curtained
        self.hosting: Hosting | None = None
        self._hurries: list[float] = []  # when, since a person last had the turn

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with self.body:
            yield self._ledger
        yield from (self.prompt, self._buttons, self.key_bar)

    def on_mount(self) -> None:
        self.app.boundary()
        self.referee.subscribe(lambda: self.hosting.after_phones(self._follow) if self.hosting else self._follow())
        self.start_worker(self.referee.run, "referee")
        if self.hosting:
            self.start_worker(self.hosting.start, "phones")
        self._show_position()

    # Phones

    def host_phones(self, before: str | None = None) -> "Hosting":
        """Call it before the screen is shown, if it may be, so that no frame has a hand that a phone holds."""
        from ecrans.screens.hosting import Hosting  # nothing of the server is loaded until it is asked for

        if not self.hosting:
            self.hosting = Hosting(self, self.game, self.referee, before)
            self.hosting.listeners.append(self._seats_changed)
            self._seats_changed()
        return self.hosting

    def _seats_changed(self) -> None:
        assert self.hosting
        if (seats := self.hosting.seats) != frozenset(self.hot_seat.away):
            self.hot_seat.away = seats
            self.hot_seat.drop()
            self.table.show(self.hot_seat.snapshot())
            if self.is_mounted:
                self._show_position()
        elif self.is_mounted:
            self.refresh_bars()

    def action_phones(self) -> None:
        from ecrans.screens.join import JoinScreen  # as above

        self.drop_curtain()  # everyone is about to look at the screen
        hosting = self.host_phones()
        if self.is_mounted:
            self.start_worker(hosting.start, "phones")
        self.app.push_screen(JoinScreen(hosting))

    def on_unmount(self) -> None:
        if self.hosting:
            self.hosting.stop()

    def _waiting_for(self) -> str:
        if not self.hosting or (mover := self.snapshot.view.to_move) not in self.hot_seat.away:
            return _("{name} is thinking…", name=self._mover)
        return self.hosting.waiting_for(mover, self._mover)

    # What follows a change of position

    @property
    def _round_over(self) -> bool:
        return self.snapshot.view.to_move is None

    @property
    def _mover(self) -> str:
        return names_of(self.snapshot.players)[int(self.snapshot.view.mover())]

    def _follow(self) -> None:
        before, after = self.snapshot, self.hot_seat.snapshot()
        if after.step == before.step:  # only the disk's state has changed
            self.table.snapshot = after
            self._read_profiles()
            self.refresh_all()
            return
        moved = bool(after.log) and isinstance(after.log[-1], Moved) and len(after.log) > len(before.log)
        by_computer = moved and before.view.to_move is not None and before.players[before.view.to_move].computer
        if after.view.to_move is None or before.view.to_move is None:
            self.app.boundary()
        elif by_computer and after.view.to_move in self.referee.people:
            self.app.boundary(after_computer(self._hurries))
            self._hurries = []
        elif self.hot_seat.curtained and not self._was_curtained:
            self.app.boundary()
        else:
            self.app.click_boundary()
        self.notice = ""
        self._show_position(animate=moved and not after.view.over)
        if after.view.over and after.view.resigned is None and self.app.screen is self:
            self.app.push_screen(CelebrationScreen(self.game, after), self._celebrated)

    def _celebrated(self, key: str | None) -> None:
        if key:
            self.press_key(key)
        else:
            self.show_winnings()

    def show_winnings(self) -> None:
        """Called once, after the celebration, unless a key has asked for something else."""

    def _show_position(self, *, animate: bool = False) -> None:
        self.workers.cancel_group(self, "hint")
        snapshot, self._was_curtained = self.hot_seat.snapshot(), self.hot_seat.curtained
        self.table_widget.arrows_free = snapshot.view.to_move is not None and not snapshot.legal
        self._read_profiles()
        self._buttons.current = 0
        self.show(snapshot, animate=animate, board_only=snapshot.view.to_move is None)
        self._set_pace()

    def _set_pace(self) -> None:
        pace = _SECONDS[self.app.settings.pace]
        animation = 0 if self.table.beat is None else self.table.beats() * BEAT
        self.referee.pace = pace and pace + animation
        # The match waits while the table cannot be seen.
        self.referee.pause(not self.is_active or (self.pane is not None and not self.docked))

    def _read_profiles(self) -> None:
        self.profiles = seated_profiles(match.players) if (match := self.referee.finished_match) else {}

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "hint")
        self._set_pace()

    def on_screen_resume(self) -> None:
        self.app.enter_boundary()  # the Enter that closed a dialog must not go on to play a move
        if self.referee.finished_match:
            self.referee.save()  # a profile that was damaged may have been recovered meanwhile
            self._read_profiles()

    def refresh_content(self) -> None:
        super().refresh_content()
        self._set_pace()

    def on_rules_pane_closed(self) -> None:
        if self.pane:  # Textual keeps a removed widget in its caches, and this one has a hand
            self.pane.follow(self.referee.snapshot(None))
        super().on_rules_pane_closed()

    def pane_changed(self) -> None:
        super().pane_changed()
        self._set_pace()

    # What is shown

    def heading(self) -> str:
        return self.game.title

    def alarm(self) -> str:
        fault = self.snapshot.save_fault
        return _("Not saved: {reason}. Still trying; play on.", reason=reason_of(fault)) if fault else ""

    def wants_log(self) -> bool:
        return not self._round_over

    def refresh_sides(self) -> None:
        super().refresh_sides()
        self.set_class(self._round_over, "-round-over")
        show_if(self._ledger, self._round_over)
        self._ledger.show_sums(self._sums() if self._round_over else ())
        self._buttons.show(self.endings() if self._round_over else ())

    def _sums(self) -> list[Sum]:
        snapshot, gains = self.snapshot, []
        if fault := snapshot.count_fault:
            gains = [(_("The result will count later: {reason}.", reason=reason_of(fault, [self.game.words])), "")]
        elif (match := self.referee.finished_match) and not snapshot.save_fault:
            for seat, profile in self.profiles.items():
                gains += [*profile_sums(match, seat, profile), *self.game.winnings(match, seat, profile)]
        remark = self.game.words.remark(snapshot.view, snapshot.rounds[-1], names_of(snapshot.players))
        return [
            *score_sums(snapshot.view, names_of(snapshot.players)),
            *([(remark, "")] if remark else []),
            *gains,
            *round_sums(self.game.words, snapshot),
        ]

    def endings(self) -> list[Ending]:
        if not self.referee.finished_match:
            return [Ending(_("Next round"), self._next_round)]
        return [
            Ending(_("Rematch"), self._rematch),
            Ending(_("Review"), self._review),
            Ending(_("Home"), self.action_go_home),
        ]

    def refresh_prompt(self) -> None:
        snapshot, curtain = self.snapshot, self._curtain
        curtain.call, curtain.align = "", "centre"
        if self._round_over:
            curtain.show(spans(self.notice or verdict(snapshot.view, names_of(snapshot.players)), "accent bold"))
        elif snapshot.legal:
            lead = (_("{name}: ", name=self._mover), f"seat{snapshot.view.to_move} bold")
            self.show_prompt((lead, (self.table.instruction(), "accent bold")), self.table.detail())
        else:
            lead_text = self._waiting_for()
            if self.hot_seat.curtained:
                curtain.call, lead_text = _("{name}, your turn: press Space to see your hand", name=self._mover), ""
            self.show_prompt(lead_text, recap(self.game.words, snapshot, self.app.size.width - 2, 2))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not super().check_action(action, parameters):
            return False
        if action in ("lift", "remind"):
            return self.hot_seat.curtained
        if action == "hurry":
            return not self._round_over and self.snapshot.view.to_move not in self.referee.people
        if action in _ENDING_ACTIONS:
            return self._round_over
        if action == "resign":
            return self.hot_seat.resigner is not None
        return action != "hint" or bool(self.snapshot.legal)

    def key_label(self, binding: Binding) -> str:
        snapshot = self.snapshot
        match binding.action.partition("(")[0]:
            case "confirm_ending":
                return self._buttons.label
            case "choose_ending":
                shown = snapshot.view.over
            case "scroll_ledger":
                shown = self._ledger.overflows
            case "undo":
                shown = snapshot.can_undo
            case "redo":
                shown = snapshot.can_redo
            case "hint":
                shown = snapshot.stake is None
            case "phones":
                return _("Phones") if self.hosting else ""
            case _:
                shown = True
        return super().key_label(binding) if shown else ""

    # Actions

    def before_press(self) -> None:
        super().before_press()
        # A late hint must not move the cursor under a player who has gone on choosing.
        self.workers.cancel_group(self, "hint")

    def on_table_widget_played(self, event: TableWidget.Played) -> None:
        snapshot = self.snapshot
        self.attempt(lambda: self.referee.submit(snapshot.view.seat, snapshot.step, event.move))

    def on_table_widget_clicked_idle(self) -> None:
        if self.hot_seat.curtained:
            self.refuse(_("To lift the curtain, press Space or click the bar just above."))
        elif self._round_over:
            self.say(
                _("{verdict} Choose below what comes next.", verdict=verdict(self.snapshot.view, self.table.names))
            )
        else:
            self.refuse(_("It is {name}'s turn.", name=self._mover))

    @on(Curtain.Lifted)
    def action_lift(self) -> None:
        self.hot_seat.lift()
        self.app.boundary()
        self._show_position()

    def drop_curtain(self) -> bool:
        self.hot_seat.drop()
        if self.hot_seat.curtained and not self._was_curtained:
            self.notice = ""
            self._show_position()
        return self.hot_seat.curtained

    def action_remind(self) -> None:
        self.refuse(reminder(self._mover))

    def action_hurry(self) -> None:
        self._hurries.append(asyncio.get_running_loop().time())
        self.referee.hurry()

    def _undo(self, step: int) -> None:
        if step != self.snapshot.step:  # a phone has played while the question was open
            self.refuse(Illegal(Denial.STALE_STEP))
        elif self.attempt(self.hot_seat.undo):
            self.say(told(self.game.words, self.snapshot.log[-1], names_of(self.snapshot.players)))

    def action_undo(self) -> None:
        def question() -> str:
            seen = _("Something hidden has been seen since that move. Take it back anyway? The log will say so.")
            return f"{undo_warning(self.snapshot)} {seen if self.snapshot.undo_reveals else ''}".strip()

        step = self.snapshot.step
        if question():
            self.ask(ConfirmDialog(question, lambda: _("Take it back")), lambda _yes: self._undo(step))
        else:
            self._undo(step)

    def action_resign(self) -> None:
        seat, snapshot = self.hot_seat.resigner, self.snapshot
        assert seat is not None

        def question() -> str:
            asked = _("Does {name} give this match up?", name=names_of(snapshot.players)[seat])
            return f"{asked} {forfeit_warning(self.game.words, snapshot.players, snapshot.stake, seat)}"

        def resign(_yes: bool) -> None:
            self.attempt(lambda: self.referee.resign(seat))

        self.ask(ConfirmDialog(question, lambda: _("Resign"), costly=True), resign)

    def action_redo(self) -> None:
        self.attempt(self.referee.redo)

    async def _show_hint(self) -> None:
        view = self.snapshot.view
        try:
            advice = await self.referee.hint(view.seat)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        self.table_widget.point_at(advice.move)
        events = self.game.rules.preview(view, advice.move)
        reason = self.game.words.advice(view, events, names_of(self.snapshot.players), advice.verdict)
        self.say(_("Hint: {reason}", reason=reason))

    def action_hint(self) -> None:
        if hint_warning(self.snapshot):
            dialog = ConfirmDialog(lambda: hint_warning(self.snapshot), lambda: _("Show the hint"))
            self.ask(dialog, lambda _yes: self.call_later(self._look_for_hint))
        else:
            self._look_for_hint()

    def _look_for_hint(self) -> None:
        if self.snapshot.stake is None:
            self.say(_("Looking for the best move…"))
        self.start_worker(self._show_hint, "hint")

    def action_choose_ending(self, right: int, _down: int) -> None:
        self._buttons.move(right)
        self.refresh_bars()

    def action_confirm_ending(self) -> None:
        self._buttons.confirm()

    def action_scroll_ledger(self, _right: int, down: int) -> None:
        self._ledger.action_scroll_rows(0, down)

    def action_turn_ledger(self, pages: int) -> None:
        self._ledger.action_turn(pages)

    def _next_round(self) -> None:
        self.attempt(lambda: self.referee.next_round(self.snapshot.step))

    def _review(self) -> None:
        if match := self.referee.finished_match:
            self.app.boundary()
            self.app.push_screen(ReviewScreen(self.game, self.TABLE, match))

    def leave(self, then: Callable[[], object]) -> None:
        """Asks first if the latest moves are not on disk."""
        if self.referee.save():
            then()
        else:
            dialog = ConfirmDialog(lambda: _("The latest moves are not saved. Leave anyway?"), lambda: _("Leave"))
            self.ask(dialog, lambda _yes: then())

    def _answer(self, *, rematch: bool) -> None:
        self.app.boundary()
        self.on_unmount()  # a rematch needs the port at once
        self.dismiss(MatchResult(self.referee.finished_match, rematch, bool(self.hot_seat.away)))

    def _rematch(self) -> None:
        self.leave(lambda: self._answer(rematch=True))

    def action_go_home(self) -> None:
        self.leave(lambda: self._answer(rematch=False))
