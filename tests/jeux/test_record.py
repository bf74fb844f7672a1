"""Reading records as people save and type them, and refusing the rest with the cause."""

import json
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecrans.game_api.entry import all_words
from ecrans.i18n import LANGUAGES, Translator
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain
from jeux.decoding import SIZE_LIMIT
from jeux.players import Level, Player
from jeux.record import read_record, read_summary, salvage, summarise, write_record
from jeux.registry import GAME_NAMES, game_named
from regles.field import is_control
from regles.refusal import Refusal
from tests.support.fuzzing import mutations
from tests.support.matches import begin, play

SAMPLES = Path(__file__).parent.parent / "samples"
OPTIONS = {
    "triple-triad": {"rules": ["same", "elemental", "swap", "three_open", "chaos"]},
    "triominos": {},
    "sword": {},
}


def record_of(game, moves=6):
    return json.loads(write_record(play(begin(game, names=("Zoé [/]", "Noël", "Léa"), **OPTIONS[game]), moves)))


def read(record):
    return read_record(json.dumps(record).encode())


def refusal_of(content):
    with pytest.raises(Refusal) as caught:
        read_record(content)
    return explain(caught.value, all_words(GAMES))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_line_ends_and_key_order(encoding):
    record = record_of("sword")
    text = json.dumps(record, ensure_ascii=False, indent="\t", sort_keys=True).replace("\n", "\r\n")
    match = read_record(text.encode(encoding))
    assert (match.state, match.players) == (read(record).state, read(record).players)


def shouted(value, key=""):
    if isinstance(value, dict):
        return {f" {name.upper()}": shouted(item, name) for name, item in value.items()} | {"absent": None}
    if isinstance(value, list):
        return ["a" if key == "ranks" and item == 10 else shouted(item, key) for item in value]
    if isinstance(value, str) and key not in ("name", "id"):
        text = value[::-1] if value.isdigit() else value.swapcase().replace(" ", "  ").replace(",", " , ")
        return f" {text}\t"
    return value


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_case_any_spacing_and_null_for_absent(game):
    record = record_of(game)
    match = read(shouted(record))
    assert match.state == read(record).state
    assert read_record(write_record(match)).state == match.state


def test_unknown_fields_are_kept_at_every_depth():
    record = record_of("triple-triad")
    places = [
        lambda record: record,
        lambda record: record["players"][1],
        lambda record: record["rounds"][0],
        lambda record: record["rounds"][0]["deal"],
        lambda record: record["rounds"][0]["deal"]["hands"][1][2],
    ]
    for place in places:
        place(record)["Note"] = {"by": ["Mamie \ud83d"]}
    again = json.loads(write_record(play(read(record), 1)))
    assert [place(again)["Note"] for place in places] == [{"by": ["Mamie \ud83d"]}] * len(places)


def test_a_deal_field_is_ignored_when_its_rule_is_off():
    record = json.loads(write_record(begin("triple-triad")))
    record["rounds"][0]["deal"] |= {"swap": "no", "elements": 3, "chaos": [[]], "shown": True}
    assert read(record).state == begin("triple-triad").state


def test_a_record_with_no_id_gets_the_same_one_each_time():
    record = record_of("sword")
    del record["trilude"], record["seed"]
    assert read(record).id == read(record).id
    assert isinstance(json.loads(write_record(read(record)))["seed"], int)


