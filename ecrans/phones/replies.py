"""What a phone is sent of the table, in its own language. It comes from one seat's snapshot."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from ecrans.drawing.text import Sum
from ecrans.game_api.celebration import is_draw
from ecrans.game_api.entry import GameEntry
from ecrans.game_api.phone_view import Scene, colour
from ecrans.i18n import LANGUAGES, You, _, language, language_name, listed
from ecrans.i18n.names import is_name, names_of
from ecrans.phones.room import Room, Table
from ecrans.phones.sheets import titles
from ecrans.wording.story import told, verdict
from ecrans.wording.summary import round_summary
from ecrans.wording.to_you import TO_YOU
from ecrans.wording.warnings import hint_warning
from jeux.profiles.seats import seated
from jeux.snapshot import Moved, Snapshot
from regles.field import Json
from sauvegardes.profiles import read_roster


def words() -> Json:
    """What the page must be able to say when the host cannot be reached, and its few labels."""
    labels = {
        "reconnecting": _("No connection to the table. Trying again…"),
        "lostMove": _("The connection dropped, and your move did not arrive. Play it again."),
        "menu": _("Menu"),
        "notSent": _("There is no connection, so that was not sent. Try again in a moment."),
        "thinking": _("Looking for the best move…"),
        "youAre": _("You are {name}?"),
        "yes": _("Yes, that is me"),
        "notMe": _("This is not me"),
        "yourName": _("Your name"),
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


def _addressed(game: GameEntry, snapshot: Snapshot[Any]) -> list[str]:
    """The names, with the seat's own spoken to."""
    names: list[str] = list(names_of(snapshot.players))
    if (seat := snapshot.view.seat) is not None:
        names[seat] = you = You(names[seat])
        you.sentences = {**TO_YOU, **game.words.to_you}
    return names


def _news(game: GameEntry, snapshot: Snapshot[Any]) -> list[str]:
    """A line for each turn since the mover's last. The newest is first, since the oldest may be out of sight."""
    names = _addressed(game, snapshot)
    turns = groupby(snapshot.recent, key=lambda move: move.seat)
    lines = [" ".join(game.words.tell_turn([move.events for move in moves], names)) for _seat, moves in turns]
    if not isinstance(snapshot.log[-1], Moved):
        lines.append(told(game.words, snapshot.log[-1], names))
    return lines[::-1]


def _winnings(table: Table, seat: int | None) -> list[Sum]:
    if seat is None or not (match := table.referee.counted_match):
        return []
    profile = read_roster().profiles.get(seated(match.players).get(seat, ""))
    sums = table.game.winnings(match, seat, profile) if profile else []
    waiting = profile and profile.claim(table.referee.key)
    return [*([(_("Pick your cards at the computer."), "")] if waiting else []), *sums]


def _ending(room: Room, table: Table, snapshot: Snapshot[Any]) -> Json:
    """Between rounds the scores are left to the top of the page, so that who won the round shows first."""
    view, summary, names = snapshot.view, round_summary(table.game.words, snapshot), names_of(snapshot.players)
    waiting = [] if view.over else room.not_ready(snapshot.step)
    if view.over:
        text = _("What comes next is chosen at the computer, and will show here.")
    else:
        text = _("Waiting for {names}, or for Enter at the computer.", names=listed(names[x] for x in waiting or [0]))
    return {
        "sums": (summary if view.over else summary._replace(scores=[])).sums(_winnings(table, view.seat)),
        "over": view.over,
        "won": view.seat in view.winners and not is_draw(view),
        "next": _("Next round") if view.seat in waiting else "",
        "text": "" if view.seat in waiting else text,
    }


def _prompt(snapshot: Snapshot[Any], *, paused: bool) -> str:
    view, names = snapshot.view, names_of(snapshot.players)
    if snapshot.legal:
        return _("Your turn:")
    if view.to_move is not None and paused and snapshot.players[view.to_move].computer:
        return _("{name} waits until the table is back on the computer's screen.", name=names[view.to_move])
    if view.to_move is not None:
        watching = f"{_('You are watching.')} " if view.seat is None else ""
        return watching + _("It is {name}'s turn.", name=names[view.to_move])
    if view.seat not in view.winners or view.resigned is not None or is_draw(view):
        return verdict(view, names)
    others = [names[seat] for seat in view.winners if seat != view.seat]
    return _("You share the win with {names}!", names=listed(others)) if others else _("You win the match!")


def _short_name(snapshot: Snapshot[Any], seat: int, name: str) -> str:
    """Three players across a narrow phone leave room for few letters."""
    few = snapshot.view.players <= 2
    if seat == snapshot.view.seat:
        return _("You · {name}", name=name) if few else _("You")
    numbered = snapshot.players[seat].computer and not is_name(name) and name[-1].isdigit()
    return _("Comp. {number}", number=seat + 1) if numbered and not few else name


def table(room: Room, snapshot: Snapshot[Any]) -> Json:
    assert room.table and room.table.game.phone_view
    game, view, choosing = room.table.game, snapshot.view, bool(snapshot.legal)
    by_eye = None if view.seat is None else room.terminal.plays_by_eye(view.seat)
    players = [
        {
            "name": f"{name.sign}\ufe0e {_short_name(snapshot, seat, name)}",
            "score": str(score).replace("-", "−"),
            "colour": colour(name.pen),
            "turn": seat == view.to_move,
        }
        for seat, (name, score) in enumerate(zip(names_of(snapshot.players), view.scores, strict=True))
    ]
    return {
        "type": "table",
        "match": room.table.number,
        "step": snapshot.step,
        "seat": view.seat,
        "title": game.title,
        "stake": game.words.stake(snapshot.stake) if snapshot.stake else "",
        "players": players,
        "turn": choosing,
        "prompt": _prompt(snapshot, paused=room.table.referee.paused),
        "news": _news(game, snapshot),
        "scene": room.table.game.phone_view.scene(snapshot, by_eye=bool(by_eye)),
        "sheets": titles(game, snapshot),
        "ending": _ending(room, room.table, snapshot) if view.to_move is None else None,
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
