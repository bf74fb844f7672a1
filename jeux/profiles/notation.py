"""A profile as JSON."""

from msgspec import to_builtins

from jeux.decoding import check_version, decode, encode
from jeux.players import NAME_LIMIT
from jeux.profiles.model import MOST_DECKS, Claim, Deck, Opponent, Outcome, Profile, Receipt, Results, Tally
from regles.field import Field, Json, fold
from regles.refusal import Invalid, Why

VERSION = 1
_MOST = 10**9
_MOST_CARDS = 5  # in a deck, a claim, or a list of a receipt
_KEY_SHOWN = 60  # how many characters of a key a refusal quotes
_FIELDS = ("version", "name", "cards", "decks", "results", "opponents", "counted", "receipts", "claims")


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


def _read_results(results: Field) -> Results:
    return {
        game: Tally(*(tally[outcome].otherwise(0).between(0, _MOST) for outcome in Outcome))
        for game, tally in _members(results).items()
    }


def _read_decks(decks: Field) -> tuple[Deck, ...]:
    read: dict[str, Deck] = {}
    for deck in decks.otherwise([]).items(0, MOST_DECKS):
        if (name := deck["name"].name(NAME_LIMIT)) in read:
            raise deck["name"].refuse(Why.TWICE)
        read[name] = Deck(name, _read_ids(deck["cards"], _MOST_CARDS))
    return tuple(read.values())


def _read_receipt(receipt: Field) -> Receipt:
    cards = (_read_ids(receipt[key], _MOST_CARDS) for key in ("won", "lost", "spared", "gone"))
    return Receipt(fold(receipt["match"].text()), receipt["outcome"].keyword(Outcome), *cards)


def _read_claim(claim: Field) -> Claim:
    return Claim(
        fold(claim["match"].text()),
        None if claim["loser"].absent else claim["loser"].text(),
        claim["name"].name(NAME_LIMIT),
        _read_ids(claim["cards"], _MOST_CARDS),
        claim["count"].between(1, _MOST_CARDS),
    )


def parse_profile(identifier: str, content: bytes) -> Profile:
    """The id is in the file's name, so that a damaged file still says whose it is."""
    fields = Field(decode(content))
    check_version(fields["version"], VERSION)
    assert isinstance(fields.value, dict)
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
        {key: value for key, value in fields.value.items() if fold(key) not in _FIELDS},
    )


def _write_results(results: Results) -> Json:
    return {
        game: dict(zip(Outcome, (min(count, _MOST) for count in tally), strict=True)) for game, tally in results.items()
    }


def write_profile(profile: Profile) -> bytes:
    """A line for each field. Counts stop at the most that can be read back."""
    fields = {
        "version": VERSION,
        "name": profile.name,
        "cards": {card: min(count, _MOST) for card, count in profile.cards.items()},
        "decks": to_builtins(profile.decks),
        "results": _write_results(profile.results),
        "opponents": {
            key: {"name": opponent.name, "results": _write_results(opponent.results)}
            for key, opponent in profile.opponents.items()
        },
        "receipts": to_builtins(profile.receipts),
        "claims": to_builtins(profile.claims),
        "counted": profile.counted,
    } | profile.extra
    return b"{" + b",\n ".join(encode(key) + b": " + encode(value) for key, value in fields.items()) + b"}\n"
