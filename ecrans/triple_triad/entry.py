"""Triple Triad in the registry. Each import inside a method is there for launch time."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ecrans.i18n import N_
from ecrans.screens.game_entry import GameEntry, MenuEntry, ProfileCards

if TYPE_CHECKING:
    from collections.abc import Callable

    from textual.screen import Screen

    from ecrans.drawing.canvas import Canvas
    from ecrans.festivity import Festivity
    from ecrans.guide import Guide
    from ecrans.narrator import Narrator
    from ecrans.screens.game import GameScreen
    from ecrans.screens.options_form import OptionsForm
    from ecrans.table import Table
    from ecrans.terminal.app import TerminalApp
    from ecrans.wording.words import Words
    from jeux.match import Match
    from jeux.snapshot import Snapshot
    from regles.field import Json


class TripleTriad(GameEntry):
    name = "triple-triad"
    title = "Triple Triad"
    players = N_("2 players")
    pitch = N_("Lay cards on a 3×3 grid, and turn your opponent's over with higher ranks.")
    book = Path(__file__).parent / "book"

    @property
    def words(self) -> "Words":
        from ecrans.triple_triad.words import WORDS

        return WORDS

    @property
    def guide(self) -> "Guide":
        from ecrans.triple_triad.guide import GUIDE

        return GUIDE

    @property
    def festivity(self) -> "Festivity":
        from ecrans.triple_triad.celebration import FESTIVITY

        return FESTIVITY

    @property
    def narrator(self) -> "Narrator":
        from ecrans.triple_triad.narrator import NARRATOR

        return NARRATOR

    @property
    def screen(self) -> "type[GameScreen]":
        from ecrans.triple_triad.screen import TripleTriadScreen

        return TripleTriadScreen

    @property
    def solver(self) -> "Callable[[Any], Json]":
        from jeux.triple_triad.solver import solve

        def fields(view: Any) -> "Json":
            solution = solve(view)
            return {"scores": solution.scores, "move": solution.move and str(solution.move)}

        return fields

    def table(self, snapshot: "Snapshot[Any]") -> "Table[Any, Any, Any]":
        from ecrans.triple_triad.table import TripleTriadTable

        return TripleTriadTable(snapshot)

    def paint_emblem(self, canvas: "Canvas") -> None:
        from ecrans.triple_triad.emblem import paint_emblem

        paint_emblem(canvas)

    @property
    def options_form(self) -> "type[OptionsForm]":
        from ecrans.triple_triad.setup import TripleTriadOptions

        return TripleTriadOptions

    def preload(self) -> object:
        from ecrans.triple_triad.collection import bringing, browser
        from jeux.triple_triad.cards.catalogue import catalogue

        return super().preload(), bringing, browser, self.profile_cards(), catalogue()

    def deal(self, app: "TerminalApp", match: "Match") -> None:
        from ecrans.triple_triad.collection.bringing import bring_decks

        bring_decks(app, match)

    def menu_entries(self) -> list[MenuEntry]:
        def cards() -> "Screen[Any]":
            from ecrans.triple_triad.collection.browser import BrowserScreen

            return BrowserScreen()

        return [MenuEntry(N_("Cards"), N_("Browse the Triple Triad cards, and build decks."), cards)]

    def profile_cards(self) -> ProfileCards:
        from ecrans.triple_triad.collection.profile import TripleTriadCards

        return TripleTriadCards()
