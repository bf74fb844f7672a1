"""A hand of Sword as four stacks, since only suits matter."""

from collections.abc import Mapping

from ecrans.drawing.canvas import DASHED, HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached, look
from ecrans.i18n import _, _n
from ecrans.sword.names import SIGNS, suit_name
from ecrans.sword.pips import RED, put_pip
from regles.sword.model import Cards, Suit


@cached(128)
def _stack(size: tuple[int, int], suit: Suit, count: int, name: str, reason: str, chosen: bool) -> Canvas:
    canvas = Canvas(*size)
    columns = 2 * canvas.height - 1
    card = canvas.area(0, 0, columns)
    if count:
        card.fill("chosen" if chosen else "faded" if reason else "ivory")
    pen = "dim" if not count else "red" if suit in RED and not reason else "ink"
    if reason and not look().colours:
        pen = "dim"
    card.frame(HEAVY if chosen else ROUND if count else DASHED, pen if count else "line")
    if canvas.height > 4 and look().filled:
        put_pip(card, columns // 2, 2, suit, pen if count else "line")
    else:
        card.write(columns // 2, canvas.height - 3, SIGNS[suit], f"{pen} bold", align="centre")
    card.write(columns // 2, canvas.height - 2, f"× {count}", f"{pen} bold", align="centre")
    beside = canvas.area(columns + 1, (canvas.height - 3) // 2 + 1)
    beside.put(
        0, 0, f"◀ {name}" if chosen else name, "accent bold" if chosen else "dim" if reason or not count else "text"
    )
    beside.paragraph(1, reason if count else "", "dim")
    return canvas


def paint_stacks(canvas: Canvas, hand: Cards, reasons: Mapping[Suit, str], chosen: Suit | None) -> None:
    """A suit with a reason is dimmed."""
    columns = min((canvas.width - 1) // len(Suit), 30)
    row = canvas.centred(columns * len(Suit), canvas.height)
    for index, suit in enumerate(Suit):
        count = sum(card.suit is suit for card in hand)
        stack = _stack((columns, row.height), suit, count, suit_name(suit), reasons.get(suit, ""), suit is chosen)
        row.blit(index * columns, 0, stack)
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
