"""What must hold in every game, checked along seeded random matches."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from regles.refusal import Illegal, Invalid
from regles.triominos.board import Tile
from regles.triple_triad.options import Options, Rule
from tests.support.matches import begin, play
from tests.support.reshuffling import reshuffle


def triple_triad_table(rng):
    options = Options()
    for rule in rng.sample(list(Rule), 8):
        with suppress(Invalid):
            options = options.toggled(rule)
    return {"rules": list(options.rules)}


TABLES = {
    "triple-triad": triple_triad_table,
    "triominos": lambda rng: {
        "players": rng.randint(2, 6),
        "highest": rng.choice((5, 6)),
        "target": 120,
        "edition": (edition := rng.choice(("classic", "boxed", "junior"))),
        "draw": rng.choice(("when_stuck", "freely")),
        "rounds": 2 if edition == "junior" else rng.choice((None, 2)),
        "open_hands": rng.random() < 0.2,
    },
    "sword": lambda rng: {"rounds": 2, "open_hands": rng.random() < 0.2},
}
ON_THE_TABLE = {
    "triple-triad": lambda state: [owned.card for owned in state.board if owned],
    "triominos": lambda state: [*map(Tile.of, state.board.tiles.values()), *state.pile],
    "sword": lambda state: [*(card for sword in state.swords for card in sword), *state.pile],
}


def pieces(game, state):
    return Counter([*ON_THE_TABLE[game](state), *(piece for hand in state.hands for piece in hand if piece)])


def test_every_game_is_covered():
    assert TABLES.keys() == ON_THE_TABLE.keys() == set(GAME_NAMES)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_random_match(game, seed):
    rng = Random(seed)
    match = begin(game, seed=seed, **TABLES[game](rng))
    rules, dealt = match.rules, pieces(game, match.state)
    for _ in range(5000):
        assert pieces(game, match.state) == dealt
        if match.over:
            break
        if match.to_move is None:
            match.next_round()
            continue
        for seat in (None, rng.randrange(len(match.players))):
            view = match.view(seat)
            reshuffled = reshuffle(game, view, rng)
            assert rules.view(reshuffled, seat) == view
            assert pieces(game, reshuffled).total() == dealt.total()
            assert bool(rules.legal(view)) == (seat == match.to_move)
        seat, legal = match.to_move, match.legal()
        assert len(set(legal)) == len(legal)
        assert all(rules.read_move(str(move)) == move for move in legal)
        move = rng.choice(legal)
        preview = [event.seen_by(None) for event in rules.preview(match.view(seat), move)]
        assert [event.seen_by(None) for event in match.play(move).events[: len(preview)]] == preview
    assert match.over
    assert match.state.winners
    assert read_record(write_record(match)).state == match.state


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_view_does_not_depend_on_the_hidden_pieces(game):
    match = play(begin(game), 4)
    state, rules = match.state, match.rules
    if game == "triple-triad":
        other = tuple(card and replace(card, ranks=(1, 1, 1, 1)) for card in state.hands[1])
        changed = replace(state, hands=(state.hands[0], other))
    else:
        size = len(state.hands[1])
        hands = (state.hands[0], state.pile[:size], *state.hands[2:])
        changed = replace(state, hands=hands, pile=state.pile[size:] + state.hands[1])
    assert rules.view(changed, 0) == rules.view(state, 0)
    assert rules.view(changed, None) == rules.view(state, None)
    assert rules.view(changed, 1) != rules.view(state, 1)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_move_that_is_not_listed_is_refused(game):
    match = play(begin(game, seed=3), 90)
    moves = {step.move for step in match.steps if hasattr(step, "move")}
    for step in match.steps:
        legal = match.rules.legal(match.rules.view(step.state, step.state.to_move))
        for move in moves.difference(legal):
            with pytest.raises(Illegal):
                match.rules.play(step.state, move)


def test_chaos_is_learnt_one_turn_at_a_time():
    match = begin("triple-triad", rules=["chaos", "open"])
    first, *rest = match.state.sequence[match.to_move]
    reordered = [(first, *reversed(rest))] * 2
    assert match.rules.view(replace(match.state, sequence=tuple(reordered)), match.to_move) == match.view(match.to_move)
