"""Naming the card under the cursor, in a hand or on the grid."""

from functools import partial

from ecrans.i18n import N_, _
from ecrans.triple_triad.analysis.finder import CardFinder, Cards
from ecrans.triple_triad.analysis.questions import Board, seen_before
from ecrans.triple_triad.analysis.table import AnalysisTableWidget
from ecrans.triple_triad.names import card_name, ranks_name
from ecrans.triple_triad.table import Cursor
from ecrans.widgets.menu import Row
from jeux.triple_triad.origins import whereabouts
from regles.triple_triad.model import CELLS, Card


def _is_same(named: Card, held: Card | None) -> bool:
    return held is not None and named.ranks == held.ranks and (named.id == held.id or None in (named.id, held.id))


def name_card(board: Board, widget: AnalysisTableWidget, typed: str = "", *, to_play: bool = False) -> None:
    """With `to_play`, the cursor then takes it to the grid."""
    table, places = widget.table, whereabouts(board.recording.match.steps)
    seat, cursor = table.seat, table.cursor
    if cursor.placing and cursor.cell in places.laid:
        origin, title = places.laid[cursor.cell], partial(_, N_("The card at {cell}"), cell=CELLS[cursor.cell])
    else:
        origin = places.hands[seat][cursor.slot]
        title = partial(_, N_("{name}: which card?"), name=table.names[seat])

    def named(cards: Cards) -> None:
        slot, view = cursor.slot, table.view
        shown = next((each for each in view.held[seat] if to_play and _is_same(cards[0], view.hands[seat][each])), None)
        if shown is None:
            board.change(board.analysis.with_card(origin, cards[0]))
        elif view.forced is not None and view.round == 1:  # it was entered in the wrong place
            board.change(board.analysis.exchanged(seat, slot, shown))
        else:
            slot = shown
        if slot in table.view.held[seat] or table.view.to_move is None:
            table.seat = seat
            widget.move_cursor(Cursor(slot, cursor.cell, cursor.placing or to_play))

    needed = to_play or origin in places.laid.values()
    known = table.view.hands[seat] if to_play else (board.analysis.hands[origin[0]][origin[1]],)
    offers = [Row[Cards](card_name(card), (card,), ranks_name(card)) for card in known if card and card.ranks]
    offers += seen_before(board) if origin[0] else []
    widget.screen.ask(CardFinder(title, board.analysis.options.edition, offers, typed, needed=needed), named)
