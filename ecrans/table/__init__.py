"""The one table that every game is played at: the curtain, undo, saving, hints, the log, endings and review."""
