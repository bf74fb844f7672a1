"""A hand of Sword: its cards fanned by suit, so that they can be counted."""

from collections.abc import Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import DASHED, HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.text import fit
from ecrans.i18n import _, _n
from ecrans.sword.names import SIGNS, rank_name
from ecrans.sword.pips import RED, on_light, put_pip
from regles.sword.model import Cards, Suit


class Note(NamedTuple):
    """What is said under a fan."""

    text: str = ""
    barred: bool = False  # it may not be chosen


def _paint_card(card: Canvas, suit: Suit, rank: str, paper: str, *, top: bool) -> None:
    pen = "wine" if paper == "faded" and suit in RED else on_light(suit)
    card.fill(paper)
    if not look().filled:
        card.frame(HEAVY if paper == "chosen" else ROUND, pen).put(0, 0, SIGNS[suit], f"{pen} bold")
        card.put(1, 0, rank, f"{pen} bold")
        return
    if top:
        put_pip(card, card.width + 2, card.height, suit, pen)
    card.put(0, 0, rank, f"{pen} bold")
    card.put(0, 1, SIGNS[suit], pen)


@cached(128)
def _fan(size: tuple[int, int], suit: Suit, ranks: tuple[str, ...], note: Note, chosen: bool) -> Canvas:
    canvas = Canvas(*size)
    rows, count = canvas.height - 1, len(ranks)
    columns = max(2 * rows + 1, 10)
    step = max(min((canvas.width - columns - 1) // max(count - 1, 1), 3), 1)
    for index, rank in enumerate(ranks):
        under = count - 1 - index
        papers = ("chosen", "chalk") if chosen else ("faded", "iron") if note.barred else ("ivory", "sand")
        paper = papers[under % 2 * look().filled]
        whole = rank if len(rank) <= step or not under else ""  # half a 10 would read as a 1
        _paint_card(canvas.area(index * step, 0, columns, rows), suit, whole, paper, top=not under)
    if not count:
        canvas.area(0, 0, columns, rows).frame(DASHED, "line").put(
            columns // 2 - 2, (rows - 3) // 2, SIGNS[suit], "dim"
        )
    x = canvas.put(0, rows, f"{'▶' if chosen else ' '}{SIGNS[suit]}×{count} ", "accent bold" if chosen else "text bold")
    if count and note.text:
        text = fit(note.text if note.barred else f" {note.text} ", canvas.width - x - 1)
        canvas.put(x, rows, text, *(("dim",) if note.barred else ("ink bold", "mark")))
    return canvas


def paint_fans(canvas: Canvas, hand: Cards, notes: Mapping[Suit, Note], chosen: Suit | None) -> None:
    columns = min(canvas.width // len(Suit), 30)
    row = canvas.centred(columns * len(Suit), canvas.height)
    for index, suit in enumerate(Suit):
        ranks = tuple(rank_name(card) for card in hand if card.suit is suit)
        row.blit(
            index * columns + 1, 0, _fan((columns, row.height), suit, ranks, notes.get(suit, Note()), suit is chosen)
        )
        row.area(index * columns, 0, columns).clickable(suit)


def paint_backs(canvas: Canvas, count: int) -> None:
    """A hand face down."""
    columns = 2 * canvas.height - 1
    label = _n("{count} card, face down", "{count} cards, face down", count) if count else _("no cards")
    step = min(3, (canvas.width - 40) // max(count, 1)) or 1
    fan = canvas.centred(step * count + columns + len(label), canvas.height)
    for index in range(count):
        fan.area(index * step, 0, columns).fill("card0", "░", "edge0").frame(ROUND, "edge0")
    fan.write(fan.width, (fan.height - 1) // 2, label, "dim", align="right")
