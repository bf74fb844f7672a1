"""The route of a tour: a mark for each opponent and, under it, the stage that is being looked at."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n import _
from ecrans.triple_triad.tour_words import stage_name
from jeux.profiles.model import Profile
from jeux.triple_triad.tour.progress import beaten, is_open
from jeux.triple_triad.tour.rivals import Rival, route_of, stages_of

ROUTE_ROWS = 5  # with two more, its lines are spaced


def _mark(profile: Profile, rival: Rival) -> tuple[str, str]:
    if beaten(profile, rival):
        return ("★", "accent bold") if rival.champion else ("●", "good")
    if is_open(profile, rival):
        return "◉", "text bold"
    return ("☆" if rival.champion else "·"), "dim"


def _paint_road(canvas: Canvas, profile: Profile, chosen: Rival) -> None:
    rivals = route_of(chosen)
    pitch = max(min((canvas.width - 2) // len(rivals), 4), 2)
    road = canvas.centred(pitch * (len(rivals) - 1) + 3, 1)
    for index, rival in enumerate(rivals):
        x, (mark, pen) = 1 + index * pitch, _mark(profile, rival)
        if not rival.final:
            road.put(
                x + 1, 0, *(("─" * (pitch - 1), "good") if beaten(profile, rival) else (" " * (pitch - 1), "line"))
            )
        road.put(x, 0, mark, pen)
        road.area(x - (pitch - 1) // 2, 0, pitch).clickable(rival)
    road.put(rivals.index(chosen) * pitch, 0, f"[{_mark(profile, chosen)[0]}]", "ink bold", "mark")


def _paint_names(canvas: Canvas, profile: Profile, chosen: Rival) -> None:
    rivals = [rival for rival in route_of(chosen) if rival.stage == chosen.stage]
    room = min(canvas.width // len(rivals), 20)
    row = canvas.centred(room * len(rivals), 1)
    for index, rival in enumerate(rivals):
        tab, (mark, pen) = row.area(index * room, 0, room - 1), _mark(profile, rival)
        tab.fill("mark" if rival == chosen else "raised").clickable(rival)
        name_pen = "text" if is_open(profile, rival) else "dim"
        if rival == chosen:
            mark, pen, name_pen = "▶", "ink", "ink bold"
        label = ((f"{mark} ", pen), (fit(rival.name, tab.width - 2), name_pen))
        tab.write((tab.width - width(label)) // 2, 0, label)


def paint_route(canvas: Canvas, profile: Profile, chosen: Rival) -> None:
    """An opponent is the target of its mark and of its name."""
    gap, stages = 2 if canvas.height > ROUTE_ROWS else 1, stages_of(route_of(chosen))
    number = _("Stage {number} of {count}", number=stages.index(chosen.stage) + 1, count=len(stages))
    _paint_road(canvas.area(0, 1, height=1), profile, chosen)
    canvas.write(
        canvas.width // 2,
        1 + gap,
        ((f"{number} · " * (len(stages) > 1), "dim"), (stage_name(chosen), "accent bold")),
        align="centre",
    )
    _paint_names(canvas.area(0, 1 + 2 * gap, height=1).inset(1), profile, chosen)
