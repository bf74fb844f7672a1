"""The computer player of Triple Triad. Start at `player.py`."""
