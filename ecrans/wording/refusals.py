"""Refusals in the player's words. Each names its place, quotes the value, and gives the limit that was broken."""

import json
from collections.abc import Iterable
from enum import Enum

from ecrans.game_api.words import Words
from ecrans.i18n import N_, _
from jeux.decoding import Unreadable
from jeux.denials import Denial
from jeux.profiles.model import Fault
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
    Unreadable.WRONG_QUOTES: N_('JSON takes straight double quotes, like "this" (line {line}, column {column})'),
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
    Denial.WRONG_SEAT: N_("it is another player's turn"),
    Denial.STALE_STEP: N_("the match has moved on since"),
    Denial.AT_STAKE: N_("cards are at stake, so there is no undo and no hint"),
    Denial.NO_RESIGNING: N_("nobody resigns in this game"),
    Denial.ONLY_FOR_ANALYSIS: N_("this record follows a match from elsewhere; open it with trilude analyse"),
    Denial.NOTHING_TO_UNDO: N_("there is no move to take back"),
    Denial.NOTHING_TO_REDO: N_("there is no move to redo"),
    Denial.NAME_AT_TABLE: N_("someone at this table is already called {name}"),
    Denial.ALREADY_LAST: N_("this match cannot be made any shorter"),
    Denial.HANDS_FIXED: N_("the hands cannot be opened or hidden in this match"),
    Denial.SEATS_AT_STAKE: N_("cards are at stake, so everyone keeps their seat"),
    Denial.A_GUEST: N_("this seat is a guest's, and has no name to change"),
    Denial.NOT_A_NAME: N_("{name} is what a seat is called when nobody has named it: type a person's name"),
    Denial.NOBODY_CALLED: N_("nobody here is called {value}"),
    Denial.HEADCOUNT: N_("a games night takes {low} to {high} people"),
    Denial.PEOPLE_ONLY: N_("{value} is a level of the computer, and a games night is for people"),
    Denial.NO_GAME: N_("a games night takes at least one game"),
    Denial.NIGHT_OVER: N_("this games night is over"),
    Denial.NIGHT_IN_USE: N_("this games night is already open in another window"),
    Denial.SAME_NIGHT: N_("these two are playing against each other in a games night, which must end first"),
    Fault.BOTH_HAVE_CARDS: N_("there is already someone called {name}, and they cannot be merged: both have cards"),
    Fault.PACK_TAKEN: N_("{name} already has a starting pack"),
    Fault.NAME_TAKEN: N_("there is already someone called {name}"),
    Fault.PROFILE_GONE: N_("this profile has been deleted"),
    Fault.PROFILE_DAMAGED: N_("a profile is damaged, and must be recovered first"),
    Fault.STAKE_UNFINISHED: N_("{name} must first finish a match that is played for cards"),
    Fault.CARDS_GONE: N_("{name} no longer has all of these cards"),
    Fault.PICK_WAITING: N_("{winner} must first pick the cards won from {name}"),
    Fault.NOT_A_DATE: N_("{value} is not a date, like 2027-01-31"),
    Fault.NO_PREVIOUS_COPY: N_("this file has no previous copy that can be read"),
    Fault.ALREADY_RECOVERED: N_("this profile is already back"),
}


def printable(text: str) -> str:
    return "".join(f"\\u{ord(letter):04x}" if is_control(letter) else letter for letter in text)


def _spelt_out(text: str) -> str:
    """An invisible character may be the very fault, so each one is escaped."""
    return "".join(letter if letter.isprintable() else f"\\u{ord(letter):04x}" for letter in text)


def quote(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return _spelt_out(text if len(text) <= 66 else f"{text[:64]}…")


def reason_of(refusal: Refusal, games: Iterable[Words] = (), *, at_table: bool = False) -> str:
    """The cause alone, with no place and no capital. `games` has the words of each game that it may come from."""
    facts = refusal.facts | ({"value": quote(refusal.facts["value"])} if "value" in refusal.facts else {})
    if refusal.reason in REASONS:
        return _(REASONS[refusal.reason], **facts)
    words = next(words for words in games if refusal.reason in words.reasons)
    return words.reason(refusal.reason, facts, at_table=at_table)


def explain(refusal: Refusal, games: Iterable[Words] = ()) -> str:
    """The place and the cause: "round 2, move 14: 4-5-5 does not fit at 3,-2"."""
    places = [
        _("round {number}", number=refusal.round) if refusal.round else "",
        _("move {number}", number=refusal.move) if refusal.move else "",
        _spelt_out(refusal.field),
    ]
    place, reason = ", ".join(filter(None, places)), reason_of(refusal, games)
    return _("{place}: {reason}", place=place, reason=reason) if place else reason


def as_sentence(refusal: Refusal, games: Iterable[Words] = ()) -> str:
    """For a prompt line, where the place is plain to see."""
    reason = reason_of(refusal, games, at_table=True)
    return f"{reason[0].upper()}{reason[1:]}."
