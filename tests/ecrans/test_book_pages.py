"""The book's data: nothing missing in a language, and each example does what its page says."""

import re

import pytest
from msgspec.structs import asdict, replace

from ecrans.book.example import Example, written_examples
from ecrans.book.lesson import steps_of
from ecrans.book.search import named, search
from ecrans.book.topics import topics_of, with_figures
from ecrans.i18n import LANGUAGES, Translator, signed
from ecrans.registry import GAMES
from ecrans.sword.names import card_name as sword_card
from ecrans.triple_triad.names import card_name, rule_name
from jeux.registry import GAME_NAMES, game_named
from regles.sword import model as sword
from regles.triple_triad.model import CELLS, Captured, RoundEnded
from regles.triple_triad.options import Options, Rule
from tests.support.matches import begin, play

EXAMPLES = [
    (game, topic.key, name)
    for game in GAME_NAMES
    for topic in topics_of(GAMES[game], "en").values()
    for name in topic.examples
]


def figures(text):
    return sorted(re.findall(r"\d+", text))


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_every_page_and_passage_with_the_same_figures(game, code):
    def shape(topic):
        fields = {name: bool(value) for name, value in asdict(topic).items() if name not in ("names", "video")}
        return topic.key, fields, list(topic.examples), figures(f"{topic.ours} {topic.tip}")

    assert list(map(shape, topics_of(GAMES[game], code).values())) == list(
        map(shape, topics_of(GAMES[game], "en").values())
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_triple_triad_rule_has_a_page_under_its_name_with_a_tip_and_an_example(code):
    Translator(code).install()
    for rule in Rule:
        topic = topics_of(GAMES["triple-triad"])[rule]
        assert (topic.title, bool(topic.tip)) == (rule_name(rule), True)
        assert topic.examples or rule is Rule.RANDOM  # which changes nothing on the table


@pytest.mark.parametrize("game", ["triominos", "sword"])
def test_each_option_has_a_page(game):
    rules = game_named(game).rules
    assert set(rules.options) <= set(topics_of(GAMES[game]))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_example_is_left_unused(game):
    used = {name for each, _key, name in EXAMPLES if each == game} | {step.example for step in steps_of(GAMES[game])}
    assert used == set(written_examples(GAMES[game]))


def triple_triad_outcome(name, example):
    after = example.frames[-1].state
    if name in ("open", "three_open"):
        return {str(sum(map(bool, game_named("triple-triad").rules.view(after, 0).hands[1])))}
    if name in ("order", "chaos"):
        return {card_name(example.events[0].card)}
    if name == "swap":
        return {card_name(after.hands[0][after.swap[0]])}
    taken = {CELLS[event.cell] for event in example.events if isinstance(event, Captured)}
    return taken | {"{}–{}".format(*event.scores) for event in example.events if isinstance(event, RoundEnded)}


def triominos_outcome(_name, example):
    return {signed(example.frames[-1].state.scores[0] - example.frames[0].state.scores[0])}


def sword_outcome(_name, example):
    kinds = (sword.Drew,) if isinstance(example.events[0], sword.Passed) else (sword.Laid, sword.Gave)
    return {
        *(sword_card(event.card) for event in example.events if isinstance(event, kinds)),
        *(str(event.coins) for event in example.events if isinstance(event, sword.Gold)),
        *(str(event.turns) for event in example.events if isinstance(event, sword.Stalled)),
    }


OUTCOMES = {"triple-triad": triple_triad_outcome, "triominos": triominos_outcome, "sword": sword_outcome}
REFUSED_FIRST = {"order", "chaos", "opening", "corners", "mirror", "parts", "dealing", "giving"}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(("game", "key", "name"), EXAMPLES)
def test_the_words_in_bold_are_what_the_engine_does(game, key, name, code):
    Translator(code).install()
    topic = topics_of(GAMES[game])[key]
    example = Example(GAMES[game], name, topic.options)
    claimed = set(re.findall(r"\*(.+?)\*", with_figures(topic.examples[name].after, example.outcome)))
    assert claimed == (OUTCOMES[game](name, example) or {{"en": "nothing", "fr": "rien"}[code]})
    refused = [step for step, frame in enumerate(example.frames) if frame.kind == "refused"]
    assert refused == [1] * (name in REFUSED_FIRST)


CAPTURE_RULES = ("same", "same_wall", "plus", "reverse", "fallen_ace", "elemental", "ascension", "descension")


@pytest.mark.parametrize(("key", "name"), [(key, name) for _game, key, name in EXAMPLES if key in CAPTURE_RULES])
def test_without_its_rule_an_example_ends_otherwise(key, name):
    rules, example = game_named("triple-triad").rules, Example(GAMES["triple-triad"], name)
    before, move = example.frames[1].state, example.frames[1].aim
    without = replace(before, options=Options.of(rule for rule in before.options.rules if rule != key))
    assert rules.play(without, move)[0].board != example.frames[-1].state.board


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_move_of_a_match_leads_to_pages_that_exist(game):
    options = {"rules": ["same", "same_wall", "plus", "elemental", "swap"]} if game == "triple-triad" else {}
    match, guide = play(begin(game, **options)), GAMES[game].rule_book
    for position, step in enumerate(match.steps, 1):
        view = match.view(None, position)
        assert {*guide.behind(view, getattr(step, "events", ())), *guide.in_force(view)} <= set(topics_of(GAMES[game]))


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_page_is_found_by_its_key_and_its_title(game, code):
    for key, topic in topics_of(GAMES[game], code).items():
        assert (named(GAMES[game], key).key, named(GAMES[game], topic.title.upper()).key) == (key, key)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("as tombe", "fallen_ace"),
        ("Tueur d’As", "fallen_ace"),
        ("MEME MUR", "same_wall"),
        ("bonus", "ascension"),
        ("malus", "descension"),
        ("toutes sur table", "open"),
        ("trois sur", "three_open"),
        ("annuler", "table"),
        ("fusee", "parts"),
        ("hexagn", "hexagon"),
    ],
)
def test_search_ignores_case_accents_and_language(text, key):
    assert search(GAMES.values(), text)[0].key == key
