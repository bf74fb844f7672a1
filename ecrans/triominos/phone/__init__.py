"""Triominos on a phone."""
