"""The profiles: their results and progress, and making, renaming, deleting and recovering them."""

from collections.abc import Callable
from functools import partial

from ecrans.cards.browser import BrowserPage
from ecrans.cards.claim import ClaimPage
from ecrans.cards.decks import DecksPage
from ecrans.cards.owner import Owner
from ecrans.cards.spread import face_named, largest_card, paint_spread
from ecrans.language import _, _n
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, wrap
from ecrans.profiles.sheet import profile_sheet
from ecrans.refusals import explain, why_not
from ecrans.triple_triad.card import WIDTH
from ecrans.ui.dialogs import Ask, Choice
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.reader import Reader
from ecrans.ui.shell import Shell
from jeux.profiles.model import Profile
from jeux.triple_triad.collection.owning import just_won
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.triple_triad.model import HAND
from sauvegardes import profiles
from sauvegardes.counting import current_roster
from sauvegardes.profiles import Damaged, Move

_LIST = 26  # columns
_WIDEST = 110


class ProfilesPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._items: list[Profile | Damaged] = []
        self._wanted: str | None = None  # the profile to put the cursor on, once the list is read again
        self._trashed: list[list[Move]] = []
        self._reader = Reader()
        self.menu = Menu(self._rows)

    def uncovered(self) -> None:
        roster = current_roster()
        self._items = [*roster.profiles.values(), *roster.damaged]
        if self._wanted in roster.profiles:
            self.menu.cursor.index = list(roster.profiles).index(self._wanted)
        self._wanted = None

    @property
    def _item(self) -> Profile | Damaged | None:
        return self._items[self.menu.cursor.index] if self.menu.cursor.index < len(self._items) else None

    def _attempt(self, action: Callable[[], object]) -> bool:
        if reason := why_not(action):
            self.refuse(reason)
        self.uncovered()
        return not reason

    def _ask_name(self, name: str, give: Callable[[str], Profile]) -> None:
        def named(text: str) -> None:
            self._wanted = give(text).id

        self.shell.push(
            Ask(self.shell, lambda: _("Name of the profile"), name, lambda text: why_not(partial(named, text)))
        )

    def _delete(self, item: Profile | Damaged) -> None:
        if self._attempt(lambda: self._trashed.append(profiles.delete(item))):
            self.notice = _("It is deleted. Press u to bring it back.")

    def _restore(self) -> None:
        if self._attempt(partial(profiles.restore, self._trashed[-1])):
            self._trashed.pop()

    def _actions(self, item: Profile | Damaged) -> list[Row]:
        shell, delete = self.shell, Row(_("Delete"), partial(self._delete, item))
        if isinstance(item, Damaged):
            recover = Row(_("Recover the previous copy"), partial(self._attempt, partial(profiles.recover, item)))
            return [recover._replace(greyed=not item.previous), delete]

        def opens(page: Callable[..., Page], *arguments: object) -> Callable[[], None]:
            return lambda: shell.push(page(shell, *arguments))

        return [
            *(Row(_("Pick your cards"), opens(ClaimPage, item, claim), claim.name) for claim in item.claims),
            Row(_("Collection"), opens(BrowserPage, item)),
            Row(_("Decks"), opens(DecksPage, Owner(item))),
            Row(_("Rename"), partial(self._ask_name, item.name, partial(profiles.rename_profile, item.id))),
            delete,
        ]

    def _open(self, item: Profile | Damaged) -> None:
        self.shell.push(Choice(self.shell, partial(_label, item), partial(self._actions, item)))

    def _rows(self) -> list[Row]:
        rows = [Row(_label(item), partial(self._open, item), verb=_("Open")) for item in self._items]
        new = partial(self._ask_name, "", profiles.create_profile)
        return [*rows, Row(f"+ {_('New profile')}", new, verb=_("New profile"))]

    def keys(self) -> list[Key]:
        more = arrows("left right", _("Scroll") * self._reader.overflows, lambda right, _down: self._reader.turn(right))
        undo = [key("u", _("Undo"), self._restore, pinned=True)] if self._trashed else []
        book = help_key(partial(self.open_book, CARD_GAME, "collection"))
        return [*self.menu.keys(), more, *undo, book, self.back_key()]

    def title(self) -> str:
        return _("Profiles")

    def prompt(self) -> Text:
        if isinstance(item := self._item, Profile) and item.claims:
            count = sum(claim.count for claim in item.claims)
            return (
                (
                    _n("{count} card is waiting to be picked.", "{count} cards are waiting to be picked.", count),
                    "good bold",
                ),
            )
        return _("To play as a profile, choose its name for your seat when you set up a match.")

    def _paint_profile(self, canvas: Canvas, profile: Profile) -> None:
        lines = [line for text in profile_sheet(profile, canvas.width - 2) for line in wrap(text, canvas.width - 2)]
        if newest := just_won(profile)[: min(canvas.width // (WIDTH + 1), HAND)]:
            columns, rows = largest_card(canvas.width // len(newest) - 1, canvas.height // 3)
            top = min(len(lines) + 1, canvas.height - rows - 1)
            canvas.put(0, top, _("Just won"), "accent bold")
            spread = canvas.area(0, top + 1, (columns + 1) * len(newest), rows)
            paint_spread(spread, [face_named(card) for card in newest], len(newest))
            canvas = canvas.area(0, 0, height=top - 1)
        self._reader.paint_lines(canvas, lines)

    def paint_body(self, canvas: Canvas) -> None:
        canvas = canvas.centred(_WIDEST, canvas.height)
        self.menu.paint(canvas.area(0, 0, _LIST).fill("panel").area(0, 1))
        beside, item = canvas.area(_LIST + 2, int(canvas.height > 20)), self._item
        if isinstance(item, Profile):
            self._paint_profile(beside, item)
        elif item:
            told = [_("This file cannot be read:"), item.path.name, explain(item.fault), "", _("It is left as it is.")]
            self._reader.paint(beside, told)
        else:
            about = _(
                "A profile keeps your results in the three games, and a Triple Triad collection that grows as you win."
            )
            self._reader.paint(
                beside, ["", about, "", _("Nobody needs one: guests can play everything, with every card.")]
            )


def _label(item: Profile | Damaged) -> str:
    if isinstance(item, Profile):
        return item.name
    return f"! {item.previous.name}" if item.previous and not item.previous.guest else f"! {_('Damaged')}"
