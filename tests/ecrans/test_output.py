"""The printing commands in narrow encodings, the locale, the log, and Windows' ways, which are simulated."""

import ctypes
import errno
import io
import json
import re
import sys
from types import SimpleNamespace

import pytest

from ecrans.cli import main, records
from ecrans.cli.faults import report
from ecrans.cli.output import needs_ascii
from ecrans.i18n import system_language
from jeux.record import write_record
from tests.support.matches import begin, play, saved_file


@pytest.fixture
def printed(monkeypatch):
    def run(encoding, *arguments):
        stream = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            patch.setattr(sys, "stderr", stream)
            main(arguments)
        return stream.buffer.getvalue().decode(encoding)

    return run


@pytest.fixture
def sword():
    return str(saved_file(play(begin("sword", names=("Chloé", "Łukasz", "Anna")))))


def set_locale(monkeypatch, variables):
    for name in ("LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Chloé"), ("cp850", "Chloé"), ("ascii", "Chloe")])
def test_a_narrow_encoding_keeps_its_accents_and_spells_the_rest(printed, sword, encoding, name):
    told = printed(encoding, "replay", sword, "--lang", "fr")
    assert name in told and "Lukasz" in told and "?" not in told
    assert set(re.findall(r"donne (?:\d+|[VDRA])(\w)", told)) == set("dchs")
    assert name in printed(encoding, "saves")
    assert f"{name} -5 9s" in printed(encoding, "replay", "Chloé −5 9♠")  # on stderr


def test_the_book_keeps_the_accents_of_a_narrow_encoding(printed):
    book = printed("cp1252", "rules", "sword", "--lang", "fr")
    assert "épée" in book and all(each.isascii() or each.isalpha() for each in book)


def test_the_linux_console_gets_suits_that_differ(printed, sword, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    assert printed("utf-8", "rules", "sword").isascii()
    told = printed("utf-8", "replay", sword)
    assert "Chloé" in told and not set(told) & set("♦♣♥♠")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such locales")
@pytest.mark.parametrize(
    ("variables", "narrow"),
    [
        ("LC_ALL=C", True),
        ("LANG=fr_FR.ISO-8859-1", True),
        ("LC_CTYPE=POSIX LANG=fr_FR.UTF-8", True),
        ("LC_ALL=fr_FR.utf8 LANG=C", False),
        ("LC_CTYPE=UTF-8", False),
        ("", False),
    ],
)
def test_ascii_is_chosen_for_a_locale_that_is_not_utf_8(monkeypatch, variables, narrow):
    set_locale(monkeypatch, variables)
    assert needs_ascii(io.StringIO()) == narrow


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANGUAGE=fr:en LANG=en_US.UTF-8", "fr"),
        ("LANGUAGE=xx:fr_CA LANG=en_US.UTF-8", "fr"),
        ("LANGUAGE=en:fr LANG=fr_FR.UTF-8", "en"),
        ("LANGUAGE= LANG=fr_FR@euro", "fr"),
        ("LANGUAGE=fr LC_ALL=C", "en"),
        ("LANG=frr_DE.UTF-8", "en"),
    ],
)
def test_the_language_is_chosen_as_gettext_does(monkeypatch, variables, code):
    set_locale(monkeypatch, variables)
    assert system_language() == code


def test_windows_gives_its_display_language(monkeypatch):
    set_locale(monkeypatch, "")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C0C)  # Canadian French
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == "fr"


def test_a_closed_pipe_ends_quietly_on_windows(monkeypatch, sword, tmp_path, home, capsys):
    class Closed(io.FileIO):
        def write(self, _data):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed(tmp_path / "pipe", "w") as pipe, monkeypatch.context() as patch:
        patch.setattr("ecrans.cli.sys", SimpleNamespace(platform="win32", stdout=pipe))
        patch.setattr(sys, "stdout", pipe)
        assert main(["replay", sword]) == 1
    assert capsys.readouterr().err == "" and not (home / "trilude.log").exists()


def test_wildcards_are_expanded_on_windows(monkeypatch, printed, tmp_path):
    (folder := tmp_path / "[old]").mkdir()
    for name in ("b.json", "a.json", "c.txt"):
        (folder / name).write_bytes(write_record(begin("sword")))
    monkeypatch.setattr(records, "sys", SimpleNamespace(platform="win32"))
    lines = printed("utf-8", "replay", "--json", str(folder / "*.json"), "*.none").splitlines()
    found = [(answer["file"], "error" in answer) for answer in map(json.loads, lines)]
    assert found == [(str(folder / "a.json"), False), (str(folder / "b.json"), False), ("*.none", True)]


def test_the_date_of_a_save_has_a_colon_in_its_offset(printed, sword):
    saved = json.loads(printed("utf-8", "saves", "--json"))["saved"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d", saved)


def test_the_log_has_each_cause_of_an_error_and_none_of_their_texts(home):
    error = ExceptionGroup("9♠", [KeyError("9♠")])
    error.__cause__ = OSError(errno.EBADF, "9♠")
    report(error)
    log = (home / "trilude.log").read_text("utf-8")
    assert "OSError EBADF" in log and "KeyError" in log and "♠" not in log
