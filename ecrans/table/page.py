"""The table: whose turn it is, what each key does, and what follows each move."""

from itertools import groupby
from typing import Any

from ecrans.games import BILLINGS, words_of
from ecrans.language import _
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import Line, Text, wrap
from ecrans.refusals import why_not
from ecrans.story import log_backwards, names_of, told, verdict
from ecrans.table.aftermath import aftermath_of
from ecrans.table.autosave import Autosave
from ecrans.table.computer import ComputerTurn, think
from ecrans.table.curtain import curtain_keys, paint_curtain
from ecrans.table.ending import paint_ending
from ecrans.table.log import SideLog
from ecrans.table.seating import Seating
from ecrans.table.stage import BEAT, Stage
from ecrans.ui.dialogs import Sheet, paint_buttons
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.reader import END, Reader
from ecrans.ui.shell import Errand, Shell
from jeux.players import Level
from sauvegardes.save import Save


class TablePage(Stage):
    def __init__(self, shell: Shell, save: Save) -> None:
        self.match = save.match
        self.seating = Seating(self.match)
        super().__init__(shell, self.match.game.name, self.seating.scene(self.seating.viewer))
        self._aftermath = aftermath_of(shell, save)
        self._autosave = Autosave(shell, save, self._aftermath.catch_up)
        self._log = SideLog()
        self._ledger = Reader()
        self._button = 0
        self._computer: ComputerTurn | None = None
        self._hint = Errand()
        self._autosave.write()

    # What follows a change of position

    def _changed(self, *, animate: bool = False) -> None:
        self._stop_thinking()
        self._autosave.write()
        self.seating.follow()
        self.notice, self._ledger, self._button = "", Reader(), 0
        self._show(animate=animate)
        self.uncovered()

    def _show(self, *, animate: bool = False) -> None:
        self._log.forget()
        self.show(self.seating.scene(self.seating.viewer), animate=animate)

    def uncovered(self) -> None:
        seat = self.match.to_move
        if self.match.over and not self._autosave.behind:
            self._aftermath.settle()
        elif seat is not None and (level := self.match.players[seat].computer) and not self._computer:
            animation = 0 if self.top.beat is None else self.top.beats() * BEAT
            self._computer = ComputerTurn(self.shell, self.match, level, animation, self.play)

    def _stop_thinking(self) -> None:
        self._hint.cancel()
        if self._computer:
            self._computer.cancel()
            self._computer = None

    def covered(self) -> None:
        """The match waits while a rule is looked up or a question is answered."""
        self._stop_thinking()

    def closed(self) -> None:
        super().closed()
        self._stop_thinking()
        self._autosave.close()

    # Actions

    def play(self, move: Any) -> None:
        if reason := why_not(lambda: self.match.play(move)):
            self.refuse(reason)
        else:
            self._changed(animate=True)

    def _lift(self) -> None:
        self.seating.lift()
        self._show()

    def _next_round(self) -> None:
        self.match.next_round()
        self._changed()

    def _undo(self) -> None:
        def undo() -> None:
            self.match.undo()
            self._changed()
            self.notice = _("A move by {name} was taken back.", name=self._mover)

        if self._aftermath.for_keeps:
            self.refuse(_("Cards are at stake, so there is no undo and no hint."))
        elif self.match.last_decision() is None:
            self.refuse(_("There is no move to take back."))
        elif self.match.undo_reveals():
            self.ask(
                lambda: _("Something hidden has been seen since that move. Take it back anyway? The log will say so."),
                lambda: _("Take it back"),
                undo,
            )
        else:
            undo()

    def _redo(self) -> None:
        if self.match.redo():
            self._changed(animate=True)
        else:
            self.refuse(_("There is no move to redo."))

    def _ask_hint(self) -> None:
        def show(move: Any) -> None:
            view, words = self.top.view, words_of(self.match.game.name)
            self.top.point_at(move)
            reason = words.why(view, self.match.rules.preview(view, move), names_of(self.match))
            self.notice = _("Hint: {reason}", reason=reason)

        if self._aftermath.for_keeps:
            self.refuse(_("Cards are at stake, so there is no undo and no hint."))
        else:
            self.notice = _("Looking for the best move…")
            self._hint = think(self.shell, self.match, Level.EXPERT, show)

    def touched(self) -> None:
        # A late hint must not move the cursor under a player who has gone on choosing.
        super().touched()
        self._hint.cancel()

    def _read_log(self) -> None:
        def entries(_room: int) -> list[Line]:
            return list(log_backwards(self.match, self.seating.viewer))[::-1]

        self.shell.push(Sheet(self.shell, lambda: _("Log"), entries, "l", END))

    def _read_rules(self) -> None:
        from ecrans.book.pane import open_for_match

        open_for_match(self.shell, self.match, self.seating.viewer)

    def _leave(self, action: Action) -> None:
        self._autosave.write()
        if self._autosave.behind:
            self.ask(lambda: _("The latest moves are not saved. Leave anyway?"), lambda: _("Leave"), action)
        else:
            action()

    def _go_home(self) -> None:
        self._leave(self.close)

    def _rematch(self) -> None:
        from ecrans.setup.start import rematch

        self._leave(lambda: rematch(self.shell, self.match))

    def _buttons(self) -> list[tuple[str, Action]]:
        if not self.match.over:
            return [(_("Next round"), self._next_round)]
        return [*self._aftermath.choices(self._rematch), (_("Home"), self._go_home)]

    def _turn_keys(self) -> list[Key]:
        if self.seating.choosing:
            return self.top.choosing_keys()
        if self.seating.curtained:
            return curtain_keys(self, self._mover, _("Show my hand"), self._lift)
        if self.match.to_move is not None:
            return [key("enter space", _("Faster"), self._computer.hurry)] if self._computer else []
        buttons = self._buttons()

        def choose(right: int, _down: int) -> None:
            self._button = (self._button + right) % len(buttons)

        choice = [arrows("left right", _("Choose"), choose)] if len(buttons) > 1 else []
        return [*choice, key("enter", *buttons[self._button % len(buttons)]), *self._ledger.keys()]

    def keys(self) -> list[Key]:
        keys = self._turn_keys()
        looking = self.top.looking_keys(arrows_free=self.match.to_move is not None and not self.seating.choosing)
        free = not self._aftermath.for_keeps
        undo = key("u", _("Undo") if free and self.match.last_decision() else "", self._undo)
        redo = key("r", _("Redo") if self.match.can_redo else "", self._redo)
        hint = [key("h", _("Hint") if free else "", self._ask_hint)] if self.seating.choosing else []
        return [
            *keys,
            redo,
            undo,
            *hint,
            *looking,
            key("l", _("Log"), self._read_log),
            key("q", _("Home"), self._go_home),
            help_key(self._read_rules),
            self.more_key(),
            key("escape", "", self.shell.show_keys),
        ]

    def wheel(self, right: int, down: int) -> None:
        if self.match.to_move is None and self._ledger.overflows and down:
            self._ledger.scroll(down)
        else:
            super().wheel(right, down)

    # What is shown

    @property
    def _mover(self) -> str:
        return self.match.players[int(self.match.state.mover())].name

    def title(self) -> str:
        return BILLINGS[self.match.game.name].title

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._autosave.paint_warning(canvas.area(0, 0, height=1))

    def paint_body(self, canvas: Canvas) -> None:
        if self.match.to_move is None:
            paint_ending(canvas, self.match.game.name, self.top, self._ledger, self._aftermath.gains())
        else:
            self.top.paint(self._log.paint(canvas, log_backwards(self.match, self.seating.viewer)))

    def _recap(self, room: int, rows: int) -> Text:
        """What happened since the mover's last turn: as many whole turns as fit, or else the last move."""
        words, scene = words_of(self.match.game.name), self.top.scene
        turns = [
            list(moves) for _seat, moves in groupby(scene.recent, key=lambda events: getattr(events[0], "seat", None))
        ]
        recap = ""
        for moves in reversed(turns):
            longer = " ".join((*words.tell_turn(moves, scene.names), recap)).strip()
            if len(wrap(longer, room)) > rows:
                break
            recap = longer
        return recap or told(self.match, len(self.match.steps) - 1, self.seating.viewer)

    def paint_prompt(self, canvas: Canvas) -> None:
        room = canvas.width - 2
        if self.seating.choosing:
            lead = (
                (_("{name}: ", name=self._mover), f"seat{self.match.to_move} bold"),
                (self.top.instruction(), "accent bold"),
            )
            self.paint_lead(canvas, lead, self.top.detail())
        elif self.seating.curtained:
            self.paint_lead(canvas, "", self._recap(room, 2))
            call = _("{name}, your turn: press Space to see your hand", name=self._mover)
            paint_curtain(canvas.area(0, 0, height=1), call, self._lift)
        elif self.match.to_move is not None:
            self.paint_lead(canvas, _("{name} is thinking…", name=self._mover), self._recap(room, 2))
        else:
            inside = canvas.inset(1)
            headline = self.notice or verdict(self.top.view, names_of(self.match))
            inside.paragraph(0, headline, "accent bold", rows=2, align="centre")
            buttons = self._buttons()
            paint_buttons(inside.area(0, 2), buttons, self._button % len(buttons))
