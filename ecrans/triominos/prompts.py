"""What the Triominos table tells the player who is to move."""

from ecrans.drawing.text import Text
from ecrans.i18n import _, _n
from ecrans.triominos.choice import ByEye, Cursor, Guided
from ecrans.triominos.words import spelled_out
from regles.triominos.board import Tile
from regles.triominos.model import Action, Lay, View
from regles.triominos.options import MOST_DRAWS
from regles.triominos.turn import preview


def status(view: View) -> str:
    options, pile = view.options, _("Pile {count}", count=view.pile_size)
    if options.rounds:
        return f"{_('Round {number} of {count}', number=view.round, count=options.rounds)} · {pile}"
    goal = _("LAST ROUND") if view.last_round else _("Target {target} points", target=options.target)
    return " · ".join((_("Round {number}", number=view.round), goal, pile))


def instruction(choice: Guided, cursor: Cursor) -> str:
    view = choice.view
    if not view.board.tiles:
        return _("you open the round.")
    if not cursor.tile:
        return _("draw a tile.") if choice.instead is Action.DRAW else _("you must pass.")
    if isinstance(choice, ByEye):
        return _("find a place for the tile that you drew.") if view.drawn else _("find a tile and its place.")
    return _("lay the tile that you drew.") if view.drawn else _("choose a tile and its place.")


def cost_of_not_laying(choice: Guided) -> str:
    view, scoring = choice.view, choice.view.options.scoring
    if choice.instead is Action.PASS:
        if points := scoring.passing_after(view.draws):
            return _("No draw is left, and passing costs {count} points.", count=-points)
        return _("No draw is left, and passing is free.")
    left = min(MOST_DRAWS - view.draws, view.pile_size)
    if not scoring.draw:
        return _n("You may draw {count} tile, for free.", "You may draw up to {count} tiles, for free.", left)
    return _n(
        "You may draw {count} tile, which costs {points} points.",
        "You may draw up to {count} tiles, which cost {points} points each.",
        left,
        points=-scoring.draw,
    )


def _place(choice: Guided, lay: Lay) -> str:
    view, cells = choice.view, choice.cells(lay.tile)
    if view.board.tiles:
        return _("Place {number} of {count}: ", number=cells.index(lay.cell) + 1, count=len(cells))
    if view.options.scoring.opens_by_lot:
        return _("You were drawn by lot, and may lay any tile: ")
    return _("You hold the highest triple: ") if lay.tile.triple else _("No triple, and yours is the best tile: ")


def detail(choice: Guided, cursor: Cursor, *, in_puzzle: bool) -> Text:
    view, lay = choice.view, choice.lay(cursor)
    if isinstance(choice, ByEye) and cursor.tile:
        if lay:
            how = _("Enter tries {tile} here. A wrong try costs nothing.", tile=lay.tile)
        else:
            how = _("Type the letters of a place for {tile}, or click it.", tile=cursor.tile)
        stuck = _("If nothing fits, d draws.") if choice.instead is Action.DRAW else _("If nothing fits, d passes.")
        return how if in_puzzle else f"{how} {stuck}"
    if lay:
        return (_place(choice, lay), "accent"), (spelled_out(preview(view, lay)), "text")
    if view.drawn:
        return f"{_('You drew {tile}, which fits nowhere.', tile=view.drawn)} {cost_of_not_laying(choice)}"
    return (
        cost_of_not_laying(choice) if choice.lays else f"{_('None of your tiles fits.')} {cost_of_not_laying(choice)}"
    )


def why_not(view: View, tile: Tile) -> str:
    """For a tile that cannot be taken."""
    if not view.board.tiles:
        return _("A round opens with the highest triple, or else with the best tile.")
    if view.drawn not in (None, tile):
        return _("After a draw, only the tile just drawn may be laid.")
    return _("{tile} fits nowhere: every corner that it touches must match.", tile=tile)


def draw_anyway() -> str:
    return _("You have a tile that fits. Draw anyway? You could then lay only the tile drawn.")
