"""The Sword screen: a suit is chosen and given. In a lesson, Enter also lays."""

from typing import ClassVar

from textual.binding import Binding

from ecrans.i18n import N_, _
from ecrans.screens.match.screen import GameScreen
from ecrans.sword.table import SwordTable
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.table_widget import TableWidget
from regles.sword.model import Move, Suit, Verb

_VERBS = {Verb.LAY: N_("Lay"), Verb.GIVE: N_("Give"), Verb.PASS: N_("Pass")}


class SwordTableWidget(TableWidget[SwordTable]):
    BINDINGS: ClassVar[Bindings] = [*arrows("left right", "step", N_("Suit")), Binding("enter", "play", N_("Play"))]

    def key_label(self, binding: Binding) -> str:
        if binding.action == "play":
            return _(_VERBS[self.table.verb or Verb.PASS])
        return super().key_label(binding) if len(self.table.moves) > 1 else ""

    def action_step(self, right: int, _down: int) -> None:
        if current := self.table.suit:
            suits = [suit for suit in Suit if suit in self.table.moves]
            self.move_cursor(self.table.moves[suits[(suits.index(current) + right) % len(suits)]])

    def action_play(self) -> None:
        self.play(self.table.cursor)

    def cursor_at(self, target: object) -> Move | None:
        return self.table.moves.get(target) if isinstance(target, Suit) else None

    def clicked(self, target: object) -> None:
        assert isinstance(target, Suit)
        if target is self.table.suit:
            self.action_play()
        elif move := self.cursor_at(target):
            self.move_cursor(move)
        else:
            self.refuse(self.table.why_not(target))


class SwordScreen(GameScreen):
    TABLE = SwordTableWidget
