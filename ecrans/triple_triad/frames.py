"""A card's frame and its blank face. The line tells the owner, and its metal and ornaments tell the rarity."""

from math import atan2, cos, hypot
from typing import NamedTuple

from ecrans.drawing.canvas import DOUBLE, HEAVY, ROUND, Canvas
from ecrans.drawing.look import look
from ecrans.triple_triad.face import Face

_BORDERS = (ROUND, DOUBLE)  # by owner, since colour is never the only sign
_CURSORS = (HEAVY, "■■■■" + HEAVY[4:])
_METALS = {2: "jade", 3: "silver", 4: "gold", 5: "gold"}
_CORNERS = {3: "◇", 4: "◆", 5: "✦"}
_SHINING, _RADIANT = 4, 5  # stars
_RAYS_FROM = 9  # rows; fewer are too coarse for rays
_SPARKS = ((0.14, 0.2, "✦"), (0.26, 0.1, "·"), (0.86, 0.8, "✦"), (0.74, 0.92, "·"), (0.8, 0.22, "✧"), (0.2, 0.82, "✧"))


class Trim(NamedTuple):
    """The frame's paper, and the pens that can be read on it."""

    paper: str
    line: str
    text: str
    star: str


def metal(face: Face) -> str:
    return _METALS.get(face.stars, f"edge{face.owner}")


def trim_of(face: Face) -> Trim:
    if face.cursor and not look().colours and (face.lit or face.matched):  # reverse is kept for the lit ranks
        return Trim(f"deep{face.owner}", "white bold", "white bold", "gold")
    if face.cursor:
        return Trim(f"halo{face.owner}", "ink", "ink bold", "ink")
    return Trim(f"deep{face.owner}", metal(face), "white bold", "gold")


def _shine(inside: Canvas, face: Face) -> None:
    """A glow on a card of four stars. On one of five, rays, or a gleam across it if it is small."""
    for y in range(inside.height):
        for x in range(inside.width):
            right, down = (2 * x + 1) / inside.width - 1, (2 * y + 1) / inside.height - 1
            if face.stars < _RADIANT:
                light = 0.75 - 0.65 * hypot(right, down)
            elif inside.height < _RAYS_FROM:
                light = 1 - abs(right + down / 2)
            else:
                light = 1.05 - 0.5 * hypot(right, down) + 0.35 * cos(8 * atan2(down, right))
            if (step := min(round(light * 6), 6)) > 0:
                inside.put(x, y, " ", paper=f"card{face.owner}+{step}")


def paint_frame(canvas: Canvas, face: Face) -> Canvas:
    """Returns the inside."""
    trim = trim_of(face)
    whole = canvas.fill(trim.paper)
    inside = whole.frame((_CURSORS if face.cursor else _BORDERS)[face.owner], trim.line).fill(f"card{face.owner}")
    if face.stars >= _SHINING:
        _shine(inside, face)
    if face.stars in _CORNERS and not face.cursor:
        corner, gilded = _CORNERS[face.stars], face.stars >= _RADIANT
        for y in (0, whole.height - 1):
            for x in (0, whole.width - 1):
                whole.put(x, y, corner, *(("digit5", "gold") if gilded else (trim.line,)))
            if gilded:
                for x in (1, whole.width - 2):
                    whole.put(x, y, "◈", trim.line)
    return inside


def paint_sparks(field: Canvas, face: Face) -> None:
    if face.stars >= _RADIANT and field.height >= _RAYS_FROM:
        for across, down, spark in _SPARKS:
            field.put(int(across * field.width), int(down * field.height), spark, "gold")


def paint_rim(canvas: Canvas, face: Face) -> Canvas:
    """Solid metal round a very large card of three stars or more. Returns the room within."""
    if face.stars not in _CORNERS or not look().filled:
        return canvas
    shades = ("amber", "bronze", "brass", "gleam") if face.stars >= _SHINING else ("faded", "iron", "iron", "steel")
    gleam = (*shades, *reversed(shades))
    for y in range(canvas.height):
        for x in range(canvas.width):
            canvas.put(x, y, " ", paper=gleam[(x + 2 * y) // 4 % len(gleam)])
    if face.stars >= _RADIANT:
        for x in range(canvas.width // 2 % 4, canvas.width, 4):
            for y in (0, canvas.height - 1):
                canvas.put(x, y, "◆" if (x - canvas.width // 2) % 8 else "◈", "digit5")
        for y in range(2, canvas.height - 1, 2):
            for x in (0, canvas.width - 2):
                canvas.put(x, y, "◀▶", "digit5")
    return canvas.inset(2, 1)
