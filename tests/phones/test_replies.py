"""What a phone is sent, all through a match."""

import pytest

from jeux.players import Level
from jeux.registry import GAME_NAMES
from tests.support.matches import begin, play
from tests.support.phones import Caller, Hosted

SHORT = {
    "triple-triad": {"rules": ["chaos", "swap", "three_open", "elemental", "plus", "sudden_death"]},
    "triominos": {"rounds": 2},
    "sword": {"rounds": 1},
}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_position_can_be_told_with_the_names_that_nobody_typed(game, language):
    names, options = ("Player 1", "Computer", "Computer 3"), SHORT[game]
    match = begin(game, names=names, computers=dict.fromkeys((1, 2), Level.EASY), **options)
    with Hosted(match, paused=True) as hosted:
        caller = Caller(hosted.host.url).sit(0).send("language", code=language)
        caller.hear("table")
        while not match.over:
            hosted.do(lambda: (play(match, 1), hosted.room.refresh()))
            assert (table := caller.hear("table"))["turn"] == (match.to_move == 0) and all(table["news"])
            assert not any(own in line for line in table["news"] for own in ("Player 1", "Joueur 1"))
        assert (
            table["ending"]["won"] == (0 in match.state.winners and len(match.state.winners) < len(match.players))
            and caller.send("sheet", name="log").hear("sheet")["blocks"]
        )
