"""Each rule and ruling as a short match in `cases/`, which a player can read and check by hand."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from jeux.match import Played
from jeux.record import read_record
from regles.triple_triad.model import Element

SEATS = "ABCDEF"
CASES = [
    pytest.param(file.stem, case, id=f"{file.stem}: {case['name']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.toml"))
    for case in tomllib.loads(file.read_text("utf-8"))["case"]
]


def entries(text):
    return [entry.strip() for entry in re.split(r"[|\n]", text) if entry.strip()]


def card(text):
    ranks, *kinds = text.split("/")
    kind = {"element" if kind in list(Element) else "type": kind for kind in kinds}
    return {"ranks": [int(rank, 11) for rank in ranks]} | kind


def record_of(game, case):
    piece = card if game == "triple-triad" else str
    rounds = [
        {
            "deal": round_
            | {"hands": [[piece(text) for text in hand.split()] for hand in round_["hands"]]}
            | {"pile": round_.get("pile", "").split()},
            "moves": [move[2:].split(" (")[0] for move in entries(round_["moves"])],
        }
        for round_ in case["rounds"]
    ]
    players = [{"name": name} for name in SEATS[: len(case["rounds"][0]["hands"])]]
    return {"version": 1, "game": game, "players": players, "options": case["options"], "rounds": rounds}


def outcome(game, before, after):
    if game == "triple-triad":
        owners = "".join(SEATS[owned.owner] if owned else "." for owned in after.board)
        return f"{owners[:3]} {owners[3:6]} {owners[6:]}  {after.scores[0]}-{after.scores[1]}"
    changes = zip(SEATS, before.scores, after.scores, strict=False)
    return " ".join(f"{seat}{new - old:+}" for seat, old, new in changes if new != old)


@pytest.mark.parametrize(("game", "case"), CASES)
def test_named_case(game, case):
    match = read_record(json.dumps(record_of(game, case)).encode())
    played = [
        f"{SEATS[step.seat]} {step.written} ({outcome(game, before.state, step.state)})".removesuffix(" ()")
        for before, step in zip(match.steps, match.steps[1:], strict=False)
        if isinstance(step, Played)
    ]
    assert played == [move for round_ in case["rounds"] for move in entries(round_["moves"])]
    assert "".join(SEATS[seat] for seat in match.state.winners) == case.get("winners", "")
    assert (None if match.to_move is None else SEATS[match.to_move]) == case.get("to_move")
    assert sorted(map(str, match.legal())) == entries(case.get("legal", ""))
