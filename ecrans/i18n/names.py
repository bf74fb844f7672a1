"""What players are called. A name that nobody typed follows the language, whichever one it was saved in."""

from collections.abc import Sequence

from ecrans.i18n import N_, Noun, _, in_every_language
from jeux.players import Player
from jeux.record import Summary

PLAYER, COMPUTER, COMPUTERS = N_("Player {number}"), N_("Computer"), N_("Computer {number}")
_IN_A_SENTENCE = {COMPUTER: N_("Computer", "in a sentence"), COMPUTERS: N_("Computer {number}", "in a sentence")}


def _default_behind(name: str, seat: int, computer: bool) -> str | None:
    """The message that gave this name, if one did."""
    numbered = name.endswith(f" {seat + 1}")
    candidates = (PLAYER, COMPUTERS) if numbered else (COMPUTER,) if computer else ()
    if english := next((each for each in candidates if each.format(number=seat + 1) == name), None):
        return english
    return next((each for each in candidates if name in in_every_language(each, number=seat + 1)), None)


def shown_name(name: str, seat: int, computer: bool) -> str:
    if not (message := _default_behind(name, seat, computer)):
        return name
    if message not in _IN_A_SENTENCE:
        return _(message, number=seat + 1)
    noun = Noun(_(message, number=seat + 1))
    noun.in_a_sentence = _(_IN_A_SENTENCE[message], number=seat + 1)
    return noun


def lasting_name(name: str, seat: int) -> str:
    """The same in every language, for remembering something about a person."""
    return (_default_behind(name, seat, computer=False) or "").format(number=seat + 1) or name


def names_of(players: Sequence[Player]) -> tuple[str, ...]:
    return tuple(shown_name(player.name, seat, bool(player.computer)) for seat, player in enumerate(players))


def names_in(summary: Summary) -> tuple[str, ...]:
    return names_of([Player(*seat) for seat in zip(summary.players, summary.levels, strict=True)])
