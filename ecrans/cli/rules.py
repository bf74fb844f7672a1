"""`rules`: the rule book, printed."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.segment import Segments

from ecrans.book.printing import printed, written
from ecrans.book.search import named, nearest, search
from ecrans.book.topics import topics_of
from ecrans.cli.faults import complain
from ecrans.cli.output import narrow_encoding, needs_ascii
from ecrans.drawing.canvas import Canvas, segments
from ecrans.drawing.look import Display, Look, colours_of
from ecrans.drawing.slopes import slopes
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.registry import GAMES
from ecrans.wording.refusals import quote

_NARROWEST, _WIDEST = 44, 80
_SUGGESTIONS = 4


def _suggest(message: str, games: list[GameEntry], text: str) -> int:
    topics = {(topic.game, topic.key): topic for topic in (*search(games, text), *nearest(games, text))}
    lines = [f"  trilude rules {topic.game.name} {topic.key}  ({topic.title})" for topic in topics.values()]
    complain("\n".join((message, _("The nearest topics are:"), *lines[:_SUGGESTIONS])))
    return 2


def _whole(games: Iterable[GameEntry], room: int) -> Iterator[Canvas]:
    for game in games:
        yield written([((game.title.upper(), "accent bold"),), ()], room)
        for topic in topics_of(game).values():
            yield from printed(topic, room)


def rules(arguments: Namespace) -> int:
    name, text, settings = arguments.game, " ".join(arguments.topic), arguments.settings
    if name is not None and name not in GAMES:
        message = _("{value} is unknown; the choices are {known}", value=quote(name), known=", ".join(GAMES))
        return _suggest(f"{message}.", list(GAMES.values()), f"{name} {text}")
    games: list[GameEntry] = [GAMES[name]] if name else list(GAMES.values())
    topic = named(games[0], text) if text else None
    if text and not topic:
        return _suggest(_("{game} has no topic {value}.", game=games[0].title, value=quote(text)), games, text)

    console, terminal = Console(), bool(sys.stdout and sys.stdout.isatty())
    colours = colours_of(console.color_system, console.no_color) if terminal else 0
    ascii_only = settings.ascii or needs_ascii(sys.stdout)
    letters = "ascii" if settings.ascii else narrow_encoding(sys.stdout) or "ascii"
    Display(Look(settings.theme, colours, ascii_only, slopes(settings.edges, os.environ), letters)).install()
    room = max(min(console.width, _WIDEST), _NARROWEST) if terminal else _WIDEST
    for canvas in printed(topic, room) if topic else _whole(games, room):
        if terminal:
            for row in canvas.rows:
                console.print(Segments(segments(row)), crop=True)
                console.line()
        else:
            print(*canvas.lines(), sep="\n")
    return 0
