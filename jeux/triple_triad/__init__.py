"""Playing Triple Triad: its cards, decks, solver and computer players."""
