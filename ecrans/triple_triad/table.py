"""The Triple Triad table: the grid between two hands. Its cursor is a card, and then a cell for it."""

from functools import partial
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.text import Line, Text, fit, width
from ecrans.game_api.table import Part, Table
from ecrans.i18n import _, signed
from ecrans.triple_triad.grid import (
    Faces,
    card_size,
    faces_after,
    faces_before,
    faces_explained,
    grid_size,
    paint_grid,
    waves,
)
from ecrans.triple_triad.hand import FRAMED_ROWS, has_large_cards, paint_enlarged, paint_hand, remarks
from ecrans.triple_triad.names import card_details, rule_name
from ecrans.triple_triad.signs import badge_of
from ecrans.triple_triad.words import WORDS, preview_told
from regles.rules import Events
from regles.triple_triad.captures import shift
from regles.triple_triad.model import CELLS, Card, CardType, Move, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES

_CENTRE = 4
_HAND_COLUMNS = 18  # at least
_LARGE_TABLE, _PICTURED_TABLE = (115, 29), (157, 41)  # the least room for hands with large figures, and with pictures


class Cursor(NamedTuple):
    slot: int
    cell: int
    placing: bool  # the card has been taken


class TripleTriadTable(Table[View, Move, Cursor]):
    NUMBERED = True  # a card can be chosen by its number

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
        if self.explaining:
            return faces_explained(self.view, self.newest)
        # The last move's animation plays out before the next one's preview takes the grid.
        if self.beat is None and (preview := self._preview()):
            return faces_before(self.view, preview)
        return faces_after(self.view, self.newest, self.beat)

    def _paint_grid(self, canvas: Canvas, size: tuple[int, int]) -> None:
        cursor = self.cursor.cell if self.cursor.placing and self.beat is None else None
        paint_grid(canvas, self.view, self._faces(), size, cursor)
        self._paint_players(canvas.area(0, 0, height=1))

    def paint_board(self, canvas: Canvas) -> None:
        size = card_size(canvas.width, canvas.height)
        self._paint_grid(canvas.fill("panel").centred(*grid_size(size)), size)

    def columns_wanted(self, height: int) -> int:
        if height >= _PICTURED_TABLE[1]:
            return _PICTURED_TABLE[0]
        return _LARGE_TABLE[0] if height >= _LARGE_TABLE[1] else super().columns_wanted(height)

    def parts(self, width: int, height: int) -> dict[str, Part]:
        if width >= _LARGE_TABLE[0] and height >= _LARGE_TABLE[1] and not look().ascii:
            # Seven cards across. Those of the grid take what is left, unless their figures would outgrow the hands'.
            held = min((width - 10) // 7, (height - 2) // 3 * 2)
            held -= 1 - held % 2
            side = 2 * held + 2
            size = card_size(min(width - 2 * side, 3 * (held + 6) + 4), height)
        else:
            size = card_size(width - 2 * max(width // 5, _HAND_COLUMNS), height)
            side = min((width - grid_size(size)[0]) // 2, _HAND_COLUMNS + 6)
        columns, rows = grid_size(size)
        x, y, _across, down = Box(0, 0, width, height).centred(columns + 2 * side, max(rows + 3, FRAMED_ROWS))

        def paint_grid_part(canvas: Canvas) -> None:
            self._paint_grid(canvas.fill("panel").centred(columns, rows), size)

        return {
            "board": Part(Box(x + side, y, columns, down), paint_grid_part),
            "hand0": Part(Box(x, y, side, down), partial(self._paint_hand, 0, size), (self._chosen_in(0),)),
            "hand1": Part(
                Box(x + side + columns, y, side, down), partial(self._paint_hand, 1, size), (self._chosen_in(1),)
            ),
        }

    def _paint_hand(self, seat: int, largest: tuple[int, int], canvas: Canvas) -> None:
        chosen, small = self._chosen_in(seat), not has_large_cards(canvas.width, canvas.height, largest)
        if chosen is not None and self.NUMBERED and small and look().large and not look().ascii:
            paint_enlarged(canvas, self.view, seat, chosen)
        else:
            paint_hand(canvas, self.view, seat, largest, chosen, numbered=self.NUMBERED and chosen is not None)

    def _chosen_in(self, seat: int) -> int | None:
        return self.cursor.slot if self.choosing and seat == self.view.to_move else None

    def _type_counts(self) -> Line:
        """What Ascension or Descension has made of each type so far."""
        shifts = ((kind, shift(self.view.options, self.view.board, Card((), type=kind))) for kind in CardType)
        return tuple((f" {badge_of(kind).within(1)}{signed(by)}", f"{kind} bold") for kind, by in shifts if by)

    def _paint_players(self, row: Canvas) -> None:
        counts = self._type_counts()
        row.write(row.width // 2, 0, counts, align="centre")
        for seat, name in enumerate(self.names):
            score = f" {self.view.scores[seat]} "
            turn = ("▶◀"[seat] if seat == self.view.to_move else " ", "gold")
            room = row.width - width(counts) - 9  # for both names
            spare = 0 if counts else room - width(self.names[1 - seat].signed)
            plate = (fit(name.signed, max(room // 2, spare)), "white bold")
            if seat:
                row.write(row.width - len(score), 0, (plate, turn), paper="deep1", align="right")
            else:
                row.write(len(score), 0, (turn, plate), paper="deep0")
            row.put(row.width - len(score) if seat else 0, 0, score, "white bold", f"card{seat}")
