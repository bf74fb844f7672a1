"""Cards just won, lost or won back, shown large as they turn over."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import ClassVar

from textual import on
from textual.binding import Binding
from textual.timer import Timer

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.lettering import put_large
from ecrans.drawing.text import Line, Text
from ecrans.i18n import N_, _, _n, language
from ecrans.triple_triad.card import Face, card_picture
from ecrans.triple_triad.collection.spread import face_named, largest_card
from ecrans.triple_triad.names import EDITION_NAMES, stars
from ecrans.triple_triad.portraits import paint_portrait
from ecrans.triple_triad.tour_words import saying, win_back
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import SETS, cards_of, catalogue
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.tour.rivals import Rival

_FRAME = 0.05  # seconds
_TURN = (1, 1, 1, 0.8, 0.5, 0.2, -0.2, -0.5, -0.8)  # the card's width at each frame; below zero, its face shows
_LAG = 3  # frames from one card to the next
_PLACE = 26  # columns for a card, at least
_GRAND = (37, 23)  # a card's size in a large window
_CAPTION, _BANNER = 4, 7  # rows under a card, and above it in a large window


def _paint_turning(canvas: Canvas, before: Face, face: Face, frame: int) -> None:
    if frame >= len(_TURN):
        canvas.blit(0, 0, card_picture(face, canvas.width, canvas.height))
        return
    share = _TURN[max(frame, 0)]
    seen = canvas.centred(int(canvas.width * abs(share)) | 1, canvas.height)
    whole = card_picture(face if share < 0 else before, canvas.width, canvas.height)
    seen.blit((seen.width - canvas.width) // 2, 0, whole)
    seen.frame(pen="accent")


def _paint_sparks(canvas: Canvas, count: int) -> None:
    rng = Random(count)
    for _spark in range(count * canvas.width * canvas.height // 160):
        canvas.put(rng.randrange(canvas.width), rng.randrange(canvas.height), rng.choice("··+★"), "accent")


class Fate(Enum):
    WON = auto()
    RECEIVED = auto()  # in an exchange
    BACK = auto()
    LOST = auto()


class RevealScreen(PictureScreen[None]):
    """`profile` has already gained or lost `cards`. As many as fit are side by side, and the rest follow."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "go_on", N_("Continue")),
        Binding("escape,q", "back", N_("Close"), id="back"),
    ]

    def __init__(
        self, profile: Profile, cards: Sequence[str], fate: Fate = Fate.WON, rival: Rival | None = None
    ) -> None:
        """`rival` has taken the cards, or given them back."""
        super().__init__()
        self._fate, self._rival = fate, rival
        self._profile, self._cards = profile, [card for card in cards if card in catalogue()]
        self._first = 0
        self._frame: int | None = 0 if self.app.settings.animations else None  # None at rest
        self._timer: Timer | None = None

    def on_mount(self) -> None:
        self._turn_over()

    @property
    def _in_sight(self) -> range:
        return range(len(self._cards))[self._first : self._first + self.app.size.width // _PLACE - bool(self._rival)]

    def _turn_over(self) -> None:
        self.app.boundary()
        if self.app.settings.animations:
            self._frame = 0
            self._timer = self._timer or self.set_interval(_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        self._frame = (self._frame or 0) + 1
        if self._timer and self._frame >= len(_TURN) + _LAG * (len(self._in_sight) - 1):
            self._timer.stop()
            self._frame = self._timer = None
        self.query_one(Picture).redraw()

    # What is shown

    def _title(self) -> str:
        count = len(self._cards)
        return {
            Fate.WON: _n("Card won", "Cards won", count),
            Fate.RECEIVED: _n("Card received", "Cards received", count),
            Fate.BACK: _n("Card won back", "Cards won back", count),
            Fate.LOST: _n("Card lost", "Cards lost", count),
        }[self._fate]

    def _copies(self, index: int) -> int:
        """How many the profile has with this one, and without those that follow."""
        card = self._cards[index]
        return self._profile.cards.get(card, 1) - self._cards[index + 1 :].count(card)

    def _paint_place(self, canvas: Canvas, index: int, size: tuple[int, int], frame: int) -> None:
        entry, (columns, rows) = catalogue()[self._cards[index]], size
        # A card that changes hands turns from one colour to the other.
        face = face_named(entry.id, int(self._fate is Fate.LOST))
        before = face._replace(owner=1 - face.owner) if self._fate in (Fate.LOST, Fate.BACK) else Face(1)
        _paint_turning(canvas.area(0, 0, height=rows).centred(columns, rows), before, face, frame)
        if frame < len(_TURN):
            return
        caption, copies = canvas.area(0, rows).fill("base"), self._copies(index)
        y = caption.paragraph(0, entry.name(language()), "text bold", 2, "centre")
        caption.write(caption.width // 2, y, stars(entry.stars), "accent", align="centre")
        if self._fate is Fate.LOST:
            gone = _("You have another") if entry.id in self._profile.cards else _("It was your only one")
            caption.write(caption.width // 2, y + 1, f" {gone} ", "white bold", "alarm", "centre")
        elif self._fate is Fate.BACK:
            caption.write(caption.width // 2, y + 1, f" {_('Home again!')} ", "ink bold", "chosen", "centre")
        elif copies > 1:
            caption.write(caption.width // 2, y + 1, _("Duplicate: ×{count}", count=copies), "dim", align="centre")
        else:
            caption.write(caption.width // 2, y + 1, f" {_('New card!')} ", "ink bold", "mark", "centre")

    def paint(self, canvas: Canvas) -> None:
        if not (shown := self._in_sight):
            return
        if self._rival:
            side = canvas.area(canvas.width - _PLACE, 0).centred(_PLACE, 14)
            paint_portrait(side.area(0, 0, height=12), self._rival)
            side.write(_PLACE // 2, 13, self._rival.name, "seat1 bold", align="centre")
            canvas = canvas.area(0, 0, canvas.width - _PLACE)
        each = min(canvas.width // len(shown), 2 * _PLACE)
        grand = each > _GRAND[0] and canvas.height >= _GRAND[1] + _CAPTION + _BANNER + 2
        size = _GRAND if grand else largest_card(each - 1, canvas.height - _CAPTION - 1)
        banner = _BANNER if canvas.height >= size[1] + _CAPTION + _BANNER + 2 else 1
        stage = canvas.centred(canvas.width, banner + size[1] + _CAPTION)
        if self._frame is None and self._fate is not Fate.LOST:
            fresh = (catalogue()[self._cards[index]].stars for index in shown if self._copies(index) <= 1)
            _paint_sparks(canvas, max(fresh, default=0))
        if banner > 1:
            put_large(stage.area(0, 0, height=banner - 2), self._title(), "accent", "base")
        row = stage.area(0, banner).centred(each * len(shown), stage.height)
        for place, index in enumerate(shown):
            frame = len(_TURN) if self._frame is None else self._frame - _LAG * place
            self._paint_place(row.area(place * each, 0, each), index, size, frame)

    def heading(self) -> str:
        return f"{self._profile.name} · {self._title()}"

    def status(self, room: int) -> str:
        shown = self._in_sight
        return f"{shown.stop}/{len(self._cards)}" if len(shown) < len(self._cards) else ""

    def prompt_text(self) -> Text:
        if self._rival and self._fate is Fate.LOST:
            return f"{saying(self._rival, 'gloat')} {win_back(self._rival, len(self._cards))}"
        count = f"{len(collection_of(self._profile))}/{len(catalogue())}"
        line: Line = ((_("Album: {count}", count=count), "accent bold"),)
        for each in SETS:
            owned = len(collection_of(self._profile, each))
            line += ((f" · {_(EDITION_NAMES[each])} {owned}/{len(cards_of(each))}", "text"),)
        return line

    # Actions

    @on(Picture.Clicked)
    def action_go_on(self) -> None:
        if self._in_sight.stop >= len(self._cards):
            self.action_back()
            return
        self._first = self._in_sight.stop
        self._turn_over()
        self.refresh_all()

    def action_back(self) -> None:
        self.app.boundary()
        self.dismiss()
