"""A profile as JSON."""

from datetime import date

from msgspec import to_builtins

from jeux.decoding import check_version, decode, encode
from jeux.players import NAME_LIMIT, Colour, Emblem
from jeux.profiles.model import (
    MOST_DECKS,
    Claim,
    Deck,
    Fault,
    Opponent,
    Outcome,
    Profile,
    Receipt,
    Results,
    Rivalry,
    Tally,
)
from regles.field import Field, Json, fold
from regles.refusal import Invalid, Why

VERSION = 3
_MOST = 10**9
_MOST_CARDS = 5  # in a deck, a claim, or a list of a receipt
_KEY_SHOWN = 60  # how many characters of a key a refusal quotes
# Each field, and the version that brought it.
_FIELDS = {
    **dict.fromkeys(("version", "name", "cards", "decks", "results", "opponents", "counted", "receipts", "claims"), 1),
    "tour": 2,
    **dict.fromkeys(("colour", "emblem", "by_eye", "large_print", "cups", "merged", "puzzles"), 3),
}


def _members(group: Field, *, folded: bool = True) -> dict[str, Field]:
    """The fields of an object whose keys are data."""
    group = group.otherwise({})
    if not isinstance(group.value, dict):
        raise group.refuse(Why.NOT_AN_OBJECT)
    members: dict[str, Field] = {}
    for written, value in group.value.items():
        if (key := fold(written) if folded else written) in members:
            raise Invalid(Why.TWICE, group.path, value=key)
        if value is not None:
            members[key] = Field(value, f"{group.path}.{key[:_KEY_SHOWN]}")
    return members


def _read_ids(ids: Field, most: int | None = None) -> tuple[str, ...]:
    return tuple(fold(each.text()) for each in ids.otherwise([]).items(0, most))


def _read_tally(tally: Field) -> Tally:
    return Tally(*(tally[outcome].otherwise(0).between(0, _MOST) for outcome in Outcome))


def _read_results(results: Field) -> Results:
    return {game: _read_tally(tally) for game, tally in _members(results).items()}


def _text_or_none(text: Field) -> str | None:
    return None if text.absent else text.text()


def _read_decks(decks: Field) -> tuple[Deck, ...]:
    read: dict[str, Deck] = {}
    for deck in decks.otherwise([]).items(0, MOST_DECKS):
        if (name := deck["name"].name(NAME_LIMIT)) in read:
            raise deck["name"].refuse(Why.TWICE)
        read[name] = Deck(name, _read_ids(deck["cards"], _MOST_CARDS))
    return tuple(read.values())


def _read_receipt(receipt: Field) -> Receipt:
    won, lost, spared, gone = (_read_ids(receipt[key], _MOST_CARDS) for key in ("won", "lost", "spared", "gone"))
    outcome = None if receipt["outcome"].absent else receipt["outcome"].keyword(Outcome)
    key, owed_by = fold(receipt["match"].text()), _text_or_none(receipt["owed_by"])
    return Receipt(key, outcome, won, lost, spared, gone, owed_by, _read_ids(receipt["back"]))


def _read_claim(claim: Field) -> Claim:
    return Claim(
        fold(claim["match"].text()),
        _text_or_none(claim["loser"]),
        claim["name"].name(NAME_LIMIT),
        _read_ids(claim["cards"], _MOST_CARDS),
        claim["count"].between(1, _MOST_CARDS),
        None if claim["rival"].absent else fold(claim["rival"].text()),
    )


def _read_day(day: Field) -> date:
    try:
        return date.fromisoformat(day.text().strip())
    except ValueError:
        raise day.refuse(Fault.NOT_A_DATE) from None


def _upgraded(fields: Json, version: int) -> Json:
    """Versions only add. A field from before its version is somebody else's, and is kept under another name."""
    return {
        f"{key} (version {version})" if _FIELDS.get(fold(key), 0) > version else key: value
        for key, value in fields.items()
    }


def parse_profile(identifier: str, content: bytes) -> Profile:
    """The id is in the file's name, so that a damaged file still says whose it is."""
    fields = Field(decode(content))
    version = check_version(fields["version"], VERSION)
    assert isinstance(fields.value, dict)
    written = _upgraded(fields.value, version)
    fields = Field(written)
    if version < 3 and not fields["cards"].value:  # every profile then had a pack
        raise Invalid(Why.MISSING, "cards")
    copies = {card: count.between(0, _MOST) for card, count in _members(fields["cards"]).items()}
    return Profile(
        identifier,
        fields["name"].name(NAME_LIMIT),
        {card: count for card, count in copies.items() if count},
        _read_decks(fields["decks"]),
        _read_results(fields["results"]),
        {
            key: Opponent(opponent["name"].name(NAME_LIMIT), _read_results(opponent["results"]))
            for key, opponent in _members(fields["opponents"], folded=False).items()
        },
        _read_ids(fields["counted"]),
        tuple(map(_read_receipt, fields["receipts"].otherwise([]).items())),
        tuple(map(_read_claim, fields["claims"].otherwise([]).items())),
        {key: Rivalry(_read_tally(each), _read_ids(each["holds"])) for key, each in _members(fields["tour"]).items()},
        colour=None if fields["colour"].absent else fields["colour"].keyword(Colour),
        emblem=None if fields["emblem"].absent else fields["emblem"].keyword(Emblem),
        by_eye=fields["by_eye"].otherwise(False).flag(),
        large_print=fields["large_print"].otherwise(False).flag(),
        cups=_read_ids(fields["cups"]),
        merged=tuple(each.text() for each in fields["merged"].otherwise([]).items()),
        puzzles={game: tuple(map(_read_day, days.items())) for game, days in _members(fields["puzzles"]).items()},
        extra={key: value for key, value in written.items() if fold(key) not in _FIELDS},
    )


def _write_tally(tally: Tally) -> Json:
    return dict(zip(Outcome, (min(count, _MOST) for count in tally), strict=True))


def _write_results(results: Results) -> Json:
    return {game: _write_tally(tally) for game, tally in results.items()}


def _unless_empty(fields: Json, *keys: str) -> Json:
    return {name: value for name, value in fields.items() if value or name not in keys}


def write_profile(profile: Profile) -> bytes:
    """A line for each field. Counts stop at the most that can be read back."""
    fields = {
        "version": VERSION,
        "name": profile.name,
        "colour": profile.colour,
        "emblem": profile.emblem,
        "by_eye": profile.by_eye,
        "large_print": profile.large_print,
        "cups": profile.cups,
        "merged": profile.merged,
        "cards": {card: min(count, _MOST) for card, count in profile.cards.items()},
        "decks": to_builtins(profile.decks),
        "results": _write_results(profile.results),
        "opponents": {
            key: {"name": opponent.name, "results": _write_results(opponent.results)}
            for key, opponent in profile.opponents.items()
        },
        "receipts": [_unless_empty(to_builtins(each), "owed_by", "back") for each in profile.receipts],
        "claims": [_unless_empty(to_builtins(each), "rival") for each in profile.claims],
        "tour": {key: _write_tally(each.tally) | {"holds": each.holds} for key, each in profile.tour.items()},
        **_unless_empty({"puzzles": to_builtins(profile.puzzles)}, "puzzles"),
        "counted": profile.counted,
    } | profile.extra
    return b"{" + b",\n ".join(encode(key) + b": " + encode(value) for key, value in fields.items()) + b"}\n"
