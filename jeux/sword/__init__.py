"""Playing Sword: its computer players."""
