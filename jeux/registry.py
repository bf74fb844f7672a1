"""The list of games: the only shared module that names one."""

from collections.abc import Callable

from jeux.game import Game


def _triple_triad() -> Game:
    from jeux.triple_triad.game import GAME  # here for launch time

    return GAME


def _triominos() -> Game:
    from jeux.triominos.game import GAME  # here for launch time

    return GAME


def _sword() -> Game:
    from jeux.sword.game import GAME  # here for launch time

    return GAME


_LOADERS: dict[str, Callable[[], Game]] = {"triple-triad": _triple_triad, "triominos": _triominos, "sword": _sword}
GAME_NAMES: tuple[str, ...] = tuple(_LOADERS)


def game_named(name: str) -> Game:
    return _LOADERS[name]()
