"""The referee of one match: turn order, the computer's turns, undo, saving and counting the result.

It has no UI. Its clients read snapshots, submit moves, and are told when to look again.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from jeux.autosave import Autosave
from jeux.background import in_thread
from jeux.computer import advise, choose
from jeux.denials import Denial
from jeux.match import Match, Step
from jeux.players import Aid, Level, Player
from jeux.profiles.seats import match_key, seated
from jeux.snapshot import LogEntry, Snapshot, entry_of, log_of, moment_of, since_last_turn
from jeux.thinking import Advice
from regles.refusal import Illegal, Refusal


class Store(Autosave):
    """Where a match is kept."""

    @abstractmethod
    def count(self) -> None:
        """Counts the finished match for its profiles, or raises a refusal. Asking twice counts it once."""


class Referee:
    """The computer plays only while `run` is being awaited."""

    def __init__(self, match: Match, store: Store) -> None:
        self.pace = 0.0  # seconds that the computer's next turn lasts at least, so that people can follow
        self._match, self._store = match, store
        self._step = 0
        self.paused = self._closed = False
        self.paused_changed: Callable[[], object] = lambda: None
        self._listeners: list[Callable[[], None]] = []
        self._logs: dict[int | None, tuple[list[Step], list[LogEntry]]] = {}
        self._count_fault: Refusal | None = None
        self._woken, self._hurried = asyncio.Event(), asyncio.Event()
        self._save()
        store.retried = self._count_and_notify

    # What clients read

    @property
    def to_move(self) -> int | None:
        return self._match.to_move

    @property
    def key(self) -> str:
        """Tells this match from others, and gives nothing of it away."""
        return match_key(self._match)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._match.players)

    @property
    def people(self) -> list[int]:
        return self._match.humans

    @property
    def hands_open(self) -> bool:
        return self._match.hands_open

    @property
    def can_resign(self) -> bool:
        return self._match.game.can_resign and not self._match.over

    @property
    def finished_match(self) -> Match | None:
        """Once it is over, nothing in it is secret."""
        return self._match if self._match.over else None

    @property
    def counted_match(self) -> Match | None:
        """The finished match, once it is on disk and in its players' profiles."""
        return None if self._store.fault or self._count_fault else self.finished_match

    def has_played(self, seat: int) -> bool:
        return bool(self._match.played_by[seat])

    def subscribe(self, listener: Callable[[], None]) -> None:
        """`listener` is called whenever snapshots have changed."""
        self._listeners.append(listener)

    def snapshot(self, seat: int | None) -> Snapshot[Any]:
        """With `seat` None, what everyone may see."""
        match, view, entries = self._match, self._match.view(seat), self._entries(seat)
        decision = match.last_decision() if match.stake is None else None
        return Snapshot(
            view=view,
            players=tuple(match.players),
            legal=tuple(match.rules.legal(view)) if seat in self.people else (),
            recent=since_last_turn(entries, match.to_move),
            log=log_of(match, entries),
            step=self._step,
            stake=match.stake,
            can_undo=decision is not None,
            undo_reveals=decision is not None and match.undo_reveals(),
            can_redo=match.can_redo,
            can_shorten=match.can_shorten,
            can_open_hands=match.can_open_hands,
            undos=len(match.undos),
            undo_seat=None if decision is None else match.steps[decision - 1].state.to_move,
            playing_for_a_card=self._playing_for_a_card(),
            save_fault=self._store.fault,
            count_fault=self._count_fault,
        )

    def moment(self, seat: int | None, position: int) -> Snapshot[Any]:
        return moment_of(self._match, seat, min(position, len(self._match.steps)))

    def _playing_for_a_card(self) -> tuple[int, ...]:
        match = self._match
        if not seated(match.players) or match.over or match.stake or not match.game.collection:
            return ()
        return tuple(seat for seat in seated(match.players) if not match.aid(seat))

    def _entries(self, seat: int | None) -> list[LogEntry]:
        """Only the steps that are new to this seat are read, so that a late move costs no more than an early one."""
        steps = self._match.steps
        read, entries = self._logs.setdefault(seat, ([], []))
        while read and (len(read) > len(steps) or read[-1] is not steps[len(read) - 1]):
            del read[-1], entries[-1]
        entries += (entry_of(self._match, step, seat) for step in steps[len(read) :])
        read += steps[len(read) :]
        return entries

    async def hint(self, seat: int) -> Advice:
        """The expert's move for the seat to move, and what it leads to."""
        self._check_no_stake()
        self._check_turn(seat)
        if seat in self._playing_for_a_card():
            self._match.aids[seat] = Aid.HINT
            self._save()  # before the hint is seen, so that quitting does not forget it
            self._notify()
        game, view = self._match.game, self._match.view(seat)
        return await in_thread(lambda checkpoint: advise(game, view, Level.EXPERT, checkpoint))

    # What clients ask for. Each raises a refusal, and then nothing has changed.

    def submit(self, seat: int, step: int, move: Any) -> None:
        self._check_step(step)
        self._check_turn(seat)
        self._match.play(move)
        self._changed()

    def play_forced(self) -> bool:
        """Makes a person's move if it is forced, in a match that `plays_forced`. Returns whether it did."""
        match = self._match
        if self._closed or not match.plays_forced or match.to_move not in self.people:
            return False
        move = match.legal()[0]
        if not match.game.is_forced(match.rules.preview(match.view(match.to_move), move)):
            return False
        match.play(move)
        self._changed()
        return True

    def next_round(self, step: int) -> None:
        self._check_step(step)
        self._match.next_round()
        self._changed()

    def resign(self, seat: int) -> None:
        self._check_open()
        if seat not in self.people:
            raise Illegal(Denial.WRONG_SEAT)
        self._match.resign(seat)
        self._changed()

    def undo(self, by: int | None = None) -> None:
        """Back to before the latest move made by a person. `by` is who asks, if that is known."""
        self._check_open()
        self._check_no_stake()
        if not self._match.undo(by):
            raise Illegal(Denial.NOTHING_TO_UNDO)
        self._changed()

    def redo(self) -> None:
        self._check_open()
        if not self._match.redo():
            raise Illegal(Denial.NOTHING_TO_REDO)
        self._changed()

    def make_last_round(self) -> None:
        self._check_open()
        self._match.make_last_round()
        self._changed()

    def switch_open_hands(self) -> None:
        self._check_open()
        self._match.switch_open_hands()
        self._changed()

    def change_seats(self, levels: Sequence[Level | None]) -> None:
        self._check_open()
        self._match.change_seats(levels)
        self._changed()

    def refresh_players(self, players: Sequence[Player]) -> None:
        """The same people, with the names and the ways of playing that they now have."""
        self._match.players = list(players)
        self._notify()

    def _check_open(self) -> None:
        if self._closed:
            raise Illegal(Denial.STALE_STEP)

    def _check_step(self, step: int) -> None:
        self._check_open()
        if step != self._step:
            raise Illegal(Denial.STALE_STEP)

    def _check_turn(self, seat: int) -> None:
        if seat != self._match.state.mover() or seat not in self.people:
            raise Illegal(Denial.WRONG_SEAT)

    def _check_no_stake(self) -> None:
        if self._match.stake is not None:
            raise Illegal(Denial.AT_STAKE)

    def _changed(self) -> None:
        self._step += 1
        self._hurried.clear()
        self._save()
        self._woken.set()
        self._notify()

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()

    # Saving

    def _save(self) -> None:
        self._store.save()
        self._count()

    def _count(self) -> None:
        self._count_fault = None
        # Only a saved match counts: otherwise it could be resumed from before its end, and end another way.
        if self._match.over and not self._store.fault:
            try:
                self._store.count()
            except Refusal as refusal:
                self._count_fault = refusal.detached()

    def _count_and_notify(self) -> None:
        self._count()
        self._notify()

    def _faults(self) -> list[object]:
        return [fault and fault.reason for fault in (self._store.fault, self._count_fault)]

    def save(self) -> bool:
        """Tries again now, and says whether the match is on disk."""
        faults = self._faults()
        if not self._closed:  # else the store has let go of the match, and another referee may have it
            self._save()
        if faults != self._faults():
            self._notify()
        return self._store.fault is None

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._listeners.clear()
            self._woken.set()
            self._save()
            self._store.close()

    # The computer

    def hurry(self) -> None:
        """The computer moves as soon as it has chosen."""
        self._hurried.set()

    def pause(self, paused: bool) -> None:
        """The computer waits, for instance while the table is out of sight."""
        if paused != self.paused:
            self.paused = paused
            self._woken.set()
            self.paused_changed()

    async def _think(self, level: Level) -> Any:
        game, view = self._match.game, self._match.view(self.to_move)
        return await in_thread(lambda checkpoint: choose(game, view, level, checkpoint))

    async def _computer_turn(self, level: Level) -> None:
        started = asyncio.get_running_loop().time()
        move = await self._think(level)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(started + self.pace):
                await self._hurried.wait()
        if not self._woken.is_set():  # else the position has changed, and this task is about to be cancelled
            self._match.play(move)
            self._changed()

    async def run(self) -> None:
        """Until the referee is closed."""
        while not self._closed:
            self._woken.clear()
            tasks: list[asyncio.Future[Any]] = [asyncio.ensure_future(self._woken.wait())]
            if self.to_move is not None and not self.paused and (level := self._match.players[self.to_move].computer):
                tasks.append(asyncio.ensure_future(self._computer_turn(level)))
            try:
                done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            for task in done:
                task.result()
