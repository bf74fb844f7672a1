"""What the other players may hold, worked out from the moves that everyone saw."""

from enum import IntEnum, auto
from typing import NamedTuple

from jeux.triominos.computer.layout import BIT, Layout, Tiles, spot, tiles_of, total_of
from regles.triominos.board import Tile
from regles.triominos.model import Action, Lay, View, hand_size
from regles.triominos.options import Draw
from regles.triominos.turn import unseen


class Rival(NamedTuple):
    shown: Tiles
    # For each hidden tile, oldest first, what it may be. Clues pile up on the older ones, so each is within the next.
    hidden: tuple[Tiles, ...]

    @property
    def size(self) -> int:
        return self.shown.bit_count() + len(self.hidden)

    def total(self) -> float:
        """What the hand is worth on average."""
        return total_of(self.shown) + sum([total_of(maybe) / maybe.bit_count() for maybe in self.hidden if maybe])

    def holding(self, tiles: Tiles) -> float:
        """About how many of these are among the hidden tiles."""
        return sum([(maybe & tiles).bit_count() / maybe.bit_count() for maybe in self.hidden if maybe])

    def odds_of_lacking(self, tiles: Tiles) -> float:
        if self.shown & tiles:
            return 0.0
        odds, others = 1.0, ~tiles
        for older, maybe in enumerate(self.hidden):
            if (ways := (maybe & others).bit_count() - older) <= 0:
                return 0.0
            odds *= ways / (maybe.bit_count() - older)
        return odds

    def lacking(self, tiles: Tiles) -> "Rival":
        others = ~tiles
        return Rival(self.shown, tuple([maybe & others for maybe in self.hidden]))

    def having_drawn(self, count: int, maybe: Tiles) -> "Rival":
        return Rival(self.shown, self.hidden + (maybe,) * count)

    def having_laid(self, tile: Tiles) -> "Rival":
        if self.shown & tile:
            return Rival(self.shown ^ tile, self.hidden)
        # Giving up the oldest tile that it can have been claims nothing false about the others.
        index = next((index for index, maybe in enumerate(self.hidden) if maybe & tile), 0)
        return Rival(self.shown, self.hidden[:index] + self.hidden[index + 1 :])


class Habit(IntEnum):
    """What is assumed of a player until their own moves belie it, from the most to the least."""

    TAKES_THE_MOST_POINTS = auto()
    DRAWS_ONLY_WHEN_STUCK = auto()
    FOLLOWS_THE_RULES = auto()


def _denied_by_opening(view: View, seat: int, habit: Habit, layout: Layout) -> Tiles:
    """The tiles that this seat would have opened with, had it held one."""
    opening = Tile.of(next(iter(view.board.tiles.values())))
    if not view.options.scoring.opens_by_lot:
        return tiles_of(tile for tile in BIT if (tile.triple, tile.value) > (opening.triple, opening.value))
    if seat == view.history[0][0] and habit is Habit.TAKES_THE_MOST_POINTS:
        return layout.prices.above(view.options.scoring.tile(opening))
    return 0


def _read(view: View, seat: int, layouts: list[Layout], habit: Habit) -> Rival | None:
    """A hidden hand, or nothing if a player with this habit cannot have made these moves."""
    rival = Rival(0, (layouts[0].left,) * hand_size(view.players))
    rival = rival.lacking(_denied_by_opening(view, seat, habit, layouts[0]))
    only_when_stuck = habit <= Habit.DRAWS_ONLY_WHEN_STUCK or view.options.draw is Draw.WHEN_STUCK
    draws = 0
    for (mover, move), layout in zip(view.history, layouts, strict=False):
        if mover != seat:
            continue
        if move is Action.DRAW:
            draws += 1
        elif draws or move is Action.PASS:
            wanted, misses = layout.wanted(), draws - isinstance(move, Lay)
            if not draws or only_when_stuck:
                rival = rival.lacking(wanted)
            # A tile drawn and kept did not fit; but that clue only nests when the older tiles did not fit either.
            rival = rival.having_drawn(misses, layout.left & ~(wanted if only_when_stuck else 0))
            draws = 0
        elif isinstance(move, Lay):
            tile = BIT[move.tile]
            if not any(maybe & tile for maybe in rival.hidden):
                return None
            rival = rival.having_laid(tile)
            if layout.places and habit is Habit.TAKES_THE_MOST_POINTS:
                rival = rival.lacking(layout.worth_more(layout.points(tile, spot(move.cell))))
    rival = rival.lacking(~tiles_of(unseen(view)))
    return rival if rival.odds_of_lacking(0) else None


def replayed(view: View) -> list[Layout]:
    """The board before each move of the round, then as it is now."""
    layouts = [Layout.empty(view.options)]
    for _, move in view.history:
        layouts.append(layouts[-1].with_tile(BIT[move.tile], spot(move.cell)) if isinstance(move, Lay) else layouts[-1])
    return layouts


def read_rival(view: View, seat: int, layouts: list[Layout]) -> Rival:
    if (hand := view.hands[seat]) is not None:
        return Rival(tiles_of(hand), ())
    readings = (_read(view, seat, layouts, habit) for habit in Habit if view.history)
    return next(filter(None, readings), Rival(0, (tiles_of(unseen(view)),) * view.hand_sizes[seat]))
