"""Profiles: results, a collection and decks under a name, and what a finished match does to them."""
