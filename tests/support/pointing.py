"""Finding on the table what a player would point at, and playing a move with the mouse alone."""

from ecrans.triominos.table import BoardCell
from ecrans.triple_triad.grid import GridCell
from ecrans.triple_triad.hand import HandSlot
from regles.sword.model import Verb
from regles.triominos.model import Lay
from regles.triple_triad.model import Move as Placing


def spot_of(sitting, target):
    """The column and row of a cell that answers for this target, or None if none is in sight."""
    for picture in sitting.screen.table_widget.children:
        canvas = picture.canvas
        spots = [spot for spot in canvas.spots if type(spot.target) is type(target) and spot.target == target]
        cells = [(x, y) for spot in spots for y in range(spot.top, spot.bottom) for x in range(spot.left, spot.right)]
        if cells := [cell for cell in cells if canvas.target_at(*cell) == target]:
            x, y = cells[len(cells) // 2]
            return picture.region.x + x, picture.region.y + y
    return None


def point_and_click(sitting, target):
    spot = spot_of(sitting, target)
    assert spot, f"{target} is not in sight:\n{sitting.text}"
    return sitting.hover(spot).click(spot)


def play_by_mouse(sitting):
    """Plays a legal move on the board or in the hand, and in the footer only if it has no piece."""
    match = sitting.match
    count, legal = len(match.steps), match.legal()
    move = next((move for move in legal[::-1] if isinstance(move, Lay)), legal[-1])
    if isinstance(move, Placing):
        point_and_click(
            point_and_click(sitting, HandSlot(sitting.screen.table.view.to_move, move.slot)), GridCell(move.cell)
        )
    elif isinstance(move, Lay):
        point_and_click(sitting, move.tile)
        lays = (lay for lay in legal if isinstance(lay, Lay) and lay.tile == move.tile)
        move = next(lay for lay in lays if spot_of(sitting, BoardCell(lay.cell)))
        point_and_click(sitting, BoardCell(move.cell))
    elif getattr(move, "verb", Verb.PASS) is not Verb.PASS:
        move = sitting.screen.table.moves[move.card.suit]  # any card of the suit will do
        point_and_click(sitting, move.card.suit)
    else:
        sitting.click(f"Enter {str(move).title()}")
    made, *unasked = match.steps[count:]
    assert made.move == move and all(match.game.is_forced(step.events) for step in unasked), sitting.text
