"""From a games night to its next match, and from a finished match back to the night."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from jeux.evening.model import Evening, Result
from jeux.match import EVENING, Match
from jeux.players import Aid, Level, Player
from jeux.profiles.seats import link_of
from jeux.registry import game_named

STAND_IN = Level.NORMAL


def deal(evening: Evening, people: Mapping[str, Player], computer: str) -> Match:
    """Nobody brings cards or wins any. `computer` is the name for a seat that no person takes."""
    game = game_named(evening.leg.game)
    players = [replace(people[one], computer=STAND_IN if one in evening.away else None) for one in evening.table]
    players += [Player(computer, STAND_IN)] * (game.rules.seats[0] - len(players))
    seed = Random(f"{evening.seed}/{evening.leg_number}/{len(evening.leg.results)}/{evening.deals}").getrandbits(48)
    match = Match(game, players, game.rules.proposed_options(evening.leg.options), seed)
    match.id, match.notes = evening.next_match_id, {EVENING: evening.id}
    if game.collection:
        match.aids = dict.fromkeys(range(len(players)), Aid.BORROWED)
        match.next_round(game.collection.opening_hands(match.options, {}, {}, match.chance("decks"), match.chance(1)))
    else:
        match.next_round()
    if game.rules.opens_by_lot(match.options):  # so whoever is due to open takes the seat that was drawn
        match.players = [players[(seat - match.state.mover()) % len(players)] for seat in range(len(players))]
    return match


def seats_of(evening: Evening, match: Match, merged: Mapping[str, str]) -> dict[int, str]:
    """The night's people in its next match. `merged` gives the id that the night knows, for a person's new one."""
    links = (link_of(player) or "" for player in match.players)
    return {seat: one for seat, link in enumerate(links) if (one := merged.get(link, link)) in evening.table}


def with_seats(evening: Evening, match: Match, seats: Mapping[int, str]) -> Evening:
    """Whoever has given their seat to the computer has left, and whoever has taken it back is here."""
    left = {person: bool(match.players[seat].computer) for seat, person in seats.items()}
    return replace(evening, away=tuple(one for one in evening.names if left.get(one, one in evening.away)))


def with_match(evening: Evening, match: Match, seats: Mapping[int, str]) -> Evening:
    """The night once its next match has ended like this."""
    scores = [0 if seat == match.resigned else score for seat, score in enumerate(match.state.scores)]

    def beaten(seat: int) -> int:
        own, others = scores[seat], scores[:seat] + scores[seat + 1 :]
        return sum(100 if own > score else 50 * (own == score) for score in others) // len(others)

    results = tuple(Result(person, beaten(seat), scores[seat]) for seat, person in seats.items())
    return with_seats(evening, match, seats).with_results(results)
