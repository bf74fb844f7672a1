"""Two profiles swap cards, or one gives some: each chooses what they hand over, and then both agree."""

from collections.abc import Sequence
from functools import partial

from ecrans.drawing.text import Text
from ecrans.i18n import _
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.reveal import Fate, RevealScreen
from ecrans.triple_triad.exchange.agreement import AgreementScreen, Side
from ecrans.triple_triad.exchange.offer import OfferScreen
from ecrans.triple_triad.names import copies_mark
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.menu import Row
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import Entry
from jeux.triple_triad.collection.exchanges import swap
from jeux.triple_triad.collection.owning import owns
from sauvegardes.counting import current_roster
from sauvegardes.exchanging import exchange
from sauvegardes.stakes import check_unpledged


class SwapScreen(OfferScreen):
    def __init__(self, profile: Profile, others: Sequence[Profile], card: str | None = None) -> None:
        """It asks which of `others`, if there are several. `card` starts in the offer of whoever owns it."""
        super().__init__(profile)
        self._others, self._card_wanted = others, card
        self._pair, self._side = [profile, others[0]], 0
        self._offers: list[list[str]] = [self.chosen, []]

    def on_mount(self) -> None:
        if len(self._others) == 1:
            self._meet(self._others[0])
        else:
            rows = [Row(each.name, each) for each in self._others]
            self.app.push_screen(ChoiceDialog(lambda: _("With whom?"), lambda: rows), self._meet)

    def _meet(self, other: Profile | None) -> None:
        if other is None:
            self.dismiss()
            return
        self._pair[1] = other
        for profile, offer in zip(self._pair, self._offers, strict=True):
            if self._card_wanted and owns(profile, self._card_wanted):
                offer.append(self._card_wanted)
                break
        self._turn_to(0)

    def _turn_to(self, side: int) -> None:
        self._side, self.owner, self.chosen = side, Owner(self._pair[side]), self._offers[side]
        self.start_afresh()
        self.attempt(lambda: check_unpledged(current_roster(), self.owner.profile))

    @property
    def _receiver(self) -> Profile:
        return self._pair[1 - self._side]

    def found(self) -> list[Entry]:
        """First what the other lacks, and of those the duplicates."""
        cards = self.owner.profile.cards
        return sorted(super().found(), key=lambda entry: (owns(self._receiver, entry.id), cards[entry.id] == 1))

    def mark(self, entry: Entry) -> tuple[str, bool]:
        tick = "✓" if entry.id in self.chosen else " "
        return tick + copies_mark(self.owner.profile.cards[entry.id]), owns(self._receiver, entry.id)

    def heading(self) -> str:
        return _("What {name} gives to {other}", name=self.owner.profile.name, other=self._receiver.name)

    def status(self, room: int) -> str:
        return _("Step {number} of {count}", number=self._side + 1, count=3)

    def prompt_text(self) -> Text:
        if not (entry := self.list.item):
            return super().prompt_text()
        call = _("{name}, choose what you give, if anything.", name=self.owner.profile.name)
        if owns(self._receiver, entry.id):
            return f"{call} {_('{name} already has this card.', name=self._receiver.name)}"
        return (f"{call} ", "text"), (_("{name} lacks this card.", name=self._receiver.name), "good")

    def next_step(self) -> str:
        return _("Continue") if self.chosen else _("Continue, giving nothing")

    def _check(self) -> None:
        if self.chosen:
            check_unpledged(current_roster(), self.owner.profile)
        if self._side:
            swap(self._pair, self._offers)

    def action_go_on(self) -> None:
        if not self.attempt(self._check):
            return
        if not self._side:
            self.app.boundary()
            self._turn_to(1)
            return
        sides = [Side(*each) for each in zip(self._pair, self._offers, strict=True)]
        givers = [each.id for each, offer in zip(self._pair, self._offers, strict=True) if offer]
        make = partial(
            exchange, [each.id for each in self._pair], givers, lambda now, key: swap(now, self._offers, key)
        )
        self.ask(AgreementScreen(sides, make), self._reveal)

    def _reveal(self, profiles: list[Profile]) -> None:
        if not (waiting := [each for each in profiles if each.receipts[-1].won]):
            self.dismiss()
            return
        first, *rest = waiting
        screen = RevealScreen(first, first.receipts[-1].won, Fate.RECEIVED)
        self.app.push_screen(screen, lambda _answer: self._reveal(rest))

    def action_back(self) -> None:
        if self._side:
            self._turn_to(0)
        else:
            super().action_back()
