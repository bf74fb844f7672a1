"""Textual's screen, without the work that would only lengthen the launch and each opening."""

from typing import TypeVar

from textual.screen import Screen

ResultT = TypeVar("ResultT")


class TerminalScreen(Screen[ResultT], inherit_bindings=False, inherit_css=False):
    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES

    def _extend_compose(self, widgets: object) -> None:
        """Textual would add a tooltip and a rack for toasts, and we show neither."""

    def _compositor_refresh(self) -> None:
        """During the launch or a press, Textual would make a frame, drop it, and make another at its next tick."""
        if self.app._batch_count:
            self._repaint_required = True
        else:
            super()._compositor_refresh()
