"""Exact Triple Triad solver for open hands: negamax, alpha-beta and a transposition table.

`python solve.py FILE...` prints, for each game record, the final scores under best play and one
best move (null once the board is full). Cards are 0-9 (5 * seat + slot), cells are 0-8 row by row,
and sets of either are bit masks.
"""

import json
import sys
from pathlib import Path
from typing import Any

ACE, FULL = 10, 0b111111111
RULES = {"open", "same", "same_wall", "plus", "reverse", "fallen_ace", "elemental", "ascension", "descension", "order"}
CELLS = [col + row for row in "123" for col in "abc"]
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # top, right, bottom, left; side ^ 2 is the facing side
AROUND = [
    [
        (side, cell + 3 * dr + dc)
        for side, (dr, dc) in enumerate(STEPS)
        if 0 <= cell // 3 + dr < 3 and 0 <= cell % 3 + dc < 3
    ]
    for cell in range(9)
]
MEMBERS = [[i for i in range(10) if mask >> i & 1] for mask in range(1 << 10)]
# TOUCHING[cell][mask]: (side, other cell) for each neighbour of `cell` that is in `mask`.
TOUCHING = [[[(side, at) for side, at in around if mask >> at & 1] for mask in range(FULL + 1)] for around in AROUND]


def solve(rules: set[str], deal: dict[str, Any], moves: list[str]) -> tuple[list[int], str | None]:
    """The final scores by seat under best play after `moves`, and one best move."""
    cards = deal["hands"][0] + deal["hands"][1]
    printed = [card["ranks"] for card in cards]
    same, plus, order, reverse = (rule in rules for rule in ("same", "plus", "order", "reverse"))
    elements = deal.get("elements", {}) if "elemental" in rules else {}
    step = ("ascension" in rules) - ("descension" in rules)
    upset = ((ACE, 1) if reverse else (1, ACE)) if "fallen_ace" in rules else None
    beats = [[(a < d if reverse else a > d) or (a, d) == upset for d in range(ACE + 1)] for a in range(ACE + 1)]
    walls = [
        [
            ranks.count(ACE) - sum(ranks[side] == ACE for side, _ in around) if "same_wall" in rules else 0
            for around in AROUND
        ]
        for ranks in printed
    ]

    def effective(card: int, cell: str, played: int) -> list[int]:
        kind, element = cards[card].get("type"), elements.get(cell)
        shift = step * sum(cards[other].get("type") == kind for other in MEMBERS[played]) if kind else 0
        if element:
            shift += 1 if cards[card].get("element") == element else -1
        return [max(1, min(ACE, rank + shift)) for rank in printed[card]]

    # powers[played & typed][card][cell]: the ranks read by the basic rule and by combos.
    typed = sum(1 << i for i, card in enumerate(cards) if step and card.get("type"))
    powers = {
        played: [[effective(card, cell, played) for cell in CELLS] for card in range(10)]
        for played in range(1 << 10)
        if played & typed == played
    }
    board = [0] * 9  # the card on each cell; stale where the cell is empty
    table: dict[int, tuple[int, int]] = {}  # position -> lower and upper bound of its value

    def kept(card: int, cell: int, filled: int, theirs: int, power: list[list[list[int]]]) -> int:
        """The cells the opponent still owns once `card` is put on `cell`."""
        combo = 0
        if same or plus:
            ranks, equal, sums = printed[card], 0, {}
            for side, at in TOUCHING[cell][filled]:
                a, d = ranks[side], printed[board[at]][side ^ 2]
                if same and a == d:
                    equal |= 1 << at
                if plus and a + d in sums:
                    combo |= 1 << at | sums[a + d]
                sums[a + d] = 1 << at
            if equal and equal.bit_count() + walls[card][cell] >= 2:
                combo |= equal
            combo &= theirs
            theirs ^= combo
        chain = 0  # basic captures by the placed card start no combo; later ones extend it
        while True:
            ranks = power[card][cell]
            for side, at in TOUCHING[cell][theirs]:
                if beats[ranks[side]][power[board[at]][at][side ^ 2]]:
                    theirs ^= 1 << at
                    combo |= chain << at
            if not combo:
                return theirs
            cell = MEMBERS[combo][0]
            card, combo, chain = board[cell], combo ^ 1 << cell, 1

    def options(hand: int, other: int, filled: int, theirs: int) -> list[tuple[int, int, int, int]]:
        """(cells the opponent keeps: count, mask; card; cell) for each legal move, most captures first."""
        power = powers[typed & ~(hand | other)]
        return sorted(
            [
                ((left := kept(card, cell, filled, theirs, power)).bit_count(), left, card, cell)
                for card in MEMBERS[hand & -hand if order else hand]
                for cell in MEMBERS[FULL ^ filled]
            ]
        )

    def search(hand: int, other: int, filled: int, theirs: int, layout: int, alpha: int, beta: int) -> int:
        """The final score of the player to move; only a bound if it is not between alpha and beta."""
        if not hand & hand - 1:  # the mover is down to one card: at most one move is left
            if filled == FULL:
                return 10 - theirs.bit_count()
            card, cell = MEMBERS[hand][0], MEMBERS[FULL ^ filled][0]
            return 9 - kept(card, cell, filled, theirs, powers[typed & ~(hand | other)]).bit_count()
        key = layout << 9 | theirs
        low, high = table.get(key, (0, 10))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        best = 0
        for _, left, card, cell in options(hand, other, filled, theirs):
            board[cell], now = card, filled | 1 << cell
            score = 10 - search(
                other,
                hand ^ 1 << card,
                now,
                now ^ left,
                layout | card + 1 << 4 * cell,
                10 - beta,
                10 - max(alpha, best),
            )
            if score > best:
                best = score
                if best >= beta:
                    break
        table[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    seat, filled, theirs = deal["first"], 0, 0
    hand, other = 31 << 5 * seat, 31 << 5 * (1 - seat)
    for text in moves:
        card, cell = 5 * seat + int(text[0]) - 1, CELLS.index(text[2:])
        left = kept(card, cell, filled, theirs, powers[typed & ~(hand | other)])
        board[cell], filled = card, filled | 1 << cell
        seat, hand, other, theirs = 1 - seat, other, hand ^ 1 << card, filled ^ left
    best, move = 10 - theirs.bit_count() if filled == FULL else -1, None
    for _, left, card, cell in options(hand, other, filled, theirs):
        board[cell], now = card, filled | 1 << cell
        score = 10 - search(other, hand ^ 1 << card, now, now ^ left, card + 1 << 4 * cell, 0, 10 - best)
        if score > best:
            best, move = score, f"{card % 5 + 1} {CELLS[cell]}"
    return [10 - best, best] if seat else [best, 10 - best], move


if __name__ == "__main__":
    for path in sys.argv[1:]:
        with Path(path).open(encoding="utf-8") as file:
            record = json.load(file)
        chosen, last = set(record["options"]["rules"]), record["rounds"][-1]
        if chosen - RULES:
            sys.exit(f"{path}: unsupported rules: {', '.join(sorted(chosen - RULES))}")
        scores, best_move = solve(chosen, last["deal"], last["moves"])
        print(json.dumps({"file": path, "scores": scores, "move": best_move}), flush=True)
