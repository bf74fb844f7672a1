"""Finds the messages in the source, and brings the catalogues in line with it.

    python -m tests.support.messages

adds the new messages to each language's `trilude.po`, untranslated, drops those no longer used, and compiles it.

    python -m tests.support.messages CODE NAME PLURAL_FORMS

starts a language.
"""

import ast
import re
import sys

import polib

from ecrans.i18n import DOMAIN, LOCALES, NAME_FIELD

SOURCE = LOCALES.parents[1]
TRANSLATED = sorted(file.parts[-3] for file in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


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
    return list(dict.fromkeys(message for file in sorted(SOURCE.rglob("*.py")) for message in messages_in(file)))


def identity(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def po_file(code):
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def catalogue_of(code):
    return polib.pofile(str(po_file(code)), encoding="utf-8") if po_file(code).exists() else polib.POFile()


def update(code, name=None, plural_forms=None):
    old, new = catalogue_of(code), polib.POFile(wrapwidth=120)
    given = {NAME_FIELD: name, "Plural-Forms": plural_forms} if name else {}
    new.metadata = old.metadata | {"Language": code, "Content-Type": "text/plain; charset=UTF-8"} | given
    forms = range(int(re.search(r"nplurals\s*=\s*(\d+)", new.metadata["Plural-Forms"])[1]))
    known = {identity(entry): entry for entry in old}
    for context, message, plural in messages():
        blank = polib.POEntry(msgctxt=context, msgid=message, msgid_plural=plural)
        blank.msgstr_plural = dict.fromkeys(forms, "") if plural else {}
        new.append(known.get((context, message, plural), blank))
    po_file(code).parent.mkdir(parents=True, exist_ok=True)
    new.save(str(po_file(code)))
    new.save_as_mofile(str(po_file(code).with_suffix(".mo")))
    print(f"{code}: {len(new) - len(new.translated_entries())} to translate")


if __name__ == "__main__":
    for language in [sys.argv[1:]] if sys.argv[1:] else [[code] for code in TRANSLATED]:
        update(*language)
