"""The opponents that have been named on the analysis board. They are kept in the settings."""

from contextlib import suppress
from typing import NamedTuple

from ecrans.terminal.app import TerminalApp
from jeux.players import NAME_LIMIT
from jeux.triple_triad.analysis import Analysis
from jeux.triple_triad.cards.catalogue import catalogue
from regles.field import Field
from regles.refusal import Refusal
from regles.triple_triad.model import HAND, UNSEEN, Card
from regles.triple_triad.options import Options
from regles.triple_triad.rules import RULES
from sauvegardes.settings import Settings

_SETTING = "opponents"


class Opponent(NamedTuple):
    name: str
    options: Options
    seen: tuple[Card, ...]  # in the order in which they were first seen
    my_hand: tuple[Card, ...]


def _read_card(card: Field) -> Card:
    """An id, or four ranks. Anything else has not been seen."""
    if isinstance(card.value, list):
        return Card(tuple(rank.between(1, 10) for rank in card.exactly(4)))
    return entry.card if (entry := catalogue().get(card.otherwise("").text())) else UNSEEN


def _written(card: Card) -> object:
    return card.id if card.id in catalogue() else list(card.ranks) or None


def _read(written: Field) -> Opponent | None:
    with suppress(Refusal):
        seen = tuple(card for card in map(_read_card, written["seen"].items()) if card.ranks)
        hand = tuple(map(_read_card, written["hand"].exactly(HAND)))
        return Opponent(written["name"].name(NAME_LIMIT), RULES.read_options(written["options"]), seen, hand)
    return None


def _entries(settings: Settings) -> list[Field]:
    with suppress(Refusal):
        return settings[_SETTING].items()
    return []


def known_opponents(settings: Settings) -> list[Opponent]:
    """The latest first."""
    return list(filter(None, map(_read, _entries(settings))))


def opponent_called(settings: Settings, name: str) -> Opponent | None:
    return next((each for each in known_opponents(settings) if each.name.casefold() == name.casefold()), None)


def remember_opponent(app: TerminalApp, name: str, seen: tuple[Card, ...], analysis: Analysis) -> None:
    """`seen` is from before this match, so that a card that is corrected here is not kept under both names."""
    mine, theirs = analysis.before_swap().hands
    own = {
        "name": name,
        "options": RULES.write_options(analysis.options),
        "seen": [_written(card) for card in dict.fromkeys((*seen, *theirs)) if card.ranks],
        "hand": list(map(_written, mine)),
    }
    entries = _entries(app.settings)
    others = [x.value for x in entries if not (read := _read(x)) or read.name.casefold() != name.casefold()]
    if [own, *others] != [each.value for each in entries]:
        app.remember(_SETTING, [own, *others])
