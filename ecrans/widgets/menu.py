"""Lists to choose from. They are Textual's `OptionList`, with rows that are drawn only when they come into sight."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from textual import events
from textual.binding import Binding
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ecrans.drawing.look import look
from ecrans.drawing.look import style as pen_style
from ecrans.drawing.text import Line, fit, spaced, width
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels
from ecrans.widgets.text_view import strip_of

ItemT = TypeVar("ItemT")
Action = Callable[[], object]


class _RowVisual(Visual):
    def __init__(self, owner: "ItemList[Any]", index: int) -> None:
        self._owner, self._index = owner, index

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        # With no paper, the style sheet's own shows: at rest, under the pointer, or under the cursor.
        owner = self._owner
        striped = owner.ROW_HEIGHT > 1 and self._index % 2 and style.background == owner.visual_style.background
        base = style.rich_style + (pen_style("text", "panel", look()).background_style if striped else None)
        current = self._index == owner.highlighted
        lines = [*owner.item_lines(owner.items[self._index], width - 1, current), *[()] * owner.ROW_HEIGHT]
        marks = ["▶" if current else " ", *" " * (owner.ROW_HEIGHT - 1)]
        return [strip_of(((mark, "ink"), *line), width, base) for mark, line in zip(marks, lines, strict=False)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._owner.ROW_HEIGHT


class ItemList(OptionList, KeyLabels, Generic[ItemT], inherit_css=False):
    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES
    ROW_HEIGHT = 1
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "cursor_up", N_("Choose")),
        Binding("down", "cursor_down", N_("Choose")),
        Binding("enter", "select", N_("Confirm")),
        Binding("space", "select_by_space"),
    ]

    def __init__(self, *, id: str | None = None, space_chooses: bool = True, click_chooses: bool = True) -> None:
        """Without `click_chooses`, a click moves the cursor, and a click on the cursor chooses."""
        self.items: Sequence[ItemT] = ()
        super().__init__(id=id, markup=False)
        self.auto_links = False
        self.verb: str | None = None  # what the footer says that Enter does; empty for nothing
        self._space_chooses, self._click_chooses = space_chooses, click_chooses

    def item_lines(self, item: ItemT, room: int, current: bool) -> Sequence[Line]:
        """What follows the cursor's column."""
        raise NotImplementedError

    def selectable(self, item: ItemT) -> bool:
        return True

    @property
    def item(self) -> ItemT | None:
        """The one under the cursor."""
        return None if self.highlighted is None else self.items[self.highlighted]

    def show(self, items: Sequence[ItemT], cursor: int | None = None) -> None:
        """By default the cursor stays where it is, or as near as it can."""
        wanted, scroll = (self.highlighted or 0) if cursor is None else cursor, self.scroll_y
        self.items = items
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(
                Option(_RowVisual(self, index), disabled=not self.selectable(item)) for index, item in enumerate(items)
            )
            self.refresh(layout=self.styles.is_auto_height)
            self.scroll_y = scroll
            usable = [index for index, item in enumerate(items) if self.selectable(item)]
            self.highlighted = next((index for index in usable if index >= wanted), usable[-1] if usable else None)

    def scroll_to_highlight(self, top: bool = False) -> None:
        super().scroll_to_highlight(top)
        if self.highlighted == 1 and not self.selectable(self.items[0]):
            self.scroll_y = 0  # the heading above the first row

    def key_label(self, binding: Binding) -> str:
        if not self.items:
            return ""
        return super().key_label(binding) if binding.action != "select" or self.verb is None else self.verb

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._space_chooses if action == "select_by_space" else True

    def action_select_by_space(self) -> None:
        self.action_select()

    def on_click(self, event: events.Click) -> None:
        event.stop()
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted and not self._click_chooses:
            event.prevent_default()
            if self.selectable(self.items[index]):
                self.highlighted = index


class Row(NamedTuple, Generic[ItemT]):
    """With no `item` it is a heading, which the cursor skips."""

    label: str
    item: ItemT | None = None
    value: str = ""
    hint: str = ""  # for the prompt
    greyed: bool = False


class Menu(ItemList[Row[ItemT]]):
    _column = 0

    def show(self, items: Sequence[Row[ItemT]], cursor: int | None = None) -> None:
        self._column = max((width(row.label) for row in items if row.value), default=0) + 4
        super().show(items, cursor)

    def selectable(self, item: Row[ItemT]) -> bool:
        return item.item is not None

    @property
    def choice(self) -> ItemT | None:
        return self.item.item if self.item else None

    @property
    def hint(self) -> str:
        return self.item.hint if self.item else ""

    def item_lines(self, item: Row[ItemT], room: int, current: bool) -> list[Line]:
        if current:
            pen, soft = "ink bold", "ink"
        else:
            pen, soft = "accent bold" if item.item is None else "dim" if item.greyed else "text", "dim"
        column = min(self._column, max((room + 1) // 2 + 4, room + 1 - width(item.value))) - 1
        label = ((f" {fit(item.label, (column - 2 if item.value else room) - 1)}", pen),)
        return [(*spaced(label, (), column), (fit(item.value, room - column), soft)) if item.value else label]


class ActionMenu(Menu[Action]):
    """Choosing a row does it."""

    def on_option_list_option_selected(self) -> None:
        if self.choice:
            self.screen.call_later(self.choice)


def add_row(label: str, item: ItemT) -> Row[ItemT]:
    """The last row of a list, which makes a new one."""
    return Row(f"+ {_(label)}", item)
