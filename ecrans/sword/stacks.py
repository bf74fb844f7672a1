"""A hand of Sword as four stacks, since only suits matter."""

from collections.abc import Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import DASHED, HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached, look
from ecrans.i18n import _, _n
from ecrans.sword.names import SIGNS, suit_name
from ecrans.sword.pips import RED, on_light, put_pip
from regles.sword.model import Cards, Suit


class Note(NamedTuple):
    """What is said beside a stack."""

    text: str = ""
    barred: bool = False  # it may not be chosen
    needed: bool = False  # it may be given, but the player's own sword needs it


@cached(128)
def _stack(size: tuple[int, int], suit: Suit, count: int, name: str, note: Note, chosen: bool) -> Canvas:
    canvas = Canvas(*size)
    columns, dull = 2 * canvas.height + 1, note.barred or not count
    card = canvas.area(0, 0, columns)
    if count:
        card.fill("chosen" if chosen else "faded" if note.barred else "ivory")
    pen = "line" if not count else "wine" if note.barred and suit in RED else on_light(suit)
    if dull and not look().filled:
        pen = "ink" if count and look().colours else "dim"
    if canvas.height > 4 or not look().filled:
        card.frame(HEAVY if chosen else ROUND if count else DASHED, pen)
    if look().filled:
        put_pip(card, columns, canvas.height, suit, pen)
    else:
        card.put(columns // 2, (canvas.height - 1) // 2, SIGNS[suit], f"{pen} bold")
    if note.needed:
        card.put(columns - 1, 0, "!", "white bold", "alarm")
    beside = canvas.area(columns + 1, (canvas.height - 4) // 2, canvas.width - columns - 2)
    beside.put(0, 0, f"◀ {name}" if chosen else name, "accent bold" if chosen else "dim" if dull else "text")
    beside.put(0, 1, f"{SIGNS[suit]} × {count}", "dim" if dull else "text bold")
    beside.paragraph(2, note.text if count else "", "bad" if note.needed else "dim" if dull else "good", rows=2)
    return canvas


def paint_stacks(canvas: Canvas, hand: Cards, notes: Mapping[Suit, Note], chosen: Suit | None) -> None:
    columns = min(canvas.width // len(Suit), 30)
    row = canvas.centred(columns * len(Suit), canvas.height)
    for index, suit in enumerate(Suit):
        count = sum(card.suit is suit for card in hand)
        stack = _stack((columns, row.height), suit, count, suit_name(suit), notes.get(suit, Note()), suit is chosen)
        row.blit(index * columns + 1, 0, stack)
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
