"""The Triple Triad cards away from the table: the browser, decks, and picking them."""
