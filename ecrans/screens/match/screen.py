"""The base of each game's screen. It shows what the hot seat may see, and passes moves on to the referee."""

from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.text import spans, width
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.later import CelebrationScreen
from ecrans.screens.match.hints import Hints
from ecrans.screens.match.pace import Pace, new_moves
from ecrans.screens.match.questions import agreements, ask_to_leave, ask_to_resign, ask_to_undo
from ecrans.screens.match.results import Results
from ecrans.screens.messages import OpenPhones
from ecrans.screens.moment import MomentScreen
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import Bindings, MenuAction
from ecrans.widgets.curtain import Curtain, lift_binding, reminder
from ecrans.widgets.table_widget import MovesTableWidget, TableWidget
from ecrans.wording.story import recap, told, verdict
from ecrans.wording.unsaved import still_trying
from jeux.hot_seat import HotSeat
from jeux.match import Match
from jeux.snapshot import Snapshot, news, position_of


class MatchResult(NamedTuple):
    """What a game's screen answers to whoever opened it."""

    finished: Match | None  # None if it was left before its end
    go_on: bool = False  # to a rematch, or back to the games night


class GameScreen(TableScreen[MatchResult]):
    TITLE = "{game}"
    TABLE: ClassVar[type[TableWidget[Any]]] = MovesTableWidget
    RESULTS: ClassVar[type[Results]] = Results
    BINDINGS: ClassVar[Bindings] = [
        lift_binding(N_("Show my hand")),
        Binding("enter", "remind"),
        Binding("enter", "hurry", N_("Faster")),
        Binding("space", "hurry"),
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

    class Changed(Message, bubble=False):
        pass

    def __init__(self, game: GameEntry, hot_seat: HotSeat, *, in_evening: bool = False) -> None:
        self.referee, self.hot_seat = hot_seat.referee, hot_seat
        self._curtain, self.results = Curtain(), self.RESULTS(self.referee, in_evening=in_evening)
        super().__init__(game, self.TABLE(game.table(hot_seat.snapshot())), self._curtain, self.results)
        self._pace, self._hints = Pace(self.app, self.referee), Hints(self, self.referee)
        self._was_curtained = hot_seat.curtained
        self._looking_back: TableScreen[None] | None = None

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with self.body:
            yield from (self.table_widget, self.log_view.panel, self.results.column)
        yield from (self.prompt, self.results.buttons, self.key_bar)

    def on_mount(self) -> None:
        self.app.boundary()
        # Through the app's queue, so that a move goes out to the phones before the terminal draws it.
        self.hot_seat.changed = lambda: self.app.call_later(self.post_message, self.Changed())
        self.start_worker(self.referee.run, "referee")
        self._show_position(self.hot_seat.snapshot())

    # Following the match

    @on(Changed)
    def _follow(self) -> None:
        before, after, curtained = self.snapshot, self.hot_seat.snapshot(), self.hot_seat.curtained
        if before.view.seat not in (None, after.view.seat) and self._looking_back in self.app.screen_stack:
            while self.app.screen is not self:  # a phone has taken the turn away, and that screen shows a hand
                self.app.pop_screen()
        if after.step != before.step:
            if after.view.to_move != before.view.to_move and after.view.to_move in self.hot_seat.away:
                self.app.bell()  # a phone that has locked itself cannot call
            self._pace.mark_boundary(before, after, curtain_fell=curtained and not self._was_curtained)
            self.notice = " ".join(told(self.game.words, each, self.table.names) for each in news(before, after))
            self._show_position(after, animate=bool(new_moves(before, after)) and not after.view.over)
            if after.view.over and after.view.resigned is None and self.is_active and self.game.celebration:
                self.app.push_screen(CelebrationScreen(self.game, after), self._celebrated)
            elif after.view.resigned is not None and after.stake:
                self.results.show_winnings()
        elif (after.view.seat, curtained) != (before.view.seat, self._was_curtained):
            self._show_position(after)
        else:  # only the disk's state, or a phone's connection
            self.table.snapshot = after
            self.results.read_profiles()
            self.refresh_all()

    def _celebrated(self, key: str | None) -> None:
        if key:
            self.press_key(key)
        else:
            self.results.show_winnings()

    def _show_position(self, snapshot: Snapshot[Any], *, animate: bool = False) -> None:
        self._hints.cancel()
        self._was_curtained = self.hot_seat.curtained
        round_over = snapshot.view.to_move is None
        self.table_widget.arrows_free = not round_over and not snapshot.legal
        self.set_class(round_over, "-round-over")
        self.show(snapshot, animate=animate, board_only=round_over)
        self.results.follow()
        if round_over:
            self.refresh_bars()  # Enter is named after the first button

    def refresh_sides(self) -> None:
        super().refresh_sides()
        hidden = not self.is_active or self.table_widget.covered
        self._pace.set(animation=self.table_widget.animation_seconds, table_hidden=hidden)

    def on_screen_suspend(self) -> None:
        self._hints.cancel()
        self._pace.set(animation=0, table_hidden=not self.is_active)

    def on_screen_resume(self) -> None:
        self.app.enter_boundary()  # the Enter that closed a dialog must not go on to play a move
        if self.referee.finished_match:
            self.referee.save()  # a profile that was damaged may have been recovered meanwhile
            self.results.read_profiles()

    def on_rules_pane_closed(self) -> None:
        if self.pane:  # Textual keeps a removed widget in its caches, and this one has a hand
            self.pane.follow(self.referee.snapshot(None))
        super().on_rules_pane_closed()

    # What is shown

    def status(self, room: int) -> str:
        stake = f"{self.game.words.stake(self.snapshot.stake)} · " if self.snapshot.stake else ""
        return stake + super().status(room - width(stake))

    def alarm(self) -> str:
        return still_trying(self.snapshot.save_fault)

    def refresh_prompt(self) -> None:
        snapshot, curtain, mover = self.snapshot, self._curtain, self.snapshot.view.to_move
        curtain.call = ""
        if mover is None:
            curtain.show(spans(self.notice or verdict(snapshot.view, self.table.names), "accent bold"))
            return
        name = self.table.names[mover]
        if snapshot.legal:
            covered = self.table_widget.covered
            lead = (
                (f"{name.sign} " + _("{name}: ", name=name), f"{name.pen} bold"),
                (_("press Escape to play on.") if covered else self.table.instruction(), "accent bold"),
            )
            self.show_prompt(lead, self.table.detail())
            return
        if self._was_curtained:
            call = _("{name}, your turn: press Space to see your hand", name=name)
            curtain.call, curtain.paper, waiting = f"{name.sign} {call} {name.sign}", name.paper, ""
        elif mover not in self.hot_seat.away:
            waiting = _("{name} is thinking…", name=name)
        elif self.hot_seat.away[mover]:
            call = _("{name}, your turn: play on your phone", name=name)
            curtain.call, curtain.paper, waiting = f"{name.sign} {call} {name.sign}", name.paper, ""
        else:
            waiting = _("Waiting for the phone of {name}. Ctrl+T can bring them back to the keyboard.", name=name)
        self.show_prompt(waiting, recap(self.game.words, snapshot, self.app.size.width - 2, 2))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "lift" | "remind":
                allowed = self._was_curtained
            case "hurry":
                allowed = self.snapshot.view.to_move not in (None, *self.referee.people)
            case "resign":
                allowed = self.hot_seat.resigner is not None
            case "hint":
                allowed = bool(self.snapshot.legal)
            case _:
                allowed = action != "phones" or self.game.has_phones
        return allowed and super().check_action(action, parameters)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "phones":
            return _("Phones") if self.hot_seat.with_phones else ""
        shown = {"undo": self.snapshot.can_undo, "redo": self.snapshot.can_redo, "hint": not self.snapshot.stake}
        return super().key_label(binding) if shown.get(binding.action, True) else ""

    # The curtain

    @on(Curtain.Lifted)
    def action_lift(self) -> None:
        if not self.hot_seat.curtained:  # the bar is calling someone to their phone
            return
        self.hot_seat.lift()
        self.app.boundary()
        self._follow()

    def drop_curtain(self) -> bool:
        self.hot_seat.drop()
        if self.hot_seat.curtained and not self._was_curtained:
            self.notice = ""
            self._show_position(self.hot_seat.snapshot())
        return self.hot_seat.curtained

    def action_remind(self) -> None:
        self.refuse(reminder(self.table.names[self.snapshot.view.mover()]))

    # Actions

    def before_press(self) -> None:
        super().before_press()
        self._hints.cancel()

    def on_table_widget_played(self, event: TableWidget.Played) -> None:
        self.attempt(lambda: self.referee.submit(self.snapshot.view.seat, self.snapshot.step, event.move))

    def on_table_widget_clicked_idle(self) -> None:
        view, names = self.snapshot.view, self.table.names
        if self.hot_seat.curtained:
            self.refuse(_("To lift the curtain, press Space or click the bar just above."))
        elif view.to_move is None:
            self.say(_("{verdict} Choose below what comes next.", verdict=verdict(view, names)))
        else:
            self.refuse(_("It is {name}'s turn.", name=names[view.to_move]))

    def menu_actions(self) -> list[MenuAction]:
        return agreements(self, self.referee)

    def show_moment(self, position: int) -> None:
        moment = partial(self.referee.moment, self.snapshot.view.seat)
        last = position_of(self.snapshot.log, len(self.snapshot.log))
        self._looking_back = MomentScreen(self.game, moment, position, last)
        self.app.push_screen(self._looking_back)

    def action_hurry(self) -> None:
        self._pace.hurry()

    def action_hint(self) -> None:
        self._hints.ask()

    def action_undo(self) -> None:
        ask_to_undo(self, self.hot_seat)

    def action_redo(self) -> None:
        self.attempt(self.referee.redo)

    def action_resign(self) -> None:
        ask_to_resign(self, self.hot_seat)

    def action_phones(self) -> None:
        self.drop_curtain()  # everyone is about to look at the screen
        self.post_message(OpenPhones())

    def on_results_left(self, event: Results.Left) -> None:
        self.action_go_home(event.go_on)

    def action_go_home(self, go_on: bool = False) -> None:
        def leave() -> None:
            self.app.boundary()
            self.dismiss(MatchResult(self.referee.finished_match, go_on))

        ask_to_leave(self, self.referee, leave)
