"""The saves as a list: what each row says, and the filters."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _, dated
from ecrans.widgets.menu import ItemList
from ecrans.wording.players import names_in
from ecrans.wording.story import LEVELS
from jeux.players import Level
from jeux.record import Summary
from jeux.spelling import bare
from regles.field import Field
from regles.refusal import Refusal
from sauvegardes.saves import Entry


class SaveFilter(NamedTuple):
    label: str  # still to be translated
    admits: Callable[[Summary], bool] | None = None  # None lets damaged saves through too


def filters(games: Mapping[str, GameInfo]) -> list[SaveFilter]:
    def of_game(game: GameInfo) -> SaveFilter:
        return SaveFilter(game.title, lambda summary: summary.game == game.name)

    return [
        SaveFilter(N_("Every match")),
        SaveFilter(N_("Unfinished"), lambda summary: not summary.over),
        SaveFilter(N_("Finished"), lambda summary: summary.over),
        *map(of_game, games.values()),
        SaveFilter(N_("Against the computer"), lambda summary: any(summary.levels)),
        SaveFilter(N_("Played for cards"), lambda summary: summary.stake is not None),
    ]


def _stage(summary: Summary) -> str:
    if summary.analysed:
        return _("analysis")
    return _("finished") if summary.over else _("round {number}", number=summary.round)


def terms(game: GameInfo, summary: Summary) -> str:
    """The computer's level, the stake and the rules."""
    parts = [_(LEVELS[level]) for level in Level if level in summary.levels]
    parts += [game.words.stake(summary.stake)] if summary.stake else []
    with suppress(Refusal):  # the options of a file that was edited
        parts += game.words.options(game.rules.read_options(Field(summary.options)))
    return " · ".join(parts)


def matching(entries: list[Entry], games: Mapping[str, GameInfo], chosen: SaveFilter, text: str) -> list[Entry]:
    """Those that pass the filter, and whose row holds every word of the text."""

    def row(entry: Entry) -> str:
        if not (summary := entry.summary):
            return f"{_('Damaged')} {entry.path.name}"
        game = games[summary.game]
        mark = _("Conflicting copy") if entry.conflicting else ""
        told = (game.title, *names_in(summary), _stage(summary), terms(game, summary), dated(entry.saved), mark)
        return " ".join(told)

    if admits := chosen.admits:
        entries = [entry for entry in entries if entry.summary and admits(entry.summary)]
    if words := bare(text).split():
        entries = [entry for entry in entries if all(map(bare(row(entry)).__contains__, words))]
    return entries


class SaveList(ItemList[Entry]):
    ROW_HEIGHT = 4

    def __init__(self, games: Mapping[str, GameInfo]) -> None:
        super().__init__(space_chooses=False, click_chooses=False)
        self._games = games

    def paint_item(self, canvas: Canvas, item: Entry, current: bool) -> None:
        strong, normal, soft = ("ink bold", "ink", "ink") if current else ("text bold", "text", "dim")
        inside = canvas.area(2, 0, canvas.width - 3)
        inside.write(inside.width, 0, dated(item.saved), soft, align="right")
        if summary := item.summary:
            game = self._games[summary.game]
            inside.put(0, 0, game.title, strong)
            inside.put(0, 1, fit(", ".join(names_in(summary)), inside.width), normal)
            inside.put(0, 2, fit(f"{_stage(summary)} · {' / '.join(map(str, summary.scores))}", inside.width), soft)
            if item.conflicting:
                inside.put(0, 3, fit(f"! {_('Conflicting copy')}", inside.width), strong if current else "bad bold")
            else:
                inside.put(0, 3, fit(terms(game, summary), inside.width), soft)
        else:
            inside.put(0, 0, _("Damaged"), strong if current else "bad bold")
            inside.paragraph(1, item.path.name, soft)
