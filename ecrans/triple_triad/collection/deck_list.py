"""A screen with a list of decks, and under it the cards of the one under the cursor."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from ecrans.i18n import _, listed
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.card_screen import CardScreen
from ecrans.triple_triad.collection.spread import Spread, paint_spread
from ecrans.triple_triad.names import card_name
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.base_screen import BACK, RULES, Bindings, ResultT
from ecrans.widgets.menu import ActionMenu
from ecrans.wording.refusals import reason_of
from jeux.profiles.model import Deck, Profile
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.collection.decks import flaw
from jeux.triple_triad.collection.owning import owns
from regles.refusal import Illegal
from regles.triple_triad.options import Edition


def flaw_told(profile: Profile, deck: Deck, edition: Edition = Edition.FREE) -> str:
    """Empty for a deck that can be played."""
    return reason_of(Illegal(found), [WORDS]) if (found := flaw(profile, deck, edition)) else ""


def losses_told(profile: Profile, deck: Deck) -> str:
    lost = cards_named(card for card in deck.cards if not owns(profile, card))
    return _("No longer in the collection: {cards}.", cards=listed(map(card_name, lost))) if lost else ""


class DeckListScreen(CardScreen[ResultT]):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[Bindings] = [RULES, BACK]

    def __init__(self, menu: ActionMenu) -> None:
        super().__init__()
        self.menu, self._spread = menu, Spread(lambda canvas: paint_spread(canvas, self.faces()))
        self.above = Container(menu, id="decks")

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self.above, self._spread), classes="centred")

    def faces(self) -> Sequence[Face]:
        raise NotImplementedError

    def action_rules(self) -> None:
        self.open_book(self.game, "decks")
