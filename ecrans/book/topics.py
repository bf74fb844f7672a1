"""The pages of the book, read when first needed from a game's `pages-<language>.toml`, then from the shared one."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Any, Literal

from msgspec import Struct, convert, field

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import language
from regles.field import Json

_SHARED = Path(__file__).parent
KEYS_PAGE = "table"  # the other fronts have their own help in its place
Front = Literal["keys", "lines", "phones"]
_FOR_ONE_FRONT = re.compile(r"\[\[(keys|lines|phones):(.*?)\]\]", re.DOTALL)


class Caption(Struct, frozen=True, forbid_unknown_fields=True):
    """What a page says of an example. In `after`, the words in bold are the outcome, which the tests hold to."""

    title: str
    before: str
    after: str


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameEntry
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
    options: Any = None  # those that its figures and its examples follow


def with_figures(written: Any, figures: Mapping[str, object], front: Front = "keys") -> Any:
    """A text, or a table of texts, with each `$name` filled in, and without what is meant for other fronts."""
    if isinstance(written, dict):
        return {key: with_figures(value, figures, front) for key, value in written.items()}
    if not isinstance(written, str):
        return written
    return Template(_FOR_ONE_FRONT.sub(lambda found: found[2] * (found[1] == front), written)).safe_substitute(figures)


@cache
def translated(folder: Path, name: str, code: str) -> dict[str, Json]:
    """The tables of `<name>-<code>.toml`. Any that is missing, or the whole file, is taken from the English one."""
    file = folder / f"{name}-{code}.toml"
    if code == "en":
        return tomllib.loads(file.read_text("utf-8"))
    return translated(folder, name, "en") | (tomllib.loads(file.read_text("utf-8")) if file.exists() else {})


def _topic(game: GameEntry, key: str, written: Json, options: Any, front: Front) -> Topic:
    page = {name: value for name, value in written.items() if name != "fronts"}
    if fixed := page.pop("options", None):
        options = game.rules.proposed_options(fixed)
    variants = page.pop("when", {})
    for name in game.rule_book.variants(options):
        page |= variants.get(name, {})
    page = with_figures(page, game.rule_book.figures(options), front)
    return convert({"game": game, "key": key, "options": options} | page, Topic)


@lru_cache(32)
def _topics(game: GameEntry, code: str, options: Any, front: Front) -> dict[str, Topic]:
    options = options or game.rules.proposed_options()
    pages = (translated(game.book, "pages", code) if game.book else {}) | translated(_SHARED, "pages", code)
    own = ((key, written) for key, written in pages.items() if front in written.get("fronts", [front]))
    return {key: _topic(game, key, written, options, front) for key, written in own}


def topics_of(game: GameEntry, code: str = "", options: Any = None, front: Front = "keys") -> dict[str, Topic]:
    """By key and in reading order. By default in the player's language, and under the options of a new match."""
    return _topics(game, code or language(), options, front)
