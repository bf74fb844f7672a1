"""The daily puzzles that a person has solved. Days are only ever added, so no clock can take one away."""

from collections.abc import Iterable, Mapping
from datetime import date

from msgspec.structs import replace

from jeux.profiles.model import Profile


def with_solved(profile: Profile, solved: Mapping[str, Iterable[date]]) -> Profile:
    more = {game: tuple(sorted({*profile.puzzles.get(game, ()), *days})) for game, days in solved.items()}
    return replace(profile, puzzles=profile.puzzles | more)


def _runs(profile: Profile) -> dict[int, int]:
    """For each day with a puzzle of any game, by its ordinal, how many days in a row end there."""
    runs: dict[int, int] = {}
    for day in sorted({day.toordinal() for days in profile.puzzles.values() for day in days}):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs


def streak(profile: Profile, today: date) -> int:
    """It stands until today is over."""
    runs = _runs(profile)
    return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)


def best_streak(profile: Profile) -> int:
    return max(_runs(profile).values(), default=0)
