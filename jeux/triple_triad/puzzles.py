"""Triple Triad's puzzles: with both hands face up, find the move that wins against best play."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from random import Random

from jeux.computer import best_reply
from jeux.match import Match
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, Regret, never_abandon
from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.computer.player import COMPUTER_PLAYER
from jeux.triple_triad.game import GAME
from jeux.triple_triad.ideas import COMBO, RECAPTURE, showing
from jeux.triple_triad.solver.grid import CARDS, Node
from jeux.triple_triad.solver.search import Search, empty_cells, score
from jeux.triple_triad.solver.world import World
from regles.triple_triad.model import ACE, HAND, Card, CardType, Move, View
from regles.triple_triad.options import Edition, Options, Rule
from regles.triple_triad.rules import RULES

_RULES: dict[str, tuple[Rule, ...]] = {
    RECAPTURE: (),
    Rule.SAME: (Rule.SAME,),
    Rule.SAME_WALL: (Rule.SAME, Rule.SAME_WALL),
    Rule.PLUS: (Rule.PLUS,),
    COMBO: (Rule.SAME, Rule.PLUS),
    **{rule: (rule,) for rule in (Rule.REVERSE, Rule.FALLEN_ACE, Rule.ELEMENTAL, Rule.ASCENSION, Rule.DESCENSION)},
}
_THEMES = {str(theme): str(theme) for theme in _RULES}  # by idea
_SUMS = (COMBO, Rule.ASCENSION, Rule.DESCENSION)  # too much for a child, and over five moves a chore
_UNSUITED: dict[int, Sequence[str]] = {1: (Rule.SAME_WALL, *_SUMS), 2: (), 3: _SUMS}  # by level
_EMPTY_CELLS = {1: 3, 2: 4, 3: 5}  # by level
_GREED_MAY_WIN = {1: 0.5, 2: 0.15, 3: 0}  # the share of the puzzles in which a move that takes most may be a solution
_PATIENCE = 120  # deals, after which a gentle puzzle lets such a move win, to be ready within a second
_FILLINGS = 20  # tried for each deal
_WIN = HAND + 1


@cache
def _cards(theme: str, kind: CardType) -> list[Card]:
    """Those that give the theme something to act on."""
    cards = cards_of(Edition.FF8 if theme == Rule.ELEMENTAL else Edition.FF14)
    match theme:
        case Rule.SAME_WALL:
            return [card for card in cards if ACE in card.ranks]
        case Rule.FALLEN_ACE:
            return [card for card in cards if ACE in card.ranks or (1 in card.ranks and card.stars == 4)]
        case Rule.ELEMENTAL:
            return [card for card in cards if card.element and card.stars in (2, 3)]
        case Rule.ASCENSION | Rule.DESCENSION:
            typed, untyped = ([x for x in cards if x.stars in (2, 3) and x.type is each] for each in (kind, None))
            return [*typed, *untyped[-len(typed) :]]
        case Rule.SAME | "combo":
            return [card for card in cards if min(card.ranks) >= 4 and max(card.ranks) <= 8]
    return [card for card in cards if card.stars in (2, 3)]


def _dealt(theme: str, rng: Random) -> Match:
    match = Match(GAME, PLAYERS, Options.of([Rule.OPEN, *_RULES[theme]]), rng.getrandbits(48))
    cards = rng.sample(_cards(theme, rng.choice((CardType.PRIMAL, CardType.BEASTMAN))), 2 * HAND)
    match.next_round([cards[:HAND], cards[HAND:]])
    return match


def _is_puzzle(search: Search, node: Node, *, greed_may_win: bool, must_take: bool) -> bool:
    """Whether some moves win, a third of them at most, and counting the captures does not tell which.

    With `must_take`, each of those takes a card.
    """
    plays, winning = search.plays(node), 0
    if not search.reaches(node, _WIN):
        return False
    kept = {play: score(search.grid.after(node, *play)) for play in plays}  # by the other player
    fewest = min(kept.values())
    greedy = {play for play in plays if kept[play] == fewest}
    for play in sorted(plays, key=kept.__getitem__):
        if search.secures(node, play, _WIN):
            winning += 1
            if 3 * winning > len(plays) or (play in greedy and (not greed_may_win or winning == len(greedy))):
                return False
            if must_take and kept[play] == CARDS - score(node):
                return False
    return True


class TripleTriadPuzzles(PuzzleMaker):
    ideas = _THEMES

    def ideas_at(self, level: int) -> Sequence[str]:
        return [idea for idea in self.ideas if idea not in _UNSUITED[level]]

    def make(self, idea: str, level: int, rng: Random, checkpoint: Checkpoint) -> Match:
        """The grid is filled at random in the solver, whose tables serve a whole deal."""
        greed_may_win, deals = rng.random() < _GREED_MAY_WIN[level], count()
        while True:
            if next(deals) == _PATIENCE and level == 1:
                greed_may_win = True
            dealt = _dealt(idea, rng)
            if dealt.to_move == _EMPTY_CELLS[level] % 2:  # the solver has the first seat, whose score is told first
                continue
            world = World(dealt.view(dealt.to_move))
            search = world.search(checkpoint)
            for _filling in range(_FILLINGS):
                checkpoint()
                node, moves = world.root, []
                while len(empty_cells(node)) > _EMPTY_CELLS[level]:
                    card, cell = rng.choice(search.plays(node))
                    node = world.grid.after(node, card, cell)
                    moves.append(Move(card % HAND, cell))
                if _is_puzzle(search, node, greed_may_win=greed_may_win, must_take=level == 1):
                    match = dealt.trial(1, *moves)
                    if self._needs_idea(idea, match, len(match.steps)):
                        return match

    def _needs_idea(self, idea: str, match: Match, start: int) -> bool:
        """Whether every way of winning against our defence shows it."""

        def shows(move: Move) -> bool:
            line = match.trial(len(match.steps), move)
            if showing(idea, line.moves_from(start)):
                return True
            if line.state.board.count(None) < 2:
                return False
            line.play(best_reply(line))
            return self._needs_idea(idea, line, start)

        return all(map(shows, self.solutions(match.view(match.to_move))))

    def solutions(self, view: View) -> list[Move]:
        world = World(view)
        search = world.search(never_abandon)
        return [move for move in RULES.legal(view) if search.secures(world.root, world.play(move), _WIN)]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret:
        found = COMPUTER_PLAYER.regret(view, move, checkpoint)
        assert found
        return found

    showing = staticmethod(showing)


PUZZLES = TripleTriadPuzzles()
