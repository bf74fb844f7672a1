"""The Triple Triad table: the grid between two hands. Its cursor is a card, and then a cell for it."""

from functools import partial
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.text import Text, fit, width
from ecrans.game_api.table import Part, Table
from ecrans.i18n import _, signed
from ecrans.triple_triad.grid import Faces, card_size, faces_after, faces_before, grid_size, paint_grid, waves
from ecrans.triple_triad.hand import paint_hand, remarks
from ecrans.triple_triad.names import card_details, rule_name
from ecrans.triple_triad.signs import badge_of
from ecrans.triple_triad.words import WORDS, preview_told
from regles.rules import Events
from regles.triple_triad.captures import shift
from regles.triple_triad.model import CELLS, Card, CardType, Move, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES

_CENTRE = 4
_HAND_COLUMNS, _PLATE_COLUMNS = 16, 26  # at least


class Cursor(NamedTuple):
    slot: int
    cell: int
    placing: bool  # the card has been taken


class TripleTriadTable(Table[View, Move, Cursor]):
    @property
    def slots(self) -> list[int]:
        """Those of the cards that may be played."""
        return sorted({move.slot for move in self.snapshot.legal})

    def first_cursor(self) -> Cursor:
        cell = min((move.cell for move in self.snapshot.legal), key=lambda cell: cell != _CENTRE, default=0)
        return Cursor(min(self.slots, default=0), cell, len(self.slots) == 1)

    def point_at(self, move: Move) -> None:
        self.cursor = Cursor(*move, True)

    def beats(self) -> int:
        return len(waves(self.newest))

    def _preview(self) -> Events:
        slot, cell, placing = self.cursor
        return RULES.preview(self.view, Move(slot, cell)) if placing and not self.view.board[cell] else ()

    # Words

    def details(self) -> list[Text]:
        """Everything in sight, with the names in full."""
        view, names = self.view, self.names
        lines: list[Text] = [((" · ".join(WORDS.options(view.options)), "accent"),)]
        for seat, name in enumerate(names):
            lines += ["", ((name.signed, f"{name.pen} bold"),)]
            owned = ((cell, each.card) for cell, each in enumerate(view.board) if each and each.owner == seat)
            lines += [f"{CELLS[cell]}  {card_details(card)}" for cell, card in owned]
            lines += [f"{slot + 1:>2}  {self.in_hand(seat, slot)}" for slot in view.held[seat]]
        return lines

    def status(self, room: int) -> str:
        parts = WORDS.options(self.view.options)
        if self.view.round > 1:
            parts.insert(0, _("Round {number}", number=self.view.round))
        shorter = ([*parts[:shown], f"+{len(parts) - shown}"] for shown in reversed(range(len(parts))))
        return next((text for each in (parts, *shorter) if width(text := " · ".join(each)) <= room), "")

    def instruction(self) -> str:
        if not self.cursor.placing:
            return _("choose a card.")
        if self.view.forced is not None:
            rule = Rule.ORDER if Rule.ORDER in self.view.options else Rule.CHAOS
            return _("{rule} picks the card; choose its cell.", rule=rule_name(rule))
        return _("choose a cell for your card.")

    def in_hand(self, seat: int, slot: int) -> str:
        card = self.view.hands[seat][slot]
        notes = (f"{mark} {meaning}" for mark, meaning in remarks(self.view, seat, slot))
        return " · ".join((card_details(card) if card else _("hidden"), *notes))

    def detail(self) -> Text:
        if not self.cursor.placing:
            return self.in_hand(self.view.mover(), self.cursor.slot)
        cell = CELLS[self.cursor.cell]
        if owned := self.view.board[self.cursor.cell]:
            return _("{cell} is not free: {card}", cell=cell, card=card_details(owned.card))
        where, told = preview_told(self._preview())
        if len(self.slots) == 1 and len(told) == 1:  # this card was never under the cursor, to be read in full
            told.append(f"({self.in_hand(self.view.mover(), self.cursor.slot)})")
        return (where, "accent"), (" ".join(told), "text")

    # Pictures

    def _faces(self) -> Faces:
        # The last move's animation plays out before the next one's preview takes the grid.
        if self.beat is None and (preview := self._preview()):
            return faces_before(self.view, preview)
        return faces_after(self.view, self.newest, self.beat)

    def _paint_grid(self, canvas: Canvas, size: tuple[int, int]) -> None:
        cursor = self.cursor.cell if self.cursor.placing and self.beat is None else None
        paint_grid(canvas, self.view, self._faces(), size, cursor)

    def paint_board(self, canvas: Canvas) -> None:
        size = card_size(canvas.width, canvas.height)
        self._paint_grid(canvas.fill("panel").centred(*grid_size(size)), size)

    def parts(self, width: int, height: int) -> dict[str, Part]:
        size = card_size(width - 2 * max(width // 5 - 1, _HAND_COLUMNS), height)
        columns, rows = grid_size(size)
        x, y, across, down = Box(0, 0, width, height).centred(
            columns + 2 * max(size[0] + 1, _HAND_COLUMNS + 2), rows + 3
        )
        side = (across - columns) // 2
        reach = max(size[0] // 2, _PLATE_COLUMNS - side)  # a long name reaches over the grid's corner
        plate = side + reach

        def paint_grid_part(canvas: Canvas) -> None:
            self._paint_grid(canvas.fill("panel").centred(columns, rows), size)

        return {
            "board": Part(Box(x + side, y, columns, down), paint_grid_part),
            "hand0": Part(Box(x, y + 1, side, down - 1), partial(self._paint_hand, 0, size[1])),
            "hand1": Part(Box(x + side + columns, y + 1, side, down - 1), partial(self._paint_hand, 1, size[1])),
            "player0": Part(Box(x, y, plate, 1), partial(self._paint_player, 0, reach), shows_cursor=False),
            "player1": Part(
                Box(x + side + columns - reach, y, plate, 1), partial(self._paint_player, 1, reach), shows_cursor=False
            ),
        }

    def _paint_hand(self, seat: int, tallest: int, canvas: Canvas) -> None:
        column = self._paint_type_counts(canvas, list(CardType)[2 * seat : 2 * seat + 2])
        paint_hand(column, self.view, seat, tallest, self._chosen_in(seat))

    def _chosen_in(self, seat: int) -> int | None:
        return self.cursor.slot if self.choosing and seat == self.view.to_move else None

    def _paint_player(self, seat: int, reach: int, canvas: Canvas) -> None:
        pen, score = f"{self.names[seat].pen} bold", f" {self.view.scores[seat]} "
        name = fit(self.names[seat].signed, canvas.width - 4)
        turn = "▶◀"[seat] if seat == self.view.to_move else " "
        canvas.area(0 if seat else canvas.width - reach, 0, reach).fill("panel")
        if seat:
            canvas.write(canvas.width - len(score), 0, ((name, pen), (turn, "accent")), align="right")
        else:
            canvas.write(len(score), 0, ((turn, "accent"), (name, pen)))
        canvas.put(canvas.width - len(score) if seat else 0, 0, score, "white bold", f"card{seat}")

    def _paint_type_counts(self, column: Canvas, kinds: list[CardType]) -> Canvas:
        """At the foot of a column, under Ascension or Descension. Returns the rest of it."""
        if Rule.ASCENSION not in self.view.options and Rule.DESCENSION not in self.view.options:
            return column
        for y, kind in enumerate(kinds, column.height - len(kinds)):
            by = shift(self.view.options, self.view.board, Card((), type=kind))
            column.put(1, y, badge_of(kind).within(column.width - 4), "text" if by else "dim")
            column.write(column.width - 1, y, signed(by) if by else "0", "accent bold" if by else "dim", align="right")
        return column.area(0, 0, height=column.height - len(kinds))
