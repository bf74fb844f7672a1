"""One move of Triominos as its player sees it: whether it is allowed, and what it scores."""

from regles.refusal import Illegal
from regles.triominos.board import ORIGIN, Cell, Tile, box, dashed, differing, fillers, mirror_fits
from regles.triominos.model import (
    Action,
    Bridge,
    Drew,
    Foul,
    Hand,
    Hexagons,
    Laid,
    Lay,
    Move,
    Opened,
    Passed,
    Scored,
    View,
    WentOut,
)
from regles.triominos.options import MOST_DRAWS, Draw


def opener(hands: tuple[Hand, ...]) -> int:
    """The highest triple opens; else the best tile, then the next ones, then the earliest seat."""

    def claim(seat: int) -> tuple[int, list[int]]:
        best_triple = max((tile.value for tile in hands[seat] if tile.triple), default=-1)
        return best_triple, sorted((tile.value for tile in hands[seat]), reverse=True)

    return max(range(len(hands)), key=claim)


def unseen(view: View) -> list[Tile]:
    """The tiles that are neither on the board nor in a hand that this seat sees."""
    seen = {Tile.of(digits) for digits in view.board.tiles.values()}
    seen.update(tile for hand in view.hands for tile in hand or ())
    return [tile for tile in box(view.options.highest) if tile not in seen]


def _hand(view: View) -> Hand:
    return view.hands[view.mover()] or ()


def _lays(view: View) -> list[Lay]:
    hand = _hand(view)
    if not view.board.tiles and view.options.scoring.opens_by_lot:
        return [Lay(tuple(tile), ORIGIN) for tile in hand]
    if not view.board.tiles:
        candidates = [tile for tile in hand if tile.triple] or hand
        best = max(tile.value for tile in candidates)
        return [Lay(tuple(tile), ORIGIN) for tile in candidates if tile.value == best]
    return [Lay(*place) for tile in ((view.drawn,) if view.drawn else hand) for place in view.board.places_for(tile)]


def may_draw(view: View) -> bool:
    """Whether the pile and the count of draws allow one, which everyone can see."""
    return view.pile_size > 0 and view.draws < MOST_DRAWS


def _must_open(view: View, opening: Lay) -> Illegal:
    foul = Foul.MUST_OPEN_WITH_ANY if view.options.scoring.opens_by_lot else Foul.MUST_OPEN
    return Illegal(foul, tile=opening.tile, move=str(opening))


def _obstacle(view: View, action: Action, lays: list[Lay]) -> Illegal | None:
    if not view.board.tiles:
        return _must_open(view, lays[0])
    if view.drawn and lays:
        return Illegal(Foul.MUST_LAY_DRAWN, tile=view.drawn)
    if action is Action.DRAW and not may_draw(view):
        return Illegal(Foul.THREE_DRAWS if view.draws == MOST_DRAWS else Foul.PILE_EMPTY)
    if lays and may_draw(view) and view.options.draw is Draw.WHEN_STUCK:
        return Illegal(Foul.NOT_STUCK, tile=lays[0].tile)
    if action is Action.DRAW:
        return None
    if may_draw(view):
        return Illegal(Foul.MUST_DRAW)
    return Illegal(Foul.MUST_LAY, tile=lays[0].tile) if lays else None


def legal(view: View) -> list[Move]:
    if view.to_move is None or view.seat != view.to_move:
        return []
    lays = _lays(view)
    return [*lays, *(action for action in Action if not _obstacle(view, action, lays))]


def _check_lay(view: View, lay: Lay) -> None:
    tile, board = lay.tile, view.board
    facts = {"tile": dashed(lay.digits), "cell": f"{lay.cell[0]},{lay.cell[1]}"}
    if tile not in _hand(view):
        raise Illegal(Foul.NOT_IN_HAND, **facts)
    if not board.tiles:
        if lay not in (openings := _lays(view)):
            raise _must_open(view, next((each for each in openings if each.tile == tile), openings[0]))
    elif not tile.turns_to(lay.digits):
        raise Illegal(Foul.FLIPPED, **facts)
    elif view.drawn not in (None, tile):
        raise Illegal(Foul.ONLY_THE_DRAWN_TILE, **facts)
    elif lay.cell not in board.places:
        raise Illegal(Foul.CELL_TAKEN if lay.cell in board.tiles else Foul.NOT_TOUCHING, **facts)
    elif mirror_fits(board.places[lay.cell], tile):
        raise Illegal(Foul.MIRROR_IMAGE, **facts)
    elif fillers(board.places[lay.cell]).get(tile) != lay.digits:
        index = differing(board.places[lay.cell], lay.digits)[0]
        raise Illegal(Foul.DOES_NOT_FIT, held=lay.digits[index], met=board.places[lay.cell][index], **facts)


def figure_at(view: View, cell: Cell) -> Hexagons | Bridge | None:
    """What any tile that fits this place would make."""
    seat, board, scoring = view.mover(), view.board, view.options.scoring
    if centres := board.hexagons_closed_by(cell):
        return Hexagons(seat, scoring.hexagons[len(centres) - 1], centres)
    if board.touches_every_corner(cell) and (scoring.bridge_by_two_sides or board.sides_touched(cell) == 1):
        return Bridge(seat, scoring.bridge, cell)
    return None


def gaps_of(view: View) -> dict[Cell, Hexagons | Bridge]:
    """The places that would earn a bonus."""
    return {cell: figure for cell in view.board.places if (figure := figure_at(view, cell))}


def preview(view: View, move: Move) -> tuple[Scored, ...]:
    """The points that the mover can count on. What the other hands pay at the end of a round comes on top."""
    seat, scoring = view.mover(), view.options.scoring
    if isinstance(move, Action):
        if obstacle := _obstacle(view, move, _lays(view)):
            raise obstacle
        if move is Action.DRAW:
            return (Drew(seat, scoring.draw, None),)
        return (Passed(seat, scoring.passing_after(view.draws), view.draws),)

    _check_lay(view, move)
    tile, board = move.tile, view.board
    events: list[Scored] = [Laid(seat, scoring.tile(tile), move.digits, move.cell, scoring.any_tile is None)]
    if not board.tiles:
        bonus = 0 if not tile.triple else scoring.triple if tile.value else scoring.triple_zero
        events.append(Opened(seat, bonus, scoring.opens_by_lot))
    elif figure := figure_at(view, move.cell):
        events.append(figure)
    if view.hand_sizes[seat] == 1:
        events.append(WentOut(seat, scoring.going_out))
    return tuple(events)


def points_of(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move))
