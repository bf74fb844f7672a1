"""Profiles on disk, and finished Triple Triad matches between them."""

from collections import Counter
from itertools import count
from random import Random

from jeux.players import Level, Player
from jeux.profiles.model import Profile
from jeux.profiles.people import with_emblems
from jeux.profiles.seats import player_of
from jeux.registry import game_named
from jeux.triple_triad.cards.decks import fresh_decks, random_hand
from jeux.triple_triad.collection.owning import STARTING_CARDS, collection_of
from regles.field import Field
from sauvegardes.profiles import change_together, read_roster
from tests.support.matches import dealt, play

COMPUTER = Player("Computer", Level.NORMAL)


def profile(name, identifier=None, cards=STARTING_CARDS):
    made = Profile(identifier or name.lower(), name, dict(Counter(cards)))
    change_together(lambda roster: with_emblems([*(x for x in roster.profiles.values() if x.id != made.id), made])[-1:])
    return stored(made)


def stored(made):
    return read_roster().profiles[made.id]


def between(*seats, stake=None, seed=0, **options):
    """Dealt, each profile with a hand from its collection. A seat is a profile or a player."""
    game, rng = game_named("triple-triad"), Random(seed)
    options = game.rules.read_options(Field(options))
    players = [player_of(seat) if isinstance(seat, Profile) else seat for seat in seats]
    decks = [
        random_hand(collection_of(seat), rng) if isinstance(seat, Profile) else fresh_decks(options, rng)[0]
        for seat in seats
    ]
    match = dealt(game, players, options, seed, decks)
    match.id, match.notes = f"match {seed}", {"stake": stake, "own_decks": True} if stake else {}
    return match


def won_by(winner, *seats, seed=0, by=2, **terms):
    """The first seeded match that this seat wins by that many cards."""
    matches = (play(between(*seats, seed=1000 * seed + n, **terms), seed=n) for n in count())
    return next(match for match in matches if match.state.scores[winner] - match.state.scores[1 - winner] == by)
