"""The book on screen, and printed."""

import pytest
from ecrans.book.pane import BookPage
from ecrans.setup.page import SetupPage

from ecrans.book.demo import said
from ecrans.book.topics import topics_of
from ecrans.cli import main
from ecrans.drawing.text import plain
from ecrans.i18n import LANGUAGES
from jeux.registry import GAME_NAMES
from tests.support.matches import begin
from tests.support.scenes import scene
from tests.support.sitting import Sitting


def test_from_a_table_it_opens_on_the_rule_behind_the_last_event():
    sitting = scene("triominos preview").press("enter", "?")
    assert sitting.page.topic.key == "hexagon" and sitting.shows("Just now")


def test_before_any_move_it_opens_on_the_rules_in_force_and_closes_on_the_same_selection():
    sitting = Sitting(begin("triple-triad", rules=["plus", "reverse"])).press("space", "down", "enter", "left")
    before = sitting.text
    assert sitting.press("?").shows("Reverse: The lower rank wins.") and not sitting.shows("Fallen Ace:")
    assert sitting.press("down", "enter", "enter", "?").text == before


@pytest.mark.parametrize("game", GAME_NAMES)
def test_from_setup_it_opens_on_the_option_under_the_cursor(game):
    sitting = Sitting().open(SetupPage, game)
    topics = []
    for _ in range(30):
        if topic := sitting.press("down").page.menu.row.topic:
            before = sitting.text
            topics.append(topic)
            assert sitting.press("?").page.topic.key == topic
            assert sitting.press("escape").text == before
    assert "open_hands" in topics or "sudden_death" in topics


def test_search_leads_to_another_games_page():
    sitting = Sitting().open(BookPage, "sword").press("s").type("Pont").press("enter")
    assert (sitting.page.game, sitting.page.topic.key) == ("triominos", "bridge")


def words_beside(sitting, column):
    return " ".join(" ".join(line[column:] for line in sitting.canvas.lines()).split())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_steps_through_every_example_with_its_words_whole_at_80_by_24(game, language):
    for key, topic in topics_of(game, language).items():
        sitting = Sitting(language=language).open(BookPage, game, key)
        assert sitting.shows(f"▶ {topic.title}")
        demo, seen = sitting.page.demo, []
        while topic.examples and not (seen and demo.finished):
            sitting.press("enter")
            seen.append(frame := demo.example.frames[demo.step])
            words = " ".join(plain(said(frame, demo.caption)).split())
            assert words in words_beside(sitting, 0 if demo.example.with_hands else 44), sitting.text
        assert [frame.kind for frame in seen].count("after") == len(topic.examples)


@pytest.mark.parametrize("name", [["fallen_ace"], ["as tombe"], ["Tueur", "d'As"]])
def test_a_topic_is_printed_by_any_of_its_names_and_plain_when_piped(capsys, name):
    assert main(["rules", "Triple-Triad", *name]) == 0
    printed = capsys.readouterr().out
    assert "A 1 takes an A." in printed and "Fallen Ace: 1 beats A" in printed and "\x1b" not in printed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_book_is_printed_within_80_columns(capsys, language):
    assert main(["rules", "--lang", language]) == 0
    lines = capsys.readouterr().out.splitlines()
    titles = [line.strip("─ ") for line in lines if line.startswith("── ")]
    assert titles == [topic.title for game in GAME_NAMES for topic in topics_of(game).values()]
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("words", [["triple-triad", "pluss"], ["plus"]])
def test_an_unknown_topic_lists_the_nearest_and_exits_with_2(capsys, words):
    assert main(["rules", *words]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.splitlines()[2]) == ("", "  trilude rules triple-triad plus  (Plus)")
