"""What we take from Textual beyond its documented interface."""

import ast
import inspect
import subprocess
import sys
import tomllib
from functools import cache
from importlib.metadata import version
from pathlib import Path

import pytest
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.widgets import OptionList

import ecrans
from jeux.registry import GAME_NAMES
from tests.support.matches import begin, play
from tests.support.reach import modules
from tests.support.sitting import Sitting

SOURCE = Path(ecrans.__file__).parent
# Each name, its module in `terminal`, and the test or the benchmark that shows what it buys.
PRIVATE = {
    "_handle_exception": ("app", "test_an_internal_error_saves_restores_names_the_log_and_shows_no_hand"),
    "_dirty_widgets": ("app", "test_the_screen_behind_a_dialog_follows_it_at_once"),
    "_layout_required": ("app", "test_keys_are_drawn_after_the_window_has_grown_under_a_dialog"),
    **dict.fromkeys(
        ("_extend_compose", "_compositor_refresh", "_batch_count", "_repaint_required"), ("screen", "benchmarks.speed")
    ),
    **dict.fromkeys(("_compositor", "_dirty_regions", "_visible_widgets"), ("screen", "benchmarks.speed")),
    "_scroll_update": ("scrolling", "test_snapshot"),
    "_xterm_parser": ("reader", "test_reader.py"),
}


def is_private(name):
    return name.startswith("_") and not name.startswith("__")


def own_names(node):
    """The methods under this node, and the attributes of `self`."""
    for each in ast.walk(node):
        if isinstance(each, ast.ClassDef):
            yield from (method.name for method in each.body if hasattr(method, "name"))
        elif isinstance(each, ast.Attribute) and ast.unparse(each.value) in ("self", "super()"):
            yield each.attr


def foreign_names(node):
    """The modules imported under this node, and the attributes of other objects."""
    for each in ast.walk(node):
        if isinstance(each, ast.ImportFrom):
            yield from each.module.split(".")
        elif isinstance(each, ast.Attribute) and ast.unparse(each.value) not in ("self", "super()", "os"):
            yield each.attr


@cache
def classes_in(module):
    tree = ast.parse(inspect.getsource(module))
    return {each.name: set(own_names(each)) for each in tree.body if isinstance(each, ast.ClassDef)}


def textuals_names(kind):
    """What this class inherits from Textual."""
    bases = (base for base in kind.__mro__ if base.__module__.startswith("textual."))
    return {name for base in bases for name in classes_in(inspect.getmodule(base)).get(base.__name__, ())}


def test_textual_is_pinned_to_the_release_that_is_tested():
    project = tomllib.loads((SOURCE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"textual=={version('textual')}" in project["dependencies"]


def test_each_private_name_still_exists():
    sitting = Sitting()
    assert "_handle_exception" in vars(App)
    assert isinstance(sitting.screen._dirty_widgets, set)
    assert sitting.screen._layout_required is False
    assert {"_extend_compose", "_compositor_refresh"} <= vars(Screen).keys()
    assert sitting.app._batch_count == 0
    assert sitting.screen._repaint_required is False
    assert {"_dirty_regions", "_visible_widgets"} <= vars(Screen()._compositor).keys()
    assert callable(ScrollView._scroll_update)
    assert callable(XTermParser.feed)


def test_no_other_private_name_is_used_or_overridden():
    """This also catches a name of our own that would overwrite one of Textual's by accident."""
    used, anywhere = set(), {"_xterm_parser"}.union(*map(textuals_names, (App, Screen, ScrollView, OptionList)))
    for module in modules(ecrans):
        names = anywhere.intersection(foreign_names(ast.parse(inspect.getsource(module))))
        for kind, own in classes_in(module).items():
            names |= own & textuals_names(getattr(module, kind))
        used |= {(name, module.__name__) for name in names if is_private(name)}
    assert used == {(name, f"ecrans.terminal.{module}") for name, (module, _test) in PRIVATE.items()}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_frames_of_the_changes_alone_add_up_to_the_whole_frame(game):
    sitting = Sitting(play(begin(game), 4), (160, 48)).press("space")
    for key in ("right", "down", "enter", "?", "left", "?"):
        added_up, whole = sitting.press(key).wait(3).lines, []
        sitting.do(lambda whole=whole: whole.extend(sitting.screen._compositor.render_strips()))
        assert added_up == [strip.text.rstrip() for strip in whole], key


def test_the_app_loads_no_command_palette():
    script = "import sys, ecrans.app; print({'textual.command', 'textual.widgets._tree'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
