"""Refusals in the player's words. Each names its place, quotes the value, and gives the limit that was broken."""

import json
from collections.abc import Callable
from enum import Enum
from importlib import import_module

from ecrans.language import N_, _
from jeux.decoding import Unreadable
from jeux.registry import GAME_NAMES
from regles.field import is_control
from regles.refusal import Refusal, Why
from sauvegardes.files import Disk

REASONS: dict[Enum, str] = {
    Why.MISSING: N_("a value is missing"),
    Why.NOT_AN_OBJECT: N_("{value} is not a JSON object"),
    Why.NOT_A_LIST: N_("{value} is not a list"),
    Why.NOT_TEXT: N_("{value} is not text"),
    Why.NOT_A_NUMBER: N_("{value} is not a whole number"),
    Why.NOT_A_FLAG: N_("{value} is neither true nor false"),
    Why.OUT_OF_RANGE: N_("{value} is not between {low} and {high}"),
    Why.WRONG_COUNT: N_("{count} given, but it takes exactly {low}"),
    Why.COUNT_OUT_OF_RANGE: N_("{count} given, but it takes {low} to {high}"),
    Why.TOO_FEW: N_("{count} given, but it takes at least {low}"),
    Why.UNKNOWN_KEYWORD: N_("{value} is unknown; the choices are {known}"),
    Why.BLANK: N_("a name cannot be blank"),
    Why.TOO_LONG: N_("{value} has {count} characters, and the limit is {limit}"),
    Why.CONTROL_CHARACTER: N_("{value} holds a control character"),
    Why.TWICE: N_("{value} is there twice"),
    Why.PIECE_MISSING: N_("{value} is missing"),
    Why.NOT_A_MOVE: N_("{value} is not a move; moves are written like {example}"),
    Why.WRONG_OPENER: N_("seat {seat} must open this round, not seat {value}"),
    Why.ROUND_OVER: N_("the round is over, so nobody is to move"),
    Why.ROUND_UNFINISHED: N_("the round before this one is not finished"),
    Why.MATCH_OVER: N_("the match is over"),
    Why.OTHER_GAME: N_("this works for {game} only, not for {value}"),
    Unreadable.TOO_BIG: N_("the file is over the limit of 1 MiB"),
    Unreadable.EMPTY: N_("the file is empty"),
    Unreadable.NOT_TEXT: N_("the file is not text in UTF-8, UTF-16 or Windows-1252"),
    Unreadable.NOT_JSON: N_("the file is not JSON, or is cut short (line {line}, column {column})"),
    Unreadable.TOO_DEEP: N_("the file is nested more than {limit} levels deep"),
    Unreadable.BAD_NUMBER: N_("the file holds a number that is too large, or is not a number"),
    Unreadable.NEWER_VERSION: N_("version {value}: saved by a newer Trilude"),
    Disk.NO_SUCH_FILE: N_("no such file or folder"),
    Disk.NOT_A_FILE: N_("this is a folder or a device, not a file"),
    Disk.FORBIDDEN: N_("access is denied, or the folder is read-only"),
    Disk.FULL: N_("the disk is full"),
    Disk.FAILED: N_("the system refused ({cause})"),
    Disk.BUSY: N_("another Trilude is holding the file"),
    Disk.MATCH_IN_USE: N_("this match is already open in another window"),
    Disk.ALREADY_THERE: N_("a file of that name already exists"),
}
# A reason defined in a module with one of these names is worded in `ecrans/<name>/refusals.py`: in its `REASONS`,
# perhaps otherwise in its `AT_TABLE`, and with the facts that its `named` translates, if it has one.
_OWN_WORDS = (*(name.replace("-", "_") for name in GAME_NAMES), "profiles")


def printable(text: str) -> str:
    return "".join(f"\\u{ord(letter):04x}" if is_control(letter) else letter for letter in text)


def _spelt_out(text: str) -> str:
    """An invisible character may be the very fault, so each one is escaped."""
    return "".join(letter if letter.isprintable() else f"\\u{ord(letter):04x}" for letter in text)


def quote(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return _spelt_out(text if len(text) <= 66 else f"{text[:64]}…")


def reason_of(refusal: Refusal, *, at_table: bool = False) -> str:
    """The cause alone, with no place and no capital. At the table, nothing is written as in a record."""
    facts = refusal.facts | ({"value": quote(refusal.facts["value"])} if "value" in refusal.facts else {})
    if refusal.reason in REASONS:
        return _(REASONS[refusal.reason], **facts)
    package = next(part for part in type(refusal.reason).__module__.split(".") if part in _OWN_WORDS)
    own = import_module(f"ecrans.{package}.refusals")
    message = (own.REASONS | getattr(own, "AT_TABLE", {}) if at_table else own.REASONS)[refusal.reason]
    return _(message, **(own.named(facts, at_table) if hasattr(own, "named") else facts))


def explain(refusal: Refusal) -> str:
    """The place and the cause: "round 2, move 14: 4-5-5 does not fit at 3,-2"."""
    places = [
        _("round {number}", number=refusal.round) if refusal.round else "",
        _("move {number}", number=refusal.move) if refusal.move else "",
        _spelt_out(refusal.field),
    ]
    place = ", ".join(filter(None, places))
    return _("{place}: {reason}", place=place, reason=reason_of(refusal)) if place else reason_of(refusal)


def as_sentence(refusal: Refusal) -> str:
    """For a prompt line, where the place is plain to see."""
    reason = reason_of(refusal, at_table=True)
    return f"{reason[0].upper()}{reason[1:]}."


def why_not(action: Callable[[], object]) -> str | None:
    """Tries an action, and returns its refusal as a sentence if there is one."""
    try:
        action()
    except Refusal as refusal:
        return as_sentence(refusal)
    return None
