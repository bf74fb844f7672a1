"""The best moves in words, and a verdict in the few columns of a cell."""

from collections.abc import Mapping, Sequence

from ecrans.drawing.text import Line, Span, fit, width, wrap
from ecrans.i18n import N_, _
from ecrans.triple_triad.names import card_name
from ecrans.triple_triad.verdicts import chances
from jeux.triple_triad.computer.verdicts import Verdict
from regles.triple_triad.model import CELLS, HAND, Card, Move, View

Values = Mapping[Move, Verdict]
Sequel = Sequence[tuple[int, Card | None, int]]  # each later move's seat, card and cell
_RESULTS = (N_("Win", "verdict"), N_("Draw", "verdict"), N_("Loss", "verdict"))
_COLUMN = 6  # columns for each chance
_PENS = ("good", "accent", "bad")


def _chances(verdict: Verdict) -> list[int]:
    """In percent, and no finer than the samples allow. No sample makes a win or a loss certain."""
    if not (count := verdict.samples):
        return [round(100 * chance) for chance in chances(verdict).values()]
    step = 5 if count >= 100 else 10
    bounds = ((verdict.win * count + 1) / (count + 3), ((verdict.win + verdict.draw) * count + 2) / (count + 3))
    win, not_lost = (step * round(100 * bound / step) for bound in bounds)
    win, not_lost = min(win, 100 - step), max(not_lost, step)
    return [win, not_lost - win, 100 - not_lost]


def _likeliest(verdict: Verdict) -> int:
    return _chances(verdict).index(max(_chances(verdict)))


def pen_of(verdict: Verdict) -> str:
    return _PENS[_likeliest(verdict)]


def _score(verdict: Verdict) -> str:
    return f"{verdict.score:.0f}–{2 * HAND - verdict.score:.0f}"


def short_label(verdict: Verdict) -> str:
    result = _likeliest(verdict)
    return f"{_(_RESULTS[result])} {_score(verdict) if verdict.exact else f'{_chances(verdict)[result]}%'}"


def cell_lines(verdict: Verdict) -> list[Span]:
    """The result and its score, or else the chance of each result, with the likeliest in colour."""
    likeliest, pen = _likeliest(verdict), f"{pen_of(verdict)} bold"
    if verdict.exact:
        return [(_(_RESULTS[likeliest]), pen), (_score(verdict), "dim")]
    room = max(width(_(result)) for result in _RESULTS)
    return [
        (f"{_(_RESULTS[result]):<{room}} {chance:>3}%", pen if result == likeliest else "dim")
        for result, chance in enumerate(_chances(verdict))
    ]


def _figures(verdict: Verdict) -> Line:
    if verdict.exact:
        return ((short_label(verdict), f"{pen_of(verdict)} bold"),)
    likeliest = _likeliest(verdict)
    return tuple(
        (f"{chance:>{_COLUMN - 1}}%", f"{_PENS[result]} bold" if result == likeliest else "dim")
        for result, chance in enumerate(_chances(verdict))
    )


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


def _brief(verdict: Verdict) -> Line:
    """For comparing moves on one line: the likeliest result alone would hide why one is better."""
    if verdict.exact:
        return ((short_label(verdict), pen_of(verdict)),)
    win, _draw, loss = _chances(verdict)
    return (f"{_(_RESULTS[0])} {win}% ", _PENS[0]), (f"{_(_RESULTS[2])} {loss}%", _PENS[2])


def best_told(view: View, values: Values, room: int) -> Line:
    """On one line: the best move, and as many of the next as fit."""
    best, *others = ranked(values)
    line: Line = ((f"★ {move_told(view, best, 24)} ", "text bold"), *_brief(values[best]))
    for move in others:
        more = ((f" · {move_told(view, move, 16)} ", "dim"), *_brief(values[move]))
        if width((*line, *more)) > room:
            break
        line += more
    return line


def ranking_lines(
    view: View, values: Values, sequels: Mapping[Move, Sequel], room: int
) -> list[tuple[Move | None, Line]]:
    """Every move, the best first, each line with the move that it tells of."""
    lines: list[tuple[Move | None, Line]] = []
    if not all(verdict.exact for verdict in values.values()):
        lines.append((None, (("".join(f"{_(result):>{_COLUMN}}" for result in _RESULTS).rjust(room), "dim"),)))
    for number, move in enumerate(ranked(values), 1):
        figures = _figures(values[move])
        name = f"{number:>2} {move_told(view, move, room - width(figures) - 3)}"
        lines.append((move, ((name + " " * (room - width(name) - width(figures)), "text"), *figures)))
        if sequel := sequels.get(move):
            lines += [(move, (("   ", "text"), *line)) for line in wrap(sequel_told(sequel), room - 3)]
    return lines
