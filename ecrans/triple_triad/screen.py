"""The screen of a Triple Triad match."""

from functools import partial

from ecrans.drawing.text import width
from ecrans.i18n import _, _n
from ecrans.screens.ending import Ending
from ecrans.screens.game import GameScreen
from ecrans.triple_triad.table_widget import TripleTriadTableWidget
from jeux.profiles.model import Claim, Profile
from jeux.profiles.seats import match_key
from jeux.triple_triad.tour.challenge import rival_of
from sauvegardes.profiles import read_roster


class TripleTriadScreen(GameScreen):
    """It adds the stake, and the cards that a match wins and loses."""

    TABLE = TripleTriadTableWidget

    def status(self, room: int) -> str:
        if not self.snapshot.stake:
            return super().status(room)
        stake = self.game.words.stake(self.snapshot.stake)
        return f"{stake} · {super().status(room - width(stake) - 3)}"

    def _show_cards(self, profile: Profile, key: str) -> None:
        # So that a match between guests loads neither.
        from ecrans.triple_triad.collection.claim import ClaimScreen
        from ecrans.triple_triad.collection.reveal import RevealScreen

        if claim := profile.claim(key):
            self.app.push_screen(ClaimScreen(profile, claim), partial(self._picked, profile, claim))
        elif (receipt := profile.receipt(key)) and receipt.won:
            self.app.push_screen(RevealScreen(profile, receipt.won))

    def _picked(self, profile: Profile, claim: Claim, _answer: None) -> None:
        if claim.rival and claim not in read_roster().owner(profile.id).claims:
            self.call_later(self.action_go_home)  # on with the tour

    def show_winnings(self) -> None:
        if match := self.referee.finished_match:
            for profile in self.profiles.values():
                if not profile.claim(match_key(match)):
                    self._show_cards(profile, match_key(match))

    def endings(self) -> list[Ending]:
        endings = super().endings()
        if not (match := self.referee.finished_match):
            return endings
        key, (rematch, review, home) = match_key(match), endings
        if in_tour := rival_of(match):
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
