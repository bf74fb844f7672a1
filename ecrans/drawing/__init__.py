"""Pictures as grids of cells, with neither Textual nor a terminal: the app and the printed rule book share them."""
