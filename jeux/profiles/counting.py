"""What a finished match does to its players' profiles. Each function returns the profiles that change."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from jeux.match import Match
from jeux.players import Level
from jeux.profiles.model import Claim, Fault, Opponent, Outcome, Profile, Receipt, Results, Tally
from jeux.profiles.terms import CARD_GAME, can_stake, match_key, seated, terms_of
from jeux.triple_triad.collection.owning import Collection, reward
from jeux.triple_triad.collection.stakes import Trade, Transfer, after, at_stake, trade
from regles.refusal import Illegal

Profiles = Mapping[str, Profile]  # by id
RECEIPTS_KEPT = 30
_WINNER, _LOSER = 0, 1  # the sides of a claim


def outcome_of(match: Match, seat: int) -> Outcome:
    """A shared first place is a win, unless everyone shares it."""
    winners = match.state.winners
    return Outcome.LOST if seat not in winners else Outcome.DRAWN if len(winners) == len(match.players) else Outcome.WON


def _tallied(results: Results, game: str, outcome: Outcome) -> Results:
    return results | {game: results.get(game, Tally()).plus(outcome)}


def _with_result(profile: Profile, match: Match, seat: int) -> Profile:
    game, scores, seats = match.game.name, match.state.scores, seated(match.players)
    opponents, outcome, key = dict(profile.opponents), outcome_of(match, seat), match_key(match)
    for other, player in enumerate(match.players):
        if other != seat:
            who = f"computer:{player.computer}" if player.computer else f"guest:{player.name}"
            who = f"profile:{seats[other]}" if other in seats else who
            lead = scores[seat] - scores[other]
            duel = Outcome.WON if lead > 0 else Outcome.LOST if lead else Outcome.DRAWN
            opponents[who] = Opponent(
                player.name, _tallied(opponents[who].results if who in opponents else {}, game, duel)
            )
    return replace(
        profile,
        results=_tallied(profile.results, game, outcome),
        opponents=opponents,
        counted=(*profile.counted, key),
        receipts=(*profile.receipts, Receipt(key, outcome))[-RECEIPTS_KEPT:],
    )


def _with_trade(profile: Profile, seat: int, key: str, done: Trade, outcome: Outcome) -> Profile:
    def own(transfers: Sequence[Transfer]) -> tuple[str, ...]:
        return tuple(card for giver, card in transfers if giver == seat)

    won = tuple(card for giver, card in done.made if giver != seat)
    receipt = Receipt(key, outcome, won, own(done.made), own(done.spared), own(done.gone))
    receipts = (*(other for other in profile.receipts if other.match != key), receipt)
    return replace(profile, cards=after(profile.cards, seat, done.made), receipts=receipts[-RECEIPTS_KEPT:])


def _with_reward(profile: Profile, match: Match, seat: int) -> Profile:
    key, feat = match_key(match), match.players[1 - seat].computer is Level.EXPERT
    card = reward(profile.cards, match.options.edition, Random(f"{key}/{seat}"), feat=feat)
    if card is None or card.id is None:
        return profile
    return _with_trade(profile, seat, key, Trade((Transfer(1 - seat, card.id),)), Outcome.WON)


def _play_for_cards(match: Match, table: dict[int, Profile], wanted: list[Transfer], count: int) -> set[int]:
    """Makes the trade in `table`, or leaves the winner a claim. Returns the seats that it brings cards to."""
    key, collections = match_key(match), [table[seat].cards if seat in table else None for seat in range(2)]
    done = trade(collections, wanted, count)
    if count < len(wanted) and (winner := match.state.winners[0]) in table and done.made:
        loser = table[1 - winner].id if 1 - winner in table else None
        claim = Claim(key, loser, match.players[1 - winner].name, tuple(card for _giver, card in wanted), count)
        table[winner] = replace(table[winner], claims=(*table[winner].claims, claim))
    else:
        for seat, profile in table.items():
            table[seat] = _with_trade(profile, seat, key, done, outcome_of(match, seat))
    return {1 - transfer.giver for transfer in done.made}


def count_match(match: Match, profiles: Profiles) -> list[Profile]:
    """A profile that is gone, or that has counted this match, is left out, and then no card is traded."""
    key, seats, stake = match_key(match), seated(match.players), terms_of(match).stake
    table = {
        seat: _with_result(profiles[identifier], match, seat)
        for seat, identifier in seats.items()
        if match.over and identifier in profiles and key not in profiles[identifier].counted
    }
    if table and match.game.name == CARD_GAME:
        trading = stake and can_stake(match.players) and len(table) == len(seats)
        paid = _play_for_cards(match, table, *at_stake(match, stake)) if stake and trading else set()
        for seat, profile in table.items():
            if outcome_of(match, seat) is Outcome.WON and seat not in paid:
                table[seat] = _with_reward(profile, match, seat)
    return list(table.values())


def _claimed_from(claim: Claim, profiles: Profiles) -> Collection | None:
    if claim.loser is None:
        return None
    return profiles[claim.loser].cards if claim.loser in profiles else {}


def try_pick(claim: Claim, profiles: Profiles, cards: Sequence[str]) -> Trade:
    """What picking these cards would give, as the loser's collection now stands."""
    return trade((None, _claimed_from(claim, profiles)), [Transfer(_LOSER, card) for card in cards])


def due(claim: Claim, profiles: Profiles) -> int:
    """How many cards the winner can still pick."""
    return min(claim.count, len(try_pick(claim, profiles, claim.cards).made))


def pick(profiles: Profiles, winner: str, key: str, cards: Sequence[str]) -> list[Profile]:
    """Honours a claim, once. Refuses cards that the loser can no longer give."""
    if winner not in profiles or not (claim := profiles[winner].claim(key)) or claim.loser == winner:
        raise Illegal(Fault.PICK_OUTDATED)
    done = try_pick(claim, profiles, cards)
    if not set(cards) <= set(claim.cards) or not len(done.made) == len(cards) == due(claim, profiles):
        raise Illegal(Fault.PICK_OUTDATED)
    if len(cards) < claim.count:
        done = try_pick(claim, profiles, [*cards, *(card for card in claim.cards if card not in cards)])
    paid = replace(profiles[winner], claims=tuple(other for other in profiles[winner].claims if other != claim))
    changed = [_with_trade(paid, _WINNER, key, done, Outcome.WON)]
    if claim.loser is not None and claim.loser in profiles:
        changed.append(_with_trade(profiles[claim.loser], _LOSER, key, done, Outcome.LOST))
    return changed
