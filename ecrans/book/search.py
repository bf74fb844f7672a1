"""Finds pages by any of their names, in any language, whatever the case and the accents."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from ecrans.book.topics import Topic, topics_of
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import LANGUAGES
from jeux.spelling import bare

_ALIKE = 0.72  # below this, a likeness is chance


def names_of(game: GameEntry, key: str) -> frozenset[str]:
    versions = [topics_of(game, code)[key] for code in LANGUAGES]
    return frozenset(map(bare, (key, *(name for topic in versions for name in (topic.title, *topic.names)))))


def _wording(*passages: str) -> str:
    return f" {bare(' '.join(passages))}"


def likeness(wanted: str, names: Iterable[str]) -> float:
    return max(SequenceMatcher(None, wanted, name).ratio() for name in names)


def named(game: GameEntry, text: str) -> Topic | None:
    return next((topic for key, topic in topics_of(game).items() if bare(text) in names_of(game, key)), None)


def _fitness(topic: Topic, wanted: str) -> float:
    """A whole name, the start of one, words of one, and last words of the page."""
    names, starts = names_of(topic.game, topic.key), [f" {word}" for word in wanted.split()]
    body = _wording(topic.summary, topic.text, topic.ours, topic.tip)
    tests = (
        wanted in names,
        bare(topic.title).startswith(wanted),
        any(name.startswith(wanted) for name in names),
        any(all(start in f" {name}" for start in starts) for name in names),
        f" {wanted}" in _wording(topic.summary),
        f" {wanted}" in body,
        all(start in body for start in starts),
    )
    return len(tests) - tests.index(True) if any(tests) else 0


def _ranked(scored: Iterable[tuple[float, Topic]]) -> list[Topic]:
    """A page that several games share is listed once."""
    ranked: dict[tuple[str, str], Topic] = {}
    for score, topic in sorted(scored, key=lambda pair: -pair[0]):
        if score:
            ranked.setdefault((topic.summary, topic.text), topic)
    return list(ranked.values())


def nearest(games: Iterable[GameEntry], text: str, least: float = 0) -> list[Topic]:
    """By how much one of their names looks like `text`."""
    topics = (topic for game in games for topic in topics_of(game).values())
    scored = ((likeness(bare(text), names_of(topic.game, topic.key)), topic) for topic in topics)
    return _ranked((score + 1, topic) for score, topic in scored if score >= least)


def search(games: Iterable[GameEntry], text: str) -> list[Topic]:
    """The best first. Between equals, the order of `games` and then of the book."""
    games, wanted = list(games), bare(text)[:60]
    topics = [topic for game in games for topic in topics_of(game).values()]
    if not wanted:
        return topics
    return _ranked((_fitness(topic, wanted), topic) for topic in topics) or nearest(games, wanted, _ALIKE)
