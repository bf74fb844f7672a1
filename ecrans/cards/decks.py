"""One owner's decks: make, edit, order, rename, copy and delete them."""

from collections.abc import Callable
from functools import partial

from ecrans.cards.builder import BuilderPage
from ecrans.cards.owner import Owner, owner_name
from ecrans.cards.spread import deck_faces, list_and_hand, paint_spread
from ecrans.language import _, _n, listed
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text
from ecrans.profiles.refusals import REASONS
from ecrans.setup.choices import Choices
from ecrans.triple_triad.names import card_name
from ecrans.ui.dialogs import Ask, Question
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.profiles.model import Deck, Profile
from jeux.registry import game_named
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.collection.decks import add_deck, copy_deck, delete_deck, flaw, move_deck, rename_deck
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.triple_triad.options import Edition, Options


def flaw_told(profile: Profile, deck: Deck, edition: Edition = Edition.FREE) -> str:
    """Empty for a deck that can be played."""
    return _(REASONS[found]) if (found := flaw(profile, deck, edition)) else ""


def losses_told(profile: Profile, deck: Deck) -> str:
    lost = cards_named(card for card in deck.cards if not owns(profile, card))
    return _("No longer in the collection: {cards}.", cards=listed(map(card_name, lost))) if lost else ""


class DecksPage(Page):
    def __init__(self, shell: Shell, owner: Owner, options: Options | None = None) -> None:
        """With no options, decks are built for the rules last chosen in setup."""
        super().__init__(shell)
        self._owner = owner
        self._options = options or Choices(game_named(CARD_GAME), shell.settings).options
        self.menu = Menu(self._rows)

    @property
    def _deck(self) -> Deck | None:
        decks = self._owner.profile.decks
        return decks[self.menu.cursor.index] if self.menu.cursor.index < len(decks) else None

    def _change(self, change: Callable[[Profile], Profile]) -> bool:
        if reason := self._owner.change(change):
            self.refuse(reason)
        return not reason

    def _edit(self, name: str) -> None:
        self.shell.push(BuilderPage(self.shell, self._owner, name, self._options))

    def _new(self) -> None:
        if self._change(lambda profile: add_deck(profile, _("Deck"))):
            self.menu.cursor.index = len(self._owner.profile.decks) - 1
            self._edit(self._owner.profile.decks[-1].name)

    def _copy(self, name: str) -> None:
        if self._change(lambda profile: copy_deck(profile, name)):
            self.menu.cursor.index = len(self._owner.profile.decks) - 1

    def _rename(self, name: str) -> None:
        def accept(text: str) -> str | None:
            return self._owner.change(lambda profile: rename_deck(profile, name, text))

        self.shell.push(Ask(self.shell, lambda: _("Name of the deck"), name, accept))

    def _delete(self, name: str) -> None:
        self.shell.push(
            Question(
                self.shell,
                lambda: _("Delete the deck {name}? Its cards stay in the collection.", name=name),
                lambda: _("Delete"),
                lambda: self._change(lambda profile: delete_deck(profile, name)),
            )
        )

    def _move(self, name: str, _right: int, down: int) -> None:
        if self._change(lambda profile: move_deck(profile, name, down)):
            self.menu.cursor.index = [deck.name for deck in self._owner.profile.decks].index(name)

    def _rows(self) -> list[Row]:
        profile = self._owner.profile
        rows = [
            Row(deck.name, partial(self._edit, deck.name), flaw_told(profile, deck), verb=_("Edit"))
            for deck in profile.decks
        ]
        return [*rows, Row(f"+ {_('New deck')}", self._new, verb=_("New deck"))]

    def keys(self) -> list[Key]:
        keys = self.menu.keys()
        if deck := self._deck:
            keys += [
                key("r", _("Rename"), partial(self._rename, deck.name)),
                key("c", _("Copy"), partial(self._copy, deck.name)),
                key("d delete", _("Delete"), partial(self._delete, deck.name)),
                key("o", _("Move up"), partial(self._move, deck.name, 0, -1)),
                arrows("shift+up shift+down", "", partial(self._move, deck.name)),
            ]
        return [*keys, key("n", "", self._new), help_key(partial(self.open_book, CARD_GAME, "decks")), self.back_key()]

    def title(self) -> str:
        return _("{name} · decks", name=owner_name(self._owner.profile))

    def status(self, room: int) -> str:
        return _n("{count} deck", "{count} decks", len(self._owner.profile.decks))

    def prompt(self) -> Text:
        if self._deck and (lost := losses_told(self._owner.profile, self._deck)):
            return ((lost, "bad"),)
        return _("Five different cards: at most two of ★★★★ or more, and one of ★★★★★.")

    def paint_body(self, canvas: Canvas) -> None:
        above, below = list_and_hand(canvas)
        self.menu.paint(above)
        paint_spread(below, deck_faces(self._owner.profile, self._deck.cards if self._deck else ()))
