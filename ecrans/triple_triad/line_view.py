"""Triple Triad in words alone."""

import re
from collections.abc import Sequence

from ecrans.game_api.line_view import LineView
from ecrans.game_api.words import Names
from ecrans.i18n import _, _n, signed
from ecrans.triple_triad.hand import remarks
from ecrans.triple_triad.names import card_name, kind_name, own_name, rank_name
from ecrans.triple_triad.words import captures_told
from regles.triple_triad.captures import effective, shift
from regles.triple_triad.model import CELLS, Captured, Card, Move, Placed, View
from regles.triple_triad.rules import RULES


def _shifted(card: Card, by: int) -> str:
    ranks = ", ".join(map(rank_name, effective(card, by)))
    return _("{shift} on each side, which makes {ranks}", shift=signed(by), ranks=ranks) if by else ""


def _card(card: Card, by: int = 0) -> str:
    top, right, bottom, left = map(rank_name, card.ranks)
    ranks = _("top {top}, right {right}, bottom {bottom}, left {left}", top=top, right=right, bottom=bottom, left=left)
    shifted = _shifted(card, by)
    return ", ".join(filter(None, (own_name(card), ranks, kind_name(card.element), kind_name(card.type), shifted)))


def _cell(view: View, cell: int, names: Names) -> str:
    element, owned = view.elements[cell], view.board[cell]
    name = _("{cell}, a cell of {element}", cell=CELLS[cell], element=kind_name(element)) if element else CELLS[cell]
    if not owned:
        return _("{cell}: empty.", cell=name)
    card = _card(owned.card, shift(view.options, view.board, owned.card, element))
    return _("{cell}: held by {name}. {card}.", cell=name, name=names[owned.owner], card=card)


class TripleTriadLineView(LineView):
    example = "3 b2"

    def board(self, view: View, names: Names) -> list[str]:
        lines = [_cell(view, cell, names) for cell in range(len(CELLS))]
        for seat, name in enumerate(names):
            if seat != view.seat:
                lines += [_("What {name} holds:", name=name), *self.hand(view, seat)]
        return lines

    def hand(self, view: View, seat: int) -> list[str]:
        lines = []
        for slot in view.held[seat]:
            card = view.hands[seat][slot]
            told = _card(card, shift(view.options, view.board, card)) if card else _("hidden")
            parts = [told, *(meaning for _mark, meaning in remarks(view, seat, slot))]
            lines.append(_("Card {number}: {card}.", number=slot + 1, card="; ".join(parts)))
        # Your hand can follow the other one, which `board` ends with.
        return [*([_("Your cards:")] if seat == view.seat else ()), *(lines or [_("No card.")])]

    def moves(self, view: View, legal: Sequence[Move], names: Names) -> list[tuple[Move, str]]:
        previews = {move: RULES.preview(view, move) for move in legal}

        def told(move: Move) -> str:
            placed = previews[move][0]
            assert isinstance(placed, Placed)
            where = _("{card} at {cell}.", card=card_name(placed.card), cell=CELLS[move.cell])
            shifted = [_shifted(placed.card, placed.shift) + "."] if placed.shift else []
            return " ".join((where, *shifted, *captures_told(previews[move])))

        # The list is long, so a listener can stop once the captures have gone by.
        captures_first = sorted(legal, key=lambda move: -sum(isinstance(event, Captured) for event in previews[move]))
        return [(move, told(move)) for move in captures_first]

    def written(self, typed: str) -> str:
        return re.sub(r"^(\d)\s*([a-cA-C])\s*(\d)$", r"\1 \2\3", typed)

    def spoken(self, text: str) -> str:
        return re.sub("★+", lambda stars: _n("{count} star", "{count} stars", len(stars[0])), text)


LINE_VIEW = TripleTriadLineView()
