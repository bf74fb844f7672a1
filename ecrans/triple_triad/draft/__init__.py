"""The draft: picking hands in turn from a common spread."""
