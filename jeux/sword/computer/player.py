"""The computer players of Sword."""

from random import Random

from jeux.sword.computer.gifts import choices, plain_move, spare
from jeux.sword.computer.search import best_gift
from jeux.sword.computer.tally import ONE, tally
from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from regles.sword.model import Move, Verb, View, next_suit
from regles.sword.turn import legal, next_player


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
        """Handing the next player the very suit that they needed and lacked, when a spare card would have done."""
        seat = view.mover()
        rival = next_player(view.swords, seat)
        wanted = next_suit(view.swords[rival])
        if move.verb is not Verb.GIVE or not move.card or move.card.suit is not wanted:
            return None
        if any(card.suit is wanted for card in view.hands[rival] or ()):
            return None
        hand, laid = tally(view.hands[seat] or ()), len(view.swords[seat])
        spares = (other for card, other in choices(view).items() if card != ONE[wanted] and spare(card, hand, laid) > 0)
        return Regret(1, better) if (better := next(spares, None)) else None

    def alike(self, view: View, one: Move, other: Move) -> bool:
        """Ranks never matter."""
        return one.card.suit is other.card.suit if one.card and other.card else one == other


COMPUTER_PLAYER = SwordComputer()
