"""A match in lines: the referee's client for someone who types and listens."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _, listed
from ecrans.i18n.names import names_of
from ecrans.plain.commands import Command, Leave, command_of, help_lines, move_typed, moves_listed
from ecrans.plain.looking_up import log_told, rules_told
from ecrans.plain.speech import ledger_lines, spoken
from ecrans.wording.advice import hint_sentence
from ecrans.wording.refusals import as_sentence
from ecrans.wording.story import last_step, told
from ecrans.wording.summary import round_summary
from ecrans.wording.unsaved import still_trying
from ecrans.wording.warnings import forfeit_warning, hint_warning, undo_warning
from jeux.hot_seat import HotSeat
from jeux.referee import Referee
from jeux.snapshot import LogEntry, Moved, Snapshot, news
from regles.refusal import Refusal
from sauvegardes.profiles import read_roster


class Session:
    def __init__(
        self,
        game: GameEntry,
        referee: Referee,
        lines: Iterator[str],
        write: Callable[[str], object],
        more: Mapping[str, Command],
    ) -> None:
        self._game, self._referee, self._lines, self._write = game, referee, lines, write
        assert game.line_view
        self._line_view = game.line_view
        self._hot_seat = HotSeat(referee)
        self._runner = asyncio.Runner()
        self._moved = asyncio.Event()
        referee.subscribe(self._moved.set)
        self._announced = self._snapshot
        self._unsaved = False
        self._commands = self._own_commands() | dict(more)

    @property
    def _snapshot(self) -> Snapshot[Any]:
        return self._hot_seat.snapshot()

    @property
    def _names(self) -> tuple[str, ...]:
        return names_of(self._snapshot.players)

    def _say(self, *lines: str) -> None:
        for line in lines:
            self._write(spoken(self._line_view.spoken(line)))

    def run(self) -> None:
        """Until the match is over, the player quits or the input ends."""
        snapshot, words = self._snapshot, self._game.words
        terms = [*([words.stake(snapshot.stake)] if snapshot.stake else []), *words.options(snapshot.view.options)]
        self._say(", ".join((self._game.title, *terms)) + ".", _("Players: {names}.", names=listed(self._names)))
        self._say(
            _("On your turn, type help for the commands."),
            *self._last(),
            *(self._score() if len(snapshot.log) > 1 else ()),
        )
        with self._runner, suppress(Leave):
            while self._go_on():
                self._announce()
        if not (self._snapshot.view.over or self._snapshot.save_fault):
            self._say(_("The match is saved."))

    def _go_on(self) -> bool:
        snapshot = self._snapshot
        if snapshot.view.to_move is None:
            self._say(*self._ending())
            if not snapshot.view.over:
                self._referee.next_round(snapshot.step)
            return not snapshot.view.over
        if snapshot.view.to_move not in self._referee.people:
            self._runner.run(self._computer_move())
            return True
        return self._wait_at_the_curtain() if self._hot_seat.curtained else self._take_turn()

    async def _computer_move(self) -> None:
        self._moved.clear()
        jobs = [asyncio.ensure_future(job) for job in (self._referee.run(), self._moved.wait())]
        done, pending = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        for job in pending:
            job.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
        for job in done:
            job.result()

    def _told(self, entry: LogEntry) -> str:
        place = self._line_view.located(self._snapshot.view, entry.events) if isinstance(entry, Moved) else ""
        return f"{told(self._game.words, entry, self._names)} {place}"

    def _announce(self) -> None:
        snapshot = self._snapshot
        self._say(*map(self._told, news(self._announced, snapshot) or snapshot.log[len(self._announced.log) :]))
        self._announced = snapshot
        if (fault := snapshot.save_fault) and not self._unsaved:
            self._say(still_trying(fault))
        self._unsaved = snapshot.save_fault is not None

    def _ending(self) -> Iterator[str]:
        summary = round_summary(self._game.words, self._snapshot)
        yield from ledger_lines([*summary.arithmetic, *summary.scores])
        yield from filter(None, (summary.remark, summary.verdict, summary.uncounted))
        if match := self._referee.counted_match:
            for seat, profile in read_roster().people(match).items():
                if not profile.guest and (sums := self._game.winnings(match, seat, profile)):
                    yield from ledger_lines([(profile.name, ""), *sums])

    # A person's turn

    def _wait_at_the_curtain(self) -> bool:
        name, public = self._names[self._snapshot.view.mover()], self._last()
        self._say(
            _(
                "{name}, your turn. Any line tells your hand: press Enter when nobody else can read or hear it.",
                name=name,
            )
        )
        if next(self._lines, None) is None:
            return False
        self._hot_seat.lift()
        self._say(*(line for line in self._last() if line not in public))  # what only this player has seen
        return True

    def _take_turn(self) -> bool:
        """Whether play goes on. It returns once the position has changed."""
        snapshot = self._snapshot
        name, step = self._names[snapshot.view.mover()], snapshot.step
        warned: object = None  # the command that the last line got a warning for
        self._say(_("{name} is to play.", name=name), *self._hand(), *self._moves())
        for line in self._lines:
            if self._unsaved:
                self._referee.save()
            (word, rest), before, warned = command_of(line, self._commands), warned, None
            try:
                if not word:
                    self._say(*self._play(line.strip()))
                elif before != (word, rest) and (warning := self._commands[word].warning(rest)):
                    warned = word, rest
                    self._say(f"{warning} {_('To go ahead, type {command} again.', command=line.strip())}")
                else:
                    self._say(*self._commands[word].answer(rest))
            except Refusal as refusal:
                self._say(as_sentence(refusal, [self._game.words]))
            if self._snapshot.step != step:
                return True
        return False

    def _choices(self) -> list[tuple[Any, str]]:
        return self._line_view.moves(self._snapshot.view, self._snapshot.legal, self._names)

    def _play(self, text: str) -> list[str]:
        snapshot, (move, doubts) = self._snapshot, move_typed(self._game, self._choices(), text)
        if doubts:
            return doubts
        self._referee.submit(snapshot.view.seat, snapshot.step, move)
        return []

    # Commands

    def _own_commands(self) -> dict[str, Command]:
        def resign_warning(_rest: str) -> str:
            snapshot = self._snapshot
            told = forfeit_warning(self._game.words, snapshot.players, snapshot.stake, snapshot.view.seat)
            return told if self._referee.can_resign else ""

        def leave(_rest: str) -> list[str]:
            raise Leave

        return {
            "moves": Command(lambda _rest: self._moves()),
            "hand": Command(lambda _rest: self._hand()),
            "board": Command(self._board),
            "score": Command(lambda _rest: self._score()),
            "last": Command(lambda _rest: self._last()),
            "hint": Command(lambda _rest: self._hint(), lambda _rest: hint_warning(self._snapshot)),
            "undo": Command(lambda _rest: self._undo(), lambda _rest: undo_warning(self._snapshot)),
            "redo": Command(lambda _rest: self._redo()),
            "resign": Command(lambda _rest: self._resign(), resign_warning),
            "log": Command(lambda rest: log_told(self._game, self._hot_seat, rest)),
            "rules": Command(lambda rest: rules_told(self._game, self._snapshot, rest, self._help())),
            "help": Command(lambda _rest: self._help()),
            "quit": Command(leave),
        }

    def _moves(self) -> list[str]:
        return moves_listed(self._choices())

    def _help(self) -> Iterator[str]:
        return help_lines(self._line_view.example, self._commands)

    def _board(self, rest: str) -> list[str]:
        view = self._snapshot.view
        return [*self._line_view.board(view, self._names), *(self._line_view.more_of_board(view) if rest else ())]

    def _hand(self) -> list[str]:
        view = self._snapshot.view
        return self._line_view.hand(view, view.seat)

    def _score(self) -> list[str]:
        view, amount = self._snapshot.view, self._game.words.amount
        scores = (f"{name} {amount(score)}" for name, score in zip(self._names, view.scores, strict=True))
        return [_("Round {number}: {scores}.", number=view.round, scores=", ".join(scores))]

    def _last(self) -> list[str]:
        return [self._told(move) for move in self._snapshot.recent] or [last_step(self._game.words, self._snapshot)]

    def _hint(self) -> list[str]:
        advice = self._runner.run(self._referee.hint(self._snapshot.view.seat))
        move, reason = advice.move, hint_sentence(self._game, self._snapshot, advice)
        numbers = (number for number, (each, _told) in enumerate(self._choices(), 1) if each == move)
        return [f"{reason} {_('To play it, type {move}.', move=next(numbers, move))}"]

    def _undo(self) -> list[str]:
        self._hot_seat.undo()
        return []

    def _redo(self) -> list[str]:
        self._referee.redo()
        return []

    def _resign(self) -> list[str]:
        self._referee.resign(self._snapshot.view.seat)
        return []
