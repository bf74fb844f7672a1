"""What one seat is told of a match. It is plain data, with no way back to the match or to another hand."""

from collections.abc import Sequence
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from jeux.match import Change, ChangeKind, Dealt, Match, Played
from jeux.players import Player
from regles.refusal import Refusal
from regles.rules import Events, ViewT


class RoundOpened(Struct, frozen=True):
    round: int
    opener: int


class Moved(Struct, frozen=True):
    seat: int
    events: Events  # as the snapshot's seat saw them


class TakenBack(Struct, frozen=True):
    seat: int  # whose move it was
    by: int | None = None  # who was at the keyboard, if that is known


class Resigned(Struct, frozen=True):
    seat: int


LogEntry = RoundOpened | Moved | TakenBack | Change | Resigned
_HANDS_CHANGED = (ChangeKind.HANDS_OPENED, ChangeKind.HANDS_HIDDEN)


class Snapshot(Struct, Generic[ViewT], frozen=True):
    view: ViewT
    players: tuple[Player, ...]
    legal: tuple[Any, ...] = ()  # empty unless this seat is to choose a move
    recent: tuple[Moved, ...] = ()  # the moves to mark on the board, the newest last
    log: tuple[LogEntry, ...] = ()
    step: int = 0  # goes back to the referee with a move
    stake: str | None = None
    can_undo: bool = False
    undo_reveals: bool = False  # something hidden has been seen since the move that undo would take back
    can_redo: bool = False
    can_shorten: bool = False  # this round can be made the last
    can_open_hands: bool = False  # or hide them again
    undos: int = 0
    undo_seat: int | None = None  # whose move undo would take back
    playing_for_a_card: tuple[int, ...] = ()  # the seats whose win pays a card, unless they take a hint or an undo
    save_fault: Refusal | None = None  # why the latest moves are not on disk
    count_fault: Refusal | None = None  # why the finished match has not yet counted for its profiles

    @property
    def rounds(self) -> list[list[Events]]:
        """Every move so far, round by round."""
        rounds: list[list[Events]] = []
        for entry in self.log:
            if isinstance(entry, RoundOpened):
                rounds.append([])
            elif isinstance(entry, Moved):
                rounds[-1].append(entry.events)
        return rounds


def entry_of(match: Match, step: Dealt | Played, seat: int | None, *, face_up: bool = False) -> RoundOpened | Moved:
    if isinstance(step, Dealt):
        return RoundOpened(step.state.round, step.state.to_move)
    return Moved(step.seat, step.events if face_up else match.events(step, seat))


def with_asides(entries: Sequence[LogEntry], match: Match) -> tuple[LogEntry, ...]:
    """`entries` has one for each step. An undo is told after the position that it went back to, and so is a change."""
    log = list(entries)
    asides: list[tuple[int, LogEntry]] = [(change.position, change) for change in match.changes]
    asides += ((position, TakenBack(seat, by)) for position, seat, by in match.undos)
    for position, aside in sorted(asides, key=lambda each: each[0])[::-1]:
        if position <= len(entries):
            log.insert(position, aside)
    return tuple(log)


def log_of(match: Match, entries: Sequence[LogEntry]) -> tuple[LogEntry, ...]:
    return with_asides(entries, match) + (() if match.resigned is None else (Resigned(match.resigned),))


def news(before: Snapshot[Any], after: Snapshot[Any]) -> list[LogEntry]:
    """The undo or the changes that have just been made."""
    if after.undos > before.undos:
        return [next(entry for entry in reversed(after.log) if isinstance(entry, TakenBack))]
    was, now = ([entry for entry in each.log if isinstance(entry, Change)] for each in (before, after))
    return [*now[len(was) :]]


def since_last_turn(entries: Sequence[LogEntry], seat: int | None) -> tuple[Moved, ...]:
    """This round's moves since `seat` last ended a turn; the latest move at the least."""
    moves: list[Moved] = []
    for entry in reversed(entries):
        if not isinstance(entry, Moved) or (moves and (seat is None or seat == entry.seat != moves[-1].seat)):
            break
        moves.append(entry)
    return tuple(reversed(moves))


def position_of(log: Sequence[LogEntry], line: int) -> int:
    """The position that an entry of the log led to, or was made in."""
    return sum(isinstance(entry, RoundOpened | Moved) for entry in log[: line + 1])


def moment_of(match: Match, seat: int | None, position: int) -> Snapshot[Any]:
    """An earlier position as `seat` saw it, even if the hands have been opened since."""
    step = match.steps[position - 1]
    later = (change.kind for change in match.changes if change.position > position)
    state, entry = step.state, entry_of(match, step, seat)
    if next((kind for kind in later if kind in _HANDS_CHANGED), None) is ChangeKind.HANDS_OPENED:
        state = replace(state, options=replace(state.options, open_hands=False))
        if isinstance(entry, Moved):
            entry = Moved(entry.seat, tuple(event.seen_by(seat) for event in entry.events))
    recent = (entry,) if isinstance(entry, Moved) else ()
    return Snapshot(match.rules.view(state, seat), tuple(match.players), recent=recent, log=(entry,))


def public_snapshot(match: Match) -> Snapshot[Any]:
    """What everyone has seen of a match that nobody is playing."""
    entries = [entry_of(match, step, None) for step in match.steps]
    recent = since_last_turn(entries, match.to_move)
    return Snapshot(match.view(None), tuple(match.players), recent=recent, log=log_of(match, entries))
