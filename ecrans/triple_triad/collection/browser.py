"""The card browser: every card, or one profile's collection."""

from typing import ClassVar

from textual.binding import Binding

from ecrans.drawing.text import Text, plain
from ecrans.i18n import N_, _
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.listing import CardListScreen
from ecrans.triple_triad.collection.owner import Owner, owner_name
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.menu import Row
from jeux.profiles.model import NO_GUEST_DECKS, Profile
from jeux.triple_triad.cards.browsing import Query
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.owning import collection_of, just_won
from sauvegardes.counting import current_roster

_NEWEST = 5  # cards marked as just won


class BrowserScreen(CardListScreen):
    BINDINGS: ClassVar[Bindings] = [Binding("d", "decks", N_("Decks"))]

    def __init__(self, profile: Profile = NO_GUEST_DECKS) -> None:
        super().__init__(Owner(profile), Query())
        self.topic = "decks" if profile.guest else "collection"
        self.list.verb = ""
        self._newest = just_won(profile)[:_NEWEST]

    def on_mount(self) -> None:
        if self._newest:
            self.refresh_content([entry.id for entry in self.found()].index(self._newest[0]))

    def mark(self, entry: Entry) -> tuple[str, bool]:
        copies = self.owner.profile.cards.get(entry.id, 1)
        return ("●" if entry.id in self._newest else "") + (f"×{min(copies, 9)}" if copies > 1 else ""), False

    def _open_decks(self, profile: Profile) -> None:
        self.app.push_screen(DecksScreen(Owner(profile)))

    def action_decks(self) -> None:
        roster = current_roster()
        if not self.owner.profile.guest or not roster.profiles:
            self._open_decks(roster.profiles.get(self.owner.profile.id, roster.guests))
            return
        owners = (*roster.profiles.values(), roster.guests)
        dialog = ChoiceDialog(lambda: _("Whose decks?"), lambda: [Row(owner_name(each), each) for each in owners])
        self.ask(dialog, self._open_decks)

    def heading(self) -> str:
        profile = self.owner.profile
        if profile.guest:
            return _("Cards")
        count = f"{len(collection_of(profile))}/{len(catalogue())}"
        return _("{name} · collection {count}", name=profile.name, count=count)

    def hint(self) -> Text:
        fresh = self.list.item and self.list.item.id in self._newest
        return (f"● {_('Just won')} · " if fresh else "", "good bold"), (plain(super().hint()), "text")
