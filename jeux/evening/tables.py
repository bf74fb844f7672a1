"""Who plays whom in a leg. Everyone plays equally often."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil
from typing import TypeVar

Person = TypeVar("Person")
_ROUND_ROBIN_UP_TO = 4  # people; five would need ten matches


def _pairings(count: int) -> list[tuple[int, ...]]:
    ring = [(index, (index + 1) % count) for index in range(count)]
    if count > _ROUND_ROBIN_UP_TO:
        return [*ring[::2], *ring[1::2]]  # so that nobody sits out for long
    across = [pair for pair in combinations(range(count), 2) if pair not in ring and pair[::-1] not in ring]
    return [*ring[::2], *across, *ring[1::2]]


def tables(people: Sequence[Person], seats: range) -> list[tuple[Person, ...]]:
    """The people of each match, the opener first. The computer takes any seat that the game still needs."""
    if seats[-1] == 2:
        return [tuple(people[index] for index in pair) for pair in _pairings(len(people))]
    count = ceil(len(people) / seats[-1])
    return [tuple(people[first::count]) for first in range(count)]
