"""The fields of `trilude solve`."""

from jeux.triple_triad.solver import solve, solve_all
from regles.field import Json
from regles.triple_triad.model import View


def solution_fields(view: View, every_move: bool) -> Json:
    ranked = solve_all(view) if every_move else []
    best = ranked[0] if ranked else solve(view)
    found: Json = {"scores": best.scores, "move": best.move and str(best.move)}
    return found | {"moves": {str(each.move): each.scores for each in ranked}} if every_move else found
