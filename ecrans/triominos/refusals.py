"""Triominos' refusals in words."""

from enum import Enum

from ecrans.i18n import N_
from regles.triominos.model import Foul

REASONS: dict[Enum, str] = {
    Foul.NOT_A_TILE: N_("{value} is not a tile: a tile is three digits from 0 to {highest}"),
    Foul.NOT_IN_HAND: N_("{tile} is not in the player's hand"),
    Foul.FLIPPED: N_("{tile} is a mirror image: tiles turn, but never flip"),
    Foul.MUST_OPEN: N_('the round must open with {tile}, written "{move}"'),
    Foul.MUST_OPEN_WITH_ANY: N_('the round must open with a tile, written like "{move}"'),
    Foul.CELL_TAKEN: N_("there is already a tile at {cell}"),
    Foul.NOT_TOUCHING: N_("{tile} at {cell} shares no side with a tile on the table"),
    Foul.DOES_NOT_FIT: N_("{tile} does not fit at {cell}"),
    Foul.MIRROR_IMAGE: N_("{tile} does not fit at {cell}, which takes its mirror image"),
    Foul.ONLY_THE_DRAWN_TILE: N_("after a draw, only the tile just drawn may be laid, not {tile}"),
    Foul.MUST_LAY_DRAWN: N_("the tile just drawn, {tile}, fits and must be laid"),
    Foul.MUST_LAY: N_("the pile is empty and {tile} fits: a player who can lay must"),
    Foul.NOT_STUCK: N_("{tile} fits: only a player who cannot lay draws or passes"),
    Foul.MUST_DRAW: N_("a player passes only after three draws, or when the pile is empty"),
    Foul.PILE_EMPTY: N_("the pile is empty"),
    Foul.THREE_DRAWS: N_("three draws are the most in one turn"),
}
# None names a tile that fits, which someone playing by eye has yet to find.
AT_TABLE: dict[Enum, str] = {
    Foul.MUST_OPEN: N_("the round must open with {tile}"),
    Foul.MUST_OPEN_WITH_ANY: N_("the round opens with a tile from your hand"),
    Foul.DOES_NOT_FIT: N_("its {held} would meet a {met}, and corners that touch must match"),
    Foul.MIRROR_IMAGE: N_("this tile has the right numbers, but as in a mirror: tiles turn, and never flip"),
    Foul.MUST_LAY: N_("one of your tiles fits, so you may not pass"),
    Foul.NOT_STUCK: N_("one of your tiles fits, so you may not draw"),
}
