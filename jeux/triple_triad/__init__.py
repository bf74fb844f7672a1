"""Playing Triple Triad: its cards, collections, solver and computer players."""
