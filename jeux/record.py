"""The game record: a match as JSON. Reading replays it, so a record that loads is a legal match."""

import json
from contextlib import suppress
from zlib import crc32

import msgspec

from jeux.decoding import OURS, SIZE_LIMIT, check_version, decode, encode
from jeux.match import ANALYSIS, EVENING, Change, ChangeKind, Dealt, Match, Step, Undo
from jeux.players import NAME_LIMIT, Aid, Level, Player
from jeux.profiles.seats import link_of
from jeux.registry import GAME_NAMES, game_named
from jeux.stamp import read_stamp
from regles.field import Field, Json, fold
from regles.refusal import Refusal, located
from regles.rules import Position

VERSION = 2  # the highest that can be read
_OWN_FIELDS = (
    *("check", "id", "summary", "saved", "order"),
    *("undos", "undone_by", "changes", "resigned", "aids", "played_by"),
)
_PERSON = "person"
_SEAL = 1  # the form of the summary and its checksum


class Summary(msgspec.Struct, frozen=True):
    """What a list of saves shows. All of it is public."""

    over: bool
    game: str
    round: int
    players: tuple[str, ...]
    scores: tuple[int, ...]
    options: Json  # as in the record
    levels: tuple[Level | None, ...]  # by seat; None for a person
    stake: str | None
    analysed: bool = False
    people: tuple[str | None, ...] = ()  # by seat, the id of the profile that sat down
    resigned: int | None = None
    evening: str | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return Position(scores=self.scores, over=self.over, resigned=self.resigned).winners

    @property
    def plausible(self) -> bool:
        """Whether one that was not worked out from the moves can be shown."""
        return self.game in GAME_NAMES and 0 < len(self.players) == len(self.scores) == len(self.levels) == len(
            self.people
        )

    def header(self) -> Json:
        """The fields that a save's first line holds, and that `trilude saves --json` prints."""
        return {name: getattr(self, name) for name in ("over", "game", "round", "players", "scores")}


def summarise(match: Match) -> Summary:
    return Summary(
        over=match.over,
        game=match.game.name,
        round=match.state.round,
        players=tuple(player.name for player in match.players),
        scores=match.state.scores,
        options=match.rules.write_options(match.options),
        levels=tuple(player.computer for player in match.players),
        stake=match.stake,
        analysed=match.analysed,
        people=tuple(map(link_of, match.players)),
        resigned=match.resigned,
        evening=match.evening,
    )


def _others(entries: Field, *known: str) -> Json:
    assert isinstance(entries.value, dict)
    return {key: value for key, value in entries.value.items() if fold(key) not in known}


def _with_unknown_fields(clean: object, read: object) -> object:
    """`clean`, plus the fields of `read` that it has no place for, at any depth."""
    if isinstance(clean, dict) and isinstance(read, dict):
        present = {fold(key): value for key, value in read.items() if value is not None}
        kept = {key: value for key, value in read.items() if fold(key) not in clean}
        return {key: _with_unknown_fields(value, present.get(key)) for key, value in clean.items()} | kept
    if isinstance(clean, list) and isinstance(read, list) and len(clean) == len(read):
        return [_with_unknown_fields(*pair) for pair in zip(clean, read, strict=True)]
    return clean


def _read_player(player: Field) -> Player:
    level = player["computer"]
    name = player["name"].name(NAME_LIMIT)
    return Player(name, None if level.absent else level.keyword(Level), _others(player, "name", "computer"))


def _read_table(record: Field) -> Match:
    check_version(record["version"], VERSION)
    game = game_named(record["game"].keyword(GAME_NAMES))
    players = [_read_player(player) for player in record["players"].items(game.rules.seats[0], game.rules.seats[-1])]
    seed = None if record["seed"].absent else record["seed"].integer()
    match = Match(game, players, game.rules.read_options(record["options"].otherwise({})), seed)
    match.extra = _others(record, "version", "game", "players", "options", "seed", "rounds", OURS)
    if isinstance(record[OURS].value, dict):
        match.notes = _others(record[OURS], *_OWN_FIELDS)
    return match


