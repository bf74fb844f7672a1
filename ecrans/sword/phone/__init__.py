"""Sword on a phone."""
