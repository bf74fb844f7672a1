"""A profile's results in words."""

from collections.abc import Sequence

from ecrans.drawing.text import Line, Text, fit, width
from ecrans.game_api.entry import Games
from ecrans.i18n import N_, _
from ecrans.i18n.names import KINDS
from jeux.profiles.model import Profile, Profiles, Results, Tally

_FIGURE = 9  # columns


def _columns(label: str, figures: tuple[object, ...], room: int, pen: str) -> Line:
    label = fit(label, room - _FIGURE * len(figures))
    cells = "".join(f"{figure:>{_FIGURE}}" for figure in figures)
    return ((label + " " * (room - width(label) - width(cells)) + cells, pen),)


def _results(games: Games, title: str, results: Results, room: int, pen: str) -> list[Line]:
    heading = _columns(title, (_("Won"), _("Drawn"), _(N_("Lost", "matches"))), room, pen)
    played = ((game.title, results[name]) for name, game in games.items() if name in results)
    return [heading, *(_columns(f"  {title}", tuple(tally), room, "text") for title, tally in played)]


def profile_sheet(games: Games, profile: Profile, cards: Sequence[Text], people: Profiles, room: int) -> list[Text]:
    """`cards` are the lines about its collection, and `people` give their opponents' current names."""
    results = dict.fromkeys(games, Tally()) | profile.results
    lines: list[Text] = [*_results(games, _("Results"), results, room, "accent bold"), "", *cards]
    names = {f"computer:{level}": _(name) for level, name in KINDS.items()}
    names |= {f"profile:{each.id}": each.name for each in people.values()}
    for who, opponent in profile.opponents.items():
        title = _("Against {name}", name=names.get(who, opponent.name))
        lines += ["", *_results(games, title, opponent.results, room, "accent")]
    return lines
