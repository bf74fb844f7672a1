"""All that a phone may send. Anything else closes its connection."""

import msgspec


class _Request(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Hello(_Request, frozen=True):
    """Always first. `languages` are the phone's, the one that it prefers first."""

    code: str = ""
    token: str = ""
    languages: list[str] = []


class Sit(_Request, frozen=True):
    seat: int


class Move(_Request, frozen=True):
    step: int
    move: str


class Next(_Request, frozen=True):
    """On to the next round."""

    step: int


class Hint(_Request, frozen=True):
    step: int


class Eye(_Request, frozen=True):
    """From guided play to play by eye, or back."""


class Rules(_Request, frozen=True):
    topic: str = ""  # empty for the contents


class Log(_Request, frozen=True):
    pass


class Language(_Request, frozen=True):
    code: str


class Ping(_Request, frozen=True):
    """A page cannot see the protocol's own pings, and must know when the network has gone."""


Request = Hello | Sit | Move | Next | Hint | Eye | Rules | Log | Language | Ping
read_request = msgspec.json.Decoder[Request](Request).decode
