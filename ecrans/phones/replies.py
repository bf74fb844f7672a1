"""All that a phone is sent, in its own language. What tells of the match comes from one seat's snapshot."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from ecrans.book.markup import emphasised
from ecrans.book.topics import topics_of
from ecrans.game_api.entry import GameEntry
from ecrans.game_api.phone_view import Scene, colour
from ecrans.i18n import LANGUAGES, _, language, language_name
from ecrans.i18n.names import names_of
from ecrans.wording.story import told, verdict
from ecrans.wording.summary import round_summary
from ecrans.wording.warnings import hint_warning
from jeux.players import Player
from jeux.snapshot import Moved, Snapshot
from regles.field import Json

_LOG_ENTRIES = 200
_BLOCKS = {"# ": "heading", "- ": "item"}


def words() -> Json:
    """What the page must be able to say when the host cannot be reached, and its few labels."""
    labels = {
        "reconnecting": _("No connection to the table. Trying again…"),
        "lostMove": _("The connection dropped, and your move did not arrive. Play it again."),
        "menu": _("Menu"),
        "rules": _("Rules"),
        "log": _("Log"),
        "hint": _("Hint"),
        "close": _("Close"),
        "cancel": _("Cancel"),
        "contents": _("Contents"),
        "wholeBoard": _("Whole board"),
        "zoom": _("Zoom"),
        "sound": _("Chime on my turn"),
    }
    names = {code: language_name(code) for code in LANGUAGES}
    return {"type": "words", "language": language(), "languages": names, "words": labels}


def lobby(game: GameEntry, players: Sequence[Player], free: Sequence[int]) -> Json:
    def note(seat: int) -> str:
        return "" if seat in free else _("Computer") if players[seat].computer else _("On another phone")

    seats = [
        {"seat": seat, "name": name, "colour": colour(name.pen), "free": seat in free, "note": note(seat)}
        for seat, name in enumerate(names_of(players))
    ]
    text = _("Who are you? Tap your name.") if free else _("Every seat is taken. One can be freed at the computer.")
    return {"type": "lobby", "title": game.title, "text": text, "seats": seats}


def _news(game: GameEntry, snapshot: Snapshot[Any]) -> list[str]:
    """A line for each turn since the mover's last. The newest is first, since the oldest may be out of sight."""
    last, names = snapshot.log[-1], names_of(snapshot.players)
    if not isinstance(last, Moved):
        return [told(game.words, last, names)]
    turns = groupby(snapshot.recent, key=lambda move: move.seat)
    return [" ".join(game.words.tell_turn([move.events for move in moves], names)) for _seat, moves in turns][::-1]


def _ending(game: GameEntry, snapshot: Snapshot[Any]) -> Json:
    """Between rounds the scores are left to the top of the page, so that who won the round shows first."""
    view, summary = snapshot.view, round_summary(game.words, snapshot)
    return {
        "sums": (summary if view.over else summary._replace(scores=[])).sums(),
        "won": view.winners == (view.seat,),
        "next": "" if view.over else _("Next round"),
        "text": _("A rematch is started at the keyboard.") if view.over else "",
    }


def _prompt(snapshot: Snapshot[Any]) -> str:
    view = snapshot.view
    if snapshot.legal:
        return _("Your turn:")
    if view.to_move is not None:
        return _("It is {name}'s turn.", name=names_of(snapshot.players)[view.to_move])
    won = view.winners == (view.seat,) and view.resigned is None
    return _("You win the match!") if won else verdict(view, names_of(snapshot.players))


def _own_name(name: str, players: int) -> str:
    """Three players across a narrow phone leave no room for both."""
    return _("You · {name}", name=name) if players <= 2 else _("You")


