"""Setting a match up: who plays, and by which rules."""
