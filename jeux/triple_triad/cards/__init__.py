"""The catalogue of cards, searching it, and making decks from it."""
