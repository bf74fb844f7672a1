"""From a seat's view to the numbered cards of a search, and back."""

from collections.abc import Sequence
from random import Random

from jeux.thinking import Checkpoint
from jeux.triple_triad.solver.grid import EMPTY_LAYOUT, LAID, Grid, Node
from jeux.triple_triad.solver.search import Play, Search
from regles.triple_triad.model import Card, Move, View
from regles.triple_triad.options import Rule


def hidden_slots(view: View) -> list[int]:
    """The opponent's cards that the mover cannot see."""
    opponent = 1 - view.mover()
    return [slot for slot in view.held[opponent] if view.hands[opponent][slot] is None]


class World:
    """A view with every card named: `guesses` stand for the hidden ones.

    The mover's cards are numbered first, so a play means the same in every world made from one view.
    """

    def __init__(self, view: View, guesses: Sequence[Card] = ()) -> None:
        if sum(card is not None for hand in view.hands for card in hand) + len(guesses) != sum(map(len, view.held)):
            raise ValueError("both hands must be face up")
        seat, unseen = view.mover(), iter(guesses)
        self._view, self._slots = view, view.held[seat]
        cards = [view.hands[holder][slot] or next(unseen) for holder in (seat, 1 - seat) for slot in view.held[holder]]
        self._hands = range(len(self._slots)), range(len(self._slots), len(cards))
        layout, cells = EMPTY_LAYOUT, [0, 0]
        for cell, owned in enumerate(view.board):
            if owned:
                layout += LAID[cell][len(cards)]
                cells[owned.owner] += 1 << cell
                cards.append(owned.card)
        hand, other = (sum(1 << card for card in held) for held in self._hands)
        self.grid = Grid(view.options, view.elements, cards)
        self.root: Node = hand, other, layout, cells[seat], cells[1 - seat]

    def search(self, checkpoint: Checkpoint) -> Search:
        return Search(self.grid, self._hands if Rule.ORDER in self._view.options else None, checkpoint)

    def shuffled_search(self, rng: Random, checkpoint: Checkpoint) -> Search:
        """Under Chaos: a search of one of the orders in which the cards may come."""
        mine, theirs = (rng.sample(hand, len(hand)) for hand in self._hands)
        mine.sort(key=lambda card: self._slots[card] != self._view.forced)
        return Search(self.grid, (mine, theirs), checkpoint)

    def move(self, play: Play) -> Move:
        return Move(self._slots[play[0]], play[1])

    def play(self, move: Move) -> Play:
        return self._slots.index(move.slot), move.cell
