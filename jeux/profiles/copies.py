"""Comparing two files of one profile."""

from collections import Counter

from jeux.profiles.model import Profile


def _results(profile: Profile) -> tuple[object, ...]:
    return profile.results, profile.opponents, {key: rivalry.tally for key, rivalry in profile.tour.items()}


def adds_nothing(copy: Profile, live: Profile) -> bool:
    """Whether `copy` is `live`, or an earlier state of it. In doubt it is not, and the player is asked."""
    counted, live_counted = set(copy.counted), set(live.counted)
    lost_since = Counter(
        card for receipt in live.receipts if receipt != copy.receipt(receipt.match) for card in receipt.lost
    )
    picked_in_copy = any(claim.match in counted and not copy.claim(claim.match) for claim in live.claims)
    traded_in_copy = any(
        (receipt.won or receipt.lost) and live.receipt(receipt.match) not in (receipt, None)
        for receipt in copy.receipts
    )
    return (
        copy.name == live.name
        and counted <= live_counted
        and (counted != live_counted or _results(copy) == _results(live))
        and set(copy.cups) <= set(live.cups)
        and all(set(days) <= set(live.puzzles.get(game, ())) for game, days in copy.puzzles.items())
        and set(copy.decks) <= set(live.decks)
        and Counter(copy.cards) - Counter(live.cards) <= lost_since
        and not (picked_in_copy or traded_in_copy)
        and live.extra | copy.extra == live.extra
    )
