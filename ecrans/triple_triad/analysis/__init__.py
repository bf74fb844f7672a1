"""The analysis board: following a match from elsewhere, with what each move is worth."""
