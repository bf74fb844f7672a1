"""Triple Triad in the registry. Each import inside a method is there for launch time."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ecrans.i18n import N_
from ecrans.screens.game_entry import GameEntry, MenuEntry, ProfileCards

if TYPE_CHECKING:
    from collections.abc import Callable

    from textual.screen import Screen

    from ecrans.drawing.canvas import Canvas
    from ecrans.drawing.text import Sum
    from ecrans.festivity import Festivity
    from ecrans.guide import Guide
    from ecrans.handset import Handset
    from ecrans.narrator import Narrator
    from ecrans.screens.game import GameScreen
    from ecrans.screens.options_form import OptionsForm
    from ecrans.table import Table
    from ecrans.terminal.app import TerminalApp
    from ecrans.widgets.base_screen import BaseScreen
    from ecrans.wording.words import Words
    from jeux.match import Match
    from jeux.profiles.model import Profile
    from jeux.snapshot import Snapshot
    from regles.field import Json
    from sauvegardes.save import Save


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
    def handset(self) -> "Handset[Any, Any]":
        from ecrans.triple_triad.phone.handset import HANDSET

        return HANDSET

    @property
    def narrator(self) -> "Narrator":
        from ecrans.triple_triad.narrator import NARRATOR

        return NARRATOR

    @property
    def screen(self) -> "type[GameScreen]":
        from ecrans.triple_triad.screen import TripleTriadScreen

        return TripleTriadScreen

    @property
    def solver(self) -> "Callable[[Any, bool], Json]":
        from jeux.triple_triad.solver import solve, solve_all

        def fields(view: Any, every_move: bool) -> "Json":
            ranked = solve_all(view) if every_move else []
            best = ranked[0] if ranked else solve(view)
            found: Json = {"scores": best.scores, "move": best.move and str(best.move)}
            return found | {"moves": {str(each.move): each.scores for each in ranked}} if every_move else found

        return fields

    def winnings(self, match: "Match", seat: int, profile: "Profile") -> "list[Sum]":
        from ecrans.triple_triad.winnings import winnings

        return winnings(match, seat, profile)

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
        from ecrans.triple_triad import deck_choice
        from jeux.triple_triad.cards.catalogue import catalogue

        return super().preload(), deck_choice, self.profile_cards(), catalogue()

    def deal(self, app: "TerminalApp", match: "Match") -> None:
        from ecrans.screens.forfeits import after_open_stakes
        from ecrans.triple_triad.deck_choice import bring_decks
        from ecrans.triple_triad.tour.starting import start_challenge
        from jeux.triple_triad.tour.challenge import rival_of

        rival = rival_of(match)
        after_open_stakes(app, match, lambda: start_challenge(app, match, rival) if rival else bring_decks(app, match))

    def analysis_board(
        self, match: "Match | None" = None, steps: int | None = None, save: "Save | None" = None
    ) -> "BaseScreen[Any]":
        from ecrans.triple_triad.analysis.screen import AnalysisScreen

        return AnalysisScreen(self, match, steps, save)

    def screen_after(self, match: "Match") -> "Screen[Any] | None":
        from jeux.triple_triad.tour.challenge import rival_of

        if not (rival := rival_of(match)):
            return None
        from ecrans.triple_triad.tour.screen import TourScreen

        return TourScreen.after(match, rival)

    def menu_entries(self) -> list[MenuEntry]:
        def cards() -> "Screen[Any]":
            from ecrans.triple_triad.album.screen import AlbumScreen
            from sauvegardes.profiles import read_roster

            roster = read_roster()
            return AlbumScreen(next(iter(roster.profiles.values()), roster.guests))

        def tour() -> "Screen[Any]":
            from ecrans.triple_triad.tour.screen import TourScreen

            return TourScreen()

        return [
            MenuEntry(
                N_("Triple Triad tour"), N_("Triple Triad: beat one opponent after another, and win their cards."), tour
            ),
            MenuEntry(N_("Cards"), N_("Leaf through the Triple Triad album, build decks, and swap cards."), cards),
            MenuEntry(
                N_("Analysis board"),
                N_("Follow a Triple Triad match from a video game, and see what each move is worth."),
                self.analysis_board,
            ),
        ]

    def profile_cards(self) -> ProfileCards:
        from ecrans.triple_triad.album.profile import TripleTriadCards

        return TripleTriadCards()
