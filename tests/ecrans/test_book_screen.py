"""The book with the whole window, and printed."""

import pytest

from ecrans.book.demo import said
from ecrans.book.topics import topics_of
from ecrans.cli import main
from ecrans.drawing.text import plain
from ecrans.i18n import LANGUAGES, Translator
from ecrans.registry import GAMES
from ecrans.screens.book import BookScreen
from ecrans.widgets.examples import ExampleScreen
from jeux.registry import GAME_NAMES
from tests.support.sitting import Sitting


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_from_setup_it_opens_on_the_option_under_the_cursor(game):
    sitting = Sitting().set_up(game)
    first, topics = sitting.screen.focused, []
    while sitting.press("down").screen.focused is not first:
        if topic := sitting.screen.form.topic:
            before = sitting.text
            topics.append(topic)
            assert sitting.press("?").screen.topic.key == topic
            assert sitting.press("escape").text == before
    assert "open_hands" in topics or "sudden_death" in topics


def test_search_leads_to_another_games_page():
    book = Sitting().open(BookScreen, GAMES["sword"]).press("s").type("Pont").press("enter").screen
    assert (book.game.name, book.topic.key) == ("triominos", "bridge")


def words_beside(sitting, column):
    return " ".join(" ".join(line[column:] for line in sitting.lines).split())


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_steps_through_every_example_with_its_words_whole_at_80_by_24(game, language):
    Translator(language).install()
    sitting = Sitting(language=language).open(BookScreen, GAMES[game])
    for topic in topics_of(GAMES[game]).values():
        assert sitting.shows(f"▶ {topic.title}")
        seen = []
        while topic.examples and isinstance(sitting.press("enter").screen, ExampleScreen):
            demo = sitting.screen.view.demo
            seen.append(frame := demo.example.frames[demo.step])
            words = " ".join(plain(said(demo.example, frame, demo.caption)).split())
            assert words in words_beside(sitting, 0 if demo.example.with_hands else 44), sitting.text
        assert [frame.kind for frame in seen].count("after") == len(topic.examples)
        sitting.press("down")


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
    assert titles == [topic.title for game in GAMES.values() for topic in topics_of(game, language).values()]
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("words", [["triple-triad", "pluss"], ["plus"]])
def test_an_unknown_topic_lists_the_nearest_and_exits_with_2(capsys, words):
    assert main(["rules", *words]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.splitlines()[2]) == ("", "  trilude rules triple-triad plus  (Plus)")
