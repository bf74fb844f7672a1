"""Between the terminal and the screens: reading input, its order, presses that must not count, and themes."""
