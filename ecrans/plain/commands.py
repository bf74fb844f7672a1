"""The words that the line mode answers. Each works in English and in the player's language."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _, _n
from ecrans.wording.refusals import quote
from jeux.spelling import bare
from regles.refusal import Refusal, Why

Choices = Sequence[tuple[Any, str]]  # moves, each with what it would do

_COMMANDS = {
    "moves": (N_("moves", "command"), N_("the moves that you may play, by number")),
    "hand": (N_("hand", "command"), N_("what you hold")),
    "board": (N_("board", "command"), N_("what is on the table; followed by all, in full")),
    "score": (N_("score", "command"), N_("the scores")),
    "last": (N_("last", "command"), N_("what has happened since your last turn")),
    "log": (
        N_("log", "command"),
        N_("the latest moves by number; followed by all, every one; by a number, that moment and its rule"),
    ),
    "hint": (N_("hint", "command"), N_("the expert's move, which is not played for you")),
    "undo": (N_("undo", "command"), N_("takes back the last move made by a person")),
    "redo": (N_("redo", "command"), N_("plays it again")),
    "resign": (N_("resign", "command"), N_("gives the match up, in a game that allows it")),
    "finish": (N_("finish", "command"), N_("makes this round the last")),
    "open": (N_("open", "command"), N_("opens everyone's hands, or hides them again")),
    "computer": (N_("computer", "command"), N_("the computer takes your seat; a level may follow")),
    "back": (N_("back", "command"), N_("followed by a name, that person takes their seat back")),
    "name": (N_("name", "command"), N_("followed by a name, renames you everywhere")),
    "standings": (N_("standings", "command"), N_("everyone's cups and wins")),
    "night": (N_("night", "command"), N_("the table of the games night")),
    "join": (N_("join", "command"), N_("followed by a name, that person joins the night")),
    "leave": (N_("leave", "command"), N_("followed by a name, that person leaves the night")),
    "bedtime": (N_("bedtime", "command"), N_("ends the night on the games that are finished")),
    "rules": (N_("rules", "command"), N_("how to play; followed by a topic, that page of the book")),
    "help": (N_("help", "command"), N_("this list")),
    "quit": (N_("quit", "command"), N_("leaves; a match is saved")),
}


class Command(NamedTuple):
    """Both get the rest of the line."""

    answer: Callable[[str], Iterable[str]]
    warning: Callable[[str], str] = lambda _rest: ""  # if there is one, the command must be typed twice


class Leave(Exception):
    """A command has ended the session."""


def command_of(line: str, known: Collection[str]) -> tuple[str | None, str]:
    """The command's English name, if the line starts with one, and the rest of the line."""
    word, _space, rest = line.strip().partition(" ")
    names = (name for name, (own, _help) in _COMMANDS.items() if name in known and bare(word) in (name, bare(_(own))))
    return "help" if word == "?" else next(names, None), rest.strip()


def _offered_as(text: str, offers: Sequence[str]) -> list[int]:
    """The offers that start with the first word typed, and have the other words before they tell what is taken."""

    def words(sentence: str) -> list[str]:
        return list(map(bare, re.findall(r"[\w-]+", re.split(r"(?<=\b[a-c][1-3])\. ", sentence)[0])))

    typed = words(text)
    return [
        index for index, own in enumerate(map(words, offers)) if typed and own[0] == typed[0] and set(typed) <= set(own)
    ]


def moves_listed(choices: Choices) -> list[str]:
    heading = _n("{count} move:", "{count} moves:", len(choices))
    return [heading, *(f"{number}. {text}" for number, (_move, text) in enumerate(choices, 1))]


def move_typed(game: GameEntry, choices: Choices, text: str) -> tuple[Any, list[str]]:
    """By its number, its notation or its first words. If it is not clear which, the lines that say so."""
    assert game.line_view
    numbered = {str(number): move for number, (move, _told) in enumerate(choices, 1)}
    if text.rstrip(".") in numbered:
        return numbered[text.rstrip(".")], []
    try:
        return game.rules.read_move(game.line_view.written(text)), []
    except Refusal as refusal:
        meant = _offered_as(text, [game.line_view.spoken(told) for _move, told in choices])
        if not meant and refusal.reason is not Why.NOT_A_MOVE:
            raise
    if len(meant) > 1:
        return None, [_("Which one? Type its number."), *(f"{index + 1}. {choices[index][1]}" for index in meant)]
    if meant:
        return choices[meant[0]][0], []
    how = _("Type the number of a move, its first words, or help.")
    return None, [f"{_('{value} is neither a move nor a command.', value=quote(text))} {how}" if text else how]


def help_lines(example: str, known: Collection[str]) -> Iterator[str]:
    yield _('To play, type the number of a move, or the move as a record writes it, such as "{move}".', move=example)
    told = (words for name, words in _COMMANDS.items() if name in known)
    yield from (_("{place}: {reason}", place=_(own), reason=_(text)) + "." for own, text in told)
