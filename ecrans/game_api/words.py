"""What each game must be able to say. Previews, the log, `replay`, hints and the rule book all speak through it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ecrans.drawing.text import Sum
from ecrans.i18n import _, _n
from jeux.thinking import Regret
from regles.field import Json
from regles.rules import Events

if TYPE_CHECKING:
    from jeux.puzzles import Idea

Names = Sequence[str]
Rounds = Sequence[Sequence[Events]]  # the events of each move
Standings = Sequence[tuple[int, ...]]  # the points of the review's graph, by seat


class Words(ABC):
    reasons: Mapping[Enum, str] = MappingProxyType({})  # for the refusals that are this game's own
    to_you: Mapping[tuple[str, str], str] = MappingProxyType({})  # for the news on a phone: see `You`

    def reason(self, reason: Enum, facts: dict[str, object], *, at_table: bool) -> str:
        """At the table, nothing is written as in a record."""
        return _(self.reasons[reason], **facts)

    @abstractmethod
    def tell(self, events: Events, names: Names) -> list[str]:
        """A move in sentences, each capture and point with its reason. The events are already filtered."""

    def tell_turn(self, moves: Sequence[Events], names: Names) -> list[str]:
        """One player's moves in a row, for a recap that has little room."""
        return [sentence for events in moves for sentence in self.tell(events, names)]

    def why(self, view: Any, events: Events, names: Names) -> str:
        """What recommends the move that would have these events, for a hint or a review."""
        return " ".join(self.tell(events, names))

    def advice(self, view: Any, events: Events, names: Names, verdict: Any) -> str:
        """`why`, with what the move leads to in a game that gives verdicts."""
        return self.why(view, events, names)

    def verdict_fields(self, verdict: Any) -> Json:
        """What `hint --json` adds for this game."""
        return {}

    def regret(self, regret: Regret) -> str:
        """What a review says of a costly move, in a few words."""
        return _("Another move is worth {amount} more.", amount=self.amount(regret.cost))

    def remedy(self, regret: Regret) -> str:
        """What the better move does about it, where a hint's reason would not say."""
        return ""

    def defeat(self, end: Any, rounds: Rounds, standings: Standings, loser: int, excused: Sequence[int] = ()) -> str:
        """Where that seat lost a match that was played to its `end`, in two lines at most. It names nobody.

        `excused` has the numbers of the moves that were bad only in hindsight.
        """
        return ""

    def punishment(self, reply: Events, names: Names) -> str:
        """What a move left open, if the events of a move that answers it show that."""
        return ""

    def idea(self, events: Events) -> str:
        """What a move makes, as in "a Plus at b2". Empty unless it is striking."""
        return ""

    def puzzle_idea(self, idea: "Idea") -> str:
        """What a solved puzzle was about, in sentences."""
        return ""

    def puzzle_task(self) -> str:
        """What its puzzles ask for, after the player's name."""
        return ""

    def standing_title(self, options: Any) -> str:
        """What the review's graph shows."""
        return _("The scores")

    def arithmetic(self, moves: Sequence[Events], names: Names) -> list[Sum]:
        """How a finished round was scored, from the events of its moves."""
        return []

    def remark(self, view: Any, moves: Sequence[Events], names: Names) -> str:
        """Why a result that looks wrong is right, from the events of the latest round. Usually empty."""
        return ""

    def amount(self, score: int) -> str:
        """A score with its unit."""
        return _n("{count} point", "{count} points", score)

    def options(self, options: Any) -> list[str]:
        """The options in force, a few words each."""
        return []

    def stake(self, stake: str) -> str:
        """What a match is played for, in a few words."""
        return stake

    def forfeit(self, stake: str | None, loser: str, winner: str) -> str:
        """What resigning costs, in a sentence."""
        return _("It counts as a loss.")

    def step_fields(self, state: Any) -> Json:
        """What `replay --json` adds to each step for this game."""
        return {}
