"""Rows that several games' setups share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ecrans.language import _
from ecrans.ui.menu import Row

Item = TypeVar("Item")


def turned(choices: Sequence[Item], current: Item, step: int) -> Item:
    """The next choice, or the one before, going round."""
    return choices[(choices.index(current) + step) % len(choices)]


def yes_or_no(value: bool) -> str:
    return _("Yes") if value else _("No")


def open_hands_row(value: bool, switch: Callable[[], object]) -> Row:
    hint = _("Everyone sees every hand, so there is no curtain between turns. Good for young children.")
    return Row(_("Open hands"), None, yes_or_no(value), lambda _step: switch(), hint, topic="open_hands")
