"""Keys that open and close every kind of screen, for sending in one burst.

Each tour starts at home with nothing saved, and its last screen depends on all its keys.
"""

TOURS = {
    "lessons": ("down down right enter down enter ? escape h enter q down enter h enter", "Well done!"),
    "book": ("? s m u r escape escape right ? s h e x enter", "hexagon"),
    "lists": (
        "up left enter enter f down enter escape left enter escape right enter down enter escape "
        "enter end enter down right escape n A enter escape ctrl+p s w o r d enter",
        "Sword · new match",
    ),
    "profile": ("up left enter down enter enter Z o e enter escape enter down enter", "Zoe"),
}
# From Sword's setup screen.
AT_THE_TABLE = (
    "down enter ctrl+u Z o e enter up enter space l escape ? c down enter escape m escape enter space ctrl+p l o g "
    "enter escape u enter space enter q enter space l",
    "Player 3 takes back Player 2's move",
)
