"""The book's examples: a position from `examples/<game>.toml`, and the rules engine playing its moves."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ecrans.book.games import guide_of
from ecrans.games import tabletop_of, words_of
from ecrans.paint.canvas import Canvas
from ecrans.refusals import as_sentence
from ecrans.table.tabletop import Scene, Tabletop
from jeux.registry import game_named
from regles.field import Json
from regles.refusal import Refusal
from regles.rules import Events

NAMES = ("Alice", "Bruno", "Chloé")
BOARD, TABLE = (44, 19), (80, 19)  # the least that a picture needs, without the hands and with them
_EXAMPLES = Path(__file__).parent / "examples"
_UNAIMED = ("draw", "pass")  # moves with nothing to point at

Kind = Literal["before", "move", "refused", "deal", "after"]


class Frame(NamedTuple):
    kind: Kind
    state: Any  # the one to draw
    told: str = ""  # by the engine
    aim: Any = None  # the move under the cursor
    recent: tuple[Events, ...] = ()


@cache
def written_examples(game: str) -> dict[str, Json]:
    return tomllib.loads((_EXAMPLES / f"{game}.toml").read_text("utf-8"))


def scene_of(game: str, state: Any, recent: tuple[Events, ...] = (), *, active: bool = False) -> Scene[Any]:
    """As the first seat sees it."""
    view = game_named(game).rules.view(state, 0)
    return Scene(view, NAMES[: view.players], recent, active and view.to_move == 0, lambda: [recent])


def told(game: str, events: Events) -> str:
    return " ".join(words_of(game).tell(tuple(event.seen_by(0) for event in events), NAMES))


class Example:
    """Its sentences are in the language of the moment when it is made."""

    def __init__(self, game: str, name: str) -> None:
        self.game, self.written = game, written_examples(game)[name]
        self.with_hands = bool(self.written.get("with_hands"))
        self.events: Events = ()
        self._state = guide_of(game).position(self.written)
        self._recent: tuple[Events, ...] = ()
        self.frames = [Frame("before", self._state), *map(self._step, self.written["moves"])]
        self.frames.append(Frame("after", self._state, recent=self._recent))

    def _step(self, text: str) -> Frame:
        rules, before = game_named(self.game).rules, self._state
        if text == "deal":
            self._state, sentence = guide_of(self.game).deal(before, self.written, NAMES)
            self._recent = ()
            return Frame("deal", self._state, sentence)
        move, earlier = rules.read_move(text), self._recent
        try:
            self._state, events = rules.play(before, move)
        except Refusal as refusal:
            return Frame("refused", before, as_sentence(refusal), recent=earlier)
        self.events += events
        self._recent = (tuple(event.seen_by(0) for event in events),)
        if text in _UNAIMED or before.to_move != 0:
            return Frame("move", self._state, told(self.game, events), recent=self._recent)
        return Frame("move", before, told(self.game, events), move, earlier)

    def piece(self) -> Canvas | None:
        """What is about to be played, when no hand is drawn to show it."""
        first = self.frames[1]
        return None if self.with_hands or first.aim is None else guide_of(self.game).piece(first.state, first.aim)

    def tabletop(self, frame: Frame) -> Tabletop[Any, Any]:
        choosing = frame.aim is not None or frame.kind == "refused"
        top = tabletop_of(self.game)(scene_of(self.game, frame.state, frame.recent, active=choosing))
        if frame.aim is not None:
            top.point_at(frame.aim)
        return top

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        """A picture takes no input, so the clicks that the tabletop asks for are dropped."""
        top, spots = self.tabletop(frame), len(canvas.spots)
        (top.paint if self.with_hands and canvas.width >= TABLE[0] else top.paint_board)(canvas)
        del canvas.spots[spots:]
