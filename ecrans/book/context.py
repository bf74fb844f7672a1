"""What the book shows first when it is opened from a match. It reads one seat's view, and never the state."""

from ecrans.book.games import guide_of
from ecrans.book.topics import Topic, topics_of
from ecrans.games import words_of
from ecrans.language import _
from ecrans.story import names_of
from jeux.match import Match, Played

OVERVIEW = "in_force"


class Context:
    def __init__(self, match: Match, seat: int | None, position: int | None = None) -> None:
        self.game = match.game.name
        step, view = match.steps[(position or len(match.steps)) - 1], match.view(seat, position)
        self._events = match.events(step, seat) if isinstance(step, Played) else ()
        self._names, self._options = names_of(match), view.options
        guide = guide_of(self.game)
        self.behind = list(dict.fromkeys(guide.behind(view, self._events)))
        self.in_force = guide.in_force(view)

    def last_event(self) -> str:
        """Empty when the round has only been dealt."""
        return " ".join(words_of(self.game).tell(self._events, self._names)) if self._events else ""

    def overview(self) -> Topic:
        """A page made for this match: each rule in force in one sentence."""
        topics = topics_of(self.game)
        items = (
            _("- *{rule}*: {summary}", rule=topics[key].title, summary=topics[key].summary) for key in self.in_force
        )
        options = " · ".join(words_of(self.game).options(self._options))
        return Topic(self.game, OVERVIEW, _("At a glance"), options, "\n".join(items))
