"""Every colour, by its role. Pictures name roles only, so a theme is one column of this table."""

from math import dist

# role: (dark, light, sixteen colours, no colour)
# The last column holds attributes: those of a pen, or "reverse" for a paper that must stand out.
ROLES: dict[str, tuple[str, str, str, str]] = {
    # Papers
    "base": ("#10161d", "#f7f4ec", "black", ""),
    "panel": ("#1b2531", "#e9e3d5", "black", ""),
    "raised": ("#2c3b4d", "#d6cdb8", "blue", "reverse"),
    "mark": ("#ffd166", "#ffd166", "bright_yellow", "reverse"),
    "alarm": ("#8f1d1d", "#a32020", "red", "reverse"),
    # Pens on those
    "text": ("#e8edf2", "#1d232b", "bright_white", ""),
    "dim": ("#9aa9bb", "#565f6b", "white", "dim"),
    "line": ("#4a5b70", "#a59c88", "bright_black", "dim"),
    "accent": ("#ffd166", "#644000", "bright_yellow", "bold"),
    "good": ("#6ee0b0", "#0b6644", "bright_green", ""),
    "bad": ("#ff9480", "#ad2415", "bright_red", "bold"),
    # Pens that are the same in both themes, for cards, tiles and marks
    "ink": ("#15181c", "#15181c", "black", ""),
    "white": ("#ffffff", "#ffffff", "bright_white", ""),
    "silver": ("#d3dbe4", "#d3dbe4", "white", ""),
    "gold": ("#ffd166", "#ffd166", "bright_yellow", "bold"),
    # Players, in the order of `Colour`. Blue against orange stays apart for every common kind of colour blindness.
    "seat0": ("#8ec1ff", "#12509e", "bright_cyan", ""),
    "seat1": ("#ffb077", "#9c4100", "bright_yellow", ""),
    "seat2": ("#9fe3b4", "#12663c", "bright_green", ""),
    "seat3": ("#f2a6d4", "#96266c", "bright_magenta", ""),
    "seat4": ("#e9e68a", "#5f5c00", "bright_white", ""),
    "seat5": ("#bfb2ff", "#5136b3", "bright_red", ""),
    "seat6": ("#6fe0dc", "#00626b", "cyan", ""),
    "seat7": ("#ff8f8f", "#b01c1c", "white", ""),
    # Triple Triad
    "card0": ("#1d4c8c", "#1d559e", "blue", ""),
    "card1": ("#87390d", "#9a420d", "red", ""),
    "edge0": ("#8ec1ff", "#a9d0ff", "bright_cyan", ""),
    "edge1": ("#ffb077", "#ffc599", "bright_yellow", ""),
    "deep0": ("#0f2850", "#123566", "black", ""),
    "deep1": ("#481c05", "#5c2506", "black", ""),
    "halo0": ("#a9d4ff", "#8cc4ff", "bright_cyan", "reverse"),
    "halo1": ("#ffc9a8", "#ffb48a", "bright_white", "reverse"),
    "jade": ("#8fdcb4", "#8fdcb4", "bright_green", ""),
    "gleam": ("#fff0b8", "#fff0b8", "bright_yellow", ""),
    "fire": ("#ff9272", "#b02e0c", "bright_red", ""),
    "ice": ("#a3e6ff", "#0a6585", "bright_cyan", ""),
    "thunder": ("#ffe866", "#6e5e00", "bright_yellow", ""),
    "earth": ("#dcb084", "#74481d", "yellow", ""),
    "poison": ("#d9a6ff", "#7127a8", "bright_magenta", ""),
    "wind": ("#a8eda0", "#24691c", "bright_green", ""),
    "water": ("#8fb6ff", "#1c49b5", "cyan", ""),
    "holy": ("#ffffff", "#4d4d4d", "bright_white", ""),
    "primal": ("#ff9fb2", "#a3203f", "bright_magenta", ""),
    "scion": ("#63e3d0", "#00626b", "bright_cyan", ""),
    "beastman": ("#a8eda0", "#24691c", "bright_green", ""),
    "garlean": ("#c5cfff", "#3d4699", "white", ""),
    # The cloth under Triominos and Sword
    "felt": ("#12352a", "#27614b", "black", ""),
    "ghost": ("#2f7d5f", "#358566", "green", ""),
    "chalk": ("#a5d6bd", "#d5f0e2", "bright_white", ""),
    "chosen": ("#7be8b8", "#7be8b8", "bright_cyan", "reverse"),
    # Tiles, and each number's own colour: light at a corner, dark on a tile
    "ivory": ("#f5edd8", "#fffaf0", "bright_white", "reverse"),
    "sand": ("#c9b584", "#d2bf90", "white", "reverse"),
    "faded": ("#8d939b", "#9aa39d", "bright_black", ""),
    "amber": ("#d9a032", "#d9a032", "yellow", "reverse"),
    "wrong": ("#ffab9b", "#ffab9b", "bright_yellow", "reverse"),
    "tray": ("#10161d", "#1b2531", "black", ""),
    "slot": ("#222e3c", "#2c3b4d", "black", ""),
    "corner0": ("#ffffff", "#ffffff", "bright_white", ""),
    "corner1": ("#86bdff", "#86bdff", "bright_cyan", ""),
    "corner2": ("#7fe39a", "#7fe39a", "bright_green", ""),
    "corner3": ("#ff8f80", "#ff8f80", "bright_red", ""),
    "corner4": ("#dcaaff", "#dcaaff", "bright_magenta", ""),
    "corner5": ("#ffd166", "#ffd166", "bright_yellow", ""),
    "corner6": ("#63e3e3", "#63e3e3", "white", ""),
    "digit0": ("#26292e", "#26292e", "black", ""),
    "digit1": ("#0b4fc4", "#0b4fc4", "blue", ""),
    "digit2": ("#0c6630", "#0c6630", "black", ""),
    "digit3": ("#b81d1d", "#b81d1d", "red", ""),
    "digit4": ("#6d1ba3", "#6d1ba3", "magenta", ""),
    "digit5": ("#804400", "#804400", "black", ""),
    "digit6": ("#00626b", "#00626b", "blue", ""),
    # Swords
    "steel": ("#f1f5f9", "#f8fafc", "bright_white", "reverse"),
    "iron": ("#c3cedb", "#ccd6e2", "white", "reverse"),
    "brass": ("#f0c75e", "#f0c75e", "bright_yellow", "reverse"),
    "bronze": ("#deb045", "#deb045", "yellow", "reverse"),
    "leather": ("#e8c39e", "#e8c39e", "bright_white", "reverse"),
    "hide": ("#d6a97c", "#d6a97c", "white", "reverse"),
    "umber": ("#a06a42", "#a06a42", "yellow", "reverse"),
    "red": ("#a81212", "#a81212", "red", ""),
    # The empty places of a sword, red or black like the suit that they wait for, and a red suit's pen on them
    "garnet": ("#83303c", "#6e202c", "red", ""),
    "wine": ("#6d2530", "#581822", "red", ""),
    "slate": ("#4b5a6e", "#2b3442", "bright_black", ""),
    "flint": ("#3d4a5c", "#1f2631", "bright_black", ""),
    "rose": ("#ffa9a9", "#ffb8b8", "bright_white", ""),
}

