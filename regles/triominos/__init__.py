"""Triominos: triangular tiles whose corners must match."""