def _replay(match: Match, record: Field) -> None:
    rules = match.rules
    for number, item in enumerate(record["rounds"].items(1), 1):
        with located(number):
            match.state.check_between_rounds()
            entry = Field(item.value)
            spelt_out = match.game.spell_out(match.options, entry["deal"])
            deal = rules.read_deal(match.state, spelt_out)
            written = _with_unknown_fields(rules.write_deal(deal), spelt_out.value)
            match.start_round(deal, {"deal": written} | _others(entry, "deal", "moves"))
            moves = entry["moves"].otherwise([]).items()
        for move_number, move in enumerate(moves, 1):
            with located(number, move_number):
                match.play(rules.read_move(Field(move.value).text()))


def _read_ours(match: Match, ours: Field) -> None:
    """Our own additions never make a record bad: what cannot be read is dropped."""
    first = match.steps[0]
    assert isinstance(first, Dealt)
    # Without an id, the same record still gets the same one however it is spelt, so that it counts once.
    rules = match.rules
    origin = [
        [player.name for player in match.players],
        rules.write_options(match.options),
        rules.write_deal(first.deal),
    ]
    match.id = f"{crc32(encode(origin)):08x}{crc32(encode(origin)[::-1]):08x}"
    with suppress(Refusal):
        match.id = ours["id"].name(64)
    with suppress(Refusal):
        match.stamp = read_stamp(ours["saved"].value, ours["order"].value)
    last_seat = len(match.players) - 1
    with suppress(Refusal):
        pairs = (undo.exactly(2) for undo in ours["undos"].items())
        match.undos = [Undo(at.between(1, len(match.steps)), seat.between(0, last_seat)) for at, seat in pairs]
    with suppress(Refusal):
        seats = [None if by.absent else by.between(0, last_seat) for by in ours["undone_by"].exactly(len(match.undos))]
        match.undos = [undo._replace(by=by) for undo, by in zip(match.undos, seats, strict=True)]
    with suppress(Refusal):
        match.changes = [
            Change(at.between(1, len(match.steps)), kind.keyword(ChangeKind), seat.between(0, last_seat))
            for at, kind, seat in (change.exactly(3) for change in ours["changes"].items())
        ]
    with suppress(Refusal):
        aids = enumerate(ours["aids"].exactly(last_seat + 1))
        match.aids = {seat: aid.keyword(Aid) for seat, aid in aids if not aid.absent}
    with suppress(Refusal):
        match.played_by = [set(map(_read_kind, kinds.items())) for kinds in ours["played_by"].exactly(last_seat + 1)]
    with suppress(Refusal):
        match.resign(ours["resigned"].between(0, last_seat))


def _read_kind(kind: Field) -> Level | None:
    return None if fold(kind.text()) == _PERSON else kind.keyword(Level)


def salvage(content: bytes) -> tuple[Match, Refusal | None]:
    """The match up to its first bad deal or move, and what was wrong. Refuses a record with no good deal."""
    record = Field(decode(content))
    match, fault = _read_table(record), None
    try:
        _replay(match, record)
    except Refusal as refusal:
        if not match.steps:
            raise
        fault = refusal
    _read_ours(match, record[OURS])
    return match, fault


def read_record(content: bytes) -> Match:
    match, fault = salvage(content)
    if fault:
        raise fault
    return match


def _write_player(player: Player) -> Json:
    return {"name": player.name} | ({"computer": player.computer.value} if player.computer else {}) | player.extra


def _write_undos(undos: list[Undo]) -> Json:
    pairs: Json = {"undos": [(undo.position, undo.seat) for undo in undos]}
    known = any(undo.by is not None for undo in undos)
    return pairs | {"undone_by": [undo.by for undo in undos]} if known else pairs


def _write_conduct(match: Match) -> Json:
    """Each field only when it says something."""
    fields: Json = {} if match.resigned is None else {"resigned": match.resigned}
    if match.changes:
        fields["changes"] = match.changes
    if match.aids:
        fields["aids"] = [match.aids.get(seat) for seat in range(len(match.players))]
    if any(kinds - {player.computer} for kinds, player in zip(match.played_by, match.players, strict=True)):
        fields["played_by"] = [sorted(kind or _PERSON for kind in kinds) for kinds in match.played_by]
    return fields


