"""The line mode."""

import io
import json
import os
import re
import subprocess
import sys
import unicodedata

import pytest

from ecrans.book.topics import topics_of
from ecrans.cli import main
from ecrans.cli.console import LONGEST_LINE
from ecrans.i18n import LANGUAGES
from ecrans.registry import GAMES
from jeux.players import Level
from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from sauvegardes import saves
from sauvegardes.profiles import read_roster
from sauvegardes.settings import Settings
from tests.support.matches import begin, play, saved_file
from tests.support.profiles import profile

SEATS = {"triple-triad": "Ana,easy", "triominos": "Ana,Bo,normal", "sword": "Ana,Bo,easy"}
SHORT = {"triple-triad": {"rules": ["same", "plus", "elemental"]}, "triominos": {"rounds": 2}, "sword": {"rounds": 2}}
COMMANDS = ["hand", "board", "score", "last", "hint", "moves", "help", "rules", "rules nonsense", "", "99", "[/]\x1b"]


@pytest.fixture
def typed(monkeypatch, capsys):
    def typed(lines, *arguments, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main([*arguments, "--plain"]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return typed


def saved():
    return read_record(saves.entries()[0].path.read_bytes())


def assert_fit_for_a_screen_reader(text):
    signs = {each for each in text if not each.isascii() and unicodedata.category(each)[0] not in "LM"}
    assert signs <= set("«»’") and all(each.isprintable() for each in text.replace("\n", ""))
    assert not re.search(r"  |^ | $|^$|\*|[{}$]", text.rstrip("\n"), re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_match_is_played_by_number_and_saved(game, language, typed):
    Settings().change(f"setup-{game}", {"options": SHORT[game]})
    text = typed(["1"] * 2000, "play", game, "--seed", "3", "--players", SEATS[game], "--lang", language)
    match = saved()
    assert match.over and match.players[0].name == "Ana" and match.players[-1].computer
    assert text.rstrip().endswith("!")
    assert_fit_for_a_screen_reader(text)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_command_and_page_is_answered_in_words_and_plays_nothing(game, language, typed):
    options = SHORT[game] | ({"rules": ["open", "ascension"]} if game == "triple-triad" else {"open_hands": True})
    saved_file(match := play(begin(game, **options), 6))
    pages = [f"rules {key}" for key in topics_of(GAMES[game])]
    text = typed([*COMMANDS, *pages, "quit", "1"], "resume", "--lang", language)
    assert len(saved().steps) == len(match.steps)
    assert all(topic.title in text for topic in topics_of(GAMES[game], language, front="lines").values())
    assert not re.search(r"[Pp]ress (?!Enter when)|[Cc]li(ck|qu)|[Aa]rrow|[Ff]lèche|la touche |Ctrl|\[\[", text)
    assert_fit_for_a_screen_reader(text)


def test_suits_and_empty_cells_are_words(typed):
    saved_file(play(begin("sword", open_hands=True), 8))
    assert re.search(r"the \w+ of (diamonds|clubs|hearts|spades)", typed([], "resume"))
    assert re.search(r"(le|la|l') ?\w+ de (carreau|trèfle|cœur|pique)", typed([], "resume", "--lang", "fr"))
    assert typed(["board"], "play", "triple-triad", "--players", "Ana,Bo", "--seed", "1").count(": empty.") == 0
    assert typed(["", "board"], "play", "triple-triad", "--players", "Ana,Bo", "--seed", "1").count(": empty.") == 9


def test_a_triominos_board_is_told_by_its_open_edges(typed):
    saved_file(match := play(begin("triominos", open_hands=True), 1))
    (digits,) = match.state.board.tiles.values()
    text = typed(["board"], "resume")
    assert "Open sides: " in text and "Place 1,0" not in text and "column" not in text
    side, tile = f"{digits[1]}-{digits[2]}", "-".join(map(str, digits))
    assert f"Place 1,0, against the {side} side of {tile} (below), touches" in typed(["board all"], "resume")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_list_has_only_legal_moves_and_notation_plays_any(game, typed):
    match = play(begin(game), 3)
    view, legal = match.view(match.to_move), match.legal()
    offered = [move for move, _told in GAMES[game].line_view.moves(view, legal, ["A", "B", "C"])]
    assert set(offered) == set(legal) or (game == "sword" and set(offered) < set(legal))
    saved_file(match)
    typed(["", str(legal[-1]).upper()], "resume")
    assert saved().steps[-1].move == legal[-1]


def test_a_refused_move_says_why(typed):
    saved_file(play(begin("triominos", draw="when_stuck"), 0))
    assert "The round must open with" in typed(["", "draw"], "resume")


def test_the_hint_can_be_typed_and_undo_takes_it_back(typed):
    saved_file(
        match := play(
            begin("triominos", computers={1: Level.EASY}), until=lambda m: len(m.legal()) > 2 and m.to_move == 0
        )
    )
    advice = re.search(r"To play it, type (.+)\.", typed(["hint"], "resume"))[1]
    text = typed([advice, "undo"], "resume")
    assert "Alice takes back their own move." in text and len(saved().steps) == len(match.steps)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_between_two_people_it_waits_before_telling_a_hand(game, typed, tmp_path):
    match = begin(game)
    (file := tmp_path / "match.json").write_bytes(write_record(match))
    line_view = GAMES[game].line_view
    hands = [line_view.hand(match.view(seat), seat)[-1] for seat in range(len(match.players))]
    assert not any(hand in typed([], "resume", str(file)) for hand in hands)
    text = typed(["1"], "resume", str(file))
    assert hands[match.to_move] in text and len(saved().steps) == 1
    text = typed(["", "board", "last", "1"], "resume", str(file))
    assert (
        text.splitlines()[-2].endswith("can read or hear it.") and hands[(match.to_move + 1) % len(hands)] not in text
    )


@pytest.mark.parametrize("game", ["triominos", "sword"])
def test_nothing_told_depends_on_the_other_hands_or_the_pile(game, typed, tmp_path):
    record = json.loads(write_record(match := begin(game)))
    del record["trilude"]
    texts = []
    for twin in range(2):
        deal = record["rounds"][0]["deal"]
        other = deal["hands"][(match.to_move + 1) % len(match.players)]
        slot = next(index for index, piece in enumerate(other) if len(set(piece)) > 1)
        place = next(index for index, piece in enumerate(deal["pile"]) if len(set(piece)) > 1)
        other[slot], deal["pile"][place] = deal["pile"][place], other[slot]
        (file := tmp_path / f"{twin}.json").write_text(json.dumps(record))
        texts.append(typed(["", *COMMANDS], "resume", str(file)))
    assert texts[0] == texts[1]


@pytest.mark.parametrize("line", ["", "undo", "quit", "1"])
def test_any_line_lifts_the_curtain_and_does_nothing_else(line, typed):
    saved_file(begin("triple-triad"))
    text = typed(["", "1", line], "resume")
    assert text.count("Card 5:") == 2 and len(saved().steps) == 2


def test_a_level_goes_by_its_french_name_and_a_tile_is_told_with_its_place(typed):
    text = typed(["1"], "play", "triominos", "--players", "Ana,Facile", "--lang", "fr", "--seed", "2")
    assert saved().players[1].computer is Level.EASY and "Elle est au milieu." in text


def test_a_profile_gets_its_result(typed):
    profile("Ana", "a")
    typed(["1"] * 20, "play", "triple-triad", "--players", "ana,easy")
    assert sum(read_roster().profiles["a"].results["triple-triad"]) == 1


@pytest.mark.parametrize(
    ("players", "cause"), [("Ana", "exactly 3"), ("Ana,ana,easy", "already called"), ("Ana,,Bo", "blank")]
)
def test_wrong_players_are_refused_with_the_cause(players, cause, typed):
    assert cause in typed([], "play", "sword", "--players", players, status=2) and not saves.entries()


@pytest.mark.slow
def test_it_needs_no_terminal_and_never_imports_textual():
    script = "import sys; from ecrans.cli import main; main(sys.argv[1:]); assert 'textual' not in sys.modules"
    for game in GAME_NAMES:
        lines = "\n".join(["", *COMMANDS, "1", "undo"]).encode() + b"\n\xe7\n"
        command = [sys.executable, "-c", script, "play", game, "--plain"]
        done = subprocess.run(command, input=lines, capture_output=True, env=os.environ | {"TERM": "dumb"})
        assert (done.returncode, done.stderr) == (0, b"")


def test_with_no_terminal_the_screens_point_to_it(capsys):
    assert main(["play", "sword"]) == 1 and "--plain" in capsys.readouterr().err


def test_help_and_resigning_warn_first_and_a_profile_brings_its_own_cards(typed):
    ana = profile("Ana", "a")
    text = typed(["hint", "score", "hint", "resign", "resign"], "play", "triple-triad", "--players", "ana,easy")
    assert text.count("pays Ana no card. To go ahead, type hint again.") == 2 and "Hint:" not in text
    assert "Ana resigns" in text and saved().resigned == 0 and saved().aid(0) is None
    assert {card.id for card in saved().steps[0].deal.hands[0]} <= set(ana.cards)


@pytest.mark.parametrize(("line", "language"), [("piocher", "fr"), ("Piocher.", "fr"), ("draw", "en")])
def test_a_move_can_be_typed_as_it_was_offered(line, language, typed):
    match = play(begin("triominos", open_hands=True), until=lambda match: list(map(str, match.legal())) == ["draw"])
    saved_file(match)
    typed([line], "resume", "--lang", language)
    assert [step.written for step in saved().steps[len(match.steps) :]] == ["draw"]


def test_words_that_fit_several_moves_play_none(typed):
    saved_file(begin("sword", open_hands=True))
    assert "Lequel ?" in typed(["donner"], "resume", "--lang", "fr") and len(saved().steps) == 1
    typed(["donner pique"], "resume", "--lang", "fr")
    assert [step.move.card.suit for step in saved().steps[1:]] == ["S"]


def test_a_line_of_the_log_is_told_with_its_rule_and_the_table_as_it_was(typed):
    saved_file(play(begin("triominos", open_hands=True), 8))
    text = typed(["log", "log 2", "log 99", "rules opening"], "resume")
    assert "\n9. " in text and "1 tile is on the table." in text and "Whoever holds the highest triple" in text
    assert "go from 1 to 9." in text and "Used 1 time in this match." in text


def test_a_draw_that_is_not_on_offer_is_refused_with_its_reason(typed):
    match = begin("triominos", open_hands=True, draw="when_stuck")
    saved_file(play(match, until=lambda match: match.state.board.tiles and len(match.legal()) > 1))
    assert "peut être posée" in typed(["piocher"], "resume", "--lang", "fr")


def test_a_line_without_an_end_is_refused_and_the_match_is_kept(typed):
    told = typed(["x" * (LONGEST_LINE + 1), "hand"], "play", "sword", "--players", "Ana,easy,easy")
    assert f"more than {LONGEST_LINE} characters" in told and not saved().over


def test_input_that_cannot_be_read_is_told_and_logs_no_fault(monkeypatch, capsys, home, tmp_path):
    with os.fdopen(os.open(tmp_path / "input", os.O_WRONLY | os.O_CREAT), encoding="utf-8") as unreadable:
        monkeypatch.setattr(sys, "stdin", unreadable)
        assert main(["play", "sword", "--players", "Ana,easy,easy", "--plain"]) == 0
    assert "the input cannot be read" in capsys.readouterr().err and not list(home.rglob("*.log"))


@pytest.mark.slow
def test_a_record_that_only_fits_without_spaces_is_resumed_and_saved(typed, tmp_path):
    record = json.loads(write_record(begin("sword"))) | {"theirs": [0] * 360_000}
    (path := tmp_path / "large.json").write_text(json.dumps(record, separators=(",", ":")))
    assert "MiB" not in typed([], "resume", str(path))
    assert saved().extra["theirs"] == record["theirs"]
