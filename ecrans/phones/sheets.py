"""What slides over a phone's table: the rules, the log, and the game's own sheets."""

import re
from collections.abc import Iterator
from typing import Any

from ecrans.book.demo import said
from ecrans.book.example import Example, snapshot_of
from ecrans.book.markup import emphasised
from ecrans.book.topics import Topic, topics_of
from ecrans.drawing.text import plain
from ecrans.game_api.entry import GameEntry
from ecrans.game_api.phone_view import Drawing, Row
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.wording.story import told
from jeux.snapshot import Moved, Snapshot
from regles.field import Json

_LOG_ENTRIES = 200
_BLOCKS = {"# ": "heading", "- ": "item"}


def _block(kind: str, text: str, **more: object) -> Json:
    """Its runs are text, and whether it is bold."""
    return {"kind": kind, "runs": [(part, "bold" in pen) for part, pen in emphasised(text)]} | more


def _passage(text: str, kind: str = "text") -> Iterator[Json]:
    for line in filter(None, text.splitlines()):
        label, bar, figure = line.partition(" | ")
        yield _block("sum" if bar else _BLOCKS.get(line[:2], kind), re.sub("^[#-] ", "", label), figure=figure)


def _line(kind: str, text: str, **more: object) -> Json:
    """Names may be in it, so no mark is read as bold."""
    return {"kind": kind, "runs": [(text, False)]} | more


def _examples(topic: Topic) -> Iterator[Json]:
    """The table before and after each one, and its moves in words between the two."""
    game = topic.game
    assert game.phone_view
    for name, caption in topic.examples.items():
        example = Example(game, name, topic.options)
        yield _line("heading", _("Example: {title}", title=caption.title))
        for frame in example.frames:
            yield _line("item" if frame.told else "text", plain(said(example, frame, caption)))
            if not frame.told:
                scene = game.phone_view.scene(snapshot_of(game, frame.state, frame.recent), by_eye=False)
                yield _line("board", "", drawings=[scene.board])
                if frame.kind == "before" or example.with_hands:
                    yield _line("pieces", "", drawings=[piece.faces[0] for piece in scene.hand])


def _rules(game: GameEntry, snapshot: Snapshot[Any], key: str) -> Json:
    """One page or, for any other key, the contents: the rule behind the last move, those in force, and the rest."""
    topics = topics_of(game, options=snapshot.view.options, front="phones")
    if topic := topics.get(key):
        blocks = [_block("lead", topic.summary), *_passage(topic.text)]
        for title, text in ((_("Tip"), topic.tip), (_("Our ruling, where the rules are silent"), topic.ours)):
            blocks += [_block("heading", title), *_passage(text, "aside")] if text else []
        return {"title": topic.title, "blocks": [*blocks, *_examples(topic)]}
    behind = game.rule_book.behind(snapshot.view, snapshot.recent[-1].events if snapshot.recent else ())
    first = [name for name in dict.fromkeys((*behind[:1], *game.rule_book.in_force(snapshot.view))) if name in topics]
    blocks = []
    for title, names in (
        (_("In this match"), first),
        (_("Other pages"), [each for each in topics if each not in first]),
    ):
        links = [_block("link", topics[name].summary, title=topics[name].title, topic=name) for name in names]
        blocks += [_block("heading", title), *links] if links else []
    return {"blocks": blocks}


def _log(game: GameEntry, snapshot: Snapshot[Any]) -> list[Json]:
    names, newest_first = names_of(snapshot.players), reversed(snapshot.log[-_LOG_ENTRIES:])
    return [_line("item" if isinstance(x, Moved) else "heading", told(game.words, x, names)) for x in newest_first]


def _row(row: Row) -> Json:
    if isinstance(row, str):
        return _line("heading", row)
    if isinstance(row, tuple):
        return _line("sum", row[0], figure=row[1])
    drawings: list[Drawing] = row
    return _line("pieces", "", drawings=drawings)


def titles(game: GameEntry, snapshot: Snapshot[Any]) -> dict[str, str]:
    assert game.phone_view
    return {"rules": _("Rules"), "log": _("Log")} | game.phone_view.sheets(snapshot)


def sheet(game: GameEntry, snapshot: Snapshot[Any], name: str, topic: str) -> Json:
    """For a name that is no sheet's, the rules."""
    assert game.phone_view
    known = titles(game, snapshot)
    reply = {"type": "sheet", "name": name, "topic": topic, "title": known.get(name, known["rules"])}
    if name == "rules" or name not in known:
        return reply | _rules(game, snapshot, topic)
    rows = _log(game, snapshot) if name == "log" else list(map(_row, game.phone_view.sheet(snapshot, name)))
    return reply | {"blocks": rows}
