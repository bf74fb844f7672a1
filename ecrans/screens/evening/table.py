"""The table of a games night: each game's points, and a bar for each person's total."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, fit, wrap, wrap_all
from ecrans.game_api.entry import Games
from ecrans.i18n import _
from ecrans.widgets.dialogs import SheetDialog
from ecrans.wording.evening import People, figure, how_points_work, leg_lines
from jeux.evening.model import Evening
from jeux.evening.points import standings, wins_so_far

MOST_ROWS = 7  # people; with more, the last places are only in the details
_NAMES, _LEG = 23, 13  # columns


def paint_table(canvas: Canvas, games: Games, evening: Evening, names: People) -> None:
    rows, pitch = standings(evening)[:MOST_ROWS], 1 + (canvas.height > 2 * len(evening.names))
    leg_columns = min(_LEG, (canvas.width - _NAMES - 16) // len(evening.legs))
    bars = canvas.fill("panel").area(_NAMES + leg_columns * len(evening.legs) + 1, 0)
    most = max(len(evening.legs) * (len(evening.present) - 1), rows[0].points, 1)
    for number, leg in enumerate(evening.legs):
        middle, current = _NAMES + number * leg_columns + leg_columns // 2, number == evening.leg_number
        title = fit(games[leg.game].title, leg_columns - 1)
        canvas.write(middle, 0, title, "accent bold" if current and not evening.over else "dim", align="centre")
        for index, row in enumerate(rows, 1):
            points, waiting = row.legs[number], "…" if current and row.person in leg.people else "·"
            waiting = "★" * (current * wins_so_far(evening, row.person)) + waiting
            text = waiting if points is None else f"+{figure(points)}"
            canvas.write(middle, index * pitch, text, "dim" if points is None else "text", align="centre")
    bars.put(0, 0, _("Points"), "dim")
    for index, row in enumerate(rows, 1):
        name, y = names[row.person], index * pitch
        label = _("{name} (gone)", name=name.signed) if row.person in evening.away else name.signed
        canvas.put(1, y, str(row.place) if evening.leg_number else "", "dim")
        canvas.put(3, y, fit(label, _NAMES - 3), f"{name.pen} bold")
        length = round((bars.width - 6) * row.points / most)
        bars.put(bars.put(0, y, "■" * length, name.pen) + bool(length), y, figure(row.points), "text bold")


def details(games: Games, evening: Evening, names: People) -> SheetDialog:
    def lines(room: int) -> list[Line]:
        told = list(wrap(how_points_work(), min(room, 70), "dim"))
        for leg in (leg for leg in evening.legs if leg.finished):
            told += [(), *wrap(games[leg.game].title, room, "accent bold")]
            told += wrap_all(list(leg_lines(games, leg, names)), room)
        return told

    return SheetDialog(lambda: _("How the points were won"), lines, "i")
