"""All that a game provides, with no Textual. Start at `entry.py`."""
