"""Setup, the table and the book under each of Triominos' options."""

import re
from itertools import product

import pytest
from msgspec.structs import asdict

from ecrans.book.example import Example
from ecrans.book.printing import printed
from ecrans.book.topics import topics_of
from ecrans.i18n import LANGUAGES, Translator
from ecrans.registry import GAMES
from ecrans.triominos.sheets import scoring_table
from regles.triominos.model import Blocked, OwnHand
from regles.triominos.options import Draw, Edition, Options
from sauvegardes.settings import Settings
from tests.support.matches import begin, play, round_over
from tests.support.sitting import Sitting

GAME = GAMES["triominos"]
EVERY = [Options(edition=each, draw=draw, rounds=rounds) for each, draw, rounds in product(Edition, Draw, (None, 2))]
# What each example scores in the classic, boxed and junior editions, worked out from the rulings.
POINTS = {
    "laying": (4, 4, 1),
    "bridge": (44, 44, 2),
    "bridge_widened": (46, 6, 1),
    "hexagon": (56, 56, 2),
    "hexagon_double": (111, 71, 3),
    "drawing": (-6, -6, 1),
    "passing": (-25, -25, 0),
    "going_out": (48, 48, 6),
    "blocked": (22, 22, 1),
}


@pytest.mark.parametrize("name", POINTS)
def test_each_example_scores_as_its_edition_says(name):
    frames = [Example(GAME, name, Options(edition=edition, target=50)).frames for edition in Edition]
    assert tuple(each[-1].state.scores[0] - each[0].state.scores[0] for each in frames) == POINTS[name]


@pytest.mark.parametrize("options", EVERY, ids=repr)
def test_both_languages_have_the_same_passages_and_figures_with_nothing_left_to_fill_in(options):
    def shape(topic):
        passages = {name: value for name, value in asdict(topic).items() if name in ("summary", "text", "ours", "tip")}
        figures = {name: (bool(text), sorted(re.findall(r"\d+", text))) for name, text in passages.items()}
        return topic.key, figures, list(topic.examples), "$" in "".join(passages.values())

    english, french = (list(map(shape, topics_of(GAME, code, options).values())) for code in LANGUAGES)
    assert english == french and not any(unfilled for *_rest, unfilled in english)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("edition", Edition)
def test_the_book_holds_the_figures_of_its_edition_and_no_others(edition, code):
    Translator(code).install()
    options = Options(edition=edition, rounds=1)
    topics = topics_of(GAME, code, options)
    assert all(figure in topics["scoring"].text for _what, figure in scoring_table(options)[1:8] if figure[0] in "+−")
    pages = (topic for key, topic in topics.items() if key not in list(Edition))
    book = " ".join(line for topic in pages for canvas in printed(topic, 80) for line in canvas.lines())
    foreign = {Edition.CLASSIC: {"60", "70"}, Edition.BOXED: {"100", "150"}, Edition.JUNIOR: {"40", "50", "25", "400"}}
    assert "$" not in book and not foreign[edition] & set(re.findall(r"\d+", book))


@pytest.mark.parametrize("remembered", [None, {"highest": 6, "target": 200, "open_hands": False}])
def test_a_new_match_draws_only_when_stuck_even_with_older_choices(remembered):
    if remembered:
        Settings().change("setup-triominos", {"options": remembered})
    options = Sitting().set_up("triominos").press("enter").match.options
    assert (options.draw, options.target) == (Draw.WHEN_STUCK, 200 if remembered else 400)


def test_choosing_to_draw_freely_is_remembered():
    Sitting().set_up("triominos").choose("Drawing").press("right").close()
    assert Sitting().set_up("triominos").press("enter").match.options.draw is Draw.FREELY


def test_junior_comes_with_one_round_and_takes_it_away_again():
    sitting = Sitting().set_up("triominos").choose("Edition").press("left")
    assert sitting.shows("Junior") and sitting.shows("1 round") and not sitting.shows("Target")
    assert sitting.press("left").shows("400 points")
    assert "scores 1 more" in sitting.press("right", "?", "s").type("bridge").press("enter").screen.topic.summary


def test_the_pane_and_the_panel_follow_the_match():
    sitting = Sitting(play(begin("triominos", edition="boxed", rounds=2), 3), (160, 48)).press("ctrl+p")
    sitting.type("scoring table").press("enter")
    assert sitting.shows("Round 1 of 2") and sitting.text.count("+60") == 2 and not sitting.shows("+100")


def test_when_stuck_a_draw_is_refused_without_naming_the_tile():
    match = play(
        begin("triominos", draw="when_stuck"), until=lambda each: len(each.steps) > 1 and len(each.legal()) > 1
    )
    count = len(match.steps)
    assert Sitting(match).press("space", "d").shows("One of your tiles fits, so you may not draw.")
    assert len(match.steps) == count


@pytest.mark.parametrize(("edition", "words"), [("boxed", "Own hand"), ("junior", "nobody scores for it")])
def test_a_blocked_round_is_counted_as_the_edition_says(edition, words):
    ends = (play(begin("triominos", 6, seed, edition=edition), until=round_over, seed=seed) for seed in range(200))
    match = next(match for match in ends if any(isinstance(event, Blocked) for event in match.steps[-1].events))
    assert any(isinstance(event, OwnHand) for event in match.steps[-1].events) == (edition == "boxed")
    assert words in " ".join(" ".join(line[96:] for line in Sitting(match, (160, 60)).lines).split())


def test_three_draws_are_told_as_three():
    match = play(begin("triominos"), until=lambda match: match.state.draws == 3)
    assert re.search("drew 3 tiles +−15", Sitting(match).press("space").text)
