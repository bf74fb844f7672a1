"""Best play when every card is known."""

from jeux.triple_triad.solver.exact import Solution, every_value, solve, solve_all

__all__ = ["Solution", "every_value", "solve", "solve_all"]
