"""Who is at the keyboard, and so what the screen may show."""

from typing import Any

from ecrans.story import names_of
from ecrans.table.tabletop import Scene
from jeux.match import Dealt, Match, Played
from regles.rules import Events


def rounds_seen(match: Match, seat: int | None, position: int) -> list[list[Events]]:
    rounds: list[list[Events]] = []
    for step in match.steps[:position]:
        if isinstance(step, Dealt):
            rounds.append([])
        else:
            rounds[-1].append(match.events(step, seat))
    return rounds


def since_last_turn(match: Match, seat: int | None) -> range:
    """The indexes of this round's moves since `seat` last moved; the latest move at the least."""
    end = start = len(match.steps)
    while isinstance(step := match.steps[start - 1], Played) and (start == end or seat not in (None, step.seat)):
        start -= 1
        if step.seat == seat:
            break
    return range(start, end)


def public_scene(match: Match) -> Scene[Any]:
    return Seating(match).scene(None)


class Seating:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._lifted_by: int | None = None

    @property
    def person_to_move(self) -> bool:
        return self._match.to_move in self._match.humans

    @property
    def curtained(self) -> bool:
        match = self._match
        secret = len(match.humans) > 1 and not match.hands_open
        return secret and self.person_to_move and self._lifted_by != match.to_move

    @property
    def choosing(self) -> bool:
        return self.person_to_move and not self.curtained

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        humans = self._match.humans
        return self._match.to_move if self.choosing else humans[0] if len(humans) == 1 else None

    def lift(self) -> None:
        self._lifted_by = self._match.to_move

    def follow(self) -> None:
        """After any change of position: the curtain falls as soon as the turn leaves the person who lifted it."""
        if self._lifted_by != self._match.to_move:
            self._lifted_by = None

    def scene(self, viewer: int | None) -> Scene[Any]:
        match, position = self._match, len(self._match.steps)
        moves = (match.steps[index] for index in since_last_turn(match, match.to_move))
        return Scene(
            match.view(viewer),
            names_of(match),
            tuple(match.events(step, viewer) for step in moves if isinstance(step, Played)),
            viewer is not None and viewer == match.to_move,
            lambda: rounds_seen(match, viewer, position),
        )
