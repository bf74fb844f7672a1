"""The guided first games."""

import pytest
from ecrans.lessons.course import scripts, steps_of
from ecrans.lessons.page import LessonPage
from ecrans.setup.page import SetupPage

from ecrans.book.topics import topics_of
from ecrans.i18n import LANGUAGES
from jeux.registry import GAME_NAMES
from sauvegardes import shelf
from tests.support.sitting import Sitting


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_alone_gets_through_a_lesson_with_every_sentence_in_sight(game, language):
    sitting = Sitting(language=language).open(LessonPage, game)
    for _ in range(60):
        if isinstance(sitting.press("enter").page, SetupPage):
            break
    assert sitting.page.game == game and shelf.entries() == []
    assert list(scripts(language)[game]) == [step.key for step in steps_of(game)]
    for key, script in scripts(language)[game].items():
        assert key in topics_of(game)
        assert any(script.rule in frame and script.task in frame for frame in sitting.frames), key


def test_the_lessons_reach_the_rules_that_matter():
    told = {}
    for game in GAME_NAMES:
        sitting = Sitting().open(LessonPage, game)
        for _step in steps_of(game):
            sitting.press("h", "enter", "enter")
        told[game] = " ".join(" ".join(sitting.frames).split())
    assert all(words in told["triple-triad"] for words in ("Same (4 = 4", "Plus (3+7", "The Combo takes"))
    assert all(words in told["triominos"] for words in ("40 (bridge) = 44", "50 (hexagon) = 56"))
    assert "finishes a sword" in told["sword"]


def test_a_move_that_misses_the_point_is_not_played_and_the_second_miss_shows_the_answer():
    sitting = Sitting().open(LessonPage, "triple-triad").press("enter", "right", "enter")
    assert sitting.shows("there is a better one")
    assert sitting.press("enter").shows("The cursor is now on the move")
    assert sitting.press("enter").shows("It takes a2 (4 > 2). Well done!")
