"""A language is added to a copy of the package as the manual says, with no change to its code."""

import shutil
import subprocess
import sys
from pathlib import Path

import polib

import ecrans
from tests.support.terminal import Terminal

THREE_FORMS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
COUNTING = """
from ecrans.book.lesson import scripts
from ecrans.i18n import Translator, _n
from ecrans.registry import GAMES
Translator("zz").install()
print(*(_n("{count} tile", "{count} tiles", count) for count in (0, 1, 2, 5, 22)))
print(*(_n("{count} untranslated", "{count} untranslateds", count) for count in (1, 2, 5)))
assert scripts(GAMES["sword"], "zz") == scripts(GAMES["sword"], "en")
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True, timeout=60).stdout


def test_a_third_language_needs_no_code(tmp_path, monkeypatch):
    package = shutil.copytree(Path(ecrans.__file__).parent, tmp_path / "ecrans")
    monkeypatch.setenv("PYTHONPATH", str(Path(ecrans.__file__).parents[1]))
    monkeypatch.chdir(tmp_path)
    python("-m", "tests.support.messages", "zz", "Zézé", THREE_FORMS)
    catalogue = polib.pofile(str(package / "i18n/locales/zz/LC_MESSAGES/trilude.po"))
    catalogue.find("Quit").msgstr = "Zou"
    tiles = catalogue.find("{count} tile")
    tiles.msgstr_plural = {form: "{count}" + "abc"[form] for form in tiles.msgstr_plural}
    catalogue.save()
    python("-m", "tests.support.messages")
    (package / "book/pages-zz.toml").write_text("")

    assert python("-c", COUNTING) == "0c 1a 2b 5c 22b\n1 untranslated 2 untranslateds 5 untranslateds\n"
    book = python("-m", "ecrans", "rules", "sword", "--lang", "zz")
    assert book == python("-m", "ecrans", "rules", "sword")
    with Terminal(LANGUAGE="zz") as terminal:
        for language_key, quit_key in (("English", "Zou"), ("Français", "Quit"), ("Zézé", "Quitter")):
            terminal.expect(f"l {language_key}  q {quit_key} ")
            terminal.send("l")
        terminal.expect("q Zou")


def test_translating_needs_no_polib():
    script = "import sys, ecrans.i18n as i; print(i.language_name('fr'), i._n('a', 'b', 2), 'polib' in sys.modules)"
    assert python("-c", script) == "Français b False\n"
