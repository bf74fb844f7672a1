"""Playing Triominos: its computer players."""
