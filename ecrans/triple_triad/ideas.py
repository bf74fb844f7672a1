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
    Rule.FALLEN_ACE: N_("the fall of an A, from {cell}"),
    Rule.ELEMENTAL: N_("a capture from {cell}, thanks to an element"),
    Rule.ASCENSION: N_("a capture from {cell}, thanks to Ascension"),
    Rule.DESCENSION: N_("a capture from {cell}, thanks to Descension"),
}


def _placed(events: Events) -> Placed:
    assert isinstance(events[0], Placed)
    return events[0]


def _taken(events: Events) -> set[int]:
    return {event.cell for event in events if isinstance(event, Captured)}


def _threat(view: View, cell: int) -> set[int]:
    """The most that the other player could take from this cell, were it their turn."""
    theirs = replace(view, seat=1 - view.mover(), to_move=1 - view.mover())
    return max((_taken(RULES.preview(theirs, move)) for move in RULES.legal(theirs) if move.cell == cell), key=len)


def _trap(idea: Idea) -> str:
    """The wrong move that takes most."""
    wrong = (RULES.preview(idea.view, move) for move in RULES.legal(idea.view) if move not in idea.solutions)
    placed = _placed(events := max(wrong, key=lambda each: len(_taken(each))))
    told = _("The trap was to start with {card} at {cell}.", card=card_name(placed.card), cell=CELLS[placed.cell])
    return told if _taken(events) else ""


def idea_of(events: Events) -> str:
    return _(_IDEAS[theme], cell=CELLS[_placed(events).cell]) if (theme := next(tricks(events), None)) else ""


def idea_told(idea: Idea) -> str:
    """It claims only what the events show: an earlier card taken back or leaned on, or a cell that was a danger."""
    named = _(_IDEAS[idea.theme], cell=CELLS[_placed(idea.showing).cell])
    if not idea.before:
        return f"{_('The idea: {idea}.', idea=named)} {_trap(idea)}".strip()
    own = [_placed(events).cell for events in idea.before]
    leaned_on = {each.cell for event in idea.showing if isinstance(event, Triggered) for each in event.contacts}
    for cells, sentence in (
        (_taken(idea.showing), N_("The idea: give up {cell}, and win it back with {idea}.")),
        (leaned_on, N_("The idea: the card at {cell} sets up {idea}.")),
    ):
        if used := [cell for cell in own if cell in cells]:
            return _(sentence, cell=CELLS[used[0]], idea=named)
    facts = {"cell": CELLS[own[0]], "idea": named}
    if threat := _threat(idea.view, own[0]).difference(*map(_taken, idea.replies)):
        falling = listed(CELLS[cell] for cell in sorted(threat))
        return _("The idea: first block {cell}, from where {cells} would fall. Then {idea}.", cells=falling, **facts)
    return _("The idea: {card} at {cell} first, then {idea}.", card=card_name(_placed(idea.before[0]).card), **facts)
