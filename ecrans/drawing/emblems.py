"""Each player's emblem as a picture, and the cup of a games night."""

from collections.abc import Sequence

from ecrans.drawing.canvas import ROUND, Canvas
from ecrans.drawing.lettering import lettered, put_large
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels
from ecrans.drawing.text import fit
from ecrans.i18n.names import Name
from jeux.players import Emblem

COLUMNS, ROWS = 11, 5  # of the smallest picture
# Eleven dots by ten, a row after another. "o" is a lighter dot.
_PICTURES: dict[Emblem | None, str] = {
    Emblem.SUN: "#....#....# .#...#...#. ...#####... ..##o####.. ###o####### ..#######.. "
    "..#######.. ...#####... .#...#...#. #....#....#",
    Emblem.MOON: "...####.... ..####..... .####...o.. .###...ooo. .###....o.. .###....... "
    ".####...... .#####...#. ..#######.. ...#####...",
    Emblem.FLOWER: "....###.... ....###.... .##..#..##. .###ooo###. .###ooo###. ....###.... "
    "..###.###.. ..###.###.. .....o..... .....o.....",
    Emblem.HORSE: "....#.#.... ...#####... ..##.####.. .########o. #########o. ###..####oo "
    "....#####oo ...######oo ..########. .#########.",
    Emblem.NOTE: "...#######. ...#######. ...#.....#. ...#.....#. ...#.....#. ...#.....#. "
    ".###...###. ####..####. ####..####. .##....##..",
    Emblem.FLAG: ".o####..... .o#######.. .o######### .o#######.. .o####..... .o......... "
    ".o......... .o......... .o......... ooo........",
    Emblem.CROWN: "o....o....o #....#....# ##..###..## ###.###.### ########### ##o##o##o## "
    "########### ........... ########### ...........",
    Emblem.CLOVER: "..###.###.. .####.####. .####.####. ..###o###.. ....ooo.... ..###o###.. "
    ".####o####. .####o####. ..##.o.##.. ......o....",
    Emblem.UMBRELLA: ".....o..... ...#####... .#########. ########### ########### #..#.o.#..# "
    ".....o..... .....o..... ..o..o..... ...oo......",
    Emblem.SMILE: "...#####... .#########. .##..#..##. ###..#..### ########### ##.#####.## "
    "##..###..## .##.....##. .#########. ...#####...",
    Emblem.PLANE: ".....#..... ....#o#.... ....###.... ...#####... .#########. ########### "
    "#...###...# .....#..... ...#####... ...#...#...",
    Emblem.SNOW: "...#.#.#... #...###...# .#...#...#. ..##.#.##.. ....ooo.... ....ooo.... "
    "..##.#.##.. .#...#...#. #...###...# ...#.#.#...",
    None: ".....o..... .....#..... .#########. .#..###..#. ##.o###o.## ########### "
    ".#########. .##.....##. .#########. ...#...#...",
}
_CUP = (
    "..gwggggggz..",
    "gggwggggggzzz",
    "g.gwggggggz.z",
    "g.gwggggggz.z",
    ".gggwggggzzz.",
    "...ggggggz...",
    ".....ggz.....",
    ".....ggz.....",
    "....gggzz....",
    "...aaaaaaa...",
)
_GOLD = {"g": "gold", "w": "gleam", "z": "bronze", "a": "amber"}
_CUP_IN_LINES = (" _______ ", "(\\     /)", "  \\___/  ", "    |    ", "  _/_\\_  ")
SMALL_CUP = "▜▛"


def _times(canvas: Canvas, columns: int) -> int:
    return min(canvas.width // columns, canvas.height // ROWS, 3)


def _stand(canvas: Canvas, bitmap: list[str], roles: dict[str, str]) -> None:
    """Centred, on the canvas's last row."""
    put_pixels(
        canvas.area(0, canvas.height - len(bitmap) // 2), canvas.width // 2, (len(bitmap) - 1) // 4, bitmap, roles
    )


def paint_emblem(canvas: Canvas, name: Name, *, on_dark: bool = False) -> None:
    """As large as fits. `on_dark` is for a paper that is dark in both themes."""
    pen, times = name.paper if on_dark else name.pen, _times(canvas, COLUMNS)
    if times and not look().ascii:
        bitmap = enlarged(_PICTURES[name.emblem].split(), times)
        _stand(canvas, bitmap, {"#": pen, "o": "white" if on_dark else "text"})
    else:
        badge = canvas.area((canvas.width - 5) // 2, max(canvas.height - 3, 0), 5, 3)
        badge.frame(ROUND, pen).put(1, 0, name.sign, f"{pen} bold")


def paint_cup(canvas: Canvas) -> None:
    """On a dark paper, in thirteen columns by five rows or more."""
    if look().ascii:
        for y, line in enumerate(_CUP_IN_LINES, canvas.height - len(_CUP_IN_LINES)):
            canvas.write(canvas.width // 2, y, line, "gold bold", align="centre")
    else:
        _stand(canvas, enlarged(_CUP, max(_times(canvas, len(_CUP[0])), 1)), _GOLD)


def _emblem_columns(rows: int) -> int:
    return COLUMNS * (rows // ROWS) + 2


def winners_rows(winners: Sequence[Name], columns: int, times: int) -> int:
    """For emblems of that size, and up to four more rows where the whole name needs them to be large."""
    least, name = ROWS * times, winners[0]

    def fits(rows: int) -> bool:
        return bool(lettered(name, columns - _emblem_columns(rows), rows) or lettered(name, columns, rows - least))

    return 1 + next((rows for rows in range(least, least + ROWS) if len(winners) == 1 and fits(rows)), least)


def paint_winners(canvas: Canvas, winners: Sequence[Name], *, drawn: bool) -> None:
    """One winner's emblem with their name in large letters, or else each emblem over a name."""
    stage = canvas.fill("tray")
    if len(winners) != 1:
        share = stage.width // max(len(winners), 1)
        for index, name in enumerate(winners):
            own = stage.area(index * share, 0, share)
            paint_emblem(own.area(0, 0, height=own.height - 1), name, on_dark=True)
            label = fit(f"{'=' if drawn else '★'} {name}", share - 1)
            own.write(share // 2, own.height - 1, label, f"{name.paper} bold", align="centre")
        return
    name, top = winners[0], stage.area(0, 0, height=stage.height - 1)
    above, columns = top.height % ROWS, _emblem_columns(top.height)
    if not put_large(top.area(columns, 0), name, name.paper, None):
        columns = top.width // 2
        put_large(top.area(0, 0, height=above), name, name.paper, None)
        paint_cup(top.area(columns, above))
    paint_emblem(top.area(0, above, columns), name, on_dark=True)
    band = stage.area(0, stage.height - 1).fill(name.paper)
    band.write(band.width // 2, 0, f"★ {fit(name, band.width - 4)} ★", "ink bold", align="centre")
