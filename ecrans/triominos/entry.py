"""Triominos in the registry."""

from pathlib import Path

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_
from jeux.lazy import lazy


class Triominos(GameEntry):
    name = "triominos"
    title = "Triominos"
    players = N_("2 to 6 players")
    pitch = N_("Match the corners of triangular tiles. Bridges and hexagons earn bonuses.")
    book = Path(__file__).parent / "book"
    by_eye = True
    table = lazy("ecrans.triominos.table:TriominosTable")
    words = lazy("ecrans.triominos.words:WORDS")
    rule_book = lazy("ecrans.triominos.rule_book:RULE_BOOK")
    line_view = lazy("ecrans.triominos.line_view:LINE_VIEW")
    phone_view = lazy("ecrans.triominos.phone.view:PHONE_VIEW")
    celebration = lazy("ecrans.triominos.celebration:CELEBRATION")
    paint_emblem = lazy("ecrans.triominos.emblem:paint_emblem")
    screen = lazy("ecrans.triominos.screen:TriominosScreen")
    options_form = lazy("ecrans.triominos.setup:TriominosOptions")
