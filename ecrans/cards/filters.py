"""The filters and the order of a list of cards."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from ecrans.language import N_, _
from ecrans.setup.rows import turned, yes_or_no
from ecrans.triple_triad.names import EDITION_NAMES, kind_name, rank_name
from ecrans.ui.menu import Row
from jeux.triple_triad.cards.browsing import SIDES, Query, Sort
from jeux.triple_triad.cards.catalogue import SETS
from regles.triple_triad.model import ACE, CardType, Element

_SORTS = {
    Sort.SET: N_("Set"),
    Sort.NAME: N_("Name"),
    Sort.STARS: N_("Stars"),
    Sort.ELEMENT: N_("Element"),
    Sort.TYPE: N_("Type"),
    Sort.TOTAL: N_("Sum of the ranks"),
    Sort.TOP: N_("Top rank"),
    Sort.RIGHT: N_("Right rank"),
    Sort.BOTTOM: N_("Bottom rank"),
    Sort.LEFT: N_("Left rank"),
}
_RANKS = range(1, ACE + 1)


def described(query: Query) -> str:
    """The filters in force and the order, in a few words."""
    bounds = f"{rank_name(query.lowest)}–{rank_name(query.highest)}"
    side = _("Any rank") if query.side is None else _(_SORTS[SIDES[query.side]])
    parts = (
        _(EDITION_NAMES[query.set]) if query.set else "",
        "★" * (query.stars or 0),
        kind_name(query.element),
        kind_name(query.type),
        f"{side} {bounds}" * ((query.lowest, query.highest) != (1, ACE)),
    )
    filters = " · ".join(filter(None, parts)) or _("every card")
    return f"{filters}  {'↓↑'[query.backwards]} {_(_SORTS[query.sort])}"


def filter_rows(query: Query, change: Callable[[Query], object]) -> list[Row]:
    def row(label: str, field: str, choices: Sequence[Any], name: Callable[[Any], str]) -> Row:
        value = getattr(query, field)
        return Row(
            label,
            value=_("Any") if value is None else name(value),
            change=lambda step: change(replace(query, **{field: turned(choices, value, step)})),
        )

    return [
        row(_("Set"), "set", (None, *SETS), lambda edition: _(EDITION_NAMES[edition])),
        row(_("Stars"), "stars", (None, *range(1, 6)), lambda stars: "★" * stars),
        row(_("Element"), "element", (None, *Element), kind_name),
        row(_("Type"), "type", (None, *CardType), kind_name),
        Row(""),
        row(_("Side"), "side", (None, *range(len(SIDES))), lambda side: _(_SORTS[SIDES[side]])),
        row(_("At least"), "lowest", _RANKS, rank_name),
        row(_("At most"), "highest", _RANKS, rank_name),
        Row(""),
        row(_("Sort by"), "sort", list(Sort), lambda sort: _(_SORTS[sort])),
        row(_("Backwards"), "backwards", (False, True), yes_or_no),
        Row(""),
        Row(_("Clear the filters"), lambda: change(Query())),
    ]
