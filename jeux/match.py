"""A match: its players, and the deals and moves that brought it where it is."""

import os
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from jeux.denials import Denial
from jeux.game import Decks, Game
from jeux.players import Aid, Level, Player
from jeux.profiles.seats import as_guest
from jeux.stamp import Stamp
from regles.field import Json
from regles.refusal import Illegal, Refusal, Why
from regles.rules import Events

ANALYSIS = "analysis"  # the note of a record that the analysis board keeps
EVENING = "evening"  # the note that holds the id of a match's games night


class Dealt(Struct, frozen=True):
    state: Any  # after the deal
    deal: Any
    written: Json  # the round in the record, less its moves


class Played(Struct, frozen=True):
    state: Any  # after the move
    seat: int
    move: Any
    written: str
    events: Events  # unfiltered: screens read them through `Match.events`


Step = Dealt | Played


class Undo(NamedTuple):
    position: int  # the one that it went back to
    seat: int  # whose move it was
    by: int | None = None  # who was at the keyboard, if that is known


class ChangeKind(StrEnum):
    LAST_ROUND = auto()
    HANDS_OPENED = auto()
    HANDS_HIDDEN = auto()
    STAND_IN = auto()
    BACK = auto()


class Change(NamedTuple):
    """Something agreed in mid-match. It is kept for the log: the options and the players already hold its effect."""

    position: int
    kind: ChangeKind
    seat: int = 0  # for a stand-in, and for a person who is back


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


