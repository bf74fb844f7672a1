"""A puzzle at the table. Puzzles are made in a thread, so that none holds up a key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ecrans.drawing.text import Text
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.screens.exercise import ExerciseScreen
from ecrans.widgets.base_screen import BaseScreen
from ecrans.wording.coaching import LEVEL_NAMES, streak_told
from jeux.background import in_thread
from jeux.profiles.seats import player_of
from jeux.profiles.streaks import streak
from jeux.puzzles import Idea, Puzzle
from jeux.thinking import Checkpoint
from sauvegardes.puzzles import count_solved, last_solver, today

Making = Callable[[Checkpoint], Puzzle]


def open_puzzle(screen: BaseScreen[Any], making: Making) -> None:
    async def make() -> None:
        puzzle = await in_thread(making)
        if screen.is_current:
            screen.app.push_screen(PuzzleScreen(screen.app.games[puzzle.match.game.name], puzzle, making))

    screen.start_worker(make, "puzzle")


class PuzzleScreen(ExerciseScreen):
    exercise: Puzzle
    _idea: Idea  # once it is solved

    def __init__(self, game: GameEntry, puzzle: Puzzle, making: Making | None = None) -> None:
        """`making` gives the next one, in practice."""
        self._person, self._opened = last_solver(self.app.settings), today()
        self._making, self._streak = None if puzzle.day else making, 0
        super().__init__(game, self._seated(puzzle), by_eye=True)
        self.table.in_puzzle = True

    def _seated(self, puzzle: Puzzle) -> Puzzle:
        puzzle.sit(player_of(self._person) if self._person else None)
        return puzzle

    def first_topic(self) -> str | None:
        return self.exercise.theme if self._making else None

    def request(self) -> str:
        return _("now win it.") if self.exercise.begun else self.game.words.puzzle_task()

    def solved(self) -> None:
        def count() -> None:
            if self._person and (person := count_solved(self._person, self.exercise, self._opened)):
                self._streak = streak(person, self._opened)

        assert self.answer
        self._idea = self.exercise.idea(self.answer.line)  # it asks the solver, and the prompt is redrawn often
        if not self.helped:
            self.attempt(count)

    def praise(self, move: str) -> tuple[str, Text]:
        idea = self.game.words.puzzle_idea(self._idea)
        return _("Solved!"), ((f"{idea} ", "good"), (self.as_much_as_fits(move, f"{_('Solved!')} {idea}"), "text"))

    def next_label(self) -> str:
        return _("Another puzzle") if self._making else _("Done")

    def next_exercise(self) -> None:
        async def make(making: Making) -> None:
            self.begin(self._seated(await in_thread(making)))

        if self._making:
            self.start_worker(partial(make, self._making), "puzzle")
        else:
            self.dismiss()

    def heading(self) -> str:
        puzzle = self.exercise
        return " · ".join((self.game.title, str(puzzle.day or _("Practice")), _(LEVEL_NAMES[puzzle.level])))

    def status(self, room: int) -> str:
        return f"★ {streak_told(self._streak)}" if self._streak else super().status(room)
