"""Records as people type them while they play elsewhere."""

import json

import pytest

from ecrans.game_api.entry import all_words
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain
from jeux.computer import choose
from jeux.players import Level
from jeux.record import read_record, write_record
from jeux.triple_triad.cards.catalogue import catalogue
from jeux.triple_triad.cards.naming import card_called
from jeux.triple_triad.solver import solve
from regles.field import Field
from regles.refusal import Refusal

MINE = ["Squall", "Shiva", "Zell", "Geezard", "Bomb"]
RANKS = [["1-2-3-4"] * 5, ["4-3-2-1", *[None] * 4]]
THEIRS = ["Quistis", "Siren", None, None, None]


def typed(mine=MINE, theirs=THEIRS, moves=(), edition="ff8", rules=(), **deal):
    rounds = [{"deal": {"first": 0, "hands": [mine, theirs]} | deal, "moves": list(moves)}]
    options = {"edition": edition, "rules": list(rules)}
    players = [{"name": "Ana"}, {"name": "Bo"}]
    return json.dumps(
        {"version": 1, "game": "triple-triad", "players": players, "options": options, "rounds": rounds}, indent=1
    )


def read(text):
    return read_record(text.encode())


def refusal_of(action):
    with pytest.raises(Refusal) as caught:
        action()
    return explain(caught.value, all_words(GAMES))


@pytest.mark.parametrize(
    ("card", "edition", "expected"),
    [
        (" FF14-49 ", "ff8", "ff14-49"),
        ("Y’SHTOLA", "free", "ff14-49"),
        ("ecorche", "ff8", "ff8-60"),
        ("ifrit", "ff8", "ff8-85"),
        ({"Name": "ifrit", "ranks": None}, "ff14", "ff14-40"),
        ({"id": "ff8-85", "name": "my best"}, "free", "ff8-85"),
        ("9S", "ff14", "ff14-268"),
    ],
)
def test_a_card_goes_by_its_name_or_its_id(card, edition, expected):
    match = read(typed([card, *["ff8-1"] * 4], [None] * 5, edition=edition))
    assert match.state.hands[0][0] == catalogue()[expected].card
    assert read_record(write_record(match)).state == match.state


def test_every_card_is_found_by_its_id_and_no_name_finds_another():
    for entry in catalogue().values():
        assert card_called(Field(entry.id), entry.set) is entry
        for name in entry.names.values():
            try:
                assert card_called(Field(name), entry.set) is entry
            except Refusal as refusal:
                assert f"({entry.id})" in refusal.facts["cards"]


@pytest.mark.parametrize("card", ["A-4-6-9", " 10 - 4 - 6 - 9", {"ranks": ["a", "4", 6.0, " 9 "]}])
def test_a_card_goes_by_its_ranks(card):
    assert read(typed([card, *MINE[1:]])).state.hands[0][0].ranks == (10, 4, 6, 9)


@pytest.mark.parametrize(
    ("card", "edition", "told"),
    [
        ("Sqall", "ff8", 'deal.hands[0][0]: no card is called "Sqall"; the nearest are Squall (ff8-110)'),
        ("Bogomil", "ff8", "Bogomile (ff8-1)"),
        ("Ifrit", "free", "Ifrit (ff8-85), Ifrit (ff14-40)"),
        ("9-6-2-11", "ff8", '"11" is not between 1 and 10'),
        ({"ranks": [1, 2, 3, 9.5]}, "ff8", "9.5 is not a whole number"),
        ({"ranks": [1, 2, 3, True]}, "ff8", "true is not a whole number"),
        ("", "ff8", 'no card is called ""'),
        ("\x1b[2J", "ff8", "control character"),
    ],
)
def test_a_wrong_card_is_refused_with_the_candidates(card, edition, told):
    assert told in refusal_of(lambda: read(typed([card, *["ff8-1"] * 4], [None] * 5, edition=edition)))


def test_an_unseen_card_counts_is_no_move_and_stays_unseen_when_saved():
    match = read_record(write_record(read(typed(moves=["1 b2"]))))
    assert match.state.scores == (5, 5) and {move.slot for move in match.legal()} == {0, 1}
    assert "move 2: card 3 has not been seen" in refusal_of(lambda: read(typed(moves=["1 b2", "3 a1"])))
    assert "card 3 of seat 1" in refusal_of(lambda: choose(match.game, match.view(1), Level.EASY))
    opening = read(typed(rules=["open"]))
    assert "card 3 of seat 1" in refusal_of(lambda: solve(opening.view(0, face_up=True)))
    assert choose(opening.game, opening.view(0), Level.NORMAL) in opening.legal()


def test_chaos_is_given_as_far_as_it_has_been_drawn():
    drawn = read(typed(*RANKS, edition="free", rules=["chaos"], chaos=[[2, 4], [1]], moves=["2 a1", "1 b1"]))
    assert choose(drawn.game, drawn.view(0), Level.NORMAL).slot == 3
    waiting = read(typed(*RANKS, edition="free", rules=["chaos"], chaos=[[2], [1]], moves=["2 a1", "1 b1"]))
    assert "add its slot" in refusal_of(lambda: choose(waiting.game, waiting.view(0), Level.NORMAL))
    assert "under Chaos" in refusal_of(
        lambda: read(typed(*RANKS, edition="free", rules=["chaos"], chaos=[[2], []], moves=["1 a1"]))
    )


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace('"Bomb"', '"Bomb" ,').replace("]\n}", "],\n}"),
        lambda text: f"// Sunday's match\n# \"twice\n{text} /* the end */".replace('"Bomb"', '"Bomb", // mine\n'),
        lambda text: f"Here it is:\r\n```json\r\n{text}\r\n```\r\nThanks",
        lambda text: text.replace('"first": 0', '"first": "0"').replace('"version": 1', '"version": 1.0'),
    ],
    ids=["trailing commas", "comments", "a fence", "numbers"],
)
def test_what_people_type_round_json_is_accepted_and_names_are_left_alone(retyped):
    text = typed().replace("Ana", "A,] // #na")
    assert retyped(text) != text and read(retyped(text)).steps == read(text).steps
    assert read(retyped(text)).players[0].name == "A,] // #na"


def test_an_error_keeps_its_line_and_wrong_quotes_are_named():
    assert "line 4, column 2" in refusal_of(lambda: read("```\n// note\n{\n oops}\n```"))
    assert "straight double quotes" in refusal_of(lambda: read(typed().replace('"Bo"', "“Bo”")))
