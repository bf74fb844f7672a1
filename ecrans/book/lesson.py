"""A game's lesson: its steps from its `lesson.toml`, and their words from `lesson-<language>.toml`."""

import tomllib
from typing import Any

from msgspec import Struct, convert

from ecrans.book.example import position_of, written_examples
from ecrans.book.topics import translated, with_figures
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import language


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    rule: str  # what there is to learn, on one line
    task: str  # what to do, on one line


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameEntry
    key: str
    example: str  # the book's example that gives the position and the answer
    move: int = 1  # which of its moves is the player's; the earlier ones are already made
    start: str = ""  # a move to put the cursor on, so that the answer is the player's to find
    by_eye: bool = False
    exact: bool = False  # no other move will do, even one that shows the same rules

    def setting(self) -> tuple[Any, Any]:
        """The position, and the move that answers it."""
        rules, written = self.game.rules, written_examples(self.game)[self.example]
        *earlier, answer = map(rules.read_move, written["moves"][: self.move])
        state = position_of(self.game, written)
        for move in earlier:
            state = rules.play(state, move)[0]
        return state, answer

    def accepts(self, move: Any) -> bool:
        """Whether this legal move shows every rule that the answer shows."""
        rules, (state, answer) = self.game.rules, self.setting()

        def shown(played: Any) -> set[str]:
            return set(self.game.rule_book.behind(rules.view(state, 0), rules.play(state, played)[1]))

        return bool(move == answer) or (not self.exact and shown(answer) <= shown(move))

    @property
    def script(self) -> Script:
        return scripts(self.game, language())[self.key]


def scripts(game: GameEntry, code: str) -> dict[str, Script]:
    assert game.book
    figures = game.rule_book.figures(game.rules.proposed_options())
    return convert(with_figures(translated(game.book, "lesson", code), figures), dict[str, Script])


def steps_of(game: GameEntry) -> tuple[Step, ...]:
    steps = tomllib.loads((game.book / "lesson.toml").read_text("utf-8")) if game.book else {}
    return tuple(convert({"game": game, "key": key} | step, Step) for key, step in steps.items())
