"""The puzzles: choosing one, and solving it."""
