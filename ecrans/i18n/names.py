"""What players are called. A name that nobody typed follows the language, whichever one it was saved in."""

from collections.abc import Sequence
from typing import TypeVar

from ecrans.i18n import N_, Noun, _, in_every_language
from jeux.denials import Denial
from jeux.players import NAME_LIMIT, Colour, Emblem, Level, Player
from jeux.profiles.model import Profile
from jeux.profiles.seats import player_of
from jeux.record import Summary
from regles.field import Field, fold
from regles.refusal import Invalid

PLAYER, COMPUTER, COMPUTERS = N_("Player {number}"), N_("Computer"), N_("Computer {number}")
# Who can sit in a seat.
KINDS: dict[Level | None, str] = {
    None: N_("Person"),
    Level.EASY: N_("Computer, easy"),
    Level.NORMAL: N_("Computer, normal"),
    Level.EXPERT: N_("Computer, expert"),
}
_IN_A_SENTENCE = {COMPUTER: N_("Computer", "in a sentence"), COMPUTERS: N_("Computer {number}", "in a sentence")}
# DejaVu Sans Mono has each at single width.
SIGNS: dict[Emblem | None, str] = dict(zip((*Emblem, None), "☼☾✿♞♫⚑♛☘☂☺✈❄⚙", strict=True))
_COLOURS = list(Colour)
Choice = TypeVar("Choice", bound=str)


def _default_behind(name: str, seat: int, computer: bool) -> str | None:
    """The message that gave this name, if one did."""
    numbered = name.endswith(f" {seat + 1}")
    candidates = (PLAYER, COMPUTERS) if numbered else (COMPUTER,) if computer else ()
    if english := next((each for each in candidates if each.format(number=seat + 1) == name), None):
        return english
    return next((each for each in candidates if name in in_every_language(each, number=seat + 1)), None)


def is_name(text: str) -> bool:
    """False for what a seat is called when nobody has named it."""
    number = text.rpartition(" ")[2]
    spellings = (in_every_language(each, number=number) for each in (PLAYER, COMPUTER, COMPUTERS))
    defaults = {fold(name) for each in spellings for name in each if number.isdecimal() or " " not in name}
    return fold(text) not in defaults


def checked_name(typed: str) -> str:
    """For a person, or a refusal."""
    if not is_name(name := Field(typed).name(NAME_LIMIT)):
        raise Invalid(Denial.NOT_A_NAME, name=name)
    return name


class Name(str):
    """A player's name as it is shown, with their colour and their emblem."""

    colour: Colour
    emblem: Emblem | None  # None for the computer's own seats

    @property
    def pen(self) -> str:
        return f"seat{_COLOURS.index(self.colour)}"

    @property
    def paper(self) -> str:
        """Light in both themes, under the pen "ink"."""
        return f"band{_COLOURS.index(self.colour)}"

    @property
    def sign(self) -> str:
        return SIGNS[self.emblem]

    @property
    def signed(self) -> str:
        return f"{self.sign} {self}"


class _ComputerName(Name, Noun):
    pass


def _name(player: Player, seat: int) -> Name:
    if not (message := _default_behind(player.name, seat, bool(player.computer))):
        return Name(player.name)
    if message not in _IN_A_SENTENCE:
        return Name(_(message, number=seat + 1))
    noun = _ComputerName(_(message, number=seat + 1))
    noun.in_a_sentence = _(_IN_A_SENTENCE[message], number=seat + 1)
    return noun


def _all_different(own: Sequence[Choice | None], choices: Sequence[Choice]) -> list[Choice]:
    """By seat. Whoever has none, or has an earlier seat's, is lent their seat's or the next that is free."""
    given: list[Choice] = []
    for seat, wanted in enumerate(own):
        free = (each for each in (*choices[seat:], *choices) if each not in (*given, *own))
        given.append(wanted if wanted and wanted not in given else next(free, wanted or choices[0]))
    return given


def lasting_name(name: str, seat: int) -> str:
    """The same in every language, for remembering something about a person."""
    return (_default_behind(name, seat, computer=False) or "").format(number=seat + 1) or name


def names_of(players: Sequence[Player]) -> tuple[Name, ...]:
    """No two of them have the same colour or emblem."""
    names = tuple(_name(player, seat) for seat, player in enumerate(players))
    colours = _all_different([player.colour for player in players], _COLOURS)
    emblems = _all_different([player.emblem for player in players], list(Emblem))
    for name, player, colour, emblem in zip(names, players, colours, emblems, strict=True):
        name.colour, name.emblem = colour, None if player.computer and not player.emblem else emblem
    return names


def name_of(profile: Profile) -> Name:
    return names_of([player_of(profile)])[0]


def names_in(summary: Summary) -> tuple[Name, ...]:
    return names_of([Player(*seat) for seat in zip(summary.players, summary.levels, strict=True)])
