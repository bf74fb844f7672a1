"""Profiles: results under a name and, as plain data, the cards and decks that a game keeps there."""
