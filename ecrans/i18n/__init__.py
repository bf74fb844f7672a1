"""The player's language. Messages are written in English, and gettext's catalogues in `locales/` hold the others.

Each front has a `Translator` of its own, which `_` finds through the context of the task that is running.
"""

import gettext
import locale
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALES, DOMAIN = Path(__file__).parent / "locales", "trilude"
NAME_FIELD = "X-Language-Name"  # in a catalogue's header
LANGUAGES = ("en", *sorted(file.parts[-3] for file in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")))
_CONTEXT_END = "\x04"  # as in a catalogue's keys


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


def language_name(code: str) -> str:
    """In that language."""
    return "English" if code == "en" else _catalogue(code).info().get(NAME_FIELD.lower(), code)


class Translator:
    """Every task of a front shares this object, so that all of them follow a change of `language`."""

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def install(self) -> None:
        """For the running task, and for the tasks and threads that it starts."""
        _translator.set(self)


_translator: ContextVar[Translator | None] = ContextVar("translator", default=None)


def language() -> str:
    translator = _translator.get()
    return translator.language if translator else "en"


def next_language(code: str, step: int = 1) -> str:
    return LANGUAGES[(LANGUAGES.index(code) + step) % len(LANGUAGES)]


def _display_language() -> str:
    """Windows' own, which may differ from the regional format that Python's locale follows."""
    if sys.platform == "win32":
        import ctypes  # slow to import

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def system_language() -> str:
    """As gettext chooses: the list in LANGUAGE comes before the locale, unless that is C."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = "" if name in ("C", "POSIX") else os.environ.get("LANGUAGE") or name or _display_language()
    regional = (re.split("[.@]", wish)[0].lower().replace("-", "_") for wish in wishes.split(":"))
    return next((code for each in regional for code in (each, each.partition("_")[0]) if code in LANGUAGES), "en")


def N_(message: str, context: str = "") -> str:  # noqa: N802 - gettext's usual name
    """Marks a message that `_` will translate later. A context tells two uses of one English word apart."""
    return f"{context}{_CONTEXT_END}{message}" if context else message


class Noun(str):
    """A name that is a common noun, and takes its article in a sentence: "Ordinateur", but "à l'ordinateur"."""

    in_a_sentence: str


class You(str):
    """The reader's own name. `sentences` has, by a message and the fact that names them, what is said instead."""

    sentences: Mapping[tuple[str, str], str]


def _filled(text: str, facts: dict[str, object]) -> str:
    for key, fact in facts.items():
        if isinstance(fact, Noun):
            opening = fact.in_a_sentence[:1].upper() + fact.in_a_sentence[1:]
            text = re.sub(rf"(^|[.!?] ){{{key}}}", rf"\g<1>{opening}", text).replace(f"{{{key}}}", fact.in_a_sentence)
    return text.format(**facts)


def in_every_language(message: str, /, **facts: object) -> Iterator[str]:
    """English first. A catalogue is read only if the search reaches it."""
    for code in LANGUAGES:
        yield _catalogue(code).gettext(message).format(**facts)


def _(message: str, /, **facts: object) -> str:
    for key, fact in facts.items():
        if isinstance(fact, You):
            message = fact.sentences.get((message, key), message)
    text = message and _catalogue(language()).gettext(message).rpartition(_CONTEXT_END)[2]  # "" would give the header
    return _filled(text, facts) if facts else text


def _n(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """A sentence that agrees with `{count}`."""
    return _filled(_catalogue(language()).ngettext(singular, plural, abs(count)), facts | {"count": count})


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
