"""Finds the messages in the source, and brings the catalogues in line with it.

    python -m tests.support.messages

adds the new messages to each language's `.po` files, untranslated, and drops those no longer used. An area is a
package inside `ecrans`, or `home` for what the first screen needs.

    python -m tests.support.messages CODE NAME PLURAL_FORMS

starts a language.
"""

import ast
import re
import sys
from collections import defaultdict
from pathlib import Path

import polib

from ecrans.i18n import LANGUAGES, LOCALES, NAME_FIELD, PLURAL_FIELD, header

SOURCE = LOCALES.parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def area_of(file):
    folder = file.relative_to(SOURCE).parts[0]
    if file.name in ("home.py", "entry.py", "keys.py", "base_screen.py", "players.py"):
        return "home"
    if file.parent == SOURCE or folder == "i18n":
        return "wording"
    return "-".join(file.relative_to(SOURCE).parts[:-1])


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def messages_in(file):
    """(context, message, plural) for each call of `_`, `N_` and `_n` on literal text."""
    calls = [node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name, texts = getattr(call.func, "id", None), [*map(literal, call.args), None, None]
        if name in ("_", "N_", "_n") and texts[0]:
            yield texts[1] if name == "N_" else None, texts[0], (texts[1] if name == "_n" else None) or ""


def messages():
    areas = defaultdict(dict)
    for file in sorted(SOURCE.rglob("*.py")):
        for message in messages_in(file):
            areas[area_of(file)][message] = None
    return {area: list(found) for area, found in areas.items()}


def identity(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def catalogues(code):
    return {file.stem: polib.pofile(str(file), encoding="utf-8") for file in sorted((LOCALES / code).glob("*.po"))}


def update(code, name=None, plural_forms=None):
    fields = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"} | header(code)
    fields[NAME_FIELD] = name or fields.get(NAME_FIELD, code)
    fields[PLURAL_FIELD] = plural_forms or fields.get(PLURAL_FIELD, "nplurals=2; plural=(n != 1);")
    forms = range(int(re.search(r"nplurals\s*=\s*(\d+)", fields[PLURAL_FIELD])[1]))
    known = {identity(entry): entry for old in catalogues(code).values() for entry in old.translated_entries()}
    Path(LOCALES, code).mkdir(exist_ok=True)
    for old in Path(LOCALES, code).glob("*.po"):
        old.unlink()
    for area, found in messages().items():
        catalogue = polib.POFile(wrapwidth=120)
        catalogue.metadata = fields
        for context, message, plural in found:
            blank = polib.POEntry(msgctxt=context, msgid=message, msgid_plural=plural)
            blank.msgstr_plural = dict.fromkeys(forms, "") if plural else {}
            catalogue.append(known.get((context, message, plural), blank))
        catalogue.save(str(LOCALES / code / f"{area}.po"))
        print(f"{code}/{area}.po: {len(catalogue.untranslated_entries())} to translate")


if __name__ == "__main__":
    for language in [sys.argv[1:]] if sys.argv[1:] else [[code] for code in TRANSLATED]:
        update(*language)
