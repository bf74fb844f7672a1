"""Sword in the registry. Each import inside a method is there for launch time."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ecrans.i18n import N_
from ecrans.screens.game_entry import GameEntry

if TYPE_CHECKING:
    from ecrans.drawing.canvas import Canvas
    from ecrans.festivity import Festivity
    from ecrans.guide import Guide
    from ecrans.handset import Handset
    from ecrans.narrator import Narrator
    from ecrans.screens.game import GameScreen
    from ecrans.screens.options_form import OptionsForm
    from ecrans.table import Table
    from ecrans.wording.words import Words
    from jeux.snapshot import Snapshot


class Sword(GameEntry):
    name = "sword"
    title = "Sword"
    players = N_("3 players")
    pitch = N_("Forge your sword of nine cards before the others do, and win their gold.")
    book = Path(__file__).parent / "book"

    @property
    def words(self) -> "Words":
        from ecrans.sword.words import WORDS

        return WORDS

    @property
    def guide(self) -> "Guide":
        from ecrans.sword.guide import GUIDE

        return GUIDE

    @property
    def festivity(self) -> "Festivity":
        from ecrans.sword.celebration import FESTIVITY

        return FESTIVITY

    @property
    def handset(self) -> "Handset[Any, Any]":
        from ecrans.sword.phone.handset import HANDSET

        return HANDSET

    @property
    def narrator(self) -> "Narrator":
        from ecrans.sword.narrator import NARRATOR

        return NARRATOR

    @property
    def screen(self) -> "type[GameScreen]":
        from ecrans.sword.screen import SwordScreen

        return SwordScreen

    def table(self, snapshot: "Snapshot[Any]") -> "Table[Any, Any, Any]":
        from ecrans.sword.table import SwordTable

        return SwordTable(snapshot)

    def paint_emblem(self, canvas: "Canvas") -> None:
        from ecrans.sword.emblem import paint_emblem

        paint_emblem(canvas)

    @property
    def options_form(self) -> "type[OptionsForm]":
        from ecrans.sword.setup import SwordOptions

        return SwordOptions
