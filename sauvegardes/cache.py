"""The files in `cache/`. Each can be missing, damaged or unwritable: what it held is then worked out again."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from sauvegardes.folders import data_folder

Value = TypeVar("Value")


def read_cache(name: str, shape: type[dict[str, Value]]) -> dict[str, Value]:
    with suppress(OSError, ValueError, msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode((data_folder("cache") / name).read_bytes(), type=shape)
    return {}


def write_cache(name: str, values: dict[str, Value]) -> None:
    with suppress(OSError, ValueError):
        data_folder("cache").mkdir(parents=True, exist_ok=True)
        (data_folder("cache") / name).write_bytes(msgspec.json.encode(values))
