"""The Triple Triad table: choose a card, then a cell."""

from ecrans.language import _, signed
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, fit, width
from ecrans.refusals import why_not
from ecrans.table.tabletop import Scene, Tabletop
from ecrans.triple_triad.grid import Faces, card_size, faces_after, faces_before, grid_size, paint_grid, waves
from ecrans.triple_triad.hand import paint_hand, remarks
from ecrans.triple_triad.names import card_details, kind_name, rule_name
from ecrans.triple_triad.words import WORDS, captures_told
from ecrans.ui.keys import Key, arrows, key
from regles.rules import Events
from regles.triple_triad.captures import shift
from regles.triple_triad.model import CELLS, Card, CardType, Move, Placed, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES

_CENTRE = 4


class TripleTriadTabletop(Tabletop[View, Move]):
    def show(self, scene: Scene[View]) -> None:
        super().show(scene)
        moves = RULES.legal(self.view) if scene.active else []
        self._slots = sorted({move.slot for move in moves})
        self._slot = self._slots[0] if moves else 0
        self._cell = min((move.cell for move in moves), key=lambda cell: cell != _CENTRE, default=0)
        self._placing = len(self._slots) == 1

    def point_at(self, move: Move) -> None:
        self._slot, self._cell = move
        self._placing = True

    def beats(self) -> int:
        return len(waves(self.newest))

    def _preview(self) -> Events:
        free = self._placing and not self.view.board[self._cell]
        return RULES.preview(self.view, Move(self._slot, self._cell)) if free else ()

    # Choosing

    def _step_card(self, right: int, down: int) -> None:
        if len(self._slots) > 1:
            self._slot = self._slots[(self._slots.index(self._slot) + right + down) % len(self._slots)]

    def _step_cell(self, right: int, down: int) -> None:
        self._cell = (self._cell // 3 + down) % 3 * 3 + (self._cell + right) % 3

    def _take_card(self, slot: int) -> None:
        if reason := why_not(lambda: RULES.preview(self.view, Move(slot, self.view.board.index(None)))):
            self.table.refuse(reason)
        else:
            self._slot, self._placing = slot, True

    def _put_back(self) -> None:
        self._placing = False
        if self.view.board[self._cell]:
            self._cell = self.view.board.index(None)

    def _place(self) -> None:
        self.table.play(Move(self._slot, self._cell))

    def _click_cell(self, cell: int) -> None:
        """The first click shows what would happen, and the second plays."""
        if self._placing and cell == self._cell:
            self._place()
        else:
            self._cell, self._placing = cell, True

    def choosing_keys(self) -> list[Key]:
        if not self._placing:
            return [
                arrows("up down", _("Card"), self._step_card),
                arrows("left right", "", self._step_card),
                key("enter", _("Take it"), lambda: self._take_card(self._slot)),
            ]
        keys = [arrows("left up down right", _("Cell"), self._step_cell), key("enter", _("Play"), self._place)]
        if len(self._slots) > 1:
            keys += [key("escape backspace", _("Card"), self._put_back), key("tab", "", lambda: self._step_card(1, 0))]
        return keys

    def looking_keys(self, *, arrows_free: bool) -> list[Key]:
        return [key("i", _("Details"), lambda: self.table.read(lambda: _("Details"), self._details, "i"))]

    def _details(self, _room: int) -> list[Text]:
        """Everything in sight, with the names in full."""
        view, names = self.view, self.scene.names
        lines: list[Text] = [((" · ".join(WORDS.options(view.options)), "accent"),)]
        for seat, name in enumerate(names):
            lines += ["", ((name, f"seat{seat} bold"),)]
            owned = ((cell, each.card) for cell, each in enumerate(view.board) if each and each.owner == seat)
            lines += [f"{CELLS[cell]}  {card_details(card)}" for cell, card in owned]
            lines += [f"{slot + 1:>2}  {self._in_hand(seat, slot)}" for slot in view.held[seat]]
        return lines

    # Words

    def status(self, room: int) -> str:
        parts = [_("Round {number}", number=self.view.round)] * (self.view.round > 1) + WORDS.options(self.view.options)
        shown = len(parts)
        while width(status := " · ".join(parts[:shown] + [f"+{len(parts) - shown}"] * (shown < len(parts)))) > room:
            shown -= 1
        return status

    def instruction(self) -> str:
        if not self._placing:
            return _("choose a card.")
        if self.view.forced is not None:
            rule = Rule.ORDER if Rule.ORDER in self.view.options else Rule.CHAOS
            return _("{rule} picks the card; choose its cell.", rule=rule_name(rule))
        return _("choose a cell for your card.")

    def _in_hand(self, seat: int, slot: int) -> str:
        card = self.view.hands[seat][slot]
        notes = (f"{mark} {meaning}" for mark, meaning in remarks(self.view, seat, slot))
        return " · ".join((card_details(card) if card else _("hidden"), *notes))

    def detail(self) -> Text:
        if not self._placing:
            return self._in_hand(self.view.mover(), self._slot)
        cell = CELLS[self._cell]
        if owned := self.view.board[self._cell]:
            return _("{cell} is not free: {card}", cell=cell, card=card_details(owned.card))
        preview = self._preview()
        placed = preview[0]
        assert isinstance(placed, Placed)
        told = captures_told(preview) or [_("It takes nothing there.")]
        if len(self._slots) == 1 and len(told) == 1:  # this card was never under the cursor, to be read in full
            told.append(f"({self._in_hand(placed.seat, placed.slot)})")
        where = _("At {cell} ({shift}): ", cell=cell, shift=signed(placed.shift)) if placed.shift else None
        return (where or _("At {cell}: ", cell=cell), "accent"), (" ".join(told), "text")

    # Pictures

    def _faces(self) -> Faces:
        # The last move's animation plays out before the next one's preview takes the grid.
        if self.beat is None and (preview := self._preview()):
            return faces_before(self.view, preview)
        return faces_after(self.view, self.newest, self.beat)

    def _paint_grid(self, canvas: Canvas, size: tuple[int, int]) -> None:
        cursor = self._cell if self._placing and self.beat is None else None
        paint_grid(canvas, self.view, self._faces(), size, cursor, self._click_cell if self.scene.active else None)

    def paint_board(self, canvas: Canvas) -> None:
        size = card_size(canvas.width, canvas.height, 3)
        self._paint_grid(canvas.fill("panel").centred(*grid_size(size)), size)

    def paint(self, canvas: Canvas) -> None:
        size = card_size(canvas.width - 4, canvas.height, 5)
        columns, rows = grid_size(size)
        table = canvas.centred(columns + 2 * (size[0] + 5), rows + 3)
        side = (table.width - columns) // 2
        self._paint_grid(table.area(side, 0, columns).fill("panel").centred(columns, rows), size)
        for seat, x in enumerate((0, side + columns)):
            column = self._paint_type_counts(table.area(x, 1, side), list(CardType)[2 * seat : 2 * seat + 2])
            choosing = self.scene.active and seat == self.view.to_move
            paint_hand(column, self.view, seat, size[1], *((self._slot, self._take_card) if choosing else ()))
            self._paint_player(table, seat, side + size[0] // 2)

    def _paint_player(self, table: Canvas, seat: int, room: int) -> None:
        pen, score = f"seat{seat} bold", f" {self.view.scores[seat]} "
        name = fit(self.scene.names[seat], room - 4)
        turn = "▶◀"[seat] if seat == self.view.to_move else " "
        if seat:
            table.write(table.width - len(score), 0, ((name, pen), (turn, "accent")), align="right")
        else:
            table.write(len(score), 0, ((turn, "accent"), (name, pen)))
        table.put((table.width - len(score)) * seat, 0, score, "white bold", f"card{seat}")

    def _paint_type_counts(self, column: Canvas, kinds: list[CardType]) -> Canvas:
        """At the foot of a column, under Ascension or Descension. Returns the rest of it."""
        if Rule.ASCENSION not in self.view.options and Rule.DESCENSION not in self.view.options:
            return column
        for y, kind in enumerate(kinds, column.height - len(kinds)):
            by = shift(self.view.options, self.view.board, Card((), type=kind))
            column.put(1, y, kind_name(kind), "text" if by else "dim")
            column.write(column.width - 1, y, signed(by) if by else "0", "accent bold" if by else "dim", align="right")
        return column.area(0, 0, height=column.height - len(kinds))


TABLETOP = TripleTriadTabletop
