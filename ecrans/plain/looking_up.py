"""The line mode's `rules` and `log`: a page of the book, and an earlier moment with its rule."""

from collections.abc import Iterable, Iterator
from typing import Any

from ecrans.book.contents import uses
from ecrans.book.search import named, search
from ecrans.book.topics import KEYS_PAGE, topics_of
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _, _n
from ecrans.i18n.names import names_of
from ecrans.plain.speech import page_lines
from ecrans.wording.refusals import quote
from ecrans.wording.story import last_step, standings, told
from jeux.hot_seat import HotSeat
from jeux.snapshot import Snapshot, position_of

_LATEST = 10  # lines, which is about what a listener keeps in mind


def _numbered(game: GameEntry, snapshot: Snapshot[Any], entries: Iterable[int]) -> Iterator[str]:
    names = names_of(snapshot.players)
    yield from (f"{entry + 1}. {told(game.words, snapshot.log[entry], names)}" for entry in entries)
    yield _("Type log and a number for that moment and its rule.")


def _moment(game: GameEntry, moment: Snapshot[Any]) -> Iterator[str]:
    assert game.line_view
    view, names, events = moment.view, names_of(moment.players), moment.recent[0].events if moment.recent else ()
    yield f"{last_step(game.words, moment)} {game.line_view.located(view, events) if events else ''}"
    topics = topics_of(game, options=view.options, front="lines")
    for key in dict.fromkeys(game.rule_book.behind(view, events)):
        yield _("{place}: {reason}", place=topics[key].title, reason=topics[key].summary.replace("*", ""))
    yield _("The table was then as follows: {scores}.", scores=standings(names, view.scores))
    yield from (*game.line_view.board(view, names), *game.line_view.hand(view, view.seat))


def log_told(game: GameEntry, hot_seat: HotSeat, text: str) -> Iterator[str]:
    """With no text, the latest lines. With a word, all of them."""
    snapshot = hot_seat.snapshot()
    entries = range(len(snapshot.log))
    if entry := next((each + 1 for each in entries if str(each + 1) == text.rstrip(".")), 0):
        yield from _moment(game, hot_seat.referee.moment(snapshot.view.seat, position_of(snapshot.log, entry - 1)))
    elif any(map(str.isdigit, text)):
        yield _("The log's lines go from 1 to {count}.", count=len(entries))
    else:
        yield from _numbered(game, snapshot, entries if text else entries[-_LATEST:])


def rules_told(game: GameEntry, snapshot: Snapshot[Any], text: str, commands: Iterable[str]) -> Iterator[str]:
    """`commands` takes the place of the page on the screens' keys."""
    topics = topics_of(game, options=snapshot.view.options, front="lines")
    pages = (each for each in (named(game, text), *search([game], text)) if text and each)
    found = next((each.key for each in pages if each.key in (*topics, KEYS_PAGE)), None)
    if found == KEYS_PAGE:
        yield from commands
    elif found:
        yield from page_lines(topics[found])
        if used := uses(game, snapshot, found):
            yield _n("Used {count} time in this match", "Used {count} times in this match", len(used)) + "."
            yield from _numbered(game, snapshot, used[-_LATEST:])
    else:
        missing = _("{game} has no topic {value}.", game=game.title, value=quote(text))
        yield from [missing] if text else page_lines(next(iter(topics.values())))
        yield _("Topics: {topics}.", topics="; ".join(topic.title for topic in topics.values()))
