"""The computer player of Triominos. Start at `player.py`."""
