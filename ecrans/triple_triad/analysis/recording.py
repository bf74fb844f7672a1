"""The analysis as a match, and its save."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ecrans.i18n import _
from ecrans.wording.unsaved import rescued
from jeux.decoding import OURS
from jeux.match import Dealt, Match, Played
from jeux.players import Player
from jeux.snapshot import Snapshot, public_snapshot
from jeux.triple_triad.analysis import Analysis
from regles.field import fold
from regles.refusal import Refusal
from regles.triple_triad.options import Options
from regles.triple_triad.rules import RULES
from sauvegardes.save import Save


def _unlinked(player: Player) -> Player:
    return Player(player.name, extra={key: value for key, value in player.extra.items() if fold(key) != OURS})


class Recording:
    """The players are guests, so nothing here counts for a profile. It is saved once a card is known."""

    def __init__(
        self, match: Match | None, steps: int | None, save: Save | None, retried: Callable[[], object]
    ) -> None:
        self._players = list(map(_unlinked, match.players)) if match else [Player(_("Blue")), Player(_("Orange"))]
        self._origin, self._save, self._retried = match, save, retried
        self.analysis = Analysis.of(match, steps) if match else Analysis(Options())
        self.match = self._match_of(self.analysis)

    def _match_of(self, analysis: Analysis) -> Match:
        """With the fields that other programs have put in the record that it came from."""
        match = analysis.match(self._players)
        if origin := self._origin:
            match.extra = origin.extra
            written = {step.state.round: step.written for step in origin.steps if isinstance(step, Dealt)}
            match.steps = [
                replace(step, written=written.get(step.state.round, {}) | step.written)
                if isinstance(step, Dealt)
                else step
                for step in match.steps
            ]
        return match

    def name_opponent(self, name: str) -> None:
        self._players[1] = replace(self._players[1], name=name)
        self.change(self.analysis)

    @property
    def fault(self) -> Refusal | None:
        return self._save.fault if self._save else None

    def snapshot(self) -> Snapshot[Any]:
        view = self.match.view(self.match.to_move, face_up=True)
        view = replace(view, exposed=((), ()), swap=view.swap if self.analysis.swap else None)
        return replace(public_snapshot(self.match), view=view, legal=tuple(RULES.legal(view)))

    def change(self, analysis: Analysis) -> None:
        """The moves that no longer fit stay off the grid."""
        self.match = match = self._match_of(analysis)
        self.analysis = replace(analysis, position=sum(isinstance(step, Played) for step in match.steps))
        if self._save:
            match.id, match.stamp, self._save.match = self._save.match.id, self._save.match.stamp, match
        elif any(card.ranks for hand in self.analysis.hands for card in hand):
            self._save = Save(match)
        if self._save:
            self._save.retried = self._retried
            self._save.save()

    def close(self) -> list[str]:
        """Returns what to say at the exit, if it could not be saved. A later change starts a new save."""
        save, self._save, self._origin = self._save, None, None
        if not save:
            return []
        if save.fault:
            save.save()
        save.close()
        return rescued(save)
