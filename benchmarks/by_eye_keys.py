"""Counts the keys that a move takes by eye, once it has been spotted.

    python -m benchmarks.by_eye_keys

Normal players choose the moves. Each is reached the shortest way round the rack, then by its place's letters and Enter.
"""

from statistics import fmean, quantiles

from ecrans.triominos.edges import lettered, round_the_board
from jeux.computer import choose
from jeux.players import Level
from regles.triominos.model import Lay, View
from tests.support.matches import begin

ROUNDS = 200


def keys_for(view: View, lay: Lay) -> int:
    tiles = [view.drawn] if view.drawn else list(view.hands[view.mover()] or ())
    ahead = tiles.index(lay.tile)
    return min(ahead, len(tiles) - ahead) + len(lettered(round_the_board(view.board))[lay.cell]) + 1


def main() -> None:
    for players in (2, 4):
        counts = []
        for seed in range(ROUNDS):
            match = begin("triominos", players, seed, draw="when_stuck", rounds=1)
            while not match.over:
                view = match.view(match.to_move)
                move = choose(match.game, view, Level.NORMAL)
                counts += [keys_for(view, move)] if isinstance(move, Lay) and view.board.tiles else []
                match.play(move)
        mean, most = fmean(counts), quantiles(counts, n=10)[-1]
        print(f"{players} players: {mean:.1f} keys a move; 9 in 10 take {most:.0f} or fewer")


if __name__ == "__main__":
    main()