class RoundLines:
    """The line of each round. Those of earlier rounds are kept, so a late save costs what an early one does."""

    def __init__(self) -> None:
        self._lines: list[bytes] = []
        self._ends: list[tuple[int, Step]] = []  # for each line, the position at its end, and its last step

    def of(self, steps: list[Step]) -> list[bytes]:
        while self._ends and (self._ends[-1][0] >= len(steps) or steps[self._ends[-1][0] - 1] is not self._ends[-1][1]):
            del self._lines[-1], self._ends[-1]
        start = self._ends[-1][0] if self._ends else 0
        for end in range(start + 1, len(steps)):
            if isinstance(steps[end], Dealt):
                self._lines.append(_write_round(steps[start:end]))
                self._ends.append((end, steps[end - 1]))
                start = end
        return [*self._lines, _write_round(steps[start:])] if steps else []


def _write_round(steps: list[Step]) -> bytes:
    assert isinstance(steps[0], Dealt)
    return encode(steps[0].written | {"moves": [step.written for step in steps[1:]]})


_ROOM_TO_SEAL = 4096  # bytes


def write_record(match: Match, rounds: RoundLines | None = None) -> bytes:
    """A line for each field and each round. The first holds the summary and a checksum that vouches for it."""
    ours = {"summary": summarise(match).header(), "id": match.id} | (match.stamp.written() if match.stamp else {})
    ours |= _write_undos(match.undos) | _write_conduct(match) | match.notes
    fields = {
        "version": match.rules.version(match.options),
        "game": match.game.name,
        "players": [_write_player(player) for player in match.players],
        "options": match.rules.write_options(match.options),
        "seed": match.seed,
    } | match.extra
    lines = [encode(ours).removeprefix(b"{"), *(encode(key) + b": " + encode(value) for key, value in fields.items())]
    lines.append(b'"rounds": [\n  ' + b",\n  ".join((rounds or RoundLines()).of(match.steps)) + b"]}\n")
    if sum(map(len, lines)) > SIZE_LIMIT - _ROOM_TO_SEAL:  # it may have come in with no spaces, and fit again so
        lines[1:-1] = (encode(key) + b":" + encode(value, compact=True) for key, value in fields.items())
    body = b",\n ".join(lines)
    return _seal(body) + body


def _seal(body: bytes) -> bytes:
    return f'{{"{OURS}": {{"check": "{_SEAL}-{crc32(body):08x}", '.encode()


def _stake(game: str, notes: Json) -> str | None:
    # Most saves have no such note, and are listed without loading their game.
    if any(fold(key) == "stake" for key in notes) and (collection := game_named(game).collection):
        return collection.stake(notes)
    return None


def _head_summary(content: bytes) -> Summary:
    """From the lines before the seed, which `write_record` puts first."""
    head = json.loads(content.partition(b',\n "seed": ')[0] + b"}")
    ours, levels = head[OURS], [player.get("computer") for player in head["players"]]
    fields = {"options": head["options"], "levels": levels, "stake": _stake(head["game"], ours)}
    fields |= {"analysed": ours.get(ANALYSIS) is True, "resigned": ours.get("resigned"), "evening": ours.get(EVENING)}
    fields["people"] = [link_of(Player("", extra=player)) for player in head["players"]]
    return msgspec.convert(ours["summary"] | fields, Summary)


def is_sealed(content: bytes) -> bool:
    """Whether the record is just as Trilude wrote it."""
    return content.startswith(_seal(content[len(_seal(b"")) :]))


def sealed_summary(content: bytes) -> Summary | None:
    if is_sealed(content):
        # Anyone can compute a checksum, so a sealed file may still have any shape.
        with suppress(msgspec.MsgspecError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            if (summary := _head_summary(content)).plausible:
                return summary
    return None


def read_summary(content: bytes) -> Summary:
    """Replays only a record that has changed since Trilude wrote it."""
    return sealed_summary(content) or summarise(read_record(content))
