"""Choosing the cards to hand over: a list of one's own, and those chosen under it."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Button

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import N_, _
from ecrans.triple_triad.collection.listing import CardListScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.spread import Spread, face_named, paint_spread
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import Buttons, FlatButton
from ecrans.widgets.picture import Picture
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.browsing import Query
from jeux.triple_triad.collection.exchanges import MOST_CARDS, Snag
from regles.refusal import Illegal


class OfferScreen(CardListScreen):
    BINDINGS: ClassVar[Bindings] = [
        Binding("c,tab", "go_on", N_("Continue")),
        Binding("x,delete,backspace", "take_back", N_("Put back")),
    ]
    topic = "album"

    def __init__(self, profile: Profile) -> None:
        super().__init__(Owner(profile), Query())
        self.chosen: list[str] = []
        self._tray, self._go_on = Spread(self.paint_tray, "tray"), FlatButton(lambda: f"c  {self.next_step()}")

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._tray
        yield Buttons(self._go_on)

    def copies_to_offer(self, card: str) -> int:
        return 1

    def next_step(self) -> str:
        """What the button says."""
        raise NotImplementedError

    def action_go_on(self) -> None:
        raise NotImplementedError

    def _adds(self, card: str) -> bool:
        count = self.chosen.count(card)
        return not count or (count < self.copies_to_offer(card) and len(self.chosen) < MOST_CARDS)

    def verb(self, card: str) -> str:
        return _("Add") if self._adds(card) else _("Remove")

    def cursor_moved(self) -> None:
        self.list.verb = self.verb(self.list.item.id) if self.list.item else ""

    def paint_tray(self, canvas: Canvas) -> None:
        paint_spread(canvas, [face_named(card) for card in self.chosen], MOST_CARDS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and (action != "take_back" or bool(self.chosen))

    def choose(self, card: str) -> None:
        if not self._adds(card):
            self.chosen[:] = [other for other in self.chosen if other != card]
        elif len(self.chosen) == MOST_CARDS:
            self.refuse(Illegal(Snag.TOO_MANY, limit=MOST_CARDS))
        else:
            self.chosen.append(card)
        self.refresh_content()

    def on_option_list_option_selected(self) -> None:
        if self.list.item:
            self.app.click_boundary()
            self.choose(self.list.item.id)

    def action_take_back(self, slot: int = -1) -> None:
        del self.chosen[slot]
        self.refresh_content()

    @on(Picture.Clicked, "#tray")
    def _tray_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, int) and event.target < len(self.chosen):
            self.app.click_boundary()
            self.action_take_back(event.target)

    @on(Button.Pressed)
    def _pressed(self) -> None:
        self.app.click_boundary()
        self.set_focus(self.list)
        self.action_go_on()
