"""The computer players of Sword."""

from collections.abc import Callable
from random import Random

from jeux.sword.computer.gifts import choices, plain_move, spare
from jeux.sword.computer.search import best_gift
from jeux.sword.computer.tally import NEEDS, ONE, tally
from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from regles.sword.model import Move, Verb, View, next_suit
from regles.sword.turn import legal, next_player

_SOON = 4  # cards of a sword; the expert itself parts with those needed later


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
        """When a spare card would have done: giving what the next player needed and lacked, or what one needs soon."""
        if move.verb is not Verb.GIVE or not move.card:
            return None
        seat, suit = view.mover(), move.card.suit
        rival, hand, laid = next_player(view.swords, seat), tally(view.hands[seat] or ()), len(view.swords[seat])
        wanted = next_suit(view.swords[rival])
        spares = (x for card, x in choices(view).items() if spare(card, hand, laid) > 0)
        if not (better := next((each for each in spares if each.card and each.card.suit is not wanted), None)):
            return None
        if suit is wanted and not any(card.suit is wanted for card in view.hands[rival] or ()):
            return Regret(1, better)
        needed = spare(ONE[suit], hand, laid) <= 0 and ONE[suit] in NEEDS[laid : laid + _SOON]
        return Regret(1, better, given_up=suit) if needed else None

    def regret_beside_hint(
        self, own: View, face_up: View, move: Move, hint: Callable[[], Move], found: Regret, checkpoint: Checkpoint
    ) -> Regret | None:
        """A player knows what their own sword needs, so that is never hindsight."""
        stands = super().regret_beside_hint(own, face_up, move, hint, found, checkpoint)
        return None if stands and stands.given_up and stands.hindsight else stands

    def alike(self, view: View, one: Move, other: Move) -> bool:
        """Ranks never matter."""
        return one.card.suit is other.card.suit if one.card and other.card else one == other


COMPUTER_PLAYER = SwordComputer()
