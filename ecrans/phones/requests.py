"""All that a phone may send. Anything else closes its connection."""

import msgspec


class _Request(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Hello(_Request, frozen=True):
    """Always first. `languages` are the phone's, the one that it prefers first."""

    code: str = ""
    token: str = ""
    languages: list[str] = []


class Claim(_Request, frozen=True):
    """To be one of the people who were offered, or someone whose name was typed."""

    person: str = ""
    name: str = ""


class NotMe(_Request, frozen=True):
    pass


class AtTable(_Request, frozen=True):
    """What only a seat may ask. It names the match and the step that the phone was showing."""

    match: int = 0
    step: int = 0


class Move(AtTable, frozen=True):
    move: str = ""


class Next(AtTable, frozen=True):
    """Ready for the next round."""


class Hint(AtTable, frozen=True):
    pass


class Eye(AtTable, frozen=True):
    """From guided play to play by eye, or back."""


class Sheet(_Request, frozen=True):
    """The rules, the log, or one of the game's own."""

    name: str
    topic: str = ""  # of the rules; empty for the contents


class Language(_Request, frozen=True):
    code: str


class Ping(_Request, frozen=True):
    """A page cannot see the protocol's own pings, and must know when the network has gone."""


Request = Hello | Claim | NotMe | Move | Next | Hint | Eye | Sheet | Language | Ping
read_request = msgspec.json.Decoder[Request](Request).decode
