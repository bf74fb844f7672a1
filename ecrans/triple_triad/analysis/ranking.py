"""The best moves in words, and a verdict in the few columns of a cell."""

from collections.abc import Mapping, Sequence

from ecrans.drawing.text import Line, fit, width, wrap
from ecrans.i18n import N_, _
from ecrans.triple_triad.names import card_name
from ecrans.triple_triad.verdicts import verdict_told
from jeux.triple_triad.computer.verdicts import Verdict
from regles.triple_triad.model import CELLS, HAND, Card, Move, View

Values = Mapping[Move, Verdict]
Sequel = Sequence[tuple[int, Card | None, int]]  # each later move's seat, card and cell
_RESULTS = (N_("Win", "verdict"), N_("Draw", "verdict"), N_("Loss", "verdict"))
_PENS = ("good", "accent", "bad")


def _likeliest(verdict: Verdict) -> list[int]:
    chances = verdict.win, verdict.draw, verdict.loss
    return sorted(range(3), key=lambda result: -chances[result])


def pen_of(verdict: Verdict) -> str:
    return _PENS[_likeliest(verdict)[0]]


def cell_label(verdict: Verdict) -> tuple[str, str]:
    """The result and its score, or else the two likeliest results with their chances."""
    first, second, _third = _likeliest(verdict)
    if verdict.exact and verdict.score == int(verdict.score) and max(verdict.win, verdict.draw, verdict.loss) == 1:
        return _(_RESULTS[first]), f"{verdict.score:.0f}–{2 * HAND - verdict.score:.0f}"

    def chance(result: int) -> str:
        percent = round(100 * (verdict.win, verdict.draw, verdict.loss)[result])
        return f"{_(_RESULTS[result])} {min(percent, 99)}%" if percent else ""

    return chance(first), chance(second)


def ranked(values: Values) -> list[Move]:
    return sorted(values, key=lambda move: values[move].rank, reverse=True)


def move_told(view: View, move: Move, room: int = 60) -> str:
    card = view.hands[view.mover()][move.slot]
    assert card
    return f"{fit(card_name(card), room - 3)} {CELLS[move.cell]}"


def sequel_told(sequel: Sequel) -> Line:
    """A card that has not been seen is a question mark."""
    moves = ((f"{card_name(card) if card else '?'} {CELLS[cell]}, ", f"seat{seat}") for seat, card, cell in sequel)
    if not (parts := list(moves)):
        return ()
    return (f"{_('Then:')} ", "dim"), *parts[:-1], (parts[-1][0].removesuffix(", "), parts[-1][1])


def best_told(view: View, values: Values, room: int) -> Line:
    """On one line: the best move with its verdict, and as many of the next as fit."""
    best, *others = ranked(values)
    line: Line = (
        (f"★ {move_told(view, best, 24)} ", "text bold"),
        (verdict_told(values[best]), f"{pen_of(values[best])} bold"),
    )
    for move in others:
        more = (f" · {move_told(view, move, 16)} ", "dim"), (cell_label(values[move])[0], pen_of(values[move]))
        if width((*line, *more)) > room:
            break
        line += more
    return line


def ranking_lines(view: View, values: Values, sequels: Mapping[Move, Sequel], room: int) -> list[tuple[Move, Line]]:
    """Every move, the best first, each line with the move that it tells of."""
    lines: list[tuple[Move, Line]] = []
    for number, move in enumerate(ranked(values), 1):
        label = " ".join(cell_label(values[move])[: 2 if values[move].exact else 1])
        name = f"{number:>2} {move_told(view, move, room - width(label) - 4)}"
        lines.append(
            (
                move,
                ((name + " " * (room - width(name) - width(label)), "text"), (label, f"{pen_of(values[move])} bold")),
            )
        )
        if sequel := sequels.get(move):
            lines += [(move, (("   ", "text"), *line)) for line in wrap(sequel_told(sequel), room - 3)]
    return lines
