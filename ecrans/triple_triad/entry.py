"""Triple Triad in the registry."""

from pathlib import Path

from ecrans.game_api.entry import GameEntry, MenuEntry
from ecrans.i18n import N_
from jeux.lazy import lazy, load


class TripleTriad(GameEntry):
    name = "triple-triad"
    title = "Triple Triad"
    players = N_("2 players")
    pitch = N_("Lay cards on a 3×3 grid, and turn your opponent's over with higher ranks.")
    book = Path(__file__).parent / "book"
    table = lazy("ecrans.triple_triad.table:TripleTriadTable")
    words = lazy("ecrans.triple_triad.words:WORDS")
    rule_book = lazy("ecrans.triple_triad.rule_book:RULE_BOOK")
    line_view = lazy("ecrans.triple_triad.line_view:LINE_VIEW")
    phone_view = lazy("ecrans.triple_triad.phone.view:PHONE_VIEW")
    celebration = lazy("ecrans.triple_triad.celebration:CELEBRATION")
    paint_emblem = lazy("ecrans.triple_triad.emblem:paint_emblem")
    screen = lazy("ecrans.triple_triad.screen:TripleTriadScreen")
    options_form = lazy("ecrans.triple_triad.setup:TripleTriadOptions")
    solver = lazy("ecrans.triple_triad.solution:solution_fields")
    deal = lazy("ecrans.triple_triad.deck_choice:deal")
    winnings = lazy("ecrans.triple_triad.winnings:winnings")
    screen_after = lazy("ecrans.triple_triad.tour.screen:screen_after")
    profile_cards = lazy("ecrans.triple_triad.album.profile:PROFILE_CARDS")
    analysis_board = lazy("ecrans.triple_triad.analysis.screen:AnalysisScreen")
    menu_entries = (
        MenuEntry(
            N_("Triple Triad tour"),
            N_("Triple Triad: beat one opponent after another, and win their cards."),
            lazy("ecrans.triple_triad.tour.screen:TourScreen"),
        ),
        MenuEntry(
            N_("Cards"),
            N_("Leaf through the Triple Triad album, build decks, and swap cards."),
            lazy("ecrans.triple_triad.album.screen:first_album"),
        ),
        MenuEntry(
            N_("Analysis board"),
            N_("Follow a Triple Triad match from a video game, and see what each move is worth."),
            analysis_board,
        ),
    )

    def preload(self) -> object:
        return super().preload(), load("jeux.triple_triad.cards.catalogue:catalogue")()
