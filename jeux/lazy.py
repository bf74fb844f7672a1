"""Imports that wait until they are needed, so that a launch loads only what it shows.

Only the registries, the command table and the app name such parts. A test loads every one of them.
"""

from functools import cache
from importlib import import_module
from typing import Any


@cache
def load(name: str) -> Any:
    """`name` is "package.module:NAME"."""
    module, _colon, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


class _Lazy:
    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *arguments: object, **named: object) -> Any:
        return load(self._name)(*arguments, **named)

    def __get__(self, _instance: object, _owner: type) -> Any:
        return load(self._name)


def lazy(name: str) -> Any:
    """As a class attribute, it is the named object. Anywhere else, it can be called in that object's place."""
    return _Lazy(name)
