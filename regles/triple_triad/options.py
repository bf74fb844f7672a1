"""The optional rules, the formats that allow them, and the ones that exclude each other."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto

from msgspec import Struct

from regles.options import Option, by_name
from regles.refusal import Invalid


class Rule(StrEnum):
    SAME = auto()
    SAME_WALL = auto()
    PLUS = auto()
    REVERSE = auto()
    FALLEN_ACE = auto()
    ELEMENTAL = auto()
    ASCENSION = auto()
    DESCENSION = auto()
    SWAP = auto()
    RANDOM = auto()
    OPEN = auto()
    THREE_OPEN = auto()
    ORDER = auto()
    CHAOS = auto()
    SUDDEN_DEATH = auto()


class Edition(StrEnum):
    FF8 = auto()
    FF14 = auto()
    FREE = auto()


class Clash(Enum):
    OUTSIDE_FORMAT = auto()
    EXCLUDED = auto()


_FF14_ONLY = {Rule.REVERSE, Rule.FALLEN_ACE, Rule.ASCENSION, Rule.DESCENSION, Rule.SWAP, Rule.ORDER, Rule.CHAOS}
_FF8_ONLY = {Rule.SAME_WALL, Rule.ELEMENTAL}
FORMATS = {
    Edition.FF8: frozenset(Rule) - _FF14_ONLY,
    Edition.FF14: frozenset(Rule) - _FF8_ONLY,
    Edition.FREE: frozenset(Rule),
}
EXCLUSIONS = (
    (Rule.ELEMENTAL, Rule.ASCENSION, Rule.DESCENSION),
    (Rule.OPEN, Rule.THREE_OPEN),
    (Rule.ORDER, Rule.CHAOS),
)
OPTIONS = by_name(
    Option("edition", tuple(Edition), default=Edition.FREE),
    Option("rules", tuple(Rule), default=(), multiple=True),
)


class Options(Struct, frozen=True):
    edition: Edition = OPTIONS["edition"].default
    rules: tuple[Rule, ...] = OPTIONS["rules"].default  # in the order of `Rule`: build with `Options.of`

    @classmethod
    def of(cls, rules: Iterable[Rule], edition: Edition = OPTIONS["edition"].default) -> "Options":
        """These rules together, or a refusal."""
        chosen = set(rules)
        options = cls(edition, tuple(rule for rule in Rule if rule in chosen))
        for rule in options.rules:
            if obstacle := options.obstacle(rule):
                raise obstacle
        return options

    def __contains__(self, rule: Rule) -> bool:
        return rule in self.rules

    def obstacle(self, rule: Rule) -> Invalid | None:
        """Why `rule` cannot join these options, if it cannot."""
        if rule not in FORMATS[self.edition]:
            return Invalid(Clash.OUTSIDE_FORMAT, "options.rules", rule=rule, edition=self.edition)
        rivals = (other for group in EXCLUSIONS if rule in group for other in group if other is not rule)
        for other in rivals:
            if other in self:
                return Invalid(Clash.EXCLUDED, "options.rules", rule=rule, other=other)
        return None

    def toggled(self, rule: Rule) -> "Options":
        """With the rule switched. Same Wall does nothing without Same, so they come and go together."""
        if rule in self:
            dropped = {rule, Rule.SAME_WALL} if rule is Rule.SAME else {rule}
            return Options.of(set(self.rules) - dropped, self.edition)
        added = {rule, Rule.SAME} if rule is Rule.SAME_WALL else {rule}
        return Options.of({*self.rules, *added}, self.edition)

    def in_format(self, edition: Edition) -> "Options":
        return Options.of(FORMATS[edition].intersection(self.rules), edition)
