"""The rule book: its pages and examples as data, their search, the lessons, and the printed form."""
