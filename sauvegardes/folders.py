"""Where things are kept: the system's usual folders, or `TRILUDE_HOME` in place of them all."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _root(usual: Callable[..., Path]) -> Path:
    home = os.environ.get("TRILUDE_HOME")
    return Path(home).expanduser().absolute() if home else usual("trilude", appauthor=False)


def data_folder(name: str) -> Path:
    return _root(platformdirs.user_data_path) / name


def settings_folder() -> Path:
    return _root(platformdirs.user_config_path)


def log_file() -> Path:
    return _root(platformdirs.user_log_path) / "trilude.log"
