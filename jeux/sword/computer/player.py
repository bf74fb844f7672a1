"""The computer players of Sword."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from random import Random

from msgspec.structs import replace

from jeux.sword.computer.gifts import choices, plain_move, spare
from jeux.sword.computer.search import best_gift
from jeux.sword.computer.tally import FINISHED, NEEDS, ONE, Tally, count, tally
from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from regles.sword.model import Move, Verb, View, next_suit
from regles.sword.turn import legal, next_player

_LONG_WAIT = 3  # turns


def _need(card: Tally, hand: Tally, laid: int) -> int:
    """The place in the sword that would lack this card if it were given. Past the end for a spare one."""
    places = [place for place in range(laid, FINISHED) if NEEDS[place] == card]
    return places[count(hand, card) - 1] if spare(card, hand, laid) <= 0 else FINISHED


class SwordComputer(ComputerPlayer[View, Move]):
    def easy(self, view: View, rng: Random) -> Move:
        """Any card, without a thought for the next player; but it keeps the suit that it needs next when it can."""
        moves, needed = legal(view), next_suit(view.swords[view.mover()])
        return rng.choice([move for move in moves if move.card and move.card.suit is not needed] or moves)

    def normal(self, view: View, rng: Random) -> Move:
        return plain_move(view)

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return self.normal(view, rng)
        return moves[best_gift(view, list(moves), rng, checkpoint)]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """Giving what the next player needed and lacked, or what one needs sooner than another card in hand."""
        if move.verb is not Verb.GIVE or not move.card:
            return None
        seat, suit = view.mover(), move.card.suit
        rival, hand, laid = next_player(view.swords, seat), tally(view.hands[seat] or ()), len(view.swords[seat])
        wanted = next_suit(view.swords[rival])
        others = {card: each for card, each in choices(view).items() if card not in (ONE[suit], wanted and ONE[wanted])}
        if not (card := max(others, key=lambda card: _need(card, hand, laid), default=0)):
            return None
        feeds = suit is wanted and not any(each.suit is wanted for each in view.hands[rival] or ())
        if feeds and spare(card, hand, laid) > 0:
            return Regret(1, others[card])
        needed = _need(ONE[suit], hand, laid) < _need(card, hand, laid)
        proposed = self.alike(view, move, plain_move(view))  # a table marks it as the best gift
        return Regret(1, others[card], given_up=suit) if needed and not proposed else None

    def borne_out(self, regret: Regret, move: Move, later: Iterable[View]) -> Regret | None:
        """A card that was given up is no loss if another came in time, and none once it has come back."""
        if not regret.given_up:
            return regret
        away = takewhile(lambda view: move.card not in (view.hands[view.mover()] or ()), later)
        stuck = (view for view in away if view.may_lay and legal(view)[0].verb is not Verb.LAY)
        waits = sum(next_suit(view.swords[view.mover()]) is regret.given_up for view in stuck)
        return replace(regret, waits=waits) if waits else None

    def is_blunder(self, view: View, regret: Regret) -> bool:
        return regret.waits >= _LONG_WAIT

    def regret_beside_hint(
        self, own: View, face_up: View, move: Move, hint: Callable[[], Move], found: Regret, checkpoint: Checkpoint
    ) -> Regret | None:
        """A player knows what their own sword needs, so that is never hindsight."""
        stands = super().regret_beside_hint(own, face_up, move, hint, found, checkpoint)
        return None if stands and stands.given_up and stands.hindsight else stands

    def standing(self, view: View, checkpoint: Checkpoint) -> tuple[int, ...]:
        """In a single round, no coin moves until a sword is whole."""
        return tuple(map(len, view.swords)) if view.options.rounds == 1 else view.scores

    def alike(self, view: View, one: Move, other: Move) -> bool:
        """Ranks never matter."""
        return one.card.suit is other.card.suit if one.card and other.card else one == other


COMPUTER_PLAYER = SwordComputer()
