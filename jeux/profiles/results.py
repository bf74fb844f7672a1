"""Wins, draws and losses: what a finished match of any game adds to a profile."""

from msgspec.structs import replace

from jeux.profiles.model import Opponent, Outcome, Profile, Results, Tally
from jeux.profiles.played import PlayedMatch
from jeux.profiles.seats import link_of, match_key, seated


def outcome_of(match: PlayedMatch, seat: int) -> Outcome:
    """A shared first place is a win, unless everyone shares it."""
    winners = match.state.winners
    if seat not in winners:
        return Outcome.LOST
    return Outcome.DRAWN if len(winners) == len(match.players) else Outcome.WON


def _tallied(results: Results, game: str, outcome: Outcome) -> Results:
    return results | {game: results.get(game, Tally()).plus(outcome)}


def _opponent_key(match: PlayedMatch, seat: int) -> str:
    player, seats = match.players[seat], seated(match.players)
    if seat in seats:
        return f"profile:{seats[seat]}"
    if level := match.lowest_level(seat):
        return f"computer:{level}"
    absent = link_of(player) if player.computer else None
    return f"profile:{absent}" if absent else f"guest:{player.name}"


def _head_to_head(match: PlayedMatch, seat: int, other: int) -> Outcome:
    scores = match.state.scores
    if match.state.resigned is not None:
        return outcome_of(match, seat)
    if scores[seat] == scores[other]:
        return Outcome.DRAWN
    return Outcome.WON if scores[seat] > scores[other] else Outcome.LOST


def with_result(profile: Profile, match: PlayedMatch, seat: int) -> Profile:
    game = match.rules.name
    opponents, outcome = dict(profile.opponents), outcome_of(match, seat)
    for other, player in enumerate(match.players):
        if other != seat:
            who = _opponent_key(match, other)
            before = opponents[who].results if who in opponents else {}
            opponents[who] = Opponent(player.name, _tallied(before, game, _head_to_head(match, seat, other)))
    results = _tallied(profile.results, game, outcome)
    return replace(profile, results=results, opponents=opponents, counted=(*profile.counted, match_key(match)))
