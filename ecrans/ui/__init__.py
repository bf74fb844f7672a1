"""What every screen is built from: pages, keys, menus and dialogs, and the Textual app that shows them."""
