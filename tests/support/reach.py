"""Everything that an object holds, however deep, to prove what it does not hold."""

import gc
import sys
from collections import defaultdict
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import FunctionType, ModuleType

from regles.sword.model import Card as SwordCard
from regles.triominos.board import Tile
from regles.triple_triad.model import Card as TripleTriadCard


def reachable(*roots, short_of=()):
    """By type. Closures and bound methods are followed; classes, modules and instances of `short_of` are not."""
    followed = cache(lambda kind: not issubclass(kind, (str, int, float, type, ModuleType, *short_of)))
    found, seen, waiting = defaultdict(list), set(), list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) in seen or not followed(type(each)):
            continue
        seen.add(id(each))
        found[type(each)].append(each)
        if type(each) is FunctionType:
            waiting += (each.__closure__, each.__defaults__, each.__kwdefaults__)
        else:
            waiting += gc.get_referents(each)
    return found


def pieces_among(found):
    return {*found[SwordCard], *found[Tile], *found[TripleTriadCard]}


POSIX_ONLY = ("terminal.driver", "terminal.pauses") if sys.platform == "win32" else ()


def modules(*packages):
    found = (module.name for package in packages for module in walk_packages(package.__path__, f"{package.__name__}."))
    return [import_module(name) for name in found if not name.endswith(("__main__", *POSIX_ONLY))]
