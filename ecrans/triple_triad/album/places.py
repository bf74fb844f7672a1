"""A card's place in the album, and the chosen card shown large beside the page."""

from collections.abc import Sequence

from ecrans.drawing.canvas import DASHED, HEAVY, Canvas
from ecrans.drawing.text import Text, fit, wrap, wrap_all
from ecrans.i18n import _, _n, language, listed
from ecrans.triple_triad.album.sources import has_taken, source_told, sources
from ecrans.triple_triad.card import card_picture
from ecrans.triple_triad.collection.spread import face_named, largest_card
from ecrans.triple_triad.names import card_number, copies_mark, number_name
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import Entry
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.tour.progress import is_open

_TEXT_ROWS = 6  # under the large card, at least


def _paint_gap(canvas: Canvas, profile: Profile, entry: Entry, current: bool) -> None:
    inside = canvas.frame(*((HEAVY, "accent") if current else (DASHED, "line")))
    inside.paragraph((inside.height - 3) // 2, entry.name(language()), "dim", 2, "centre")
    if rival := next(iter(sources(profile, entry.id)), None):
        if has_taken(profile, rival, entry.id):
            sign, pen = "!", "bad bold"
        else:
            sign, pen = ("▶", "good") if is_open(profile, rival) else ("·", "dim")
        inside.write(
            inside.width // 2, inside.height - 1, fit(f"{sign} {rival.name}", inside.width), pen, align="centre"
        )


def paint_place(canvas: Canvas, profile: Profile, entry: Entry, *, current: bool, fresh: bool) -> None:
    card, label = canvas.area(0, 0, height=canvas.height - 1), canvas.area(0, canvas.height - 1)
    if owns(profile, entry.id):
        card.blit(0, 0, card_picture(face_named(entry.id)._replace(cursor=current), card.width, card.height))
    else:
        _paint_gap(card, profile, entry, current)
    if current:
        label.fill("mark").put(0, 0, "▶", "ink")
    label.put(2, 0, card_number(entry), "ink bold" if current else "dim")
    marks = ("●" if fresh else "") + copies_mark(profile.cards.get(entry.id, 0))
    label.write(label.width - 1, 0, marks, "ink bold" if current else "good bold", align="right")


def holding_told(profile: Profile, entry: Entry) -> Text:
    if not (copies := profile.cards.get(entry.id, 0)):
        return ((_("Missing"), "bad bold"),)
    return ((_n("{count} copy", "{count} copies", copies), "good bold"),)


def whereabouts(profile: Profile, others: Sequence[Profile], entry: Entry) -> list[Text]:
    """Who has the card: the opponents of the tours, then the other profiles."""
    lines: list[Text] = [source_told(profile, rival, entry.id) for rival in sources(profile, entry.id)]
    if names := [f"{each.name} {copies_mark(each.cards[entry.id])}".strip() for each in others if owns(each, entry.id)]:
        lines.append(_("In other albums: {names}.", names=listed(names)))
    return lines


def paint_chosen(canvas: Canvas, profile: Profile, others: Sequence[Profile], entry: Entry) -> None:
    columns, rows = largest_card(canvas.width, canvas.height - _TEXT_ROWS)
    face = face_named(entry.id, 0 if owns(profile, entry.id) else 1)
    canvas.blit((canvas.width - columns) // 2, 0, card_picture(face, columns, rows))
    y = canvas.paragraph(rows, number_name(entry), "dim", align="centre")
    if not profile.guest:
        y = canvas.paragraph(y, holding_told(profile, entry), align="centre")
    told = whereabouts(profile, others, entry)
    if told and y + 2 + len(wrap(told[0], canvas.width)) <= canvas.height:
        y = canvas.paragraph(y + 1, _("Where to win it"), "accent bold")
    for each in told:
        if y + len(lines := wrap_all([each], canvas.width)) > canvas.height:
            break
        y = canvas.paragraph(y, each, rows=len(lines))
