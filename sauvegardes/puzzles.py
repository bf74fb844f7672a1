"""Who solves the puzzles, and the days that they have solved."""

from datetime import date

from jeux.profiles.model import Profile
from jeux.profiles.streaks import with_solved
from jeux.puzzles import Puzzle
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings

SETTING = "puzzles"  # the id of whoever solved last; anything else is a guest


def today() -> date:
    return date.today()


def last_solver(settings: Settings) -> Profile | None:
    """Until someone has been chosen, the only person there is."""
    roster, chosen = read_roster(), settings[SETTING].value
    if chosen is None and len(roster.profiles) == 1:
        return next(iter(roster.profiles.values()))
    return roster.person(chosen) if isinstance(chosen, str) else None


def count_solved(person: Profile, puzzle: Puzzle, opened: date) -> Profile | None:
    """Only the puzzle of the day on which it was opened counts. It gives the person as they then are."""
    if puzzle.day != opened:
        return None
    return change_profile(person.id, lambda old: with_solved(old, {puzzle.match.game.name: [opened]}))
