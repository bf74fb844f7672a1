"""The registry of what each game shows. A game's sub-package is loaded only when it is played or spoken of."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from ecrans.language import N_

if TYPE_CHECKING:
    from ecrans.table.tabletop import Tabletop
    from ecrans.words import Words


class Billing(NamedTuple):
    title: str
    players: str
    pitch: str


BILLINGS = {
    "triple-triad": Billing(
        "Triple Triad", N_("2 players"), N_("Lay cards on a 3×3 grid, and turn your opponent's over with higher ranks.")
    ),
    "triominos": Billing(
        "Triominos", N_("2 to 6 players"), N_("Match the corners of triangular tiles. Bridges and hexagons pay best.")
    ),
    "sword": Billing(
        "Sword", N_("3 players"), N_("Forge your sword of nine cards before the others do, and win their gold.")
    ),
}


def part_of(game: str, module: str) -> ModuleType:
    """Each game's sub-package has `words`, `refusals`, `tabletop`, `options` and `emblem`; perhaps `decks`."""
    return import_module(f"ecrans.{game.replace('-', '_')}.{module}")


def words_of(game: str) -> "Words":
    words: Words = part_of(game, "words").WORDS
    return words


def tabletop_of(game: str) -> "type[Tabletop[Any, Any]]":
    tabletop: type[Tabletop[Any, Any]] = part_of(game, "tabletop").TABLETOP
    return tabletop
