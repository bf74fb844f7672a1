"""The computer player of Sword. Start at `player.py`."""
