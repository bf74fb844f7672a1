"""What Triple Triad's screens away from the table share."""

from pathlib import Path

from ecrans.game_api.entry import GameEntry
from ecrans.widgets.base_screen import BaseScreen, ResultT
from jeux.triple_triad.collection.terms import CARD_GAME

STYLES = Path(__file__).with_name("cards.tcss")


class CardScreen(BaseScreen[ResultT]):
    CSS_PATH = STYLES

    @property
    def game(self) -> GameEntry:
        return self.app.games[CARD_GAME]
