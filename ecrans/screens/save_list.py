"""The saves as a list: what each row says, and the filters."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ecrans.drawing.text import Line, fit, spaced, wrap_within
from ecrans.game_api.entry import GameEntry, Games
from ecrans.i18n import N_, _, dated
from ecrans.i18n.names import names_in
from ecrans.widgets.menu import ItemList
from ecrans.wording.story import LEVELS, stage
from jeux.players import Level
from jeux.record import Summary
from jeux.spelling import bare
from regles.field import Field
from regles.refusal import Refusal
from sauvegardes.saves import Entry


class SaveFilter(NamedTuple):
    label: str  # still to be translated
    admits: Callable[[Summary], bool] | None = None  # None lets damaged saves through too


def filters(games: Games) -> list[SaveFilter]:
    def of_game(game: GameEntry) -> SaveFilter:
        return SaveFilter(game.title, lambda summary: summary.game == game.name)

    return [
        SaveFilter(N_("Every match")),
        SaveFilter(N_("Unfinished"), lambda summary: not summary.over),
        SaveFilter(N_("Finished"), lambda summary: summary.over),
        *map(of_game, games.values()),
        SaveFilter(N_("Against the computer"), lambda summary: any(summary.levels)),
        SaveFilter(N_("Played for cards"), lambda summary: summary.stake is not None),
    ]


def terms(game: GameEntry, summary: Summary) -> str:
    """The computer's level, the stake and the rules."""
    parts = [_("Games night")] if summary.evening else []
    parts += [_("given up")] if summary.resigned is not None else []
    parts += [_(LEVELS[level]) for level in Level if level in summary.levels]
    parts += [game.words.stake(summary.stake)] if summary.stake else []
    with suppress(Refusal):  # the options of a file that was edited
        parts += game.words.options(game.rules.read_options(Field(summary.options)))
    return " · ".join(parts)


def matching(entries: list[Entry], games: Games, chosen: SaveFilter, text: str) -> list[Entry]:
    """Those that pass the filter, and whose row holds every word of the text."""

    def row(entry: Entry) -> str:
        if not (summary := entry.summary):
            return f"{_('Damaged')} {entry.path.name}"
        game = games[summary.game]
        mark = _("Conflicting copy") if entry.conflicting else ""
        told = (
            game.title,
            *names_in(summary),
            stage(summary),
            _("finished") * summary.over,
            terms(game, summary),
            dated(entry.saved),
            mark,
        )
        return " ".join(told)

    if admits := chosen.admits:
        entries = [entry for entry in entries if entry.summary and admits(entry.summary)]
    if words := bare(text).split():
        entries = [entry for entry in entries if all(map(bare(row(entry)).__contains__, words))]
    return entries


class SaveList(ItemList[Entry]):
    ROW_HEIGHT = 4

    def __init__(self, games: Games) -> None:
        super().__init__(space_chooses=False, click_chooses=False)
        self._games = games

    def item_lines(self, item: Entry, room: int, current: bool) -> list[Line]:
        strong, normal, soft = ("ink bold", "ink", "ink") if current else ("text bold", "text", "dim")
        bad, room = strong if current else "bad bold", room - 2
        if summary := item.summary:
            game = self._games[summary.game]
            title, scores = (game.title, strong), f"{stage(summary)} · {' / '.join(map(str, summary.scores))}"
            last = (f"! {_('Conflicting copy')}", bad) if item.conflicting else (terms(game, summary), soft)
            lines: Sequence[Line] = [
                ((fit(text, room), pen),)
                for text, pen in ((", ".join(names_in(summary)), normal), (scores, soft), last)
            ]
        else:
            title, lines = (_("Damaged"), bad), wrap_within(item.path.name, room, 3, soft)
        return [((" ", "text"), *line) for line in (spaced((title,), ((dated(item.saved), soft),), room), *lines)]
