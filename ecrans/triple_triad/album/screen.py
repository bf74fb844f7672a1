"""The album: every card in its place. A profile's has gaps, which say where to win what is missing."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, Text, wrap_all
from ecrans.i18n import N_, _, language
from ecrans.triple_triad.album.pages import Pages
from ecrans.triple_triad.album.places import paint_chosen, paint_place, whereabouts
from ecrans.triple_triad.album.sources import source_told, sources
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.listing import NO_MATCH, CardSearchScreen
from ecrans.triple_triad.collection.owner import Owner, owner_name
from ecrans.triple_triad.exchange.swap import SwapScreen
from ecrans.triple_triad.exchange.trade_in import TradeInScreen
from ecrans.triple_triad.names import card_details, number_name
from ecrans.widgets.base_screen import Bindings, breakpoints
from ecrans.widgets.dialogs import ChoiceDialog, SheetDialog, offer
from ecrans.widgets.menu import Action, Row
from ecrans.widgets.picture import Picture
from jeux.profiles.model import NO_GUEST_DECKS, Profile
from jeux.triple_triad.cards.browsing import Query, Sort
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import collection_of, just_won, owns
from sauvegardes.counting import current_roster

_NEWEST = 5  # cards marked as just won


class AlbumScreen(CardSearchScreen):
    AUTO_FOCUS = "Pages"
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, medium=100, wide=140)
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "choose", N_("More")),
        Binding("p,tab", "next_album", N_("Next album")),
        Binding("d", "decks", N_("Decks")),
        Binding("x", "swap", N_("Swap", "cards")),
        Binding("t", "trade_in", N_("Trade in")),
    ]
    topic = "album"

    def __init__(self, profile: Profile = NO_GUEST_DECKS, card: str | None = None) -> None:
        """With no profile, it shows every card. With no card, it opens on the last one won."""
        self.pages = Pages(self._paint_place)
        super().__init__(Owner(profile), Query(), self.pages)
        self._chosen = Picture(self._paint_chosen, id="chosen")
        self._read(profile.id)
        self._opens_on = card or next(iter(self._newest), None)

    def compose_body(self) -> ComposeResult:
        yield self.bar
        yield Horizontal(self.pages, self._chosen)

    def _read(self, identifier: str) -> None:
        self._roster = current_roster()
        self.owner = Owner(self._roster.owner(identifier))
        self._others = [each for each in self._roster.collectors if each.id != identifier]
        self._newest = just_won(self._profile)[:_NEWEST]

    @property
    def _profile(self) -> Profile:
        return self.owner.profile

    @property
    def _card(self) -> str | None:
        return self.pages.item.id if self.pages.item else None

    @property
    def _next_owner(self) -> Profile:
        owners = [self._roster.guests, *self._roster.collectors]
        return owners[(owners.index(self._profile) + 1) % len(owners)]

    # What is shown

    def has_gaps(self) -> bool:
        return not self._profile.guest

    def refresh_content(self, cursor: int | None = None) -> None:
        card, self._opens_on = self._opens_on or self._card, None
        in_order = self.filters.sort is Sort.SET and not self.bar.text
        self.pages.show(self.found(), card if cursor is None else None, by_series=in_order)
        self.redraw()

    def on_pages_moved(self) -> None:
        self._chosen.redraw()
        self.refresh_bars()

    def _paint_place(self, canvas: Canvas, entry: Entry, current: bool) -> None:
        paint_place(canvas, self._profile, entry, current=current, fresh=entry.id in self._newest)

    def _paint_chosen(self, canvas: Canvas) -> None:
        canvas.fill("panel")
        if entry := self.pages.item:
            paint_chosen(canvas.inset(1, int(canvas.height > 24)), self._profile, self._others, entry)

    def heading(self) -> str:
        if self._profile.guest:
            return _("Cards")
        count = f"{len(collection_of(self._profile))}/{len(catalogue())}"
        return _("{name} · album {count}", name=self._profile.name, count=count)

    def status(self, room: int) -> str:
        return self.counted(len(self.pages.items))

    def refresh_prompt(self) -> None:
        if self.notice or not (entry := self.pages.item):
            super().refresh_prompt()
            return
        first = sources(self._profile, entry.id)[:1]
        told: Line = source_told(self._profile, first[0], entry.id) if first else ()
        if entry.id in self._newest:
            told = ((f"● {_('Just won')}", "good bold"),)
        self.prompt.show(told, ((card_details(entry.card), "text"),))

    def prompt_text(self) -> Text:
        return _(NO_MATCH)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "next_album":
            return _("Every card") if self._next_owner.guest else _("Album: {name}", name=self._next_owner.name)
        return super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {
            "choose": self.pages.item,
            "next_album": self._roster.collectors,
            "swap": self.has_gaps() and self._others,
            "trade_in": self.has_gaps(),
        }
        return super().check_action(action, parameters) and bool(needs.get(action, True))

    # Actions

    def action_next_album(self) -> None:
        self._read(self._next_owner.id)
        self.refresh_content()

    def _rows(self, entry: Entry) -> list[Row[Action]]:
        rows: list[Row[Action]] = [Row(_("Where to win it"), partial(self._tell_where, entry))]
        if owns(self._profile, entry.id):
            partners, label = self._others, _("Swap it or give it")
        else:
            partners, label = [each for each in self._others if owns(each, entry.id)], _("Ask for it in a swap")
            rows.append(Row(_("Trade duplicates in for it"), partial(self._trade_in, entry.id)))
        if partners:
            rows.append(Row(label, lambda: self._open(SwapScreen(self._profile, partners, entry.id))))
        return rows

    def action_choose(self) -> None:
        if not (entry := self.pages.item):
            return
        if self._profile.guest:
            self._tell_where(entry)
        else:
            offer(self, lambda: entry.name(language()), partial(self._rows, entry))

    on_pages_chosen = action_choose

    def _tell_where(self, entry: Entry) -> None:
        def lines(room: int) -> list[Line]:
            told = whereabouts(self._profile, self._others, entry)
            return wrap_all([((number_name(entry), "dim"),), "", *told], room)

        self.app.push_screen(SheetDialog(lambda: entry.name(language()), lines, "enter"))

    def _open(self, screen: SwapScreen | TradeInScreen) -> None:
        def closed(_answer: None) -> None:
            before = self._newest
            self._read(self._profile.id)
            self._opens_on = next((card for card in self._newest if card not in before), None)
            self.refresh_content()

        self.app.push_screen(screen, closed)

    def action_swap(self) -> None:
        self._open(SwapScreen(self._profile, self._others))

    def _trade_in(self, card: str | None) -> None:
        self._open(TradeInScreen(self._profile, card))

    def action_trade_in(self) -> None:
        self._trade_in(self._card)

    def _open_decks(self, profile: Profile) -> None:
        self.app.push_screen(DecksScreen(Owner(profile)))

    def action_decks(self) -> None:
        roster = current_roster()
        if not self._profile.guest or not roster.collectors:
            self._open_decks(roster.owner(self._profile.id))
            return
        owners = (*roster.collectors, roster.guests)
        dialog = ChoiceDialog(lambda: _("Whose decks?"), lambda: [Row(owner_name(each), each) for each in owners])
        self.ask(dialog, self._open_decks)


def first_album() -> AlbumScreen:
    roster = current_roster()
    return AlbumScreen(next(iter(roster.collectors), roster.guests))
