"""The idea of a move or of a puzzle, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ecrans.i18n import N_, _, listed
from ecrans.triple_triad.names import card_name
from jeux.triple_triad.ideas import COMBO, RECAPTURE, tricks
from regles.rules import Events
from regles.triple_triad.model import CELLS, Captured, Placed, Triggered, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES

if TYPE_CHECKING:
    from jeux.puzzles import Idea

_IDEAS: dict[str, str] = {
    RECAPTURE: N_("a recapture from {cell}"),
    Rule.REVERSE: N_("a recapture under Reverse from {cell}"),
    Rule.SAME: N_("a Same at {cell}"),
    Rule.SAME_WALL: N_("a Same with the wall at {cell}"),
    Rule.PLUS: N_("a Plus at {cell}"),
    COMBO: N_("a Combo from {cell}"),
    Rule.FALLEN_ACE: N_("a Fallen Ace at {cell}"),
    Rule.ELEMENTAL: N_("a capture from {cell}, thanks to an element"),
    Rule.ASCENSION: N_("a capture from {cell}, thanks to Ascension"),
    Rule.DESCENSION: N_("a capture from {cell}, thanks to Descension"),
}


def _placed(events: Events) -> Placed:
    assert isinstance(events[0], Placed)
    return events[0]


def _taken(events: Events) -> set[int]:
    return {event.cell for event in events if isinstance(event, Captured)}


def _named(cells: set[int]) -> str:
    return listed(CELLS[cell] for cell in sorted(cells))


def _threat(view: View, cell: int) -> set[int]:
    """The most that the other player could take from this cell, were it their turn."""
    theirs = replace(view, seat=1 - view.mover(), to_move=1 - view.mover())
    return max((_taken(RULES.preview(theirs, move)) for move in RULES.legal(theirs) if move.cell == cell), key=len)


def _trap(idea: Idea) -> Placed | None:
    """The wrong move that takes most, if it takes anything."""
    wrong = (RULES.preview(idea.view, move) for move in RULES.legal(idea.view) if move not in idea.solutions)
    events = max(wrong, key=lambda each: len(_taken(each)))
    return _placed(events) if _taken(events) else None


def idea_of(events: Events) -> str:
    return _(_IDEAS[theme], cell=CELLS[_placed(events).cell]) if (theme := next(tricks(events), None)) else ""


def _first_move(idea: Idea) -> str:
    """What it is for, when the idea comes later."""
    placed, lost = _placed(idea.before[0]), {cell for reply in idea.replies for cell in _taken(reply)}
    facts = {"card": card_name(placed.card), "cell": CELLS[placed.cell]}
    if threat := _threat(idea.view, placed.cell) - lost:
        return _("first block {cell}, from where {cells} would fall", cells=_named(threat), **facts)
    if taken := _taken(idea.before[0]):
        return _("first take {cells} from {cell}", cells=_named(taken), **facts)
    if placed.cell in lost:
        return _("first give up {card} at {cell}", **facts)
    if any(placed.cell in _taken(RULES.preview(idea.after, move)) for move in RULES.legal(idea.after)):
        return _("first {card} at {cell}", **facts)
    return _("first put {card} out of harm's way at {cell}", **facts)


def _prepared(idea: Idea, named: str) -> str:
    own = [_placed(events).cell for events in idea.before]
    leaned_on = {each.cell for event in idea.showing if isinstance(event, Triggered) for each in event.contacts}
    won = _taken(idea.showing) & leaned_on if leaned_on and idea.name != COMBO else _taken(idea.showing)
    phrases = (
        (won, N_("give up {cell}, and win it back with {idea}")),
        (_taken(idea.showing), N_("give up {cell}, and win it back in the move that makes {idea}")),
        (leaned_on, N_("the card at {cell} sets up {idea}")),
    )
    used = (
        (cell, _(phrase, cell=CELLS[cell], idea=named)) for cells, phrase in phrases for cell in own if cell in cells
    )
    cell, told = next(used, (None, named))
    return told if cell == own[0] else _("{first}. Then {then}", first=_first_move(idea), then=told)


def idea_told(idea: Idea) -> str:
    """It claims only what the events and the solutions show."""
    placed, trap = _placed(idea.showing), _trap(idea)
    named = _(_IDEAS[idea.name], cell=CELLS[placed.cell])
    told = _("The idea: {idea}.", idea=_prepared(idea, named) if idea.before else named)
    if not trap:
        return told
    facts = {"card": card_name(trap.card), "cell": CELLS[trap.cell]}
    if not idea.before:
        return f"{told} {_('The trap was to start with {card} at {cell}.', **facts)}"
    opening = [_placed(RULES.preview(idea.view, move)).card for move in idea.solutions]
    kept = trap.card == placed.card and placed.card not in opening
    return f"{told} {_('{card} had to be kept for that.', **facts)}" if kept else told
