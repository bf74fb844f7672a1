"""How far a record goes, read without replaying it, to compare two files of one match."""

from typing import NamedTuple

from jeux.decoding import OURS, decode
from regles.field import Field


class Progress(NamedTuple):
    id: object
    rules: object
    players: object
    steps: list[object]  # each deal and each move as written, and a resignation
    undos: int

    def same_match(self, other: "Progress") -> bool:
        return (self.id, self.steps[:1]) == (other.id, other.steps[:1])

    def has_moves_of(self, other: "Progress") -> bool:
        return self.same_match(other) and self.rules == other.rules and self.steps[: len(other.steps)] == other.steps

    def covers(self, other: "Progress") -> bool:
        """Whether `other` adds nothing: no move, no change of seats, and no move taken back."""
        return self.has_moves_of(other) and self.players == other.players and self.undos >= other.undos


def read_progress(content: bytes) -> Progress:
    record = Field(decode(content))
    ours = record[OURS] if isinstance(record[OURS].value, dict) else Field({})
    steps: list[object] = []
    for each in record["rounds"].items():
        steps += [each["deal"].value, *(move.value for move in each["moves"].otherwise([]).items())]
    if not ours["resigned"].absent:
        steps.append({"resigned": ours["resigned"].value})
    undos = ours["undos"].value
    rules = record["game"].value, record["options"].value
    return Progress(ours["id"].value, rules, record["players"].value, steps, len(undos) if type(undos) is list else 0)
