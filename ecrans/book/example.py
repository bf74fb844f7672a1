"""The book's examples: a position from a game's `examples.toml`, and the rules engine playing its moves."""

import tomllib
from typing import Any, Literal, NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.game_api.entry import GameEntry
from ecrans.game_api.table import TABLE_SIZE
from ecrans.wording.refusals import as_sentence
from jeux.players import Player
from jeux.snapshot import Moved, RoundOpened, Snapshot
from regles.field import Json
from regles.refusal import Refusal
from regles.rules import Events

NAMES = ("Alice", "Bruno", "Chloé")
_UNAIMED = ("draw", "pass")  # moves with nothing to point at

Kind = Literal["before", "move", "refused", "deal", "after"]


class Frame(NamedTuple):
    kind: Kind
    state: Any  # the one to draw
    told: str = ""  # by the engine
    aim: Any = None  # the move under the cursor
    recent: tuple[Moved, ...] = ()
    refused: Any = None  # the move that was not allowed


def written_examples(game: GameEntry) -> dict[str, Json]:
    return tomllib.loads((game.book / "examples.toml").read_text("utf-8")) if game.book else {}


def position_of(game: GameEntry, written: Json, options: Any = None) -> Any:
    return game.rule_book.under(game.rule_book.position(written), written, options or game.rules.proposed_options())


def snapshot_of(
    game: GameEntry, state: Any, recent: tuple[Moved, ...] = (), *, choosing: bool = False
) -> Snapshot[Any]:
    """As the first seat sees it."""
    view = game.rules.view(state, 0)
    players = tuple(Player(name) for name in NAMES[: view.players])
    legal = tuple(game.rules.legal(view)) if choosing else ()
    return Snapshot(view, players, legal, recent, (RoundOpened(view.round, 0), *recent))


def seen(seat: int, events: Events) -> Moved:
    """A move as the first seat sees it."""
    return Moved(seat, tuple(event.seen_by(0) for event in events))


def told(game: GameEntry, move: Moved) -> str:
    return " ".join(game.words.tell(move.events, NAMES))


class Example:
    """Its sentences are in the language of the moment when it is made."""

    def __init__(self, game: GameEntry, name: str, options: Any = None) -> None:
        self.game, self.written = game, written_examples(game)[name]
        self.with_hands = bool(self.written.get("with_hands"))
        self.events: Events = ()
        self._state = position_of(game, self.written, options)
        self._recent: tuple[Moved, ...] = ()
        self.frames = [Frame("before", self._state), *map(self._step, self.written["moves"])]
        self.frames.append(Frame("after", self._state, recent=self._recent))
        self.outcome = game.rule_book.outcome(self.frames[0].state, self._state)

    def _step(self, text: str) -> Frame:
        rules, before = self.game.rules, self._state
        if text == "deal":
            self._state, sentence = self.game.rule_book.deal(before, self.written, NAMES)
            self._recent = ()
            return Frame("deal", self._state, sentence)
        move, earlier = rules.read_move(text), self._recent
        try:
            self._state, events = rules.play(before, move)
        except Refusal as refusal:
            return Frame("refused", before, as_sentence(refusal, [self.game.words]), recent=earlier, refused=move)
        self.events += events
        self._recent = (seen(before.to_move, events),)
        if text in _UNAIMED or before.to_move != 0:
            return Frame("move", self._state, told(self.game, self._recent[0]), recent=self._recent)
        return Frame("move", before, told(self.game, self._recent[0]), move, earlier)

    def piece(self) -> Canvas | None:
        """What is about to be played, when no hand is drawn to show it."""
        first = self.frames[1]
        return None if self.with_hands or first.aim is None else self.game.rule_book.piece(first.state, first.aim)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        choosing = frame.aim is not None or frame.kind == "refused"
        table = self.game.table(snapshot_of(self.game, frame.state, frame.recent, choosing=choosing))
        if frame.aim is not None:
            table.point_at(frame.aim)
        elif frame.refused is not None:
            table.show_refused(frame.refused)
        if self.with_hands and canvas.width >= TABLE_SIZE[0]:
            table.paint(canvas)
        else:
            table.paint_board(canvas)