class Match:
    """A position is a number of steps: position 1 is the first deal, and `len(steps)` is now."""

    def __init__(self, game: Game, players: Sequence[Player], options: Any, seed: int | None = None) -> None:
        self.game = game
        self.rules = game.rules
        self.players = list(players)
        self.options = options
        self.seed = fresh_seed() if seed is None else seed
        self.id = os.urandom(16).hex()
        self.steps: list[Step] = []
        self.undos: list[Undo] = []
        self.changes: list[Change] = []
        self.resigned: int | None = None
        self.aids: dict[int, Aid] = {}  # by seat, those that the moves and the undos do not show
        self.played_by: list[set[Level | None]] = [set() for _player in players]  # who has moved in each seat
        self.stamp: Stamp | None = None  # of its latest save
        self.notes: Json = {}  # our other fields in the record; read them as untrusted
        self.extra: Json = {}  # other people's fields in the record
        self.plays_forced = False  # its table makes forced moves unasked, so they are nobody's decision
        self._opening = game.rules.new(len(players), options)
        self._undone: list[list[Step]] = []
        self._deals: dict[int, Dealt] = {}

    def chance(self, purpose: object) -> Random:
        return Random(f"{self.seed}/{purpose}")

    @property
    def state(self) -> Any:
        state = self.steps[-1].state if self.steps else self._opening
        return state if self.resigned is None else replace(state, to_move=None, over=True, resigned=self.resigned)

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def to_move(self) -> int | None:
        seat: int | None = self.state.to_move
        return seat

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.computer is None]

    @property
    def hands_open(self) -> bool:
        return self.rules.hands_open(self.options)

    @property
    def stake(self) -> str | None:
        """The keyword of what the match is played for, in a game with a collection."""
        return self.game.collection.stake(self.notes) if self.notes and self.game.collection else None

    @property
    def analysed(self) -> bool:
        """Whether it follows a match from elsewhere, and so belongs on an analysis board and not at a table."""
        return (self.game.can_analyse and self.notes.get(ANALYSIS) is True) or not self.rules.whole(self.state)

    @property
    def evening(self) -> str | None:
        """The id of the games night that it is part of."""
        return note if isinstance(note := self.notes.get(EVENING), str) else None

    def aid(self, seat: int) -> Aid | None:
        """What the person in this seat has been helped by, if anything."""
        if seat in self.aids:
            return self.aids[seat]
        if any(undo.seat == seat for undo in self.undos):
            return Aid.UNDO
        return Aid.STAND_IN if any(self.played_by[seat]) else None

    def lowest_level(self, seat: int) -> Level | None:
        """The level that a result against this seat counts for. None if a person has played in it."""
        levels = self.played_by[seat] or {self.players[seat].computer}
        return None if None in levels or not self.players[seat].computer else next(x for x in Level if x in levels)

    def view(self, seat: int | None, position: int | None = None, *, face_up: bool = False) -> Any:
        state = self.state if position is None else self.steps[position - 1].state
        return self.rules.view(state, seat, face_up=face_up)

    def events(self, step: Played, seat: int | None) -> Events:
        """A move's events as `seat` saw them."""
        return step.events if self.hands_open else tuple(event.seen_by(seat) for event in step.events)

    def legal(self) -> Sequence[Any]:
        return self.rules.legal(self.view(self.to_move))

    def play(self, move: Any) -> Played:
        state, events = self.rules.play(self.state, move)
        step = Played(state, self.state.to_move, move, str(move), events)
        self.played_by[step.seat].add(self.players[step.seat].computer)
        self._advance(step)
        return step

    def resign(self, seat: int) -> None:
        if self.over:
            raise Illegal(Why.MATCH_OVER)
        if not self.game.can_resign:
            raise Illegal(Denial.NO_RESIGNING)
        self.resigned = seat
        self._undone.clear()

    def start_round(self, deal: Any, written: Json | None = None) -> None:
        state = self.rules.start(self.state, deal)
        step = self._deals[state.round] = Dealt(state, deal, written or {"deal": self.rules.write_deal(deal)})
        self._advance(step)

    def next_round(self, decks: Decks = ()) -> None:
        """Deals. A round that was undone comes back with the same deal, when that deal can still follow."""
        self.state.check_between_rounds()
        number = self.state.round + 1
        if known := self._deals.get(number):
            with suppress(Refusal):
                return self.start_round(known.deal, known.written)
        return self.start_round(self.rules.deal(self.state, self.chance(number), decks))

    def _advance(self, step: Step) -> None:
        self.steps.append(step)
        self._undone.clear()

    @property
    def can_shorten(self) -> bool:
        """Whether the current round can be made the last."""
        rounds, state = self.rules.options.get("rounds"), self.state
        return bool(rounds and state.round in rounds.values and not state.over and not self.rules.is_last_round(state))

    @property
    def can_open_hands(self) -> bool:
        return "open_hands" in self.rules.options and not self.over

    def make_last_round(self) -> None:
        if not self.can_shorten:
            raise Illegal(Denial.ALREADY_LAST)
        self._change_options(ChangeKind.LAST_ROUND, rounds=self.state.round)

    def switch_open_hands(self) -> None:
        if not self.can_open_hands:
            raise Illegal(Denial.HANDS_FIXED)
        kind = ChangeKind.HANDS_HIDDEN if self.hands_open else ChangeKind.HANDS_OPENED
        self._change_options(kind, open_hands=not self.hands_open)

    def _change_options(self, kind: ChangeKind, **options: object) -> None:
        """Every state holds the options, so the match is replayed, as its record would be."""
        self.options = replace(self.options, **options)
        state = self._opening = self.rules.new(len(self.players), self.options)
        steps: list[Step] = []
        for step in self.steps:
            state = (
                self.rules.start(state, step.deal) if isinstance(step, Dealt) else self.rules.play(state, step.move)[0]
            )
            steps.append(replace(step, state=state))
        self.steps = steps
        self._undone.clear()
        self.changes.append(Change(len(steps), kind))

    def change_seats(self, levels: Sequence[Level | None]) -> None:
        """By seat, the computer's level, or None for the person."""
        if self.stake:
            raise Illegal(Denial.SEATS_AT_STAKE)
        for seat, (player, level) in enumerate(zip(self.players, levels, strict=True)):
            if bool(player.computer) != bool(level):
                self.changes.append(Change(len(self.steps), ChangeKind.STAND_IN if level else ChangeKind.BACK, seat))
            self.players[seat] = replace(player, computer=level)

    def last_decision(self) -> int | None:
        """The position before the latest move made by a person."""
        humans = self.humans if self.resigned is None else []
        for position in range(len(self.steps) - 1, 0, -1):
            step = self.steps[position]
            unasked = isinstance(step, Played) and self.plays_forced and self.game.is_forced(step.events)
            if isinstance(step, Played) and step.seat in humans and not unasked:
                return position
        return None

    def undo_reveals(self) -> bool:
        """Whether the person who would get their move back has learnt something hidden since."""
        if (position := self.last_decision()) is None:
            return False
        seat = self.steps[position - 1].state.to_move
        then, now = self.view(seat, position), self.view(seat)
        return bool(then.round != now.round or self.rules.secrets(then) != self.rules.secrets(now))

    def undo(self, by: int | None = None) -> bool:
        if (position := self.last_decision()) is None:
            return False
        self._undone.append(self.steps[position:])
        del self.steps[position:]
        self.undos = [undo._replace(position=min(undo.position, position)) for undo in self.undos]
        self.changes = [change._replace(position=min(change.position, position)) for change in self.changes]
        self.undos.append(Undo(position, self.state.to_move, by))
        return True

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> bool:
        if not self._undone:
            return False
        self.steps += self._undone.pop()
        return True

    def fork(self, position: int) -> "Match":
        """A new match that goes on from an earlier position, between guests of the same names."""
        match = Match(self.game, list(map(as_guest, self.players)), self.options)
        match.steps = self.steps[:position]
        return match

    def moves_from(self, position: int) -> list[Played]:
        return [step for step in self.steps[position:] if isinstance(step, Played)]

    def trial(self, position: int, *moves: Any) -> "Match":
        """A copy, never saved, in which the same players make these moves from an earlier position."""
        match = self.fork(position)
        match.players, match.seed = self.players, self.seed
        for move in moves:
            match.play(move)
        return match
