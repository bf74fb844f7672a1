"""The card browser: every card, or one profile's collection."""

from functools import partial

from ecrans.cards.decks import DecksPage
from ecrans.cards.listing import CardList
from ecrans.cards.owner import Owner, owner_name
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, plain
from ecrans.ui.dialogs import Choice
from ecrans.ui.keys import Key, help_key, key
from ecrans.ui.menu import Row
from ecrans.ui.shell import Shell
from jeux.profiles.model import NO_GUEST_DECKS, Profile
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import collection_of, just_won
from jeux.triple_triad.collection.terms import CARD_GAME
from sauvegardes.counting import current_roster

_NEWEST = 5  # cards marked as just won


class BrowserPage(CardList):
    def __init__(self, shell: Shell, profile: Profile = NO_GUEST_DECKS) -> None:
        super().__init__(shell, Owner(profile))
        self._newest = just_won(profile)[:_NEWEST]
        ids = [entry.id for entry in self.entries]
        self.cursor.index = ids.index(self._newest[0]) if self._newest else 0

    def mark(self, entry: Entry) -> tuple[str, bool]:
        copies = self.owner.profile.cards.get(entry.id, 1)
        return "●" * (entry.id in self._newest) + f"×{min(copies, 9)}" * (copies > 1), False

    def _open_decks(self) -> None:
        def open_of(profile: Profile) -> None:
            self.shell.push(DecksPage(self.shell, Owner(profile)))

        roster = current_roster()
        if not self.owner.profile.guest or not roster.profiles:
            open_of(roster.profiles.get(self.owner.profile.id, roster.guests))
            return
        owners = (*roster.profiles.values(), roster.guests)
        self.shell.push(
            Choice(
                self.shell,
                lambda: _("Whose decks?"),
                lambda: [Row(owner_name(each), partial(open_of, each)) for each in owners],
            )
        )

    def own_keys(self) -> list[Key]:
        topic = "decks" if self.owner.profile.guest else "collection"
        return [key("d", _("Decks"), self._open_decks), help_key(partial(self.open_book, CARD_GAME, topic))]

    def title(self) -> str:
        profile = self.owner.profile
        if profile.guest:
            return _("Cards")
        count = f"{len(collection_of(profile))}/{len(catalogue())}"
        return _("{name} · collection {count}", name=profile.name, count=count)

    def prompt(self) -> Text:
        fresh = self.entry and self.entry.id in self._newest
        return (f"● {_('Just won')} · " if fresh else "", "good bold"), (plain(super().prompt()), "text")

    def paint_body(self, canvas: Canvas) -> None:
        self.paint_list(canvas)
