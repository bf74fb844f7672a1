"""Learning by playing: a few set positions of each game, where the player makes the move."""
