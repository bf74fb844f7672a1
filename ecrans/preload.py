"""The screens that the launch does not wait for. This module is imported in a thread once the first one shows."""

import sauvegardes.save  # noqa: F401 - like those above, only to have it loaded
from ecrans.book.topics import topics_of
from ecrans.screens.game_entry import Games


def preload(games: Games) -> None:
    for game in games.values():
        game.preload()
        topics_of(game)
