"""A screen's bindings as people read them, and the footer that shows them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from ecrans.drawing.text import Line, Span, width
from ecrans.i18n import N_, _
from ecrans.widgets.text import Lines

ItemT = TypeVar("ItemT")
_STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_CAPS = {
    "enter": N_("Enter", "key"),
    "space": N_("Space", "key"),
    "escape": N_("Esc", "key"),
    "tab": N_("Tab", "key"),
    "backspace": N_("Backspace", "key"),
    "pageup": N_("PgUp", "key"),
    "pagedown": N_("PgDn", "key"),
}
_SIGNS = {"question_mark": "?", "slash": "/"}
# A binding's id gives its place in the footer, after those that have none. The pinned stay when room runs out.
_PINNED = ("restore", "rules", "menu", "back")
_ORDER = (None, "curtain", "phones", "redo", "undo", "hint", "look", "log", "home", "resign", "search", *_PINNED)


def cycle(choices: Sequence[ItemT], current: ItemT, step: int) -> ItemT:
    """The next choice, or the one before, going round."""
    return choices[(choices.index(current) + step) % len(choices)]


def arrows(keys: str, action: str, description: str = "", id: str | None = None) -> list[Binding]:
    """The action gets the step to the right and the step down. A key may have a modifier: "shift+left"."""
    return [Binding(key, f"{action}{_STEPS[key.rpartition('+')[2]]}", description, id=id) for key in keys.split()]


def paging(action: str, page: int = 1) -> list[Binding]:
    """Page Up, Page Down, Home and End. The action gets how far to go."""
    steps = {"pageup": -page, "pagedown": page, "home": -999_999, "end": 999_999}
    return [Binding(key, f"{action}({step})") for key, step in steps.items()]


class KeyLabels:
    """For a screen or a widget whose keys are labelled by its state."""

    def key_label(self, binding: Binding) -> str:
        """Translated. Empty keeps the key out of the footer, though it still works."""
        return _(binding.description) if binding.show else ""


class KeyHint(NamedTuple):
    label: str
    keys: list[str]  # several for arrows
    caps: list[str]  # what is printed on each
    id: str | None

    @property
    def size(self) -> int:
        return sum(map(width, self.caps)) + width(self.label) + 3


def _cap(binding: Binding) -> str:
    if binding.key_display:
        return _(binding.key_display)
    modifier, _plus, name = binding.key.rpartition("+")
    cap = _ARROWS.get(name) or _SIGNS.get(name) or (_(_CAPS[name]) if name in _CAPS else name)
    if not modifier:
        return cap
    return f"{_(N_('Shift', 'key')) if modifier == 'shift' else modifier.title()}+{cap.upper()}"


def key_hints(screen: Screen[Any], *, hidden: bool = False, also: Collection[str] = ()) -> list[KeyHint]:
    """The keys that work now, one hint for each label.

    Of those that the footer leaves out, it has the ids in `also`, or all with `hidden`.
    """
    hints: dict[str, KeyHint] = {}
    for key, (node, binding, _enabled, _tooltip) in screen.active_bindings.items():
        if not binding.description or node is screen.app:
            continue
        label = node.key_label(binding) if isinstance(node, KeyLabels) else KeyLabels().key_label(binding)
        if not (label := label or (_(binding.description) if hidden or binding.id in also else "")):
            continue
        modifier, _plus, name = key.rpartition("+")
        if label not in hints:
            hints[label] = KeyHint(label, [key], [_cap(binding)], binding.id)
        elif name in _ARROWS and hints[label].keys[0] in (f"{modifier}+{each}".lstrip("+") for each in _ARROWS):
            hints[label].keys.append(key)
            hints[label].caps.append(_ARROWS[name])
    return sorted(hints.values(), key=lambda hint: (_ORDER.index(hint.id), len(hint.keys) == 1))


class KeyBar(Lines):
    """The footer. Textual's own is rebuilt whenever a key changes, which would take longer than a move."""

    class Clicked(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, *, menu: bool) -> None:
        """With `menu`, the keys that do not fit are behind `m`."""
        super().__init__()
        self._menu = menu
        self._hints: list[KeyHint] = []

    def show(self, hints: list[KeyHint]) -> None:
        if hints != self._hints:
            self._hints = hints
            self.redraw()

    def _fitting(self, room: int) -> list[KeyHint]:
        shown = list(self._hints)
        if sum(hint.size for hint in shown) > room and self._menu and not any(hint.id == "menu" for hint in shown):
            shown.append(KeyHint(_("Menu"), ["m"], ["m"], "menu"))
        optional = [hint for hint in shown if hint.id not in _PINNED]
        while optional and sum(hint.size for hint in shown) > room:
            shown.remove(optional.pop())
        return shown

    def _pieces(self, room: int) -> Iterator[tuple[Span, str]]:
        """Each with the key that a click on it stands for."""
        yield (" ", "text"), ""
        for hint in self._fitting(room + 1):
            yield from (((cap, "accent bold"), key) for key, cap in zip(hint.keys, hint.caps, strict=True))
            yield (f" {hint.label}", "text"), hint.keys[-1]
            yield ("  ", "text"), ""

    def lines(self, room: int) -> list[Line]:
        return [tuple(span for span, _key in self._pieces(room))]

    def on_click(self, event: events.Click) -> None:
        columns = [key for (text, _pen), key in self._pieces(self.size.width) for _column in range(width(text))]
        if event.x < len(columns) and columns[event.x]:
            event.stop()
            self.post_message(self.Clicked(columns[event.x]))
