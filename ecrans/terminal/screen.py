"""Textual's screen, without the work that would only lengthen the launch, each opening and each key."""

from typing import TypeVar

from textual._compositor import ChopsUpdate, Compositor
from textual.screen import Screen

ResultT = TypeVar("ResultT")


class _ChangesOnly(Compositor):
    def render_partial_update(self) -> ChopsUpdate | None:
        """Textual would ask every widget for its lines, and then send only those that have changed."""
        visible, _cuts = self.visible_widgets, self.cuts  # the cuts are worked out once, from all the widgets
        changed = self._dirty_regions
        self._visible_widgets = {each: at for each, at in visible.items() if any(map(at[0].overlaps, changed))}
        try:
            return super().render_partial_update()
        finally:
            self._visible_widgets = visible


class TerminalScreen(Screen[ResultT], inherit_bindings=False, inherit_css=False):
    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES

    def __init__(self) -> None:
        super().__init__()
        self._compositor = _ChangesOnly()

    def _extend_compose(self, widgets: object) -> None:
        """Textual would add a tooltip and a rack for toasts, and we show neither."""

    def _compositor_refresh(self) -> None:
        """During the launch or a press, Textual would make a frame, drop it, and make another at its next tick."""
        if self.app._batch_count:
            self._repaint_required = True
        else:
            super()._compositor_refresh()
