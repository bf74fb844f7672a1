"""Keys, and the footer that lists them. Whatever the footer shows can be clicked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ecrans.language import N_, _
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import width

ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_GLYPHS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_CAPS = {
    "enter": N_("Enter", "key"),
    "space": N_("Space", "key"),
    "escape": N_("Esc", "key"),
    "tab": N_("Tab", "key"),
    "backspace": N_("Backspace", "key"),
    "pageup": N_("PgUp", "key"),
    "pagedown": N_("PgDn", "key"),
}


class Key(NamedTuple):
    label: str  # empty keeps it out of the footer
    actions: dict[str, Action]  # by Textual's name for the key, or by its character in lower case
    shown: tuple[str, ...]
    pinned: bool = False  # it stays when the footer runs out of room


def key(names: str, label: str, action: Action, *, pinned: bool = False) -> Key:
    """`names` are alternatives, such as "? f1". The footer shows the first."""
    alternatives = names.split()
    return Key(label, dict.fromkeys(alternatives, action), (alternatives[0],), pinned)


def arrows(names: str, label: str, move: Callable[[int, int], object]) -> Key:
    """`move` gets the step to the right and the step down. A name may have a modifier: "shift+left"."""
    actions: dict[str, Action] = {name: partial(move, *ARROWS[name.rpartition("+")[2]]) for name in names.split()}
    return Key(label, actions, tuple(actions))


def help_key(action: Action) -> Key:
    return key("? f1", _("Rules"), action, pinned=True)


def caps(binding: Key) -> list[tuple[str, Action]]:
    """What is printed on each of its keys."""
    printed: list[tuple[str, Action]] = []
    for name in binding.shown:
        modifier, _plus, bare = name.rpartition("+")
        cap = _GLYPHS.get(bare) or (_(_CAPS[bare]) if bare in _CAPS else bare.upper() if bare[1:] or modifier else bare)
        if modifier and not printed:
            cap = f"{_(N_('Shift', 'key')) if modifier == 'shift' else modifier.title()}+{cap}"
        printed.append((cap, binding.actions[name]))
    return printed


def _size(binding: Key) -> int:
    return sum(width(cap) for cap, _action in caps(binding)) + width(binding.label) + 3


def paint_footer(canvas: Canvas, keys: Sequence[Key], more: Key) -> None:
    """The keys in their order, as far as they fit. If some do not, `more` leads to them all."""
    canvas.fill("panel")
    shown = [(binding, _size(binding)) for binding in keys if binding.label]
    if sum(size for _binding, size in shown) > canvas.width + 1:
        if not any(binding.shown == more.shown for binding, _size in shown):
            shown.append((more, _size(more)))
        optional = [entry for entry in shown if not entry[0].pinned]
        while optional and sum(size for _binding, size in shown) > canvas.width + 1:
            shown.remove(optional.pop())
    x = 1
    for binding, size in shown:
        printed = caps(binding)
        canvas.area(x, 0, size - 2).hot(printed[-1][1])
        for cap, action in printed:
            canvas.area(x, 0, width(cap)).hot(action)
            x = canvas.put(x, 0, cap, "accent bold")
        x = canvas.put(x + 1, 0, binding.label) + 2
