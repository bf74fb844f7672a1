"""Ctrl+P, which finds any action or rule."""

import pytest

from ecrans.screens.book import BookScreen
from ecrans.screens.saves import SavesScreen
from ecrans.screens.setup import SetupScreen
from tests.support.matches import begin, play
from tests.support.sitting import Sitting


def find(sitting, text):
    return sitting.press("ctrl+p").type(text).press("enter")


@pytest.mark.parametrize(("language", "text"), [("en", "undo"), ("fr", "annuler")])
def test_it_does_an_action_of_the_table(language, text):
    sitting = Sitting(begin("triple-triad", rules=["open"]), language=language).press("enter", "enter")
    assert len(sitting.match.steps) == 2
    assert len(find(sitting, text).match.steps) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text", "screen"),
    [
        ("en", "saves", SavesScreen),
        ("fr", "parties", SavesScreen),
        ("en", "sword new", SetupScreen),
        ("fr", "sword nouvelle", SetupScreen),
    ],
)
def test_it_leads_from_a_match_to_another_screen(language, text, screen):
    sitting = find(Sitting(begin("triominos"), language=language), text)
    assert isinstance(sitting.screen, screen) and len(sitting.app.screen_stack) == 2


@pytest.mark.slow
@pytest.mark.parametrize(("language", "title"), [("en", "Bridge"), ("fr", "Le pont")])
@pytest.mark.parametrize("text", ["bridge", "PONT"])
def test_a_rule_is_found_by_either_name_and_opens_in_the_pane(language, title, text):
    sitting = find(Sitting(play(begin("triominos"), 2), language=language), text)
    assert sitting.screen.pane.topic.key == "bridge" and sitting.shows(f"‹ {title} ›")


def test_away_from_a_table_a_rule_opens_in_the_book():
    book = find(Sitting(language="fr"), "as tombe").screen
    assert isinstance(book, BookScreen) and book.topic.key == "fallen_ace"


def test_an_enter_typed_in_the_same_breath_gets_what_was_typed():
    assert isinstance(Sitting().burst("ctrl+p", *"saves", "enter").screen, SavesScreen)


def test_with_nothing_found_it_says_so_and_escape_changes_nothing():
    sitting = Sitting(begin("sword")).press("space", "right")
    before = sitting.text
    assert find(sitting, "zzqx[/]").shows("Nothing speaks of that")
    assert sitting.press("escape").text == before
