"""One owner's decks: make, edit, order, rename, copy and delete them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import Binding

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _, _n
from ecrans.screens.setup_choices import usual_options
from ecrans.triple_triad.card import Face
from ecrans.triple_triad.collection.builder import BuilderScreen
from ecrans.triple_triad.collection.deck_list import DeckListScreen, flaw_told, losses_told
from ecrans.triple_triad.collection.owner import Owner, owner_name
from ecrans.triple_triad.collection.spread import deck_faces
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import ConfirmDialog, TextDialog
from ecrans.widgets.keys import arrows
from ecrans.widgets.menu import Action, ActionMenu, Menu, Row, add_row
from jeux.profiles.model import Deck, Profile
from jeux.registry import game_named
from jeux.triple_triad.collection.decks import add_deck, copy_deck, delete_deck, move_deck, rename_deck
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.triple_triad.options import Options


class DecksScreen(DeckListScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("r", "rename", N_("Rename")),
        Binding("c", "copy", N_("Copy")),
        Binding("d,delete", "delete", N_("Delete")),
        Binding("o", "move(0, -1)", N_("Move up")),
        *arrows("shift+up shift+down", "move"),
        Binding("n", "new", N_("New deck"), show=False),
    ]

    def __init__(self, owner: Owner, options: Options | None = None) -> None:
        """With no options, decks are built for the rules last chosen in setup."""
        super().__init__(ActionMenu(click_chooses=False))
        self._owner, self._options = owner, options

    @property
    def _deck(self) -> Deck | None:
        decks, index = self._owner.profile.decks, self.menu.highlighted or 0
        return decks[index] if index < len(decks) else None

    @property
    def _deck_name(self) -> str:
        return self._deck.name if self._deck else ""

    def refresh_content(self, cursor: int | None = None) -> None:
        profile = self._owner.profile
        rows: list[Row[Action]] = [
            Row(deck.name, partial(self._edit, deck.name), flaw_told(profile, deck)) for deck in profile.decks
        ]
        self.menu.show([*rows, add_row(N_("New deck"), self.action_new)], cursor)
        self._cursor_moved()
        self.redraw()

    @on(Menu.OptionHighlighted)
    def _cursor_moved(self) -> None:
        self.menu.verb = _("Edit") if self._deck else _("New deck")

    def faces(self) -> Sequence[Face]:
        return deck_faces(self._owner.profile, self._deck.cards if self._deck else ())

    def heading(self) -> str:
        return _("{name} · decks", name=owner_name(self._owner.profile))

    def status(self, room: int) -> str:
        return _n("{count} deck", "{count} decks", len(self._owner.profile.decks))

    def prompt_text(self) -> Text:
        if self._deck and (lost := losses_told(self._owner.profile, self._deck)):
            return ((lost, "bad"),)
        return _("Five different cards: at most two of ★★★★ or more, and one of ★★★★★.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._deck is not None or action not in ("rename", "copy", "delete", "move")

    def _change(self, change: Callable[[Profile], Profile]) -> bool:
        done = self.attempt(partial(self._owner.change, change))
        self.refresh_content()
        return done

    def _edit(self, name: str) -> None:
        options = self._options or usual_options(game_named(CARD_GAME), self.app.settings)
        self.app.push_screen(BuilderScreen(self._owner, name, options))

    def action_new(self) -> None:
        if self._change(lambda profile: add_deck(profile, _("Deck"))):
            self.refresh_content(len(self._owner.profile.decks) - 1)
            self._edit(self._deck_name)

    def action_copy(self) -> None:
        if self._change(partial(copy_deck, name=self._deck_name)):
            self.refresh_content(len(self._owner.profile.decks) - 1)

    def action_rename(self) -> None:
        name = self._deck_name

        def rename(text: str) -> Profile:
            return self._owner.change(lambda profile: rename_deck(profile, name, text))

        self.app.push_screen(TextDialog(lambda: _("Name of the deck"), name, rename))

    def action_delete(self) -> None:
        name, question = self._deck_name, N_("Delete the deck {name}? Its cards stay in the collection.")
        dialog = ConfirmDialog(lambda: _(question, name=name), lambda: _("Delete"))
        self.ask(dialog, lambda _yes: self._change(partial(delete_deck, name=name)))

    def action_move(self, _right: int, down: int) -> None:
        name = self._deck_name
        if self._change(lambda profile: move_deck(profile, name, down)):
            self.refresh_content([deck.name for deck in self._owner.profile.decks].index(name))
