"""A game's declared options are the ones that its records take."""

import json

import pytest
from msgspec.structs import asdict

from jeux.registry import GAME_NAMES, game_named
from regles.field import Field
from regles.refusal import Invalid, Why

every_option = pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in GAME_NAMES for name in game_named(game).rules.options]
)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_defaults_are_the_declared_ones(game):
    rules = game_named(game).rules
    read = rules.read_options(Field({}))
    assert asdict(read) == {name: option.default for name, option in rules.options.items()}
    assert read == type(read)()


@every_option
def test_each_declared_value_is_read_and_written_back(game, name):
    rules = game_named(game).rules
    option = rules.options[name]
    for value in option.values:
        written = json.loads(json.dumps([value] if option.multiple else value))
        assert repr(rules.write_options(rules.read_options(Field({name: written})), every=True)[name]) == repr(written)


@pytest.mark.parametrize(
    ("game", "options", "reason", "field"),
    [
        ("sword", {"rounds": 0}, Why.OUT_OF_RANGE, "rounds"),
        ("sword", {"rounds": True}, Why.NOT_A_NUMBER, "rounds"),
        ("sword", {"open_hands": 1}, Why.NOT_A_FLAG, "open_hands"),
        ("triominos", {"highest": 7}, Why.OUT_OF_RANGE, "highest"),
        ("triominos", {"target": 2001}, Why.OUT_OF_RANGE, "target"),
        ("triple-triad", {"edition": "ff9"}, Why.UNKNOWN_KEYWORD, "edition"),
        ("triple-triad", {"rules": "same"}, Why.NOT_A_LIST, "rules"),
        ("triple-triad", {"edition": "ff9", "rules": ["same", "minus"]}, Why.UNKNOWN_KEYWORD, "rules[1]"),
    ],
)
def test_any_other_value_is_refused(game, options, reason, field):
    with pytest.raises(Invalid) as caught:
        game_named(game).rules.read_options(Field(options))
    assert (caught.value.reason, caught.value.field) == (reason, field)
