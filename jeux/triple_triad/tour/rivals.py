"""The opponents of each tour, read from `ff8.toml` and `ff14.toml`. They are fiction."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, convert
from msgspec.structs import replace

from jeux.players import Level
from jeux.profiles.model import SUMMIT
from jeux.triple_triad.cards.catalogue import SETS
from jeux.triple_triad.collection.stakes import Stake
from regles.triple_triad.options import Edition, Options, Rule

_SUMMIT_STAKES = (Stake.DIFF, Stake.DIRECT, Stake.ALL)


class _Written(Struct, forbid_unknown_fields=True):
    """An opponent as a file gives it. Cards go by their numbers in the set."""

    name: str
    stage: str
    level: Level
    rules: list[Rule]
    prize: int
    pool: list[int]
    for_cards: bool = False


class Rival(Struct, frozen=True):
    key: str  # "ff8-nino"; profiles and saves hold it, so it never changes
    name: str
    stage: str
    level: Level
    options: Options
    prize: str
    pool: tuple[str, ...]  # the prize among them
    for_cards: bool  # it takes a card when it wins
    champion: bool  # the last of its stage
    final: bool  # the last of its tour, or of its summit
    stake: Stake = Stake.ONE  # if it plays for cards
    again: str = ""  # on a summit, the key of the champion that it is

    @property
    def edition(self) -> Edition:
        return self.options.edition


@cache
def tour(edition: Edition) -> tuple[Rival, ...]:
    """In the order in which they are met."""
    text = (Path(__file__).parent / f"{edition}.toml").read_text("utf-8")
    written = convert(tomllib.loads(text), dict[str, _Written])
    next_stages = [*(each.stage for each in written.values()), None][1:]
    return tuple(
        Rival(
            f"{edition}-{key}",
            each.name,
            each.stage,
            each.level,
            Options.of(each.rules, edition),
            f"{edition}-{each.prize}",
            tuple(f"{edition}-{number}" for number in (each.prize, *each.pool)),
            each.for_cards,
            champion=next_stage != each.stage,
            final=next_stage is None,
        )
        for (key, each), next_stage in zip(written.items(), next_stages, strict=True)
    )


def as_expert(champion: Rival, pool: Sequence[str]) -> Rival:
    """The prize comes first in `pool`. It drops Sudden Death, which best play can make endless."""
    edition = champion.edition
    champions = [rival for rival in tour(edition) if rival.champion]
    return replace(
        champion,
        key=f"{edition}{SUMMIT}" if champion.final else f"{champion.key}-again",
        stage="summit",
        level=Level.EXPERT,
        options=Options.of([rule for rule in champion.options.rules if rule is not Rule.SUDDEN_DEATH], edition),
        prize=pool[0],
        pool=tuple(pool),
        for_cards=True,
        champion=champion.final,
        stake=_SUMMIT_STAKES[champions.index(champion) * len(_SUMMIT_STAKES) // len(champions)],
        again=champion.key,
    )


@cache
def summit(edition: Edition) -> tuple[Rival, ...]:
    """A tour's champions, as experts."""
    pools = tomllib.loads((Path(__file__).parent / "summits.toml").read_text("utf-8"))
    champions = (rival for rival in tour(edition) if rival.champion)
    return tuple(as_expert(each, [f"{edition}-{number}" for number in pools[each.key]]) for each in champions)


def route_of(rival: Rival) -> tuple[Rival, ...]:
    """The tour or the summit that it is on."""
    return summit(rival.edition) if rival.again else tour(rival.edition)


def stages_of(route: Sequence[Rival]) -> list[str]:
    return list(dict.fromkeys(rival.stage for rival in route))


def rival_named(key: str | None) -> Rival | None:
    return next((rival for edition in SETS for rival in (*tour(edition), *summit(edition)) if rival.key == key), None)


@cache
def holders(card: str) -> tuple[Rival, ...]:
    """The opponents whose pool has this card, the earliest first."""
    return tuple(rival for edition in SETS for rival in tour(edition) if card in rival.pool)
