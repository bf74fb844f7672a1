"""The book's contents, and what they open on during a match. That comes from one seat's snapshot alone."""

from typing import Any, NamedTuple

from ecrans.book.markup import aside, set_topic
from ecrans.book.topics import Topic, topics_of
from ecrans.drawing.text import Line, wrap
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.i18n.names import names_of
from jeux.snapshot import Moved, Snapshot

OVERVIEW = "in_force"


class Section(NamedTuple):
    title: str
    topics: list[Topic]


def uses(game: GameEntry, snapshot: Snapshot[Any], key: str) -> list[int]:
    moves = ((index, entry) for index, entry in enumerate(snapshot.log) if isinstance(entry, Moved))
    return [index for index, move in moves if key in game.rule_book.behind(snapshot.view, move.events)]


class Contents:
    """With a snapshot, the rules behind its last event come first, then those in force, then the rest."""

    def __init__(
        self, game: GameEntry, snapshot: Snapshot[Any] | None = None, options: Any = None, *, past: bool = False
    ) -> None:
        """A `past` snapshot is a moment of the log."""
        self._newest = N_("This move") if past else N_("Just now")
        self.game, self._snapshot = game, snapshot
        self._options = snapshot.view.options if snapshot else options
        self._events = snapshot.recent[-1].events if snapshot and snapshot.recent else ()
        self._behind = list(dict.fromkeys(game.rule_book.behind(snapshot.view, self._events))) if snapshot else []

    def sections(self) -> list[Section]:
        topics = topics_of(self.game, options=self._options)
        if not self._snapshot:
            sections: list[Section] = []
            for topic in topics.values():
                if topic.section or not sections:
                    sections.append(Section(topic.section, []))
                sections[-1].topics.append(topic)
            return sections
        in_force = self.game.rule_book.in_force(self._snapshot.view)
        rules = [topics[key] for key in in_force]
        sections = [
            Section(_(self._newest), [topics[key] for key in self._behind]),
            Section(
                _("In this match"),
                [self._overview(self._snapshot, rules), *(rule for rule in rules if rule.key not in self._behind)],
            ),
            Section(_("Other pages"), [topic for key, topic in topics.items() if key not in self._behind + in_force]),
        ]
        return [section for section in sections if section.topics]

    def topics(self) -> dict[str, Topic]:
        """By key, in the order of the contents."""
        return {topic.key: topic for section in self.sections() for topic in section.topics}

    def _overview(self, snapshot: Snapshot[Any], rules: list[Topic]) -> Topic:
        """A page made for this match: each rule in force in one sentence."""
        items = (_("- *{rule}*: {summary}", rule=rule.title, summary=rule.summary) for rule in rules)
        options = " · ".join(self.game.words.options(snapshot.view.options))
        return Topic(self.game, OVERVIEW, _("At a glance"), options, "\n".join(items))

    def uses(self, topic: Topic) -> list[int]:
        """The moves that used this rule, by their indexes in the log."""
        return uses(self.game, self._snapshot, topic.key) if self._snapshot and len(self._snapshot.log) > 1 else []

    def lines(self, topic: Topic, room: int, *, titled: bool = True) -> list[Line]:
        """A page, after the event that it explains."""
        lines = [*(wrap(topic.title, room, "accent bold") if titled else ()), *set_topic(topic, room)]
        if not (self._snapshot and self._events and topic.key in (self._behind or [OVERVIEW])):
            return lines
        # A player's name is not markup, so the sentence is wrapped as it stands.
        event = " ".join(self.game.words.tell(self._events, names_of(self._snapshot.players)))
        return [*aside(_(self._newest), wrap(event, room - 2), "accent", room), (), *lines]
