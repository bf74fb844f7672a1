"""A game's lesson: its steps from `steps.toml`, and their words from `text/<language>.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from ecrans.book.example import written_examples
from ecrans.book.games import guide_of
from ecrans.language import language
from jeux.registry import game_named

_FOLDER = Path(__file__).parent


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    rule: str  # what there is to learn, on one line
    task: str  # what to do, on one line


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    key: str
    example: str  # the book's example that gives the position and the answer
    move: int = 1  # which of its moves is the player's; the earlier ones are already made
    start: str = ""  # a move to put the cursor on, so that the answer is the player's to find
    exact: bool = False  # no other move will do, even one that shows the same rules

    def setting(self) -> tuple[Any, Any]:
        """The position, and the move that answers it."""
        rules, written = game_named(self.game).rules, written_examples(self.game)[self.example]
        *earlier, answer = map(rules.read_move, written["moves"][: self.move])
        state = guide_of(self.game).position(written)
        for move in earlier:
            state = rules.play(state, move)[0]
        return state, answer

    def accepts(self, move: Any) -> bool:
        """Whether this legal move shows every rule that the answer shows."""
        rules, (state, answer) = game_named(self.game).rules, self.setting()

        def shown(played: Any) -> set[str]:
            return set(guide_of(self.game).behind(rules.view(state, 0), rules.play(state, played)[1]))

        return bool(move == answer) or (not self.exact and shown(answer) <= shown(move))

    @property
    def script(self) -> Script:
        return scripts(language())[self.game][self.key]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / name).read_text("utf-8"))


@cache
def scripts(code: str) -> dict[str, dict[str, Script]]:
    return convert(_read(f"text/{code}.toml"), dict[str, dict[str, Script]])


@cache
def steps_of(game: str) -> tuple[Step, ...]:
    return tuple(convert({"game": game, "key": key} | step, Step) for key, step in _read("steps.toml")[game].items())
