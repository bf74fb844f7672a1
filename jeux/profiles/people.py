"""A new person, their colour and emblem, and two profiles that turn out to be one person."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from jeux.players import Colour, Emblem
from jeux.profiles.model import Fault, Opponent, Profile, Results, Tally
from jeux.profiles.streaks import with_solved
from regles.refusal import Illegal

# Blue and orange are given last, since they are the two sides of Triple Triad.
_COLOURS = tuple(map(Colour, ["yellow", "teal", "pink", "green", "violet", "red", "blue", "orange"]))


def new_profile(name: str, pack: Sequence[str] = ()) -> Profile:
    return Profile(os.urandom(6).hex(), name, dict.fromkeys(pack, 1))


def with_emblems(profiles: Iterable[Profile]) -> list[Profile]:
    """Whoever has no colour or no emblem gets the one that the fewest have, the first profiles first."""
    profiles, given = list(profiles), []
    colours, emblems = Counter(each.colour for each in profiles), Counter(each.emblem for each in profiles)
    for profile in profiles:
        colour = profile.colour or min(_COLOURS, key=lambda each: colours[each])
        emblem = profile.emblem or min(Emblem, key=lambda each: emblems[each])
        colours[colour] += not profile.colour
        emblems[emblem] += not profile.emblem
        given.append(replace(profile, colour=colour, emblem=emblem))
    return given


def _added(one: Results, other: Results) -> Results:
    tallies = ((game, zip(one.get(game, Tally()), other.get(game, Tally()), strict=True)) for game in one | other)
    return {game: Tally(*map(sum, pairs)) for game, pairs in tallies}


def _with_opponent(opponents: dict[str, Opponent], key: str, opponent: Opponent) -> dict[str, Opponent]:
    known = opponents.get(key, Opponent(opponent.name, {}))
    return opponents | {key: Opponent(known.name, _added(known.results, opponent.results))}


def recognising(profile: Profile, former: str, person: Profile) -> Profile:
    """Its results against the opponent with the key `former` become results against `person`."""
    opponents: dict[str, Opponent] = {}
    for key, opponent in profile.opponents.items():
        is_them = key.casefold() == former.casefold()
        opponents = _with_opponent(opponents, f"profile:{person.id}" if is_them else key, opponent)
    opponents.pop(f"profile:{profile.id}", None)
    return replace(profile, opponents=opponents)


def merged(renamed: Profile, named: Profile) -> Profile:
    """One person, who looks like `named`. They keep the id of whichever has cards, since stakes refer to it."""
    if renamed.cards and named.cards:
        raise Illegal(Fault.BOTH_HAVE_CARDS, name=named.name)
    kept, gone = (renamed, named) if renamed.cards else (named, renamed)
    opponents = kept.opponents
    for key, opponent in gone.opponents.items():
        opponents = _with_opponent(opponents, key, opponent)
    return replace(
        with_solved(kept, gone.puzzles),
        name=named.name,
        colour=named.colour,
        emblem=named.emblem,
        by_eye=named.by_eye,
        large_print=named.large_print,
        results=_added(kept.results, gone.results),
        opponents=opponents,
        counted=tuple(dict.fromkeys((*gone.counted, *kept.counted))),
        cups=tuple(dict.fromkeys((*gone.cups, *kept.cups))),
        merged=(*kept.merged, *gone.merged, gone.id),
        extra=gone.extra | kept.extra,
    )
