"""The cards away from the table: the browser, decks, picking one, and the cards won."""
