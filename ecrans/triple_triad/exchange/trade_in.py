"""Duplicates are traded in for a missing card: first the card, then the duplicates that pay for it."""

from collections.abc import Iterable
from functools import partial

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import _, language
from ecrans.triple_triad.collection.reveal import Fate, RevealScreen
from ecrans.triple_triad.exchange.agreement import AgreementScreen, Side
from ecrans.triple_triad.exchange.offer import OfferScreen
from ecrans.triple_triad.names import copies_mark
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.exchanges import MOST_CARDS, Snag
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.tour.trading_in import (
    FREE_STARS,
    cheapest,
    duplicates,
    price,
    trade_in,
    within_reach,
    worth,
)
from regles.refusal import Illegal
from sauvegardes.counting import current_roster
from sauvegardes.exchanging import exchange
from sauvegardes.stakes import check_unpledged


def _rate() -> str:
    return _(
        "A missing card costs its own stars in duplicates, paid with {most} cards at most.",
        most=MOST_CARDS,
    )


def _budget(profile: Profile) -> int:
    """The most that one trade-in can be paid with."""
    stars = (worth([card]) for card, copies in duplicates(profile).items() for _copy in range(min(copies, MOST_CARDS)))
    return sum(sorted(stars)[-MOST_CARDS:])


def _obstacle(profile: Profile, card: str, budget: int) -> Illegal | None:
    if not within_reach(profile, card):
        return Illegal(Snag.HOLDER_UNBEATEN)
    return Illegal(Snag.TOO_FEW_STARS, price=price(card), worth=budget) if budget < price(card) else None


class TradeInScreen(OfferScreen):
    def __init__(self, profile: Profile, card: str | None = None) -> None:
        """It starts on `card`, if that one is missing."""
        super().__init__(profile)
        self._duplicates, self._budget = duplicates(profile), _budget(profile)
        self._opened_on = card if card and not owns(profile, card) else None
        self._wanted: Entry | None = None

    def on_mount(self) -> None:
        if self._opened_on:
            self._look_at(self._opened_on)
            self.choose(self._opened_on)

    def _look_at(self, card: str) -> None:
        self._wanted, self.chosen = None, []
        self.start_afresh(card)

    def entries(self) -> Iterable[Entry]:
        if self._wanted:
            return (entry for entry in catalogue().values() if entry.id in self._duplicates)
        return (entry for entry in catalogue().values() if not owns(self.owner.profile, entry.id))

    def found(self) -> list[Entry]:
        """First those that can be had."""
        return sorted(super().found(), key=lambda entry: self.mark(entry)[1])

    def mark(self, entry: Entry) -> tuple[str, bool]:
        if self._wanted:
            return ("✓" if entry.id in self.chosen else " ") + copies_mark(self._duplicates[entry.id] + 1), False
        return "", bool(_obstacle(self.owner.profile, entry.id, self._budget))

    def copies_to_offer(self, card: str) -> int:
        return self._duplicates[card]

    def verb(self, card: str) -> str:
        return super().verb(card) if self._wanted else _("Trade in for it")

    def paint_tray(self, canvas: Canvas) -> None:
        if self._wanted:
            super().paint_tray(canvas)
            return
        gate = _("Above {stars} stars, first beat an opponent of the tour who plays it.", stars=FREE_STARS)
        held = _(
            "Your duplicates: {count}, worth {worth}★ at a time.", count=self._duplicates.total(), worth=self._budget
        )
        text = canvas.centred(76, 5)
        text.paragraph(text.paragraph(0, f"{_rate()} {gate}", align="centre") + 1, held, "accent bold", align="centre")

    def heading(self) -> str:
        if self._wanted:
            return _("Duplicates for {card}", card=self._wanted.name(language()))
        return _("{name} · trade duplicates in", name=self.owner.profile.name)

    def status(self, room: int) -> str:
        return _("Step {number} of {count}", number=2 if self._wanted else 1, count=3)

    def prompt_text(self) -> Text:
        if self._wanted:
            paid, cost = worth(self.chosen), price(self._wanted.id)
            told = _("Offered: {worth}★ of {price}★.", worth=paid, price=cost)
            return (f"{told} ", "good bold" if paid >= cost else "bad bold"), (_rate(), "text")
        if not (entry := self.list.item):
            return super().prompt_text()
        if obstacle := _obstacle(self.owner.profile, entry.id, self._budget):
            return self.sentence(obstacle)
        return _("Choose the card that you want. This one costs {price}★.", price=price(entry.id))

    def next_step(self) -> str:
        return _("Continue")

    def choose(self, card: str) -> None:
        if self._wanted:
            super().choose(card)
        elif obstacle := _obstacle(self.owner.profile, card, self._budget):
            self.refuse(obstacle)
        else:
            self.app.boundary()
            self._wanted, self.chosen = catalogue()[card], list(cheapest(self.owner.profile, card))
            self.start_afresh()

    def _check(self, card: str) -> None:
        check_unpledged(current_roster(), self.owner.profile)
        trade_in(self.owner.profile, self.chosen, card)

    def action_go_on(self) -> None:
        if not self._wanted:
            self.on_option_list_option_selected()
            return
        profile, card = self.owner.profile, self._wanted.id
        if self.attempt(partial(self._check, card)):
            make = partial(
                exchange, [profile.id], [profile.id], lambda now, key: [trade_in(now[0], self.chosen, card, key)]
            )
            self.ask(AgreementScreen([Side(profile, self.chosen), Side(None, [card])], make), self._reveal)

    def _reveal(self, profiles: list[Profile]) -> None:
        screen = RevealScreen(profiles[0], profiles[0].receipts[-1].won, Fate.RECEIVED)
        self.app.push_screen(screen, self._revealed)

    def _revealed(self, _answer: None) -> None:
        self.dismiss()

    def action_back(self) -> None:
        if self._wanted and self._wanted.id != self._opened_on:
            self._look_at(self._wanted.id)
        else:
            super().action_back()
