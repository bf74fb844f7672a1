"""The saves screen."""

import pytest

from ecrans.i18n import LANGUAGES
from ecrans.registry import GAMES
from ecrans.screens.review.screen import ReviewScreen
from ecrans.screens.save_list import filters
from ecrans.screens.saves import SavesScreen
from jeux.players import Level
from jeux.record import read_record
from sauvegardes import saves
from tests.support.matches import begin, play, saved_file
from tests.support.profiles import COMPUTER, between, profile
from tests.support.scenes import with_saves
from tests.support.sitting import Sitting

SEARCH = {"en": "Search", "fr": "Chercher"}


def listing(match, *keys):
    return Sitting(match).press(*keys, "q").open(SavesScreen)


def test_resume_with_a_recap():
    match = play(begin("triominos"), 1)
    sitting = listing(match)
    assert sitting.shows("opens with the highest triple")
    assert sitting.press("enter").match.steps == match.steps


def test_delete_and_undo():
    sitting = listing(begin("sword"))
    assert sitting.press("d").shows("No match has been saved yet")
    assert sitting.press("u").shows("Alice, Bruno, Chloé") and len(saves.entries()) == 1


def test_export_keeps_the_text_when_the_place_is_wrong(tmp_path):
    match = play(begin("sword"), 4)
    sitting = listing(match).press("e")
    sitting.paste(str(tmp_path / "nowhere" / "x"))
    assert sitting.press("enter").shows("No such file or folder.")
    assert sitting.press(*["backspace"] * 9).type("à toi.json").press("enter").shows("Exported to")
    assert read_record((tmp_path / "à toi.json").read_bytes()).steps == match.steps


def test_a_finished_match_opens_in_review():
    assert isinstance(listing(play(begin("sword", rounds=1))).press("v").screen, ReviewScreen)


def test_an_absent_friends_seat_goes_to_the_computer():
    sitting = listing(begin("sword")).press("a", "down", "right", "right", "down", "down", "enter")
    assert [player.computer for player in sitting.match.players] == [None, Level.NORMAL, None]
    assert read_record(saves.entries()[0].path.read_bytes()).players[1].computer is Level.NORMAL


def test_a_damaged_save_shows_its_cause_and_is_recovered_into_a_new_one():
    match = begin("triominos", open_hands=True)
    Sitting(match).press("enter", "enter", "q")
    path = saves.entries()[0].path
    path.write_bytes(damaged := path.read_bytes()[:300])
    sitting = Sitting().open(SavesScreen)
    assert sitting.shows("Damaged") and sitting.shows("the file is not JSON")
    assert sitting.press("enter").shows("The previous copy")
    assert sitting.press("enter").match.steps == match.steps[:-1]
    assert (path.read_bytes(), len(saves.entries())) == (damaged, 2)


def three_saves():
    saved_file(play(begin("sword", rounds=1)))
    saved_file(begin("triominos", names=("Zoé", "Yann"), computers={1: Level.EXPERT}, draw="when_stuck"))
    saved_file(between(profile("Alice"), profile("Bruno"), stake="diff", rules=["plus"]))
    return Sitting().open(SavesScreen)


def listed(sitting):
    return {
        title
        for title in ("Sword", "Triominos", "Triple Triad")
        if any(title in line[:36] for line in sitting.lines[2:])
    }


def test_each_row_has_its_rules_level_and_stake():
    saved_file(between(profile("Elsa"), COMPUTER, stake="all", rules=["same"], seed=1))
    rows = {line[:36].strip() for line in three_saves().lines}
    assert {
        "1 round",
        "expert · Classic · to 400 points",
        "For cards: Diff · Plus",
        "normal · For cards: All · Same",
    } <= rows


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "titles"),
    [
        ("Unfinished", {"Triominos", "Triple Triad"}),
        ("Finished", {"Sword"}),
        ("Triominos", {"Triominos"}),
        ("Against the computer", {"Triominos"}),
        ("Played for cards", {"Triple Triad"}),
    ],
)
def test_a_filter_keeps_its_matches_until_it_is_taken_off(label, titles):
    sitting = three_saves().press("f").choose(label).press("enter")
    assert listed(sitting) == titles and label in sitting.lines[1]
    assert len(listed(sitting.press("f", "home", "enter"))) == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "title"), [("ZOE", "Triominos"), ("expert", "Triominos"), ("plus alice", "Triple Triad")]
)
def test_the_search_reads_names_levels_and_rules_and_enter_opens_what_it_found(text, title):
    sitting = three_saves().press("s").type(text)
    assert listed(sitting) == {title}
    assert sitting.press("enter", "enter").screen.game.title == title


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_every_filter_is_whole(language):
    sitting = Sitting(language=language).open(SavesScreen)
    for _filter in filters(GAMES):
        label = sitting.press("f", "down").screen.menu.item.label
        assert sitting.press("enter").lines[1].split(maxsplit=2)[1:] == [SEARCH[language], f"f {label}"]


def test_letters_typed_in_the_search_are_not_the_screens_keys():
    sitting = three_saves().press("s").type("deaq").press("delete")
    assert sitting.shows("No match fits the search") and len(saves.entries()) == 3
    assert len(listed(sitting.press("escape"))) == 3


def test_a_deletion_can_still_be_undone_after_leaving_the_screen():
    sitting = with_saves().open(SavesScreen).press("d")
    left = len(saves.entries())
    sitting.press("escape").open(SavesScreen).press("u")
    assert len(saves.entries()) == left + 1
