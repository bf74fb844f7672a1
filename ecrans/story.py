"""A match in words: its log, and how it stands."""

from collections.abc import Iterator, Sequence

from ecrans.games import words_of
from ecrans.language import _, listed
from ecrans.paint.text import Line
from jeux.match import Dealt, Match
from regles.rules import Position


def names_of(match: Match) -> tuple[str, ...]:
    return tuple(player.name for player in match.players)


def standings(names: Sequence[str], scores: Sequence[int]) -> str:
    return " · ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def verdict(position: Position, names: Sequence[str]) -> str:
    if position.to_move is not None:
        return _("{name} is to play.", name=names[position.to_move])
    winners = [names[seat] for seat in position.winners]
    if not winners:
        return _("Round {number} is over.", number=position.round)
    if len(winners) == 1:
        return _("{name} wins the match!", name=winners[0])
    return _("It is a draw!") if len(winners) == len(names) else _("{names} share the win!", names=listed(winners))


def told(match: Match, index: int, seat: int | None, *, face_up: bool = False) -> str:
    """One step, as `seat` saw it."""
    step = match.steps[index]
    if isinstance(step, Dealt):
        opener = match.players[step.state.to_move].name
        if step.state.round == 1:
            return _("The match begins: {name} opens.", name=opener)
        return _("Round {number}: {name} opens.", number=step.state.round, name=opener)
    events = step.events if face_up else match.events(step, seat)
    return " ".join(words_of(match.game.name).tell(events, names_of(match)))


def log_backwards(match: Match, seat: int | None, end: int | None = None) -> Iterator[Line]:
    """The log as `seat` may read it, the latest first: a reader of its tail pays for no more."""
    for position in range(len(match.steps) if end is None else end, 0, -1):
        for at, undoer in reversed(match.undos):
            if at == position:
                yield ((_("A move by {name} was taken back.", name=match.players[undoer].name), "bad"),)
        step = match.steps[position - 1]
        text = told(match, position - 1, seat)
        yield ((text, "accent bold"),) if isinstance(step, Dealt) else (("● ", f"seat{step.seat}"), (text, "text"))
