"""A games night in words, for the screens, the line mode and `trilude standings`."""

from collections.abc import Iterator, Mapping

from ecrans.game_api.entry import Games
from ecrans.i18n import _, _n, listed
from ecrans.i18n.names import Name, names_of
from ecrans.wording.refusals import explain
from jeux.evening.model import Evening, Leg
from jeux.evening.points import champions, leg_points, leg_totals, standings
from jeux.registry import game_named
from sauvegardes.evenings import EveningSave, Stored, people_of
from sauvegardes.profiles import read_roster

People = Mapping[str, Name]  # by the ids that the night knows


def names_at(evening: Evening) -> dict[str, Name]:
    people = people_of(evening, read_roster())
    return dict(zip(people, names_of(list(people.values())), strict=True))


def figure(points: float) -> str:
    return str(int(points)) if points == int(points) else _("{whole}.5", whole=int(points))


def points_told(points: float) -> str:
    count = 0 if points == 1.5 else int(points)  # under two, a half takes the same form as none
    return _n("{figure} point", "{figure} points", count, figure=figure(points))


def options_told(games: Games, leg: Leg) -> list[str]:
    game = games[leg.game]
    return game.words.options(game.rules.proposed_options(leg.options))


def progress(games: Games, evening: Evening) -> str:
    leg = evening.leg
    told = _("Game {number} of {count}", number=evening.leg_number + 1, count=len(evening.legs))
    match = _("match {number} of {count}", number=len(leg.results) + 1, count=len(leg.tables))
    return " · ".join((told, games[leg.game].title, *([match] if len(leg.tables) > 1 else [])))


def next_table(evening: Evening, names: People) -> str:
    """Who plays next, and for whom the computer stands in."""
    if not (table := evening.table):
        return _("Too few are left to play on. Add someone, or end the night.")
    playing: list[str] = [names[person] for person in table]
    if len(table) < game_named(evening.leg.game).rules.seats[0]:
        playing.append(_("the computer"))
    away = (_("The computer plays for {name}.", name=names[person]) for person in table if person in evening.away)
    return " ".join((_("Next to play: {names}.", names=listed(playing)), *away))


def leg_lines(games: Games, leg: Leg, names: People) -> Iterator[str]:
    """Why each person has the points that a finished leg gave them."""
    points, totals = leg_points(leg), leg_totals(leg)
    for person in sorted(points, key=lambda person: -points[person]):
        own = [result.beaten for match in leg.results for result in match if result.person == person]
        reasons = [games[leg.game].words.amount(totals[person][1])]
        if len(own) > 1:
            wins, draws = own.count(100), own.count(50)
            reasons[:0] = [_n("{count} win", "{count} wins", wins)]
            reasons[1:1] = [_n("{count} draw", "{count} draws", draws)] if draws else []
        elif len(leg.tables) > 1 and own:
            places = (_("first at their table"), _("second at their table"), _("last at their table"))
            reasons[:0] = [places[0 if own[0] > 50 else 1 if own[0] == 50 else 2]]
        facts = {"name": names[person], "reasons": ", ".join(reasons), "points": points_told(points[person])}
        yield _("{name}: {reasons}, so {points} for the night.", **facts)


def how_points_work() -> str:
    return _("Each game gives you a point for each person that you finish ahead of, and half for a tie.")


def table_lines(evening: Evening, names: People) -> Iterator[str]:
    for each in standings(evening):
        yield _("{place}. {name}: {points}", place=each.place, name=names[each.person], points=points_told(each.points))


def verdict(evening: Evening, names: People) -> str:
    """Of a night that is over."""
    if not (winners := [names[person] for person in champions(evening)]):
        return _("The night has ended before any game was finished, so nobody gets the cup.")
    return _n("{names} wins the cup!", "{names} share the cup!", len(winners), names=listed(winners))


def ending_warning(evening: Evening) -> str:
    if not evening.leg_number:
        return _("No game is finished yet, so nobody would get the cup.")
    return _n(
        "The night will end on the game that is finished, and whoever leads gets the cup.",
        "The night will end on the {count} games that are finished, and whoever leads gets the cup.",
        evening.leg_number,
    )


def damage(stored: Stored) -> str:
    assert stored.fault
    told = _("The games night in {file} is damaged: {reason}.", file=stored.path.name, reason=explain(stored.fault))
    if stored.evening:
        return f"{told} {_('It goes on from its previous copy.')}"
    return f"{told} {_('It cannot go on, but its matches are still among the saves.')}"


def troubles(night: EveningSave) -> list[str]:
    """What has happened to its files."""
    told = [damage(night.damage)] if night.damage else []
    if night.match_lost:
        told.append(_("The save of the match under way is deleted or damaged, so that match will be dealt again."))
    if count := night.results_only:
        told.append(
            _n(
                "The save of {count} finished match is gone, but its result still counts.",
                "The saves of {count} finished matches are gone, but their results still count.",
                count,
            )
        )
    return told
