"""What a game must provide, and what it may add."""

import re
from pathlib import Path

import pytest

import ecrans
from ecrans.cli import main
from ecrans.game_api.cards import ProfileCards
from ecrans.game_api.celebration import Celebration
from ecrans.game_api.line_view import LineView
from ecrans.game_api.phone_view import PhoneView
from ecrans.game_api.rule_book import RuleBook
from ecrans.game_api.table import Table
from ecrans.game_api.words import Words
from ecrans.registry import GAMES
from ecrans.screens.match.screen import GameScreen
from ecrans.screens.options_form import OptionsForm
from jeux.lazy import load
from jeux.players import Level
from jeux.registry import GAME_PATHS, game_named
from jeux.thinking import ComputerPlayer
from sauvegardes import saves
from tests.support.matches import begin
from tests.support.nim import Nim
from tests.support.sitting import Sitting

ROOT = Path(ecrans.__file__).parents[1]


def test_every_lazy_part_can_be_loaded():
    sources = (file.read_text("utf-8") for package in ("ecrans", "jeux") for file in (ROOT / package).rglob("*.py"))
    names = {name for text in sources for name in re.findall(r'"((?:ecrans|jeux)\.[\w.]+:\w+)"', text)}
    assert len(names) > 50
    assert all(load(name) is not None for name in names)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_part_is_of_its_kind(game):
    assert issubclass(game.table, Table)
    assert issubclass(game.screen, GameScreen)
    assert issubclass(game.options_form, OptionsForm)
    assert isinstance(game.words, Words)
    assert isinstance(game.rule_book, RuleBook)
    assert isinstance(game.line_view, LineView)
    assert isinstance(game.phone_view, PhoneView)
    assert isinstance(game.celebration, Celebration)
    assert isinstance(game.profile_cards, ProfileCards | None)
    assert isinstance(game_named(game.name).computer, ComputerPlayer)


@pytest.fixture
def nim(monkeypatch):
    monkeypatch.setitem(GAME_PATHS, "nim", "tests.support.nim:GAME")
    monkeypatch.setitem(GAMES, "nim", Nim())


def test_a_table_and_its_words_are_enough_to_play_from_home_to_the_review(nim):
    sitting = Sitting().click("Nim").press("enter")
    sticks = sitting.match.state.sticks
    assert sitting.shows("Player 1: choose a move.")
    assert sitting.press("right", "enter").match.state.sticks == sticks - 2
    assert sitting.click((10, 5)).match.state.sticks == sticks - 5
    assert sitting.press("l").shows("Player 2 takes 3.")
    assert sitting.press("escape", "u").match.state.sticks == sticks - 2
    assert sitting.press("h").shows("Hint: Player 2 takes")
    assert sitting.press("?").shows("Nim · rules")
    sitting.press("escape", "q", "enter")
    while not sitting.match.over:
        sitting.press("enter")
    assert sitting.shows("wins the match!")
    assert sitting.press("right", "enter").shows("Nim · review")
    assert [(entry.summary.game, entry.summary.over) for entry in saves.entries()] == [("nim", True)]


def test_it_has_a_computer_and_is_listed_wherever_games_are(nim):
    sitting = Sitting(match := begin("nim", computers={1: Level.EXPERT})).press("enter").wait(5)
    assert [step.seat for step in match.steps[1:]] == [0, 1]
    assert sitting.press("q").click("More").click("Saves").shows("Nim")
    assert not sitting.press("escape").click("Learn").shows("Nim")
    assert sitting.press("escape").click("More").click("Rules").press("shift+tab").shows("Nim · rules")


def test_what_it_has_not_added_is_not_offered(nim):
    sitting = Sitting().set_up("nim")
    assert not sitting.shows("phones")
    assert sitting.press("enter", "ctrl+t").app.hosting is None


def test_the_line_mode_says_that_it_has_none(nim, capsys):
    assert main(["play", "nim", "--plain"]) == 1
    assert "Nim cannot be played in lines of text." in capsys.readouterr().err
