"""Reading a rack of Triominos off the screen, as a player would."""

from regles.triominos.board import Tile


def read_rack(sitting):
    """The three numbers that are drawn in each tile's place, which must be its own and no neighbour's."""
    picture = sitting.screen.query_one("#hand")
    tiles = []
    for spot in picture.canvas.spots:
        rows = sitting.cells[picture.region.y + spot.top : picture.region.y + spot.bottom]
        letters = (letter for row in rows for letter, _style in row[spot.left : spot.right])
        tiles.append(Tile.of(tuple(int(letter) for letter in letters if letter.isdigit())))
    return tiles
