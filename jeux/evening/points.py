"""The table of a games night. A leg gives a point for each person ranked below, and half for each tie."""

from typing import NamedTuple

from jeux.evening.model import Evening, Leg


class Standing(NamedTuple):
    person: str
    legs: tuple[float | None, ...]  # the points of each leg; None if it is not finished, or was played without them
    points: float
    place: int  # from 1; a tie shares the better place


def leg_totals(leg: Leg) -> dict[str, tuple[int, int]]:
    """What ranks each person in a leg: the matches won, and then the score over all of them."""
    results = [result for match in leg.results for result in match]
    own = {person: [result for result in results if result.person == person] for person in leg.people}
    return {person: (sum(x.beaten for x in each), sum(x.score for x in each)) for person, each in own.items()}


def leg_points(leg: Leg) -> dict[str, float]:
    totals = leg_totals(leg) if leg.finished else {}
    return {
        person: sum(1 if own > total else (own == total) / 2 for other, total in totals.items() if other != person)
        for person, own in totals.items()
    }


def standings(evening: Evening) -> list[Standing]:
    """The leader first."""
    legs = list(map(leg_points, evening.legs))
    points = {person: sum(leg.get(person, 0) for leg in legs) for person in evening.names}
    return [
        Standing(person, tuple(leg.get(person) for leg in legs), own, 1 + sum(x > own for x in points.values()))
        for person, own in sorted(points.items(), key=lambda each: -each[1])
    ]


def champions(evening: Evening) -> list[str]:
    """Those who get the cup. Nobody does for a night that ended before its first leg."""
    if not evening.over or not evening.legs[0].finished:
        return []
    return [standing.person for standing in standings(evening) if standing.place == 1]


def wins_so_far(evening: Evening, person: str) -> int:
    """The matches won in the leg that is under way."""
    results = () if evening.over else evening.leg.results
    return sum(each.person == person and each.beaten == 100 for match in results for each in match)