# With 256 colours, the roles whose nearest colour would lose its hue or its contrast: (dark, light).
_EIGHT_BIT = {
    "base": (233, 231),
    "dim": (248, 240),
    "chalk": (152, 195),
    "card0": (25, 25),
    "card1": (130, 130),
    "deep0": (17, 17),
    "deep1": (52, 52),
    "felt": (23, 23),
    "ghost": (29, 29),
    "ivory": (230, 230),
    "sand": (187, 187),
    "tray": (233, 234),
    "slot": (236, 237),
    "leather": (223, 223),
    "garnet": (88, 88),
    "wine": (52, 52),
    "slate": (240, 237),
    "flint": (238, 235),
    "digit2": (22, 22),
    "digit5": (94, 94),
}


def _blend(start: str, end: str, share: float) -> str:
    parts = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(first + (last - first) * share) for first, last in parts).hex()


def _add_shades(role: str, brightest: str, steps: int) -> None:
    """From "role+1" up. With fewer colours they are all the role itself."""
    dark, light, *others = ROLES[role]
    for step in range(1, steps + 1):
        shades = (_blend(start, brightest, step / steps) for start in (dark, light))
        ROLES[f"{role}+{step}"] = (next(shades), next(shades), others[0], others[1])
        _EIGHT_BIT[f"{role}+{step}"] = _EIGHT_BIT[role]


_add_shades("card0", "#3273cc", 6)
_add_shades("card1", "#b85a14", 6)
_add_shades("tray", "#45463c", 3)  # a spotlight
# A card is dark in both themes, so a sign on it keeps its light colour.
_KINDS = "fire ice thunder earth poison wind water holy primal scion beastman garlean"
ROLES |= {f"{kind}_sign": (ROLES[kind][0], ROLES[kind][0], *ROLES[kind][2:]) for kind in _KINDS.split()}
# A player's colour as a paper, or as a pen on the dark of a stage.
ROLES |= {f"band{n}": (ROLES[f"seat{n}"][0], ROLES[f"seat{n}"][0], ROLES[f"seat{n}"][2], "reverse") for n in range(8)}
ROLES["holy_sign"] = ROLES["gleam"]  # white is for the ranks
# In large print, a paper on which neither white nor black would stand out gives way to another, with its shades.
ROLES |= {
    "navy": ("#17407a", "#17407a", "blue", ""),
    "rust": ("#752f08", "#752f08", "red", ""),
    "forest": ("#12352a", "#12352a", "black", ""),
    "fern": ("#1f5c44", "#1f5c44", "green", ""),
}
_EIGHT_BIT |= {"navy": (19, 19), "rust": (88, 88), "forest": (235, 235), "fern": (22, 22)}
LARGE_PRINT = {"card0": "navy", "card1": "rust", "felt": "forest", "ghost": "fern", "faded": "iron", "dim": "text"}
_CUBE = (0, 95, 135, 175, 215, 255)


def eight_bit(role: str, column: int) -> int:
    """The nearest of the 256 colours. Rich's own conversion turns every dark grey-blue into navy."""
    if role in _EIGHT_BIT:
        return _EIGHT_BIT[role][column]
    wanted = bytes.fromhex(ROLES[role][column][1:])
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in wanted)
    grey = min(max(round((sum(wanted) / 3 - 8) / 10), 0), 23)
    candidates = {
        16 + 36 * red + 6 * green + blue: (_CUBE[red], _CUBE[green], _CUBE[blue]),
        232 + grey: (8 + 10 * grey,) * 3,
    }
    return min(candidates, key=lambda index: dist(candidates[index], wanted))
