"""The registry of games. Each is loaded when first asked for, which keeps the launch quick."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any

from msgspec import Struct

from regles.rules import AnyRules

# A game's name, and its sub-package in each layer.
PACKAGES = {"triple-triad": "triple_triad", "triominos": "triominos", "sword": "sword"}

Decks = Sequence[Sequence[Any]]


class Game(Struct, frozen=True):
    rules: AnyRules
    # For a game where players bring their own pieces: what guests are handed, given the options.
    fresh_decks: Callable[[Any, Random], Decks] | None = None

    @property
    def name(self) -> str:
        return self.rules.name


def game_named(name: str) -> Game:
    game: Game = import_module(f"jeux.{PACKAGES[name]}.game").GAME
    return game
