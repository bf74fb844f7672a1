"""The line mode, for screen readers, braille displays, dumb terminals and scripts. Text is only ever appended."""
