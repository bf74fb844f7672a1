"""The podium: everyone on a step of their own, under a spotlight and a fall of confetti."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.emblems import COLUMNS, ROWS, paint_cup, paint_emblem
from ecrans.drawing.lettering import put_large
from ecrans.drawing.look import look
from ecrans.drawing.text import centred, fit, width
from ecrans.i18n.names import Name

FRAMES = 60
MOST_STEPS = 6
_RISE = 18  # frames in which the steps go up, the lowest first
_METALS = {1: ("gold", "bronze"), 2: ("steel", "iron"), 3: ("leather", "hide")}  # a step's top, and its face
_STONE = ("iron", "faded")
_CELLS_A_PIECE = 22


class Step(NamedTuple):
    name: Name
    place: int
    points: str


def _in_podium_order(steps: Sequence[Step]) -> list[Step]:
    """The winner in the middle, the second on the left, and so on outward."""
    return [*reversed(steps[1::2]), *steps[::2]]


def _paint_beam(canvas: Canvas, middle: int, half: int) -> None:
    """It widens from the top, and is brightest in its middle."""
    for y in range(canvas.height):
        reach = half * (0.45 + 0.75 * y / canvas.height)
        for shade, share in enumerate((1, 0.75, 0.45), 1):
            canvas.area(middle - round(reach * share), y, 2 * round(reach * share) + 1, 1).fill(f"tray+{shade}")


def _paint_confetti(canvas: Canvas, names: Sequence[Name], frame: int, clear: Box) -> None:
    """None falls over the `clear` box, at the top."""
    rng = Random(0)  # the same pieces in every frame
    pens = ["gold", "white", *(name.paper for name in names)]
    for _piece in range(canvas.width * canvas.height // _CELLS_A_PIECE):
        x, start, speed = rng.randrange(canvas.width), rng.randrange(canvas.height), rng.uniform(0.2, 0.6)
        y, turn, pen = int(start + speed * frame) % canvas.height, rng.randrange(4) + frame // 3, rng.choice(pens)
        if not clear.x <= x < clear.x + clear.width or y >= clear.height:
            canvas.put(x, y, ("▗•▘·" if look().filled else "*.+.")[turn % 4], pen)


def _paint_step(canvas: Canvas, step: Step) -> None:
    top, face = _METALS.get(step.place, _STONE)
    canvas.fill(face).area(0, 0, height=1).fill(top)
    canvas.put(0, 0, centred(step.name, canvas.width), "ink bold")
    rest = canvas.area(0, 1, height=canvas.height - 2)
    if rest.height < 4 or not put_large(rest, str(step.place), "ink", face):
        rest.put(0, (rest.height - 1) // 2, centred(str(step.place), canvas.width), "ink bold")
    canvas.put(0, canvas.height - 1, centred(step.points, canvas.width), "ink")


def _paint_names(canvas: Canvas, winners: Sequence[Name]) -> None:
    text = " & ".join(winners)
    if not put_large(canvas.inset(2), text, "gold", None):
        plaque = canvas.centred(min(width(text) + 8, canvas.width), 3).fill("mark")
        plaque.write(plaque.width // 2, 1, fit(text, plaque.width - 2), "ink bold", align="centre")


def paint_podium(canvas: Canvas, steps: Sequence[Step], frame: int) -> None:
    """`steps` has the best first. In 80 columns by 20 rows or more."""
    canvas.fill("tray")
    order, winners = _in_podium_order(steps[:MOST_STEPS]), [step.name for step in steps if step.place == 1]
    times = 2 if canvas.height >= 40 and canvas.width >= len(order) * (2 * COLUMNS + 4) else 1
    columns = min(canvas.width // len(order), 18 * times + 4)
    floor, tall = canvas.area((canvas.width - columns * len(order)) // 2, 0), ROWS * times
    # The title, the cup and the emblem stand over the highest step.
    title = min(max(canvas.height - 2 * tall - 6 * times, 4), 11)
    highest = min(canvas.height - 2 * tall - title, 9 * times)
    lit = [index for index, step in enumerate(order) if step.place == 1]
    if look().filled:
        middle = (canvas.width - columns * len(order)) // 2 + (lit[0] + lit[-1] + 1) * columns // 2
        _paint_beam(canvas, middle, (lit[-1] - lit[0] + 1) * columns // 2 + 4 * times)
    sky = canvas.area(0, 0, height=canvas.height - highest - 2 * tall)
    letters = (len(" & ".join(winners)) + 1) * max(sky.height // 4, 1) * 6
    _paint_confetti(
        canvas, [step.name for step in order], frame, Box(0, 0, sky.width, sky.height).centred(letters, sky.height)
    )
    for index, step in enumerate(order):
        full = max(highest - (step.place - 1) * max((highest - 3) // 3, 1), 3)
        rows = max(min(full, full * frame // max(_RISE // step.place, 1)), 3)
        column = floor.area(index * columns, 0, columns, canvas.height - rows)
        _paint_step(floor.area(index * columns, column.height, columns - 1), step)
        paint_emblem(column.area(0, column.height - tall, columns - 1, tall), step.name, on_dark=True)
        if step.place == 1 and frame >= _RISE:
            paint_cup(column.area(0, column.height - 2 * tall, columns - 1, tall))
    if frame >= _RISE:
        _paint_names(sky.area(0, int(sky.height > 5), height=sky.height - 2 * (sky.height > 5)), winners)
