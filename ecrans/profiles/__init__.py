"""Profiles on screen: their page, and what a finished match brought them."""
