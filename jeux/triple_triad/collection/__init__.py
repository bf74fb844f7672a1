"""What Triple Triad keeps in a profile: cards and decks, and how matches win and lose them."""
