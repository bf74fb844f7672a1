"""The pages of the book, read when first needed from a game's `pages-<language>.toml`, then from the shared one."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct, convert, field

from ecrans.game_info import GameInfo
from ecrans.i18n import language

_SHARED = Path(__file__).parent


class Caption(Struct, frozen=True, forbid_unknown_fields=True):
    """What a page says of an example. In `after`, the words in bold are the outcome, which the tests hold to."""

    title: str
    before: str
    after: str


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameInfo
    key: str
    title: str
    summary: str
    text: str = ""
    section: str = ""  # a heading of the contents that starts here
    names: tuple[str, ...] = ()  # other words to find it by
    video: str = ""  # its name in the video games
    addition: bool = False  # the whole page is ours
    ours: str = ""
    tip: str = ""
    examples: dict[str, Caption] = field(default_factory=dict)


@cache
def _read(game: GameInfo, code: str) -> dict[str, Topic]:
    files = (folder / f"pages-{code}.toml" for folder in (game.book, _SHARED))
    tables = tomllib.loads("\n".join(file.read_text("utf-8") for file in files))
    return {key: convert({"game": game, "key": key} | table, Topic) for key, table in tables.items()}


def topics_of(game: GameInfo, code: str = "") -> dict[str, Topic]:
    """By key and in reading order; in the player's language, unless another is given."""
    return _read(game, code or language())
