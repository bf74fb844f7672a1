"""Best play when every card is known."""

from jeux.triple_triad.solver.exact import Solution, Unsolvable, solve

__all__ = ["Solution", "Unsolvable", "solve"]
