"""Triominos in words alone. The board is told by its open edges."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from ecrans.game_api.line_view import LineView
from ecrans.game_api.words import Names
from ecrans.i18n import _, _n, listed
from ecrans.triominos.edges import round_the_board, touching
from ecrans.triominos.prompts import why_not
from ecrans.triominos.puzzle_words import gaps_told
from ecrans.triominos.words import WORDS, spelled_out, tile_points
from jeux.spelling import bare
from regles.refusal import Illegal
from regles.rules import Events
from regles.triominos.board import Board, Cell, Tile, mirror_fits, points_up, sides
from regles.triominos.model import Action, Foul, Laid, Lay, Move, View
from regles.triominos.turn import gaps_of, legal, points_of, preview


def _cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _place(board: Board, cell: Cell) -> str:
    told = [_("against the {side} side of {tile}", side=side, tile=tile) for side, tile in touching(board, cell)]
    if len(told) == 1 and touching(board, cell)[0][1].triple:  # its three sides are alike
        ways = (_("on the right"), _("on the left"), _("above") if points_up(cell) else _("below"))
        earlier = set(takewhile(cell.__ne__, board.tiles))
        return f"{told[0]} ({next(way for way, side in zip(ways, sides(cell), strict=True) if side in earlier)})"
    return listed(told) if told else _("in the middle")


def _open_sides(board: Board) -> str:
    counts = Counter(
        "-".join(sorted(side.split("-"))) for cell in board.places for side, _tile in touching(board, cell)
    )
    told = (_n("{side}", "{side} ({count} times)", count, side=side) for side, count in sorted(counts.items()))
    return _("Open sides: {sides}. Type board all for each place.", sides=", ".join(told))


class TriominosLineView(LineView):
    example = "120 0,1"

    def board(self, view: View, names: Names) -> list[str]:
        lines = [
            _n("{count} tile is on the table.", "{count} tiles are on the table.", len(view.board.tiles))
            if view.board.tiles
            else _("The table is empty."),
            _n("{count} tile is in the pile.", "{count} tiles are in the pile.", view.pile_size),
        ]
        for seat, (name, hand) in enumerate(zip(names, view.hands, strict=True)):
            held = _n("{name} holds {count} tile", "{name} holds {count} tiles", view.hand_sizes[seat], name=name)
            shown = hand and seat != view.seat
            lines.append(
                _("{place}: {reason}", place=held, reason=listed(map(str, hand or ()))) + "." if shown else f"{held}."
            )
        return [*lines, *([_open_sides(view.board)] if view.board.tiles else [])]

    def more_of_board(self, view: View) -> list[str]:
        def told(cell: Cell) -> str:
            needs = "-".join(str(digit) for digit in view.board.places[cell] if digit is not None)
            facts = {"place": _place(view.board, cell), "numbers": needs, "cell": _cell(cell)}
            return _("Place {cell}, {place}, touches {numbers}.", **facts)

        return list(map(told, round_the_board(view.board)))

    def hand(self, view: View, seat: int) -> list[str]:
        hand = view.hands[seat]
        return [_("Your tiles: {tiles}.", tiles=listed(map(str, hand))) if hand else _("You hold no tile.")]

    def moves(self, view: View, legal: Sequence[Move], names: Names) -> list[tuple[Move, str]]:
        def told(move: Move) -> str:
            events = preview(view, move)
            if isinstance(move, Lay):
                return _(
                    "Lay {tile} {place}: {sum}.",
                    tile=move.tile,
                    place=_place(view.board, move.cell),
                    sum=spelled_out(events),
                )
            points = WORDS.amount(tile_points(events))
            return _("Draw: {points}.", points=points) if move is Action.DRAW else _("Pass: {points}.", points=points)

        best_first = sorted(legal, key=lambda move: (not isinstance(move, Lay), -tile_points(preview(view, move))))
        return [(move, told(move)) for move in best_first]

    def puzzle_position(self, view: View, names: Names, moves: Sequence[str]) -> list[str]:
        """With no list of the moves, since the puzzle is to see which tiles fit."""
        return [*gaps_told(view), *self.hand(view, view.mover()), _("Type the tile to lay.")]

    def puzzle_moves(self, view: View, legal: Sequence[Move], names: Names) -> list[tuple[Move, str]]:
        lays = sorted((move for move in legal if isinstance(move, Lay)), key=lambda lay: (lay.tile, lay.cell))
        return [(x, _("{tile} at place {cell}.", tile=x.tile, cell=_cell(x.cell))) for x in lays]

    def puzzle_try(self, view: View, typed: str) -> tuple[Move | None, list[str]]:
        """A tile alone goes where it scores most."""
        if not re.fullmatch(r"[0-9]([- ]?[0-9]){2}", typed):
            return None, []
        tile = Tile.of(tuple(map(int, filter(str.isdigit, typed))))
        if tile not in (view.hands[view.mover()] or ()):
            raise Illegal(Foul.NOT_IN_HAND, tile=tile)
        lays = [move for move in legal(view) if isinstance(move, Lay) and move.tile == tile]
        gaps = {cell: view.board.places[cell] for cell in gaps_of(view)}
        if not any(lay.cell in gaps for lay in lays) and any(mirror_fits(each, tile) for each in gaps.values()):
            raise Illegal(Foul.MIRROR_IMAGE)
        return (max(lays, key=partial(points_of, view)), []) if lays else (None, [why_not(view, tile)])

    def written(self, typed: str) -> str:
        """So that a draw which is not on offer is refused with its reason."""
        return {bare(_("Draw")): str(Action.DRAW), bare(_("Pass")): str(Action.PASS)}.get(bare(typed), typed)

    def located(self, view: View, events: Events) -> str:
        return _("It lies {place}.", place=_place(view.board, events[0].cell)) if isinstance(events[0], Laid) else ""


LINE_VIEW = TriominosLineView()
