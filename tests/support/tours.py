"""Keys that open and close every kind of screen, for sending in one burst.

Each tour starts at home with nothing saved, and its last screen depends on all its keys.
"""

TOURS = {
    "lessons": ("down enter down enter ? escape h enter q down enter h enter", "Well done!"),
    "book": ("? s m u r escape escape right ? s h e x enter", "hexagon"),
    "lists": (
        "down right right enter f down enter escape right enter f escape d escape escape right enter escape "
        "right enter down right escape ctrl+p s w o r d enter",
        "Sword · new match",
    ),
    "profile": ("down left left enter enter Z o e enter right enter escape up right enter down enter", "Zoe"),
}
# From Sword's setup screen.
AT_THE_TABLE = (
    "down enter ctrl+u Z o e enter up enter space l escape ? c down enter escape m escape enter space ctrl+p l o g "
    "enter escape u enter space enter q enter space l",
    "Player 3 takes back Player 2's move",
)
