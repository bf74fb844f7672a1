"""Triominos in words alone. The board is told by its open edges."""

from collections.abc import Sequence

from ecrans.game_api.line_view import LineView
from ecrans.game_api.words import Names
from ecrans.i18n import N_, _, _n, listed
from ecrans.triominos.edges import round_the_board
from ecrans.triominos.words import WORDS, spelled_out, tile_points
from regles.rules import Events
from regles.triominos.board import Cell, Pattern, points_up
from regles.triominos.model import Action, Laid, Lay, Move, View
from regles.triominos.turn import preview

_UP = (N_("{number} at the top"), N_("{number} at the bottom right"), N_("{number} at the bottom left"))
_DOWN = (N_("{number} at the top left"), N_("{number} at the top right"), N_("{number} at the bottom"))


def _cell(cell: Cell) -> str:
    return _("row {row}, column {column}", row=cell[0], column=cell[1])


def _place(cell: Cell, pattern: Pattern) -> str:
    corners = zip(_UP if points_up(cell) else _DOWN, pattern, strict=True)
    numbers = listed(_(corner, number=number) for corner, number in corners if number is not None)
    return _("At {place}: {numbers}.", place=_cell(cell), numbers=numbers)


class TriominosLineView(LineView):
    example = "120 0,1"

    def board(self, view: View, names: Names) -> list[str]:
        places = round_the_board(view.board)
        lines = [
            _n("{count} tile is on the table.", "{count} tiles are on the table.", len(view.board.tiles)),
            _n("{count} tile is in the pile.", "{count} tiles are in the pile.", view.pile_size),
        ]
        for seat, (name, hand) in enumerate(zip(names, view.hands, strict=True)):
            held = _n("{name} holds {count} tile", "{name} holds {count} tiles", view.hand_sizes[seat], name=name)
            shown = hand and seat != view.seat
            lines.append(
                _("{place}: {reason}", place=held, reason=listed(map(str, hand or ()))) + "." if shown else f"{held}."
            )
        if places:
            lines.append(_("The open places, clockwise, with the numbers that each one needs:"))
        return [*lines, *(_place(cell, view.board.places[cell]) for cell in places)]

    def hand(self, view: View, seat: int) -> list[str]:
        hand = view.hands[seat]
        return [_("Your tiles: {tiles}.", tiles=listed(map(str, hand))) if hand else _("You hold no tile.")]

    def moves(self, view: View, legal: Sequence[Move], names: Names) -> list[tuple[Move, str]]:
        def told(move: Move) -> str:
            events = preview(view, move)
            if isinstance(move, Lay):
                return _(
                    "Lay {tile} at {place}: {sum}.", tile=move.tile, place=_cell(move.cell), sum=spelled_out(events)
                )
            points = WORDS.amount(tile_points(events))
            return _("Draw: {points}.", points=points) if move is Action.DRAW else _("Pass: {points}.", points=points)

        best_first = sorted(legal, key=lambda move: (not isinstance(move, Lay), -tile_points(preview(view, move))))
        return [(move, told(move)) for move in best_first]

    def located(self, events: Events) -> str:
        return _("It lies at {place}.", place=_cell(events[0].cell)) if isinstance(events[0], Laid) else ""


LINE_VIEW = TriominosLineView()
