"""The household's standings: cups, wins in each game, and who beats whom."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.emblems import SMALL_CUP, paint_cup, paint_emblem
from ecrans.drawing.text import Line, Text, fit, spaced, width, wrap
from ecrans.game_api.entry import Games
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import KINDS, Name, name_of, names_of
from ecrans.screens import later
from ecrans.screens.counting import Counting
from ecrans.screens.evening.planning import last_podium
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings, breakpoints
from ecrans.widgets.keys import arrows
from ecrans.widgets.menu import ItemList
from ecrans.widgets.picture import Picture
from ecrans.widgets.text import Lines
from ecrans.widgets.text_view import TextView
from ecrans.wording.story import results_told
from jeux.players import Level, Player
from jeux.profiles.model import Profile, Tally
from jeux.profiles.seats import player_of
from jeux.profiles.standings import head_to_head, ranked
from sauvegardes.counting import current_roster
from sauvegardes.evenings import settle_nights

_NAME, _CUPS, _WIN, _TROPHY = 20, 11, 6, 28  # columns


def _padded(line: Line, room: int) -> Line:
    return spaced(line, (), room)


def _cups(count: int) -> str:
    return " ".join([SMALL_CUP] * count) if count <= 3 else f"{SMALL_CUP} × {count}"


def _bar(count: int, most: int, room: int) -> str:
    """The longest fills its room, with `_WIN` columns for a win at most."""
    return "■" * min(-(-count * room // max(most, 1)), count * _WIN)


class PeopleList(ItemList[Profile]):
    def __init__(self, games: Games) -> None:
        super().__init__(click_chooses=False)
        self._games, self._most, self.verb = games, 0, ""

    def show(self, items: Sequence[Profile], cursor: int | None = None) -> None:
        self._most = max((tally.won for each in items for tally in each.results.values()), default=0)
        super().show(items, cursor)

    def _column(self, room: int) -> int:
        return (room - _NAME - _CUPS - 1) // len(self._games)

    def headings(self, room: int) -> list[Line]:
        titles = (
            span for game in self._games.values() for span in _padded(((game.title, "dim"),), self._column(room - 1))
        )
        return [(*_padded(((f"  ■ {_('wins')}", "dim"),), _NAME + 1), *_padded(((_("Cups"), "dim"),), _CUPS), *titles)]

    def item_lines(self, item: Profile, room: int, current: bool) -> list[Line]:
        name, column = name_of(item), self._column(self.size.width - 1)
        own, gold, text = ("ink",) * 3 if current else (name.pen, "accent", "text")
        line = _padded(((f" {fit(name.signed, _NAME - 2)}", f"{own} bold"),), _NAME)
        line += _padded((("♛" * len(item.trophies) + _cups(len(item.cups)), gold),), _CUPS)
        for game in self._games:
            won = item.results.get(game, Tally()).won
            bar = _bar(won, self._most, column - len(str(self._most)) - 4)
            figure = f"{' ' * bool(won)}{won}" if game in item.results else "·"
            line += _padded(((bar, own), (figure, text)), column)
        return [line]


def _duel(own: Name, other: Name, tally: Tally, most: int, room: int) -> Line:
    """Each one's wins grow outward from the middle."""
    half = (room - 1) // 2
    length = half - _NAME - len(str(most)) - 1
    left = ((f"{tally.won} ", "text bold"), (_bar(tally.won, most, length), own.pen))
    right = ((_bar(tally.lost, most, length), other.pen), (f" {tally.lost}", "text bold"))
    middle = ("=", "text bold") if tally.won == tally.lost else ("│", "line")
    names = [(fit(each.signed, _NAME - 1), f"{each.pen} bold") for each in (own, other)]
    return (*spaced((names[0],), left, half), middle, *spaced(right, (names[1],), half))


class StandingsScreen(BaseScreen[None]):
    TITLE = N_("Standings")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "PeopleList"
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=34)
    BINDINGS: ClassVar[Bindings] = [
        Binding("p", "podium", N_("Last podium")),
        *arrows("left right", "scroll_duels", N_("Scroll")),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        settle_nights()
        self._night = last_podium()
        self._counting, self._damaged = Counting(self), False
        self.list, self._duels = PeopleList(self.app.games), TextView(self._duel_lines, id="duels")

    def compose_body(self) -> ComposeResult:
        parts = Lines(self.list.headings), self.list, Picture(self._paint_shelf, id="shelf"), self._duels
        yield Container(Vertical(*parts, id="standings"), classes="centred")

    def _paint_shelf(self, canvas: Canvas) -> None:
        """The chosen person, beside as many of their cups as fit."""
        if person := self.list.item:
            cups = min(len(person.cups), canvas.width // _TROPHY - 1)
            shelf = canvas.fill("tray").inset(0, 1).centred(_TROPHY * (cups + 1), canvas.height)
            paint_emblem(shelf.area(0, 0, _TROPHY), name_of(person), on_dark=True)
            for number in range(1, cups + 1):
                paint_cup(shelf.area(number * _TROPHY, 0, _TROPHY))

    def on_mount(self) -> None:
        self._counting.start()

    def refresh_content(self) -> None:
        roster = current_roster()
        self._damaged = bool(roster.damaged)
        self.list.show(ranked(roster.profiles.values()))

    def alarm(self) -> str:
        return _("Someone's file is damaged: see People.") if self._damaged else ""

    def on_option_list_option_highlighted(self) -> None:
        self._duels.rewind()

    def _duel_lines(self, room: int) -> list[Line]:
        if not (person := self.list.item):
            if self._counting.status:
                return []
            told = _("Nobody is here yet. Give a name to your seat, or start a games night, and your wins will show.")
            return [(), *wrap(f"  {told}" if width(told) + 2 < room else told, room, "dim")]
        others = {f"profile:{each.id}": player_of(each) for each in self.list.items}
        others |= {f"computer:{level}": Player(_(KINDS[level]), level) for level in Level}
        duels = [(other, tally) for key, other in others.items() if any(tally := head_to_head(person, key))]
        most = max((max(tally.won, tally.lost) for _other, tally in duels), default=0)
        lines: list[Line] = [((_("Who beats whom"), "accent bold"),)] if duels else []
        for other, tally in sorted(duels, key=lambda duel: -sum(duel[1])):
            own, rival = names_of([player_of(person), other])
            lines.append(_duel(own, rival, tally, most, room - 1))
        return [((" ", "text"), *line) for line in lines]

    def status(self, room: int) -> str:
        return self._counting.status or _n("{count} person", "{count} people", len(self.list.items))

    def prompt_text(self) -> Text:
        return results_told(self.app.games, self.list.item) if self.list.item else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"podium": self._night is not None, "scroll_duels": self._duels.overflows}.get(action, True)

    def action_scroll_duels(self, right: int, _down: int) -> None:
        self._duels.action_turn(right)

    def action_podium(self) -> None:
        if self._night:
            self.app.push_screen(later.PodiumScreen(self._night))
