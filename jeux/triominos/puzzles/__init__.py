"""Triominos' puzzles: by eye, find the turn's top score, which is a bridge or a hexagon."""
