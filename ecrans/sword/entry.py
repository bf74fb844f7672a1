"""Sword in the registry."""

from pathlib import Path

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_
from jeux.lazy import lazy


class Sword(GameEntry):
    name = "sword"
    title = "Sword"
    players = N_("3 players")
    pitch = N_("Forge your sword of nine cards before the others do, and win their gold.")
    book = Path(__file__).parent / "book"
    table = lazy("ecrans.sword.table:SwordTable")
    words = lazy("ecrans.sword.words:WORDS")
    rule_book = lazy("ecrans.sword.rule_book:RULE_BOOK")
    line_view = lazy("ecrans.sword.line_view:LINE_VIEW")
    phone_view = lazy("ecrans.sword.phone.view:PHONE_VIEW")
    celebration = lazy("ecrans.sword.celebration:CELEBRATION")
    paint_emblem = lazy("ecrans.sword.emblem:paint_emblem")
    screen = lazy("ecrans.sword.screen:SwordScreen")
    options_form = lazy("ecrans.sword.setup:SwordOptions")
