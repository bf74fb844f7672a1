"""The rule book: its pages and examples as data, the pane that shows them, and their printed form."""
