"""The household's standings: who has won what, and who beats whom."""

from collections.abc import Iterable

from jeux.profiles.model import Profile, Results, Tally


def total(results: Results) -> Tally:
    return Tally(*map(sum, zip(*results.values(), strict=True)))


def ranked(people: Iterable[Profile]) -> list[Profile]:
    """By cups, and then by wins."""
    return sorted(people, key=lambda person: (-len(person.cups), -total(person.results).won))


def head_to_head(person: Profile, key: str) -> Tally:
    """Over all the games, against the opponent with this key."""
    return total(opponent.results) if (opponent := person.opponents.get(key)) else Tally()
