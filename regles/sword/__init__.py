"""Sword: three players race to forge a sword of nine cards."""
