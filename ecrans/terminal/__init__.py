"""Between the terminal and the screens: reading input, its order, presses that must not count, and themes."""

import sys
from importlib import import_module
from types import ModuleType


class _NoPalette(ModuleType):
    CommandListItem = CommandPalette = DiscoveryHit = Hit = Hits = Provider = SimpleProvider = object


# Textual's app imports its command palette, and a dozen widgets with it. We never open it, and the launch saves 8%.
if "textual.command" not in sys.modules:
    sys.modules["textual.command"] = _NoPalette("textual.command")
    import_module("textual.app")
    del sys.modules["textual.command"]
