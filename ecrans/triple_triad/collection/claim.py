"""After a match played for cards, the winner picks theirs."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Button

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import N_, _, _n
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.card_screen import CardScreen
from ecrans.triple_triad.collection.reveal import RevealScreen
from ecrans.triple_triad.collection.spread import face_named, paint_spread
from ecrans.triple_triad.names import card_details
from ecrans.widgets.base_screen import Bindings, breakpoints
from ecrans.widgets.controls import Buttons, FlatButton
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from jeux.profiles.model import Claim, Profile, Rivalry
from jeux.registry import game_named
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.collection.claims import due, try_pick
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.collection.stakes import strength_of
from jeux.triple_triad.collection.terms import CARD_GAME
from jeux.triple_triad.tour.rivals import rival_named
from sauvegardes.counting import take_cards
from sauvegardes.profiles import read_roster


class ClaimScreen(CardScreen[None]):
    TITLE = N_("Playing for cards")
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=28)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step", N_("Card")),
        Binding("enter", "confirm", N_("Pick")),
        Binding("backspace,x", "switch_pick", N_("Pick")),
        Binding("escape,q", "back", N_("Later"), id="back"),
    ]

    def __init__(self, winner: Profile, claim: Claim) -> None:
        super().__init__()
        self._winner, self._claim = winner, claim
        self._spread, self._take = Picture(self._paint, id="claim"), FlatButton(self._take_label, current=True)
        self._look_again()

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._spread, Buttons(self._take)), classes="centred")

    def on_mount(self) -> None:
        self.app.boundary()

    def _look_again(self) -> None:
        self._profiles = read_roster().profiles
        self._winner = self._profiles.get(self._winner.id, self._winner)
        self._due = due(self._claim, self._profiles) if self._winner.claim(self._claim.match) else 0
        self._picked: list[int] = []
        self._slot = 0
        self._go_to_a_free_card()

    def _cards(self, slots: list[int]) -> list[str]:
        return [self._claim.cards[slot] for slot in slots]

    def _free(self, slot: int) -> bool:
        """Whether the loser can give this card on top of those already picked."""
        made = try_pick(self._claim, self._profiles, self._cards([*self._picked, slot])).made
        return slot not in self._picked and len(made) > len(self._picked)

    def _taken_from_winner(self, card: str) -> bool:
        """In a pick that has waited since an opponent could play such a card."""
        return card in self._winner.tour.get(self._claim.rival or "", Rivalry()).holds

    def _is_prize(self, card: str) -> bool:
        rival = rival_named(self._claim.rival)
        return rival is not None and rival.prize == card

    def _appeal(self, slot: int) -> tuple[int, ...]:
        card = self._claim.cards[slot]
        return not owns(self._winner, card), self._taken_from_winner(card), self._is_prize(card), *strength_of(card)

    def _go_to_a_free_card(self) -> None:
        self._slot = max(filter(self._free, range(len(self._claim.cards))), key=self._appeal, default=self._slot)

    @property
    def _complete(self) -> bool:
        return len(self._picked) == self._due

    # What is shown

    def _take_label(self) -> str:
        if not self._winner.claim(self._claim.match):
            return _("Close")
        return _n("Take {count} card", "Take {count} cards", self._due) if self._due else _("Drop this pick")

    def refresh_content(self) -> None:
        self._take.display = self._complete

    def _face(self, slot: int) -> Face:
        card = self._claim.cards[slot]
        if slot in self._picked:
            return face_named(card)._replace(note=f"✓ {_('Picked')}")
        if self._taken_from_winner(card):
            note = _("Yours")
        elif owns(self._winner, card):
            note = _("Owned")
        else:
            note = _(N_("Prize", "card")) if self._is_prize(card) else _("New")
        return face_named(card, 1)._replace(note=note)

    def _paint(self, canvas: Canvas) -> None:
        call = _n(
            "{name}, pick {count} card from {other}.",
            "{name}, pick {count} cards from {other}.",
            self._due,
            name=self._winner.name,
            other=self._claim.name,
        )
        if not self._due:
            call = _("There is no card to pick from {other}.", other=self._claim.name)
        if not self._winner.claim(self._claim.match):
            call = _("This pick has already been made.")
        stage = canvas.inset(1)
        stage.paragraph(0, call, "accent bold", 2, "centre")
        if faces := [self._face(slot) for slot in range(len(self._claim.cards))]:
            paint_spread(stage.area(0, 2, height=stage.height - 3), faces, len(faces), self._slot)

    def prompt_text(self) -> Text:
        return " ".join(map(card_details, cards_named(self._claim.cards[self._slot : self._slot + 1])))

    def key_label(self, binding: Binding) -> str:
        if binding.action == "confirm" and (self._complete or self._due == 1):
            return self._take_label()
        if binding.action == "switch_pick":
            return "" if not self._complete else _("Put back") if self._slot in self._picked else _("Pick")
        return super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._due > 0 or action not in ("step", "switch_pick")

    # Actions

    def action_step(self, right: int, _down: int) -> None:
        self._slot = (self._slot + right) % len(self._claim.cards)
        self.refresh_all()

    def _pick(self, slot: int) -> None:
        if self._complete:
            self._picked[-1:] = []  # a change of mind
        if not self._free(slot):
            self.refuse(_("{name} needs this card to field a deck, or has lost it since.", name=self._claim.name))
            return
        self._picked.append(slot)
        if self._complete:
            self.app.boundary()
        else:
            self._go_to_a_free_card()

    def action_switch_pick(self) -> None:
        if self._slot in self._picked:
            self._picked.remove(self._slot)
        else:
            self._pick(self._slot)
        self.refresh_all()

    @on(Picture.Clicked, "#claim")
    def _card_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, int):
            self._slot = event.target
            self.app.click_boundary()
            self.action_switch_pick()

    @on(Button.Pressed)
    def action_confirm(self) -> None:
        if not self._complete:
            self.action_switch_pick()
            if self._due > 1 or not self._complete:  # a single card needs no second press
                return
        self.app.boundary()
        if not self._winner.claim(self._claim.match):  # it was made in another window
            self.dismiss()
            return
        game, cards = game_named(CARD_GAME), self._cards(self._picked)
        if self.attempt(lambda: take_cards(game, self._winner.id, self._claim.match, cards)):
            self._reveal(cards)
        else:
            self._look_again()
            self.refresh_all()

    def _reveal(self, cards: list[str]) -> None:
        if cards and (winner := read_roster().profiles.get(self._winner.id)):
            self.app.push_screen(RevealScreen(winner, cards), self._revealed)
        else:
            self.dismiss()

    def _revealed(self, _answer: None) -> None:
        self.dismiss()
