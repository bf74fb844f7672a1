"""The computer players of Sword."""

from random import Random

from jeux.thinking import Checkpoint, Mind, Regret
from regles.sword.model import SUIT_OF, SWORD, Cards, Move, Suit, Verb, View, next_suit
from regles.sword.turn import legal, next_player


def _to_lay(sword: Cards) -> list[Suit]:
    return [SUIT_OF[part] for part in SWORD[len(sword) :]]


def _harm(view: View, move: Move) -> tuple[bool, bool, int, int]:
    assert move.card
    seat, suit = view.mover(), move.card.suit
    theirs = _to_lay(view.swords[next_player(view.swords, seat)])
    spare = sum(card.suit is suit for card in view.hands[seat] or ()) - _to_lay(view.swords[seat]).count(suit)
    wait = theirs.index(suit) if suit in theirs else len(SWORD)
    return spare <= 0, wait == 0, -wait, -spare


class SwordMind(Mind[View, Move]):
    def easy(self, view: View, rng: Random) -> Move:
        return rng.choice(legal(view))

    def normal(self, view: View, rng: Random) -> Move:
        moves = legal(view)
        return moves[0] if moves[0].verb is Verb.LAY else min(moves, key=lambda move: _harm(view, move))

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        checkpoint()
        return self.normal(view, rng)

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """Handing the next player the very suit that they needed and did not hold."""
        rival = next_player(view.swords, view.mover())
        wanted = next_suit(view.swords[rival])
        if move.verb is not Verb.GIVE or not move.card or move.card.suit is not wanted:
            return None
        others = [other for other in legal(view) if other.card and other.card.suit is not wanted]
        if not others or any(card.suit is wanted for card in view.hands[rival] or ()):
            return None
        return Regret(1, min(others, key=lambda other: _harm(view, other)))


MIND = SwordMind()
