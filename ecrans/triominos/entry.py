"""Triominos in the registry. Each import inside a method is there for launch time."""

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


class Triominos(GameEntry):
    name = "triominos"
    title = "Triominos"
    players = N_("2 to 6 players")
    pitch = N_("Match the corners of triangular tiles. Bridges and hexagons earn bonuses.")
    book = Path(__file__).parent / "book"
    by_eye = True

    @property
    def words(self) -> "Words":
        from ecrans.triominos.words import WORDS

        return WORDS

    @property
    def guide(self) -> "Guide":
        from ecrans.triominos.guide import GUIDE

        return GUIDE

    @property
    def festivity(self) -> "Festivity":
        from ecrans.triominos.celebration import FESTIVITY

        return FESTIVITY

    @property
    def handset(self) -> "Handset[Any, Any]":
        from ecrans.triominos.phone.handset import HANDSET

        return HANDSET

    @property
    def narrator(self) -> "Narrator":
        from ecrans.triominos.narrator import NARRATOR

        return NARRATOR

    @property
    def screen(self) -> "type[GameScreen]":
        from ecrans.triominos.screen import TriominosScreen

        return TriominosScreen

    def table(self, snapshot: "Snapshot[Any]") -> "Table[Any, Any, Any]":
        from ecrans.triominos.table import TriominosTable

        return TriominosTable(snapshot)

    def paint_emblem(self, canvas: "Canvas") -> None:
        from ecrans.triominos.emblem import paint_emblem

        paint_emblem(canvas)

    @property
    def options_form(self) -> "type[OptionsForm]":
        from ecrans.triominos.setup import TriominosOptions

        return TriominosOptions
