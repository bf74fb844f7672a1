"""The screen of a match, with one module for each of its jobs."""
