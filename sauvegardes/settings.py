"""What the app remembers between launches. Each change is merged into the file, so two instances lose nothing."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from jeux.decoding import check_version, decode, encode
from regles.field import Field, Json, fold
from regles.refusal import Refusal
from sauvegardes.copies import origins
from sauvegardes.files import Disk, disk, previous_copy, read_file, unused, write_file
from sauvegardes.folders import data_folder, settings_folder
from sauvegardes.locks import locked

VERSION = 1
THEMES = ("dark", "light")
PACES = ("instant", "fast", "normal", "slow")
EDGES = ("auto", "blocks", "triangles", "powerline")


def read_settings(content: bytes) -> Json:
    fields = Field(decode(content))
    check_version(fields["version"], VERSION)
    fields["language"].otherwise("").text()
    fields["theme"].otherwise(THEMES[0]).keyword(THEMES)
    fields["ascii"].otherwise(False).flag()
    fields["animations"].otherwise(True).flag()
    assert isinstance(fields.value, dict)
    return {fold(key): value for key, value in fields.value.items()}


class Settings:
    """A file that cannot be read is left as it is, and the next name (`settings-2.json`) takes over."""

    def __init__(self) -> None:
        self.damaged: list[tuple[Path, Refusal]] = []
        self._values: Json = {}
        self._unsaved: Json = {}
        self._load()

    def _load(self) -> Path:
        self.damaged = []
        for number in count(1):
            path = settings_folder() / ("settings.json" if number == 1 else f"settings-{number}.json")
            try:
                self._values = read_settings(read_file(path))
                break
            except Refusal as refusal:
                if refusal.reason is Disk.NO_SUCH_FILE or not os.path.lexists(path):
                    break
                self.damaged.append((path, refusal))
                with suppress(Refusal):
                    self._values = read_settings(read_file(previous_copy(path)))
        return path

    def __getitem__(self, key: str) -> Field:
        return Field(self._unsaved.get(key, self._values.get(key)), key)

    @property
    def theme(self) -> str:
        return self["theme"].otherwise(THEMES[0]).keyword(THEMES)

    @property
    def ascii(self) -> bool:
        return self["ascii"].otherwise(False).flag()

    @property
    def animations(self) -> bool:
        return self["animations"].otherwise(True).flag()

    @property
    def pace(self) -> str:
        """One of `PACES`. A value that cannot be read gives the default, and leaves the other settings in force."""
        with suppress(Refusal):
            return self["pace"].keyword(PACES)
        return "normal"

    @property
    def edges(self) -> str:
        """One of `EDGES`: the glyphs for diagonals. Like the pace, it never makes the file unreadable."""
        with suppress(Refusal):
            return self["edges"].keyword(EDGES)
        return EDGES[0]

    @property
    def large_print(self) -> bool:
        with suppress(Refusal):
            return self["large_print"].flag()
        return False

    @property
    def by_eye(self) -> set[str]:
        """The names, folded, of those who find their own moves."""
        with suppress(Refusal):
            return {fold(name.text()) for name in self["by_eye"].items()}
        return set()

    def change(self, key: str, value: object) -> None:
        """Holds for this launch even when the disk refuses, which it then reports."""
        self._unsaved[key] = value
        with locked("settings"):
            path = self._load()
            values = self._values | self._unsaved | {"version": VERSION}
            write_file(path, encode(values) + b"\n")
        self._values, self._unsaved = values, {}

    def copies(self) -> list[Path]:
        """The copies, left by a sync tool, that hold a choice which is not in force."""
        found = []
        with suppress(OSError, ValueError):
            for path in sorted(settings_folder().iterdir()):
                ours = path.stem.removeprefix("settings-").isdecimal()
                if path.suffix == ".json" and "settings" in origins(path.stem) and not ours:
                    with suppress(Refusal):
                        if self._values | read_settings(read_file(path)) != self._values:
                            found.append(path)
        return found

    def settle_copy(self, copy: Path, *, use: bool) -> None:
        """Takes its choices or leaves them. The copy, and any settings that it replaces, go to the trash folder."""
        with locked("settings"):
            path, content, trash = self._load(), read_file(copy), data_folder("trash") / "settings"
            write_file(unused(trash / copy.name), content)
            if use:
                write_file(unused(trash / path.name), encode(self._values | {"version": VERSION}) + b"\n")
                values = self._values | read_settings(content)
                write_file(path, encode(values) + b"\n")
                self._values = values
            with disk():  # written and removed, since the two folders may be on different disks
                copy.unlink()