def table(game: GameEntry, snapshot: Snapshot[Any], by_eye: bool | None) -> Json:
    """`by_eye` is None in a game that has no such choice."""
    assert game.phone_view
    view, names, choosing = snapshot.view, names_of(snapshot.players), bool(snapshot.legal)
    players = [
        {
            "name": f"{name.sign}\ufe0e {_own_name(name, len(names)) if seat == view.seat else name}",
            "score": str(score).replace("-", "−"),
            "colour": colour(name.pen),
            "turn": seat == view.to_move,
        }
        for seat, (name, score) in enumerate(zip(names, view.scores, strict=True))
    ]
    return {
        "type": "table",
        "step": snapshot.step,
        "seat": view.seat,
        "title": game.title,
        "stake": game.words.stake(snapshot.stake) if snapshot.stake else "",
        "players": players,
        "turn": choosing,
        "prompt": _prompt(snapshot),
        "news": _news(game, snapshot),
        "scene": game.phone_view.scene(snapshot, by_eye=bool(by_eye)),
        "ending": _ending(game, snapshot) if view.to_move is None else None,
        "round": view.round,
        "hint": {"question": hint_warning(snapshot)} if choosing and not snapshot.stake else None,
        "eye": "" if by_eye is None else _("Guide me") if by_eye else _("Play by eye"),
    }


def changes(scene: Scene, before: Scene | None) -> Json:
    """Most of a scene is drawings that the phone has: those go as their place in the list that it was last sent."""

    def shortened(items: Sequence[object], known: Sequence[object]) -> list[object]:
        return [known.index(item) if item in known else item for item in items]

    shapes = shortened(scene.board.shapes, before.board.shapes if before else ())
    hand = shortened(scene.hand, before.hand if before else ())
    return asdict(scene) | {"board": {"box": scene.board.box, "shapes": shapes}, "hand": hand}


def _block(kind: str, text: str, **more: object) -> Json:
    """Its runs are text, and whether it is bold."""
    return {"kind": kind, "runs": [(part, "bold" in pen) for part, pen in emphasised(text)]} | more


def _passage(text: str, kind: str = "text") -> Iterator[Json]:
    for line in filter(None, text.splitlines()):
        label, bar, figure = line.partition(" | ")
        yield _block("sum" if bar else _BLOCKS.get(line[:2], kind), re.sub("^[#-] ", "", label), figure=figure)


def rules(game: GameEntry, snapshot: Snapshot[Any], key: str) -> Json:
    """One page or, for any other key, the contents: the rule behind the last move, those in force, and the rest."""
    topics = topics_of(game, options=snapshot.view.options, front="phones")
    if topic := topics.get(key):
        blocks = [_block("lead", topic.summary), *_passage(topic.text)]
        for title, text in ((_("Tip"), topic.tip), (_("Our ruling, where the rules are silent"), topic.ours)):
            blocks += [_block("heading", title), *_passage(text, "aside")] if text else []
        return {"type": "sheet", "title": topic.title, "blocks": blocks, "back": True}
    behind = game.rule_book.behind(snapshot.view, snapshot.recent[-1].events if snapshot.recent else ())
    first = [name for name in dict.fromkeys((*behind[:1], *game.rule_book.in_force(snapshot.view))) if name in topics]
    blocks = []
    for title, names in (
        (_("In this match"), first),
        (_("Other pages"), [each for each in topics if each not in first]),
    ):
        links = [_block("link", topics[name].summary, title=topics[name].title, topic=name) for name in names]
        blocks += [_block("heading", title), *links] if links else []
    return {"type": "sheet", "title": _("Rules"), "blocks": blocks}


def log(game: GameEntry, snapshot: Snapshot[Any]) -> Json:
    """The newest first. Names are in it, so no mark is read as bold."""
    names = names_of(snapshot.players)
    blocks = [
        {"kind": "item" if isinstance(entry, Moved) else "heading", "runs": [(told(game.words, entry, names), False)]}
        for entry in reversed(snapshot.log[-_LOG_ENTRIES:])
    ]
    return {"type": "sheet", "title": _("Log"), "blocks": blocks}
