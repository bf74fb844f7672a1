"""After a match played for cards, the winner picks theirs."""

from ecrans.cards.spread import face_named, paint_spread
from ecrans.language import _, _n
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import Text
from ecrans.refusals import why_not
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.names import card_details
from ecrans.ui.dialogs import paint_buttons
from ecrans.ui.keys import Key, arrows, key
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.profiles.model import Claim, Profile
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.collection.claims import due, try_pick
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.game import GAME
from sauvegardes.counting import take_cards
from sauvegardes.profiles import read_roster


class ClaimPage(Page):
    def __init__(self, shell: Shell, winner: Profile, claim: Claim) -> None:
        super().__init__(shell)
        self._winner, self._claim = winner, claim
        self._look_again()

    def _look_again(self) -> None:
        self._profiles = read_roster().profiles
        self._due = due(self._claim, self._profiles)
        self._picked: list[int] = []
        self._slot = 0
        self._go_to_a_free_card()

    def _cards(self, slots: list[int]) -> list[str]:
        return [self._claim.cards[slot] for slot in slots]

    def _free(self, slot: int) -> bool:
        """Whether the loser can give this card on top of those already picked."""
        made = try_pick(self._claim, self._profiles, self._cards([*self._picked, slot])).made
        return slot not in self._picked and len(made) > len(self._picked)

    def _go_to_a_free_card(self) -> None:
        self._slot = next(filter(self._free, range(len(self._claim.cards))), self._slot)

    @property
    def _complete(self) -> bool:
        return len(self._picked) == self._due

    def _toggle(self, slot: int) -> None:
        self._slot = slot
        if slot in self._picked:
            self._picked.remove(slot)
            return
        if self._complete:
            self._picked[-1:] = []  # a change of mind
        if not self._free(slot):
            self.refuse(_("{name} needs this card to field a deck, or has lost it since.", name=self._claim.name))
            return
        self._picked.append(slot)
        if not self._complete:
            self._go_to_a_free_card()

    def _take(self) -> None:
        if reason := why_not(lambda: take_cards(GAME, self._winner.id, self._claim.match, self._cards(self._picked))):
            self._look_again()
            self.refuse(reason)
        else:
            self.close()

    def _step(self, right: int, _down: int) -> None:
        self._slot = (self._slot + right) % len(self._claim.cards)

    def _confirm(self) -> tuple[str, Action]:
        if self._complete:
            return _n("Take {count} card", "Take {count} cards", self._due), self._take
        return _("Pick"), lambda: self._toggle(self._slot)

    def keys(self) -> list[Key]:
        verb = _("Put back") if self._slot in self._picked else _("Pick")
        return [
            arrows("left right", _("Card"), self._step),
            key("enter", *self._confirm()),
            key("backspace x", verb if self._complete else "", lambda: self._toggle(self._slot)),
            key("escape q", _("Later"), self.close, pinned=True),
        ]

    def title(self) -> str:
        return _("Playing for cards")

    def prompt(self) -> Text:
        return " ".join(map(card_details, cards_named(self._cards([self._slot]))))

    def _face(self, slot: int) -> Face:
        card = self._claim.cards[slot]
        if slot in self._picked:
            return face_named(card)._replace(note=f"✓ {_('Picked')}")
        return face_named(card, 1)._replace(note=_("Owned") if owns(self._winner, card) else _("New"))

    def paint_body(self, canvas: Canvas) -> None:
        stage = canvas.centred(canvas.width - 2, 20 if canvas.height >= 24 else 13)
        call = _n(
            "{name}, pick {count} card from {other}.",
            "{name}, pick {count} cards from {other}.",
            self._due,
            name=self._winner.name,
            other=self._claim.name,
        )
        stage.paragraph(0, call, "accent bold", 2, "centre")
        faces = [self._face(slot) for slot in range(len(self._claim.cards))]
        paint_spread(stage.area(0, 2, height=stage.height - 5), faces, len(faces), self._slot, self._toggle)
        if self._complete:
            paint_buttons(stage.area(0, stage.height - 2), [self._confirm()], 0)
