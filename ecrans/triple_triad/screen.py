"""The screen of a Triple Triad match. Its results add the cards won and lost."""

from functools import partial

from ecrans.i18n import _, _n
from ecrans.screens.match.results import Ending, Results
from ecrans.screens.match.screen import GameScreen
from ecrans.triple_triad.table_widget import TripleTriadTableWidget
from jeux.profiles.model import Profile
from jeux.triple_triad.collection.terms import terms_of
from sauvegardes.profiles import read_roster


class CardResults(Results):
    def _show_cards(self, profile: Profile, key: str) -> None:
        def closed(_answer: None) -> None:
            if (claim := profile.claim(key)) and claim.rival and not read_roster().owner(profile.id).claim(key):
                self.post_message(self.Left())  # on with the tour

        if cards := self.screen.game.profile_cards:
            self.app.push_screen(cards.cards_won(profile, key), closed)

    def show_winnings(self) -> None:
        for profile in self.profiles.values():
            if not profile.claim(key := self.referee.key) and (receipt := profile.receipt(key)) and receipt.won:
                self._show_cards(profile, key)
            if (cards := self.screen.game.profile_cards) and (match := self.referee.finished_match):
                for screen in reversed(cards.cards_moved(profile, match)):
                    self.app.push_screen(screen)

    def endings(self) -> list[Ending]:
        endings = super().endings()
        if not (match := self.referee.finished_match):
            return endings
        key, (rematch, review, home) = self.referee.key, endings
        if in_tour := terms_of(match).rival:
            home = home._replace(label=_("Back to the tour"))
        for profile in self.profiles.values():
            if claim := profile.claim(key):  # in the rematch's place, so that the pick is not passed over
                label = _n("Pick your card", "Pick your cards", claim.count)
                return [Ending(label, partial(self._show_cards, profile, key)), review, home]
        if in_tour:
            return [home, rematch, review]  # a stray Enter must not put a card at stake
        for profile in self.profiles.values():
            if (receipt := profile.receipt(key)) and receipt.won:
                return [rematch, review, Ending(_("Cards won"), partial(self._show_cards, profile, key)), home]
        return endings


class TripleTriadScreen(GameScreen):
    TABLE = TripleTriadTableWidget
    RESULTS = CardResults
