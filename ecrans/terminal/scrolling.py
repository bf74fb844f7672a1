"""Telling a scrolling widget how long its text is."""

from textual.geometry import Size
from textual.scroll_view import ScrollView


def set_virtual_height(view: ScrollView, rows: int) -> None:
    """Setting `virtual_size` would lay the whole screen out again, and show the scrollbar a frame late."""
    if view.virtual_size.height != rows:
        view.set_reactive(ScrollView.virtual_size, Size(0, rows))
        view._scroll_update(view.virtual_size)
