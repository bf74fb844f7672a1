"""The player's language. Messages are written in English; `locales/<language>/*.po` holds the others.

Each front has a `Translator` of its own, which `_` finds through the context of the task that is running.
"""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
NAME_FIELD, PLURAL_FIELD = "X-Language-Name", "Plural-Forms"
_CONTEXT_END = "\x04"


def header(code: str) -> dict[str, str]:
    """The fields at the top of a language's `home.po`, read without polib since every launch needs them."""
    try:
        with (LOCALES / code / "home.po").open(encoding="utf-8", errors="replace") as file:
            lines = [line.strip() for line in takewhile(str.strip, file)]
    except OSError:
        return {}
    fields = "".join(line[1:-1] for line in lines if line.startswith('"')).split("\\n")
    return {name: value.strip() for name, _colon, value in (field.partition(":") for field in fields) if name}


def _languages() -> dict[str, str]:
    headers = {folder.name: header(folder.name) for folder in sorted(LOCALES.iterdir())}
    return {"en": "English"} | {code: fields.get(NAME_FIELD) or code for code, fields in headers.items() if fields}


LANGUAGES = _languages()  # each one's own name, by its code


class _Catalogue:
    """Reads a language's files one at a time, as far as a message needs: the first screen pays for few of them."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._forms: dict[str, list[str]] = {}
        files = sorted((LOCALES / code).glob("*.po"), key=lambda file: (file.stem not in ("cli", "home"), file.stem))
        self._unread: Iterator[Path] = iter(files)

    def forms(self, message: str) -> list[str] | None:
        while message not in self._forms and (file := next(self._unread, None)):
            import polib  # English pays nothing for it at launch

            for entry in polib.pofile(str(file), encoding="utf-8").translated_entries():
                plurals = [form for _, form in sorted(entry.msgstr_plural.items())]
                self._forms[N_(entry.msgid, entry.msgctxt or "")] = plurals or [entry.msgstr]
        return self._forms.get(message)

    @cached_property
    def plural(self) -> Callable[[int], int]:
        """Which form goes with a count."""
        from gettext import c2py  # for launch time

        rule = re.search(r"\bplural\s*=([^;]+)", header(self._code).get(PLURAL_FIELD, ""))
        return c2py(rule[1].strip() if rule else "n != 1")


class Translator:
    """Every task of a front shares this object, so that all of them follow a change of `language`."""

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def install(self) -> None:
        """For the running task, and for the tasks and threads that it starts."""
        _translator.set(self)


_translator: ContextVar[Translator | None] = ContextVar("translator", default=None)
_catalogue = cache(_Catalogue)


def language() -> str:
    translator = _translator.get()
    return translator.language if translator else "en"


def next_language(code: str, step: int = 1) -> str:
    codes = list(LANGUAGES)
    return codes[(codes.index(code) + step) % len(codes)]


def _display_language() -> str:
    """Windows' own, which may differ from the regional format that Python's locale follows."""
    if sys.platform == "win32":
        import ctypes  # for launch time
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def system_language() -> str:
    """As gettext chooses: the list in LANGUAGE comes before the locale, unless that is C."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = "" if name in ("C", "POSIX") else os.environ.get("LANGUAGE") or name or _display_language()
    regional = (re.split("[.@]", wish)[0].lower().replace("-", "_") for wish in wishes.split(":"))
    return next((code for each in regional for code in (each, each.partition("_")[0]) if code in LANGUAGES), "en")


def _forms(message: str) -> list[str] | None:
    return _catalogue(language()).forms(message)


def N_(message: str, context: str = "") -> str:  # noqa: N802 - gettext's usual name
    """Marks a message that `_` will translate later. A context tells two uses of one English word apart."""
    return f"{context}{_CONTEXT_END}{message}" if context else message


class Noun(str):
    """A name that is a common noun, and takes its article in a sentence: "Ordinateur", but "à l'ordinateur"."""

    in_a_sentence: str


def _filled(text: str, facts: dict[str, object]) -> str:
    for key, fact in facts.items():
        if isinstance(fact, Noun):
            opening = fact.in_a_sentence[:1].upper() + fact.in_a_sentence[1:]
            text = re.sub(rf"(^|[.!?] ){{{key}}}", rf"\g<1>{opening}", text).replace(f"{{{key}}}", fact.in_a_sentence)
    return text.format(**facts)


def in_every_language(message: str, /, **facts: object) -> Iterator[str]:
    """English first. A catalogue is read only if the search reaches it."""
    for code in LANGUAGES:
        yield (_catalogue(code).forms(message) or [message])[0].format(**facts)


def _(message: str, /, **facts: object) -> str:
    forms = _forms(message)
    text = forms[0] if forms else message.rpartition(_CONTEXT_END)[2]
    return _filled(text, facts) if facts else text


def _n(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """A sentence that agrees with `{count}`."""
    if forms := _forms(singular):
        text = forms[min(_catalogue(language()).plural(abs(count)), len(forms) - 1)]
    else:
        text = singular if abs(count) == 1 else plural
    return _filled(text, facts | {"count": count})


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return (
        _("{others} and {last}", others=", ".join(getattr(each, "in_a_sentence", each) for each in rest), last=last)
        if rest
        else last
    )


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"


def dated(seconds: float) -> str:
    """A date and a time, in the order of the player's language."""
    year, month, day, hour = time.strftime("%Y %m %d %H:%M", time.localtime(seconds)).split()
    return _("{year}-{month}-{day} {hour}", year=year, month=month, day=day, hour=hour)


def yes_or_no(value: bool) -> str:
    return _("Yes") if value else _("No")
