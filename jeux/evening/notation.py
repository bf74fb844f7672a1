"""A games night as JSON."""

from msgspec import to_builtins

from jeux.decoding import check_version, decode, encode
from jeux.evening.model import PEOPLE, Evening, Leg, Result, Results
from jeux.players import NAME_LIMIT
from jeux.registry import GAME_NAMES, game_named
from regles.field import Field
from regles.refusal import Why

VERSION = 1
_MOST = 10**15


def _person(person: Field, known: list[str]) -> str:
    if person.text() not in known:
        raise person.refuse(Why.UNKNOWN_KEYWORD, known=", ".join(known))
    return person.text()


def _people(people: Field, known: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_person(person, known) for person in people.otherwise([]).items()))


def _read_results(results: Field, known: list[str]) -> Results:
    return tuple(
        Result(_person(each["person"], known), each["beaten"].between(0, 100), each["score"].between(-_MOST, _MOST))
        for each in results.items()
    )


def _read_leg(leg: Field, known: list[str]) -> Leg:
    rules = game_named(leg["game"].keyword(GAME_NAMES)).rules
    options = rules.write_options(rules.read_options(leg["options"].otherwise({})), every=True)
    if (people := _people(leg["people"], known)) and len(people) not in PEOPLE:
        raise leg["people"].refuse(Why.COUNT_OUT_OF_RANGE, count=len(people), low=PEOPLE[0], high=PEOPLE[-1])
    results = leg["results"].otherwise([]).items(0, len(Leg(rules.name, options, people).tables))
    return Leg(rules.name, options, people, tuple(_read_results(each, list(people)) for each in results))


def read_evening(content: bytes) -> Evening:
    fields = Field(decode(content))
    check_version(fields["version"], VERSION)
    names = {each["id"].name(200): each["name"].name(NAME_LIMIT) for each in fields["people"].items(PEOPLE[0])}
    return Evening(
        id=fields["id"].name(40).lower(),
        seed=fields["seed"].integer(),
        names=names,
        legs=tuple(_read_leg(leg, list(names)) for leg in fields["legs"].items(1)),
        away=_people(fields["away"], list(names)),
        deals=fields["deals"].otherwise(0).between(0, _MOST),
        ended=fields["ended"].otherwise(False).flag(),
        saved=fields["saved"].otherwise(0).between(0, _MOST),
    )


def write_evening(evening: Evening) -> bytes:
    fields = {"version": VERSION} | to_builtins(evening)
    fields["people"] = [{"id": person, "name": name} for person, name in fields.pop("names").items()]
    return b"{" + b",\n ".join(encode(key) + b": " + encode(value) for key, value in fields.items()) + b"}\n"
