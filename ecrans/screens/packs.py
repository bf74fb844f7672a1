"""Choosing a starting pack, when a person first needs cards of their own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, fit
from ecrans.game_api.cards import Pack, ProfileCards
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from jeux.profiles.model import Profile
from sauvegardes.people import take_pack
from sauvegardes.profiles import read_roster

_TAB = 26  # columns for each pack
_COVERS_FROM = 34  # rows of the picture


def _holders(pack: Pack, profiles: Iterable[Profile]) -> list[Profile]:
    """Cards change hands, so a profile holds a pack while it has most of it."""
    return [each for each in profiles if 2 * len(each.cards.keys() & pack.cards) > len(pack.cards)]


def rarest(packs: Sequence[Pack], profiles: Sequence[Profile]) -> int:
    """The index of the pack that the fewest profiles hold, and then of which they have the fewest cards."""
    held = [
        (len(_holders(pack, profiles)), sum(len(each.cards.keys() & pack.cards) for each in profiles)) for pack in packs
    ]
    return held.index(min(held))


class PackScreen(PictureScreen[Profile]):
    """Answers with the profile, which now has cards."""

    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step", N_("Pack")),
        Binding("enter", "take", N_("Take this pack")),
        BACK,
    ]

    def __init__(self, person: Profile, cards: ProfileCards) -> None:
        super().__init__()
        self._person, self._cards = person, cards
        self._profiles = list(read_roster().profiles.values())
        self._index = rarest(cards.packs(), self._profiles)

    def paint(self, canvas: Canvas) -> None:
        packs, top = self._cards.packs(), canvas.height // 4 if canvas.height >= _COVERS_FROM else 0
        tabs = canvas.area((canvas.width - _TAB * len(packs)) // 2, 0, height=top + 2)
        for index, pack in enumerate(packs):
            tab, current = tabs.area(index * _TAB, 0, _TAB), index == self._index
            if top:
                self._cards.paint_cards([pack.cover], tab.area(0, 1, height=top))
            label = tab.inset(1).area(0, tab.height - 1).fill("mark" if current else "raised")
            text = ("▶ " if current else "") + fit(pack.name, label.width - 3)
            label.write(label.width // 2, 0, text, "ink bold" if current else "text", align="centre")
            tab.clickable(index)
        self._cards.paint_cards(packs[self._index].cards, canvas.area(0, top + 2 + bool(top)))

    def heading(self) -> str:
        return _("{name} · starting pack", name=self._person.name)

    def prompt_text(self) -> Text:
        call = _("Choose your first cards. The packs are equally strong.")
        if names := ", ".join(each.name for each in _holders(self._cards.packs()[self._index], self._profiles)):
            return f"{call} {_('This one is already held by {names}.', names=names)}"
        return call

    def action_step(self, right: int, _down: int) -> None:
        self._index = (self._index + right) % len(self._cards.packs())
        self.refresh_all()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.target == self._index:
            self.action_take()
        elif isinstance(event.target, int):
            self.app.click_boundary()
            self.action_step(event.target - self._index, 0)
            self.say(_("Click it again, or press Enter, to take this pack."))

    def action_take(self) -> None:
        self.app.boundary()
        self.attempt(lambda: self.dismiss(take_pack(self._person.id, self._cards.packs()[self._index].cards)))


def with_pack(screen: BaseScreen[Any], person: Profile, done: Callable[[Profile], object]) -> None:
    """Calls `done` once the person has cards, and not if they give up."""
    if person.cards:
        done(person)
    else:
        cards = next(filter(None, (game.profile_cards for game in screen.app.games.values())))
        screen.ask(PackScreen(person, cards), done)
