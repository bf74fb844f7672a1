"""Cards that change hands with no match: swaps, gifts, and duplicates traded in."""
