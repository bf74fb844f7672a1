"""The filters and the order of a list of cards."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from textual.app import ComposeResult

from ecrans.i18n import N_, _, yes_or_no
from ecrans.triple_triad.names import EDITION_NAMES, kind_name, rank_name, stars
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from jeux.triple_triad.cards.browsing import SIDES, Holding, Query, Sort
from jeux.triple_triad.cards.catalogue import LEVELS, SETS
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
_HOLDINGS = {
    Holding.MISSING: N_("Missing", "cards"),
    Holding.OWNED: N_("Owned", "cards"),
    Holding.DUPLICATES: N_("Duplicates"),
}
_RANKS = range(1, ACE + 1)


def described(query: Query) -> str:
    """The filters in force and the order, in a few words."""
    bounds = f"{rank_name(query.lowest)}–{rank_name(query.highest)}"
    side = _("Any rank") if query.side is None else _(_SORTS[SIDES[query.side]])
    parts = (
        _(_HOLDINGS[query.holding]) if query.holding else "",
        _(EDITION_NAMES[query.set]) if query.set else "",
        stars(query.stars),
        _("level {level}", level=query.level) if query.level else "",
        kind_name(query.element),
        kind_name(query.type),
        "" if (query.lowest, query.highest) == (1, ACE) else f"{side} {bounds}",
    )
    filters = " · ".join(filter(None, parts)) or _("every card")
    return f"{filters}  {'↑' if query.backwards else '↓'} {_(_SORTS[query.sort])}"


class _Filter(NamedTuple):
    field: str  # of the query
    label: str
    choices: Sequence[Any]
    name: Callable[[Any], str]


_HOLDING = _Filter("holding", N_("Cards"), (None, *Holding), lambda holding: _(_HOLDINGS[holding]))
_FILTERS = (
    _Filter("set", N_("Set"), (None, *SETS), lambda edition: _(EDITION_NAMES[edition])),
    _Filter("stars", N_("Stars"), (None, *range(1, 6)), stars),
    _Filter("level", N_("FFVIII level"), (None, *LEVELS), str),
    _Filter("element", N_("Element"), (None, *Element), kind_name),
    _Filter("type", N_("Type"), (None, *CardType), kind_name),
    _Filter("side", N_("Side"), (None, *range(len(SIDES))), lambda side: _(_SORTS[SIDES[side]])),
    _Filter("lowest", N_("At least"), _RANKS, rank_name),
    _Filter("highest", N_("At most"), _RANKS, rank_name),
    _Filter("sort", N_("Sort by"), list(Sort), lambda sort: _(_SORTS[sort])),
    _Filter("backwards", N_("Backwards"), (False, True), yes_or_no),
)


class FiltersDialog(Dialog[None]):
    """`changed` is called at each change, so that the list behind follows. `gaps` is for a profile's album."""

    AUTO_FOCUS = "Stepper"

    def __init__(self, query: Query, changed: Callable[[Query], object], *, gaps: bool) -> None:
        super().__init__(lambda: _("Filter and sort"))
        self._query, self._changed = query, changed
        self._rows = {Stepper(id=each.field): each for each in ((_HOLDING, *_FILTERS) if gaps else _FILTERS)}
        self._clear = FormRow(id="last")
        self._form = Form(*self._rows, self._clear)

    def compose_body(self) -> ComposeResult:
        yield self._form

    def refresh_content(self) -> None:
        for row, each in self._rows.items():
            value = getattr(self._query, each.field)
            row.show(_(each.label), _("Any") if value is None else each.name(value))
        self._clear.show(_("Clear the filters"), verb=_("Confirm"))

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        field, _label, choices, _name = self._rows[event.stepper]
        self._query = replace(self._query, **{field: cycle(choices, getattr(self._query, field), event.step)})
        self._changed(self._query)
        self.refresh_all()

    def on_form_row_chosen(self) -> None:
        self._changed(Query())
        self.dismiss()
