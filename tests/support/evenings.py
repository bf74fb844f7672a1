"""Games nights to test with, in memory and on disk."""

from ecrans.screens.evening.planning import plan
from jeux.evening.matches import deal, seats_of, with_match
from jeux.evening.model import propose
from jeux.profiles.model import Profile
from jeux.profiles.seats import player_of
from jeux.registry import GAME_NAMES
from sauvegardes.evenings import EveningSave
from sauvegardes.people import people_called
from sauvegardes.settings import Settings
from tests.support.matches import NAMES, play


def night_of(people, seed=0, games=GAME_NAMES):
    """Each person's id is their name."""
    return propose({name: name for name in NAMES[:people]}, [(game, {}) for game in games], seed)


def next_match(evening):
    return deal(evening, {one: player_of(Profile(one, name)) for one, name in evening.names.items()}, "Computer")


def after(evening, match):
    return with_match(evening, match, seats_of(evening, match, {}))


def played_through(evening, finish=play, matches=None):
    """The night once it is over, or after so many matches, and those matches."""
    played = []
    while not evening.over and len(played) != matches:
        evening = evening.with_leg_begun()
        played.append(finish(next_match(evening)))
        evening = after(evening, played[-1])
    return evening, played


def play_on(night, matches=None, moves=0):
    """So many whole matches, then so many moves of the next."""
    played = 0
    while not night.evening.over and (played != matches or moves):
        save = night.next_match("Computer")
        try:
            play(save.match, moves if played == matches else None)
            save.write()
            if played == matches:
                break
            save.count()
        finally:
            save.close()
        night.record(save.match)
        played += 1
    return night


def saved_night(names=NAMES[:3], games=GAME_NAMES, matches=None, moves=0, seed=1):
    night = EveningSave(plan(Settings(), people_called(list(names)), games, seed))
    try:
        return play_on(night, matches, moves).evening
    finally:
        night.close()