@pytest.mark.parametrize(
    ("game", "path", "value", "message"),
    [
        ("sword", "version", 99, "version 99: saved by a newer Trilude"),
        ("sword", "version", True, "version: true is not a whole number"),
        ("sword", "version", None, "version: a value is missing"),
        ("sword", "game", "tarot", 'game: "tarot" is unknown; the choices are triple-triad, triominos, sword'),
        ("sword", "rounds", [], "rounds: 0 given, but it takes at least 1"),
        ("sword", "options jokers", 2, 'options: "jokers" is unknown; the choices are rounds, open_hands'),
        ("sword", "options rounds", 31, "options.rounds: 31 is not between 1 and 30"),
        ("sword", "players", [{"name": "A"}], "players: 1 given, but it takes exactly 3"),
        ("sword", "players 0 name", " \u200b", "players[0].name: a name cannot be blank"),
        ("sword", "players 0 name", "x" * 21, "has 21 characters, and the limit is 20"),
        ("sword", "players 0 name", "a\x1b[2J", '"a\\u001b[2J" holds a control character'),
        ("sword", "players 0 name", "a\u202eb", '"a\\u202eb" holds a control character'),
        ("sword", "rounds 0 deal pile", [], "is missing"),
        ("sword", "rounds 0 moves 0", "pass", "round 1, move 1: a player who can give a card may not pass"),
        ("sword", "rounds 0 moves 2", 7, "round 1, move 3: 7 is not text"),
        ("triominos", "rounds 0 moves 0", "draw", "round 1, move 1: the round must open with"),
        ("triominos", "rounds 0 deal pile 0", "067", 'round 1, deal.pile[0]: "067" is not a tile'),
        ("triominos", "options target", 49, "49 is not between 50 and 2000"),
        ("triple-triad", "options rules", ["order", "chaos"], 'the rules "order" and "chaos" exclude each other'),
        ("triple-triad", "options edition", "ff8", 'the rule "swap" is not part of the format "ff8"'),
        ("triple-triad", "rounds 0 deal chaos", None, 'deal.chaos: the rule "chaos" needs this field'),
        ("triple-triad", "rounds 0 deal chaos 1", [1, 1, 2, 3, 4], "deal.chaos[1]: 1 is there twice"),
        ("triple-triad", "rounds 0 deal hands 0 0 ranks 3", 11, "ranks[3]: 11 is not between 1 and 10"),
        ("triple-triad", "rounds 0 moves 1", "1 d4", 'round 1, move 2: "1 d4" is not a move'),
    ],
)
def test_a_refusal_names_the_place_the_value_and_the_limit(game, path, value, message):
    record = holder = record_of(game)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    for step in steps:
        holder = holder[step]
    holder[last] = value
    assert message in refusal_of(json.dumps(record).encode())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "empty"),
        (b'{"version": 1,\n "game"', "line 2"),
        (b"[" * 100_000, "nested more than 64 levels"),
        (b'{"a":' * 70 + b"1" + b"}" * 70, "nested more than 64 levels"),
        (b" " * (SIZE_LIMIT + 1), "1 MiB"),
        (b'{"version": 1' + b"0" * 5000 + b"}", "too large"),
        (b'{"version": NaN}', "not a number"),
        (b'{"version": 1, "version": 2}', '"version" is there twice'),
        (b"\x81\x8d\x90", "not text"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_record(content, message):
    assert message in refusal_of(content)


def test_the_moves_before_a_bad_one_can_be_salvaged():
    record = record_of("triominos")
    good = read(record).steps[:5]
    record["rounds"][0]["moves"][4] = "000 9,9"
    match, fault = salvage(json.dumps(record).encode())
    assert (match.steps, fault.round, fault.move) == (good, 1, 5)


def test_the_summary_is_trusted_only_while_the_record_is_unchanged(monkeypatch):
    match = play(begin("sword"), 5)
    content = write_record(match)
    assert read_summary(content.replace(b'"round": 1', b'"round": 9')) == summarise(match)
    monkeypatch.setattr("jeux.record.read_record", None)
    assert read_summary(content) == summarise(match)


@pytest.mark.parametrize(
    ("game", "notes", "stake"),
    [
        ("triple-triad", {"own_decks": True, "stake": "diff"}, "diff"),
        ("triple-triad", {" Stake": "ALL"}, "all"),
        ("triple-triad", {"stake": ["all"]}, None),
        ("triominos", {}, None),
        ("sword", {"stake": "all"}, None),
    ],
)
def test_the_summary_gives_rules_levels_and_stake_with_or_without_a_replay(monkeypatch, game, notes, stake):
    match = play(begin(game, computers={1: Level.EASY}, **OPTIONS[game]), 3)
    match.players[0] = Player("Zoé", None, {"note": ',\n "seed": \ud83d'})
    match.notes = notes
    content = write_record(match)
    replayed = read_summary(b" " + content)
    monkeypatch.setattr("jeux.record.read_record", None)
    summary = read_summary(content)
    assert summary == replayed
    assert (summary.options, summary.stake) == (json.loads(content)["options"], stake)
    assert summary.levels[0] is None and summary.levels[1] is Level.EASY


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_frozen_samples_are_summarised_with_no_replay_and_written_back_unchanged(monkeypatch, game):
    content = (SAMPLES / f"record-1-{game}.json").read_bytes()
    match, frozen = read_record(content), json.loads(content)
    assert write_record(match) == content
    monkeypatch.setattr("jeux.record.read_record", None)
    summary = read_summary(content)
    assert summary == summarise(match)
    assert (summary.options, summary.levels[:2], summary.stake) == (frozen["options"], (None, Level.EXPERT), None)
    assert json.dumps(summary.header()) == json.dumps(frozen["trilude"]["summary"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"summary": {', b'"summary": 1, "other": {'),
        (b'"players": [{', b'"players": [3, {'),
        (b'"options": ', b'"options": 3, "other": '),
        (b'"expert"', b'"genius"'),
        (b',\n "seed"', b', "seed"'),
    ],
)
def test_a_sealed_file_of_another_shape_is_replayed(old, new):
    body = b'"summary"' + (SAMPLES / "record-1-sword.json").read_bytes().partition(b'"summary"')[2]
    body = body.replace(old, new)
    content = b'{"trilude": {"check": "1-%08x", ' % crc32(body) + body
    assert read_or_refuse(lambda: read_summary(content)) == read_or_refuse(lambda: summarise(read_record(content)))


@pytest.mark.parametrize(
    ("game", "options"), [("sword", {"rounds": 30}), ("triominos", {"players": 6, "highest": 6, "target": 2000})]
)
def test_the_longest_matches_stay_far_within_the_size_limit(game, options):
    assert len(write_record(play(begin(game, **options)))) < SIZE_LIMIT / 4


@pytest.mark.parametrize(
    ("game", "moves", "scores"),
    [("triple-triad", 6, (3, 7)), ("triominos", 86, (117, 322, 149)), ("sword", 78, (0, 8, 3))],
)
def test_the_frozen_samples_of_version_1_open_whole(game, moves, scores):
    content = (SAMPLES / f"record-1-{game}.json").read_bytes()
    match = read_record(content)
    assert (len(match.steps) - match.state.round, match.state.scores) == (moves, scores)
    frozen, again = json.loads(content), json.loads(write_record(match))
    assert {key: again[key] for key in frozen if key != "trilude"} == {
        k: v for k, v in frozen.items() if k != "trilude"
    }
    assert (match.id, len(match.undos)) == (frozen["trilude"]["id"], 1)


@pytest.mark.parametrize(
    ("edition", "moves", "scores"), [("classic", 60, (73, 131)), ("boxed", 70, (40, 20, 140)), ("junior", 46, (20, 13))]
)
def test_the_frozen_samples_of_version_2_open_whole(edition, moves, scores):
    content = (SAMPLES / f"record-2-triominos-{edition}.json").read_bytes()
    match = read_record(content)
    assert (len(match.steps) - match.state.round, match.state.scores, match.options.edition) == (moves, scores, edition)
    frozen, again = json.loads(content), json.loads(write_record(match))
    assert {**again, "trilude": None} == {**frozen, "trilude": None} and frozen["version"] == 2


@pytest.mark.parametrize(
    ("game", "derived"),
    [("triple-triad", "8d9ad245a64c4df2"), ("triominos", "d55d9b7ad615025c"), ("sword", "10175de6c021b9cd")],
)
def test_an_id_derived_for_a_record_of_version_1_never_changes(game, derived):
    record = json.loads((SAMPLES / f"record-1-{game}.json").read_bytes())
    del record["trilude"]
    assert [read_record(json.dumps(record | {"version": each}).encode()).id for each in (1, 2)] == [derived] * 2


@pytest.mark.parametrize(
    ("options", "version", "count"),
    [
        ({}, 1, 3),
        ({"edition": "classic", "draw": "freely"}, 1, 3),
        ({"draw": "when_stuck"}, 2, 6),
        ({"edition": "boxed"}, 2, 6),
        ({"rounds": 1}, 2, 6),
    ],
)
def test_a_record_is_written_in_the_lowest_version_that_holds_it(options, version, count):
    written = json.loads(write_record(begin("triominos", **options)))
    assert (written["version"], len(written["options"])) == (version, count)


def read_or_refuse(read):
    """Anything but a result or a refusal that can be told in each language fails the test."""
    try:
        return read()
    except Refusal as refusal:
        for code in LANGUAGES:
            Translator(code).install()
            assert not any(map(is_control, explain(refusal, all_words(GAMES))))
        return None


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_fuzzed_records(game):
    @settings(max_examples=250)
    @given(mutations(record_of(game)))
    def check(content):
        if match := read_or_refuse(lambda: read_record(content)):
            assert read_record(write_record(match)).state == match.state
        read_or_refuse(lambda: read_summary(content))

    check()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_fuzzed_moves(game):
    rules, state = game_named(game).rules, play(begin(game), 3).state
    tokens = ["lay", "give", "pass", "draw", "7d", "10S", "a1", "c4", "1", "012", "999", "-", ",", " ", "0,1", "²", "٣"]

    @given(st.text() | st.lists(st.sampled_from(tokens), max_size=6).map("".join))
    def check(text):
        read_or_refuse(lambda: rules.play(state, rules.read_move(text)))
        with suppress(Refusal):
            move = rules.read_move(text)
            assert rules.read_move(str(move)) == move

    check()


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200b"])
def test_a_name_that_draws_nothing_is_blank(name):
    with pytest.raises(Refusal, match="BLANK"):
        read_record(write_record(begin("sword", names=(name, "B", "C"))))
