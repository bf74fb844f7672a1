"""The cards that a finished match has won and lost for a profile, in words."""

from collections.abc import Sequence

from ecrans.drawing.text import Sum
from ecrans.i18n import N_, _, _n
from ecrans.triple_triad.names import card_name, stars
from ecrans.triple_triad.tour_words import cleared, saying, win_back
from jeux.match import Match
from jeux.players import Aid
from jeux.profiles.model import Outcome, Profile, Receipt
from jeux.profiles.seats import match_key
from jeux.triple_triad.cards.catalogue import cards_named, catalogue
from jeux.triple_triad.collection.owning import collection_of
from jeux.triple_triad.tour.challenge import rival_of
from jeux.triple_triad.tour.progress import rivalry
from jeux.triple_triad.tour.rivals import Rival

_UNPAID = {
    Aid.HINT: N_("No card this time: a hint was taken."),
    Aid.UNDO: N_("No card this time: a move was taken back."),
    Aid.BORROWED: N_("No card this time: the hand was borrowed."),
    Aid.STAND_IN: N_("No card this time: the computer played some of the moves."),
    None: N_("No card this time: the match was given up too early."),
}


def _cards(ids: Sequence[str], figure: str, remark: str = "") -> list[Sum]:
    return [(f"{card_name(card)} {stars(card.stars)} {remark}".strip(), figure) for card in cards_named(ids)]


def _tour_news(rival: Rival, profile: Profile, receipt: Receipt) -> list[Sum]:
    if receipt.outcome is Outcome.DRAWN:
        return []
    won = receipt.outcome is Outcome.WON
    news = [_("{place}: {reason}", place=rival.name, reason=saying(rival, "beaten" if won else "gloat"))]
    if won and rival.champion and rivalry(profile, rival).tally.won == 1:
        news.append(cleared(rival))
    if not won and (holds := rivalry(profile, rival).holds) and (receipt.back or not receipt.lost):
        news.append(_("{name} keeps only your best {count} cards.", name=rival.name, count=len(holds)))
    if receipt.lost:
        news.append(win_back(rival, len(receipt.lost)))
    return [(line, "") for line in news]


def winnings(match: Match, seat: int, profile: Profile) -> list[Sum]:
    if not profile.cards or match.evening:
        return []
    sums: list[Sum] = []
    receipt, claim = profile.receipt(match_key(match)), profile.claim(match_key(match))
    if receipt:
        sums += _cards(receipt.won, "+1") + _cards(receipt.lost, "−1") + _cards(receipt.back, "+1", _("(back)"))
        sums += _cards(receipt.spared, "0", _("(kept, to field a deck)"))
        sums += _cards(receipt.gone, "0", _("(already lost)"))
    if claim:
        sums.append((_n("Card to pick", "Cards to pick", claim.count), str(claim.count)))
    sums.append((_("Collection"), f"{len(collection_of(profile))}/{len(catalogue())}"))
    if receipt and (rival := rival_of(match)):
        sums += _tour_news(rival, profile, receipt)
    elif receipt and receipt.outcome is Outcome.WON and not (receipt.won or claim or match.stake):
        aid = match.aid(seat)
        sums += [(_(_UNPAID[aid]), "")] if aid or match.resigned is not None else []
    return sums
