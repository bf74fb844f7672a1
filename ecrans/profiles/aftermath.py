"""The end of a match with a profile in it: it counts, once, and the screen says what it brought."""

from collections.abc import Sequence
from functools import partial

from ecrans.language import _, _n
from ecrans.paint.canvas import Action
from ecrans.refusals import reason_of
from ecrans.table.aftermath import Aftermath
from ecrans.triple_triad.names import card_name
from ecrans.ui.shell import Shell
from ecrans.words import Sum
from jeux.profiles.model import Profile, Tally
from jeux.profiles.results import outcome_of
from jeux.profiles.seats import match_key, seated
from jeux.triple_triad.cards.catalogue import cards_named, catalogue
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.collection.terms import CARD_GAME, terms_of
from regles.refusal import Refusal
from sauvegardes.counting import settle, watch
from sauvegardes.profiles import read_roster
from sauvegardes.save import Save


def _cards(ids: Sequence[str], figure: str, remark: str = "") -> list[Sum]:
    return [(f"{card_name(card)} {'★' * (card.stars or 0)} {remark}".strip(), figure) for card in cards_named(ids)]


class ProfileAftermath(Aftermath):
    def __init__(self, shell: Shell, save: Save) -> None:
        super().__init__(shell, save)
        self._key, self._stake = match_key(save.match), terms_of(save.match).stake
        self._profiles: dict[int, Profile] = {}
        self._fault: Refusal | None = None
        watch(save)

    @property
    def for_keeps(self) -> bool:
        return self._stake is not None

    def settle(self) -> None:
        try:
            settle(self._match)
            self._fault = None
        except Refusal as refusal:
            self._fault = refusal
        known = read_roster().profiles
        self._profiles = {seat: known[each] for seat, each in seated(self._match.players).items() if each in known}

    def catch_up(self) -> None:
        watch(self._save)
        if self._match.over:
            self.settle()

    def _gains_of(self, seat: int, profile: Profile) -> list[Sum]:
        tally = profile.results.get(self._match.game.name, Tally())
        sums = [(profile.name, ""), (_("Matches won"), f"{tally.won}/{sum(tally)}")]
        if receipt := profile.receipt(self._key):
            if receipt.outcome is not outcome_of(self._match, seat):
                sums.append((_("Only the first ending of this match counted."), ""))
            sums += _cards(receipt.won, "+1") + _cards(receipt.lost, "−1")
            sums += _cards(receipt.spared, "0", _("(kept, to field a deck)"))
            sums += _cards(receipt.gone, "0", _("(already lost)"))
        if claim := profile.claim(self._key):
            sums.append((_n("Card to pick", "Cards to pick", claim.count), str(claim.count)))
        if self._match.game.name == CARD_GAME:
            sums.append((_("Collection"), f"{len(collection_of(profile))}/{len(catalogue())}"))
        return sums

    def gains(self) -> list[Sum]:
        if not self._match.over:
            return []
        if self._fault:
            return [(_("The result will count later: {reason}.", reason=reason_of(self._fault)), "")]
        return [line for seat, profile in self._profiles.items() for line in self._gains_of(seat, profile)]

    def _show_cards(self, profile: Profile) -> None:
        from ecrans.cards.browser import BrowserPage
        from ecrans.cards.claim import ClaimPage

        claim = profile.claim(self._key)
        self._shell.push(ClaimPage(self._shell, profile, claim) if claim else BrowserPage(self._shell, profile))

    def choices(self, rematch: Action) -> list[tuple[str, Action]]:
        choices = super().choices(rematch)
        for profile in self._profiles.values():
            if profile.claim(self._key):
                return [(_("Pick your cards"), partial(self._show_cards, profile)), *choices[1:]]
        for profile in self._profiles.values():
            if (receipt := profile.receipt(self._key)) and receipt.won:
                return [*choices, (_("Cards won"), partial(self._show_cards, profile))]
        return choices
