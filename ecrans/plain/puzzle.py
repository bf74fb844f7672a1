"""A puzzle in lines."""

from collections.abc import Callable, Iterator
from typing import Any

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.plain.commands import Choices, Leave, command_of, help_lines, move_typed, moves_listed
from ecrans.plain.looking_up import rules_told
from ecrans.plain.speech import spoken
from ecrans.wording.coaching import LEVEL_NAMES, refutation
from ecrans.wording.refusals import as_sentence
from ecrans.wording.story import last_step
from jeux.puzzles import Puzzle
from regles.refusal import Refusal


class PuzzleInLines:
    def __init__(self, game: GameEntry, puzzle: Puzzle, write: Callable[[str], object]) -> None:
        assert game.line_view
        self._game, self._line_view, self._puzzle, self._write = game, game.line_view, puzzle, write
        self._names = names_of(puzzle.match.players)
        self.helped = self._solved = False
        self._commands: dict[str, Callable[[str], Any]] = {
            "moves": lambda _rest: moves_listed(self._choices()),
            "hand": lambda _rest: self._line_view.hand(self._view, puzzle.seat),
            "board": lambda _rest: self._board(),
            "hint": lambda _rest: self._solution(),
            "rules": lambda rest: rules_told(game, puzzle.snapshot(), rest, self._commands["help"]("")),
            "help": lambda _rest: help_lines(self._line_view.example, [*self._commands, "quit"]),
        }

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(spoken(self._line_view.spoken(line)))

    def run(self, lines: Iterator[str]) -> None:
        """Until it is solved. It raises `Leave` if the player quits or the input ends."""
        puzzle, words = self._puzzle, self._game.words
        terms = str(puzzle.day or _("Practice")), _(LEVEL_NAMES[puzzle.level]), *words.options(puzzle.match.options)
        self.say(", ".join((self._game.title, *terms)) + ".", *self._position(words.puzzle_task()))
        while not self._solved:
            line = next(lines, "quit")
            word, rest = command_of(line, [*self._commands, "quit"])
            if word == "quit":
                raise Leave
            try:
                self.say(*(self._commands[word](rest) if word else self._try(line.strip())))
            except Refusal as refusal:
                self.say(as_sentence(refusal, [words]))

    @property
    def _view(self) -> Any:
        return self._puzzle.match.view(self._puzzle.seat)

    def _choices(self) -> Choices:
        return self._line_view.puzzle_moves(self._view, self._puzzle.match.legal(), self._names)

    def _board(self) -> list[str]:
        return [*self._line_view.board(self._view, self._names), *self._line_view.more_of_board(self._view)]

    def _position(self, task: str) -> list[str]:
        asked = _("{name}: ", name=self._names[self._puzzle.seat]) + task
        return [*self._line_view.puzzle_position(self._view, self._names, moves_listed(self._choices())), asked]

    def _solution(self) -> list[str]:
        self.helped, moves = True, [move for move, _told in self._choices()]
        return [_("To play it, type {move}.", move=moves.index(self._puzzle.solution()) + 1)]

    def _try(self, text: str) -> list[str]:
        puzzle, words = self._puzzle, self._game.words
        move, doubts = self._line_view.puzzle_try(self._view, text)
        if not (move or doubts):
            move, doubts = move_typed(self._game, self._choices(), text)
        if doubts:
            return doubts
        self._game.rules.preview(self._view, move)
        start, answer = len(puzzle.match.steps), puzzle.answer(move)
        positions = range(start + 1, len(answer.line.steps) + 1)
        moves = [last_step(words, puzzle.snapshot(answer.line, position)) for position in positions]
        if answer.regret:
            (verdict, _pen), reason = refutation(words, answer, start)
            return [f"{verdict} {moves[0]} {reason}".strip(), *moves[1:], _("Try again.")]
        if answer.solved:
            self._solved = True
            return [*moves, f"{_('Solved!')} {words.puzzle_idea(puzzle.idea(answer.line))}"]
        puzzle.match = answer.line
        return [_("Yes!"), *moves, *self._position(_("now win it."))]
