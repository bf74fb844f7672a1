"""The guided first games."""

import pytest

from ecrans.book.lesson import scripts, steps_of
from ecrans.book.topics import topics_of
from ecrans.i18n import LANGUAGES
from ecrans.registry import GAMES
from ecrans.screens.lesson import LessonScreen
from ecrans.screens.setup import SetupScreen
from jeux.registry import GAME_NAMES
from sauvegardes import saves
from tests.support.sitting import Sitting


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAME_NAMES)
def test_enter_alone_gets_through_a_lesson_with_every_sentence_in_sight(name, language):
    game = GAMES[name]
    sitting = Sitting(language=language).open(LessonScreen, game)
    for _ in range(60):
        if isinstance(sitting.press("enter").screen, SetupScreen):
            break
    assert isinstance(sitting.screen, SetupScreen) and sitting.screen.game is game and saves.entries() == []
    assert list(scripts(game, language)) == [step.key for step in steps_of(game)]
    for key, script in scripts(game, language).items():
        assert key in topics_of(game)
        assert any(script.rule in frame and script.task in frame for frame in sitting.frames), key


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("triple-triad", ["Same (4 = 4", "Plus (3+7", "The Combo takes"]),
        ("triominos", ["40 (bridge) = 44", "50 (hexagon) = 56"]),
        ("sword", ["finishes a sword"]),
    ],
)
def test_the_lessons_reach_the_rules_that_matter(game, rules):
    sitting = Sitting().open(LessonScreen, GAMES[game])
    for _step in steps_of(GAMES[game]):
        assert sitting.press("h", "enter").shows("Well done!")
        sitting.press("enter")
    told = " ".join(" ".join(sitting.frames).split())
    assert [words for words in rules if words not in told] == []
    assert sitting.shows("You are ready to play!")


def test_a_move_that_misses_the_point_is_not_played_and_the_second_miss_shows_the_answer():
    sitting = Sitting().open(LessonScreen, GAMES["triple-triad"]).press("enter", "right", "enter")
    assert sitting.shows("there is a better one")
    assert sitting.press("enter").shows("The cursor is now on the move")
    assert sitting.press("enter").shows("It takes a2 (4 > 2). Well done!")


def test_a_double_click_on_the_move_leaves_its_result_in_sight():
    sitting = Sitting().open(LessonScreen, GAMES["triple-triad"]).click("Show me").click("Play", times=2)
    assert sitting.shows("Well done!") and sitting.screen.number == 0
    assert sitting.click("Next").screen.number == 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_held_enter_plays_one_step_at_most(game):
    sitting = Sitting().open(LessonScreen, GAMES[game]).tap(*["enter"] * 40, gap=0.05)
    assert sitting.screen.number == 0
