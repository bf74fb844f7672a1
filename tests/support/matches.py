"""Seeded matches to test with."""

import json
from random import Random

from jeux.match import Match
from jeux.players import Player
from jeux.record import read_record, write_record
from jeux.registry import game_named
from regles.field import Field
from sauvegardes.save import Save

NAMES = ("Alice", "Bruno", "Chloé", "David", "Elsa", "Félix")


def dealt(game, players, options, seed=None, decks=None):
    """A new match, dealt as the app deals to guests unless `decks` are given."""
    match = Match(game, players, options, seed)
    if decks is None and game.collection:
        decks = game.collection.opening_hands(options, {}, {}, match.chance("decks"), match.chance(1))
    match.next_round(decks or ())
    return match


def begin(game, players=None, seed=1, names=NAMES, computers=None, **options):
    """`computers` maps seats to levels; `options` are written as in a record."""
    game = game_named(game)
    seats = range(players or game.rules.seats[0])
    table = [Player(names[seat], (computers or {}).get(seat)) for seat in seats]
    return dealt(game, table, game.rules.read_options(Field(options)), seed)


def play(match, moves=None, until=lambda match: False, seed=0):
    """Plays at random, laying rather than drawing, for so many steps, until a condition holds, or to the end."""
    rng, start = Random(seed), len(match.steps)
    while not match.over and not until(match) and (moves is None or len(match.steps) - start < moves):
        if match.to_move is None:
            match.next_round()
        else:
            legal = match.legal()
            match.play(rng.choice([move for move in legal if str(move) != "draw"] or legal))
    return match


def saved_file(match):
    save = Save(match)
    save.save()
    save.close()
    return save.path


def round_over(match):
    return match.to_move is None


def before_a(game, wanted, **table):
    """The first seeded match where a legal move would have an event that is `wanted`, and that move."""

    def move_of(match):
        view = match.view(match.to_move)
        return next((move for move in match.legal() if any(map(wanted, match.rules.preview(view, move)))), None)

    matches = (play(begin(game, seed=seed, **table), until=move_of, seed=seed) for seed in range(1, 500))
    match = next(
        match for match in matches if not match.over and len(match.steps) < (7 if game == "triple-triad" else 99)
    )
    return match, move_of(match)


def twins(game, **table):
    """Seat 0 is to move. In the second match, seat 1 holds another piece in place of one."""
    match = play(play(begin(game, **table), 3), until=lambda match: match.to_move == 0)
    record = json.loads(write_record(match))
    deal, held = record["rounds"][0]["deal"], match.state.hands[1]
    if game == "triple-triad":
        deal["hands"][1][next(slot for slot, card in enumerate(held) if card)] = {"ranks": [1, 2, 3, 4]}
    else:
        kept = {str(piece).replace("-", "") for piece in held}
        slot = next(slot for slot, piece in enumerate(deal["hands"][1]) if piece in kept)
        # Of another suit, since Sword shows no ranks.
        other = max(at for at, piece in enumerate(deal["pile"]) if piece[-1] != deal["hands"][1][slot][-1])
        deal["hands"][1][slot], deal["pile"][other] = deal["pile"][other], deal["hands"][1][slot]
    twin = read_record(json.dumps(record).encode())
    twin.id = "twin"
    assert twin.state.hands[1] != held
    return match, twin
