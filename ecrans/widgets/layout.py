"""Sizes that depend on the window in ways that a style sheet cannot say. Setting what is already so costs nothing."""

from textual.css.scalar import Scalar
from textual.widget import Widget


def set_size(widget: Widget, width: int | None = None, height: int | None = None) -> None:
    if width is not None and widget.styles.width != Scalar.parse(str(width)):
        widget.styles.width = str(width)
    if height is not None and widget.styles.height != Scalar.parse(str(height)):
        widget.styles.height = str(height)


def show_if(widget: Widget, shown: bool) -> None:
    if widget.display != shown:
        widget.display = shown
