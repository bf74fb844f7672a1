"""The expert's search: it deals the unseen cards many times over, and plays each gift out to the end of the round."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean

from jeux.sword.computer.gifts import plain_gift, shrewd_gift
from jeux.sword.computer.hands import likely_hands
from jeux.sword.computer.tally import CARDS, COUNT, FINISHED, NEEDS, Tally, count
from jeux.thinking import Checkpoint
from regles.sword.model import IDLE_TURNS, PLAYERS, View
from regles.sword.turn import is_idle

BATCH, BATCHES = 60, 25  # deals; after each batch, a gift that is clearly behind is dropped
CLEARLY = 2.3  # standard errors
GOLD_A_ROUND = 1.8  # how far a round's luck moves the scores, roughly


def play_out(view: View, gift: Tally, hands: list[Tally], pile: list[Tally]) -> list[int]:
    """The gold won in the rest of the round after this gift. Uses up `hands`, and `pile` from its end."""
    seat, laid, gold = view.mover(), [len(sword) for sword in view.swords], [0] * PLAYERS
    following = [(giver + 1 + (laid[(giver + 1) % PLAYERS] == FINISHED)) % PLAYERS for giver in range(PLAYERS)]
    idle = view.idle + 1 if is_idle(view) else 0
    strategies = [shrewd_gift if giver == seat else plain_gift for giver in range(PLAYERS)]
    while idle < IDLE_TURNS:
        hands[seat] += (pile.pop() if pile else 0) - gift
        seat = following[seat]
        hands[seat] += gift
        # This repeats only after a sword is finished, when the turn moves on with no gift and no draw.
        while hands[seat] // (needed := NEEDS[laid[seat]]) & COUNT:
            hands[seat] -= needed
            laid[seat] += 1
            idle = 0
            if laid[seat] < FINISHED:
                break
            gold[seat] = PLAYERS * FINISHED - sum(laid)
            if laid.count(FINISHED) > 1:
                return gold
            following[seat - 1] = following[seat]
            seat = following[seat]
        else:
            idle = 0 if pile else idle + 1
        gift = strategies[seat](hands[seat], laid[seat], laid[following[seat]])
    return gold


def _chances(view: View, gold: Sequence[int]) -> float:
    """Of winning the match, if the round ends on this gold."""
    scores = [score + coins for score, coins in zip(view.scores, gold, strict=True)]
    mine, best = scores[view.mover()], max(scores)
    if spread := GOLD_A_ROUND * sqrt(view.options.rounds - view.round):
        chances = 1 / sum(exp((score - mine) / spread) for score in scores)
    else:
        chances = (mine == best) / scores.count(best)
    # Gold still counts a little once the match is as good as won or lost.
    return chances + 0.002 * (mine - fmean(scores))


def _clearly_behind(results: list[float], best: list[float]) -> bool:
    gaps = [ahead - result for ahead, result in zip(best, results, strict=True)]
    mean = fmean(gaps)
    return mean >= CLEARLY * sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)


def best_gift(view: View, choices: Sequence[Tally], rng: Random, checkpoint: Checkpoint) -> Tally:
    """The first of the choices wins a tie."""
    ways = likely_hands(view, checkpoint)
    deals = rng.choices(ways, [odds for _, _, odds in ways], k=BATCH * BATCHES)
    results: dict[Tally, list[float]] = {gift: [] for gift in choices}
    known: dict[tuple[int, ...], float] = {}
    for number, (hands, in_pile, _) in enumerate(deals, 1):
        checkpoint()
        pile = [card for card in CARDS for _ in range(count(in_pile, card))]
        pile.sort(key=lambda _: rng.random())
        for gift, chances in results.items():
            gold = tuple(play_out(view, gift, list(hands), pile.copy()))
            if gold not in known:
                known[gold] = _chances(view, gold)
            chances.append(known[gold])
        if number % BATCH == 0:
            best = max(results.values(), key=sum)
            results = {gift: own for gift, own in results.items() if own is best or not _clearly_behind(own, best)}
            if len(results) == 1:
                break
    return max(results, key=lambda gift: sum(results[gift]))
