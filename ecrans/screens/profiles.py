"""The people: their results and their cards, and adding, renaming, deleting and recovering them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, wrap_all
from ecrans.game_api.entry import all_words
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import name_of
from ecrans.screens.counting import Counting
from ecrans.screens.forfeits import confirm_forfeit
from ecrans.screens.packs import with_pack
from ecrans.screens.person import PersonDialog, ask_new_person, ask_to_rename
from ecrans.screens.profile_sheet import profile_sheet
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.dialogs import TextDialog, offer
from ecrans.widgets.keys import arrows
from ecrans.widgets.menu import Action, ActionMenu, Menu, Row, add_row
from ecrans.widgets.picture import Picture
from ecrans.widgets.text_view import TextView
from ecrans.wording.refusals import explain, printable
from jeux.profiles.model import Profile, Profiles
from sauvegardes import profiles
from sauvegardes.counting import current_roster
from sauvegardes.people import roster_with_ways
from sauvegardes.profiles import Copy, Damaged, Move
from sauvegardes.stakes import open_stakes

_LIST, _WIDEST = 28, 110  # columns
Item = Profile | Copy | Damaged


def _label(item: Item) -> str:
    if isinstance(item, Profile):
        return name_of(item).signed
    if isinstance(item, Copy):
        return "! " + _("{name} (copy)", name=_("Guests") if item.profile.guest else item.profile.name)
    return f"! {item.previous.name}" if item.previous and not item.previous.guest else f"! {_('Damaged')}"


class ProfilesScreen(BaseScreen[None]):
    TITLE = N_("People")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "scroll_sheet", N_("Scroll")),
        Binding("u", "restore", N_("Undo"), id="restore"),
        RULES,
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = games = self.app.games
        self._cards = {game: cards for game in games.values() if (cards := game.profile_cards)}
        self._items: list[Item] = []
        self._people: Profiles = {}
        self._trashed: list[list[Move]] = self.app.trashed["profiles"]
        self._counting = Counting(self)
        self.menu = ActionMenu(click_chooses=False)
        self._sheet = TextView(lambda room: wrap_all(self._sheet_lines(room), room))
        self._picture = Picture(self._paint_cards, rows=self._picture_rows)

    def compose_body(self) -> ComposeResult:
        beside = Vertical(self._sheet, self._picture, id="sheet")
        yield Container(Horizontal(self.menu, beside, id="profiles"), classes="centred")

    def on_mount(self) -> None:
        self._counting.start()

    @property
    def _item(self) -> Item | None:
        index = self.menu.highlighted or 0
        return self._items[index] if index < len(self._items) else None

    def refresh_content(self, wanted: str | None = None) -> None:
        """`wanted` is the id of the profile to put the cursor on."""
        roster_with_ways(self.app.settings)
        roster = current_roster()
        wanted = wanted or (self._item.id if isinstance(self._item, Profile) else None)
        self._people = roster.profiles
        self._items = [*roster.profiles.values(), *roster.copies, *roster.damaged]
        rows: list[Row[Action]] = [Row(_label(item), partial(self._open, item)) for item in self._items]
        rows.append(add_row(N_("Someone new"), self._ask_new))
        self.menu.show(rows, list(roster.profiles).index(wanted) if wanted in roster.profiles else None)
        self._cursor_moved()

    @on(Menu.OptionHighlighted)
    def _cursor_moved(self) -> None:
        self.menu.verb = _("Open") if self._item else _("Add")
        self._sheet.rewind()

    def _picture_rows(self, _columns: int) -> int:
        item, (columns, rows) = self._item, self.app.size
        room = min(columns, _WIDEST) - _LIST, rows - 4
        return sum(cards.picture_rows(item, *room) for cards in self._cards.values() if isinstance(item, Profile))

    def _sheet_lines(self, room: int) -> list[Text]:
        if isinstance(item := self._item, Profile):
            cards = [line for each in self._cards.values() if item.cards for line in each.lines(item, room)]
            return profile_sheet(self._games, item, cards, self._people, room)
        if isinstance(item, Copy):
            told = _("This copy differs from the profile in use. Enter lets you choose.")
            decks = _n("{count} deck", "{count} decks", len(item.profile.decks))
            cards = [line for each in self._cards.values() for line in each.lines(item.profile, room)]
            sheet = [] if item.profile.guest else profile_sheet(self._games, item.profile, cards, self._people, room)
            return [((told, "bad bold"),), printable(item.path.name), decks, "", *sheet]
        if item:
            reason = explain(item.fault, all_words(self._games))
            return [_("This file cannot be read:"), item.path.name, reason, "", _("It is left as it is.")]
        about = _("Everyone has their results in the three games, a colour and an emblem.")
        return ["", about, "", _("A seat with no name is a guest's, and its results count for nobody.")]

    def _paint_cards(self, canvas: Canvas) -> None:
        for cards in self._cards.values():
            if isinstance(self._item, Profile):
                cards.paint(self._item, canvas)

    def _show(self, person: Profile) -> None:
        self.refresh_content(person.id)
        self.redraw()

    def status(self, room: int) -> str:
        return self._counting.status

    def prompt_text(self) -> Text:
        if isinstance(item := self._item, Profile) and (count := item.cards_to_pick):
            waiting = _n("{count} card is waiting to be picked.", "{count} cards are waiting to be picked.", count)
            return ((waiting, "good bold"),)
        return _("Every name typed for a match or a games night is kept here.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"restore": bool(self._trashed), "scroll_sheet": self._sheet.overflows}.get(action, True)

    def _open(self, item: Item) -> None:
        offer(self, partial(_label, item), partial(self._actions, item))

    def _push(self, screen: Callable[[], Any]) -> None:
        self.app.push_screen(screen())

    def _actions(self, item: Item) -> list[Row[Action]]:
        delete: Row[Action] = Row(_("Delete"), partial(self._delete, item))
        if isinstance(item, Damaged):
            recover = partial(self._change, partial(profiles.recover, item))
            return [Row(_("Recover the previous copy"), recover, greyed=not item.previous), delete]
        if isinstance(item, Copy):
            use: Row[Action] = Row(_("Use this copy instead"), partial(self._change, partial(profiles.use_copy, item)))
            keep = partial(self._ask_name, item.profile.name, partial(profiles.keep_both, item))
            return (
                [use, delete] if item.profile.guest else [use, Row(_("Keep both, and rename this one"), keep), delete]
            )
        screens = (row for cards in self._cards.values() for row in cards.actions(item))
        pack: Row[Action] = Row(_("Choose a starting pack"), partial(with_pack, self, item, self._show))
        return [
            *(
                [Row[Action](row.label, partial(self._push, row.screen), row.value) for row in screens]
                if item.cards
                else [pack]
            ),
            Row(_("Colour, emblem, large print, play by eye"), partial(self._push, partial(PersonDialog, item))),
            Row(_("Rename"), partial(ask_to_rename, self, item, self._show)),
            delete,
        ]

    def _ask_new(self) -> None:
        ask_new_person(self, self._show)

    def _ask_name(self, name: str, give: Callable[[str], Profile]) -> None:
        dialog = TextDialog(lambda: _("New name"), name, give)
        self.ask(dialog, self._show)

    def _change(self, action: Action) -> bool:
        done = self.attempt(action)
        self.refresh_all()
        return done

    def _delete(self, item: Item) -> None:
        self.app.boundary()
        if isinstance(item, Profile) and (stakes := open_stakes(item)):
            seat, again = stakes[0].seat_of(item), partial(self._delete_after_forfeit, item.id)
            confirm_forfeit(self, stakes[0], seat, lambda: _("Give up and delete"), again)
        elif self._change(lambda: self._trashed.append(profiles.delete(item))):
            self.say(_("It is deleted. Press u to bring it back."))

    def _delete_after_forfeit(self, identifier: str) -> None:
        if profile := current_roster().profiles.get(identifier):
            self._delete(profile)

    def action_restore(self) -> None:
        if self._change(partial(profiles.restore, self._trashed[-1])):
            self._trashed.pop()

    def action_scroll_sheet(self, right: int, _down: int) -> None:
        self._sheet.action_turn(right)

    def action_rules(self) -> None:
        game, topic = next(((game, cards.topic) for game, cards in self._cards.items()), (None, ""))
        self.open_book(game or next(iter(self._games.values())), topic)
