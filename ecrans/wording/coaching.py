"""What a review, a second try and a puzzle say of a move."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ecrans.drawing.text import Span
from ecrans.game_api.words import Words
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import names_of
from jeux.exercise import Answer
from jeux.match import Match
from jeux.review import Mistake
from jeux.thinking import Regret

LEVEL_NAMES = {1: N_("Gentle"), 2: N_("Tricky"), 3: N_("Hard")}


def _punishment(words: Words, regret: Regret, line: Match, position: int) -> str:
    """From the other player's turn that follows the move made from `position`."""
    if regret.given_up:
        return ""
    move, *rest = line.moves_from(position)
    others = next((index for index, each in enumerate(rest) if each.seat != move.seat), len(rest))
    turn = takewhile(lambda each: each.seat != move.seat, rest[others:])
    return next(filter(None, (words.punishment(each.events, names_of(line.players)) for each in turn)), "")


def _losses(words: Words, line: Match, position: int) -> list[tuple[int, str]]:
    """For each reply to the end of the round: how much it takes from the player who moves from `position`, and how."""
    moves, names = line.moves_from(position), names_of(line.players)
    seat = moves[0].seat
    return [
        (before.state.scores[seat] - move.state.scores[seat], words.punishment(move.events, names))
        for before, move in pairwise(moves)
        if move.seat != seat
    ]


def _why_worse(words: Words, regret: Regret, line: Match, better: Match, position: int) -> tuple[str, str]:
    """The reply that sets a move apart from the better one. Failing that, what the move fails to take."""
    if not line.game.computer.sees_the_end:
        told = _punishment(words, regret, line, position)
        return "" if told == _punishment(words, regret, better, position) else told, ""
    losses, anyway = (_losses(words, each, position) for each in (line, better))
    move, *rest = line.moves_from(position)
    first, own = losses[0] if losses else (0, ""), [loss for loss in losses if loss[0] and loss not in anyway]
    if first in own and words.idea(rest[0].events):
        return first[1], ""
    if own and sum(taken for taken, _how in losses) > sum(taken for taken, _how in anyway):
        worst = max(own, key=lambda loss: loss[0])
        return worst[1] if worst == first else f"{_('The harm comes a few moves later.')} {worst[1]}", ""
    if line.state.scores[move.seat] >= better.state.scores[move.seat]:
        return "", ""
    return "", f"{first[1]} {_('Too little is won back.')}" if first[0] else _("It takes too few cards, now or later.")


def is_punished(words: Words, regret: Regret, line: Match, position: int) -> bool:
    """Whether what follows the move made from `position` shows anything. A bonus that was missed has no reply."""
    if line.game.computer.sees_the_end:
        return len(line.steps) > position + 1
    return bool(_punishment(words, regret, line, position))


def mark_of(mistake: Mistake) -> str:
    return "??" if mistake.blunder else "?"


def whose(mistake: Mistake, name: str) -> str:
    if not mistake.counts:
        return _("No mistake: {name} could not know", name=name)
    return _("?? Blunder by {name}", name=name) if mistake.blunder else _("? Mistake by {name}", name=name)


def mistake_told(words: Words, mistake: Mistake) -> Iterator[str]:
    if not mistake.counts:
        yield _("It rests on a hidden hand.")
    yield words.regret(mistake.regret)
    played, better = (
        words.idea(line.moves_from(mistake.position)[0].events) for line in (mistake.punished, mistake.better)
    )
    reply, shortfall = _why_worse(words, mistake.regret, mistake.punished, mistake.better, mistake.position)
    yield _("It misses {idea}.", idea=better) if better and not played else shortfall
    yield reply


def refutation(words: Words, answer: Answer, position: int) -> tuple[Span, str]:
    """A verdict and its reason. They tell nothing of the right move."""
    assert answer.regret
    line = answer.line
    if words.idea(line.moves_from(position)[0].events) and not is_punished(words, answer.regret, line, position):
        return (_("Good, but there is a better one."), "accent bold"), ""
    reason = "".join(_why_worse(words, answer.regret, line, answer.better, position)) if answer.better else ""
    return (_("Not this one."), "bad bold"), f"{words.regret(answer.regret)} {reason}".strip()


def streak_told(days: int) -> str:
    return _n("{count} day in a row", "{count} days in a row", days)


def losers(match: Match) -> list[int]:
    """People first, and the lowest score first. None in a match that was given up."""
    end = match.state
    seats = (seat for seat in range(end.players) if seat not in end.winners and end.resigned is None)
    return sorted(seats, key=lambda seat: (seat not in match.humans, end.scores[seat]))
