"""Best play when every card is known."""

from jeux.triple_triad.solver.exact import Solution, Unsolvable, every_value, solve, solve_all

__all__ = ["Solution", "Unsolvable", "every_value", "solve", "solve_all"]
