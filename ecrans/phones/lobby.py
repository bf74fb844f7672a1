"""What a phone shows away from a table: at the door, and between matches."""

from ecrans.game_api.entry import Games
from ecrans.game_api.phone_view import colour
from ecrans.i18n import _, _n
from ecrans.i18n.names import names_of
from ecrans.phones.door import person_of
from ecrans.phones.room import Room
from ecrans.wording import evening as words
from jeux.evening.model import Evening
from jeux.evening.points import champions, standings, wins_so_far
from jeux.players import Player
from jeux.profiles.seats import player_of
from jeux.profiles.standings import ranked
from regles.field import Json
from sauvegardes.profiles import read_roster


def people_of(room: Room) -> dict[str, Player]:
    """Whom a new phone may be: those of the match or, with none, the household."""
    if room.table:
        players = room.table.referee.players
        return {person: players[seat] for person, seat in sorted(room.seats.items(), key=lambda each: each[1])}
    return {person_of(player): player for player in map(player_of, read_roster().profiles.values())}


def door(text: str, *, title: str = "Trilude", **more: object) -> Json:
    return {"type": "door", "title": title, "text": text, "people": [], "form": "", "sums": [], "own": False} | more


def names(room: Room) -> Json:
    people, here = people_of(room), room.door.here
    shown = names_of(room.table.referee.players if room.table else list(people.values()))
    called = {person: shown[room.seats.get(person, index)] for index, person in enumerate(people)}
    choices = [
        {
            "person": person,
            "name": name,
            "colour": colour(name.pen),
            "note": _("On another phone") if person in here else "",
        }
        for person, name in called.items()
    ]
    text = _("Who are you? Tap your name, or type it.") if people else _("Who are you? Type your name.")
    return door(text, people=choices, form=_("Join"))


def shut() -> Json:
    text = _(
        "To let this phone in, press Ctrl+T at the computer: this page then goes on by itself. "
        "If you were already playing, type your name instead."
    )
    return door(text, form=_("Ask to come back"))


def stopped() -> Json:
    return door(
        _("Play has gone back to the keyboard. This page comes back when phones are asked for again."), resting=True
    )


def asking(player: Player) -> Json:
    return door(
        _("{name}, ask someone at the computer to press Ctrl+Y. Your hand then comes here.", name=player.name), own=True
    )


def _night(games: Games, evening: Evening, person: str) -> Json:
    called = words.names_at(evening)
    stars = {one: " ★" * wins_so_far(evening, one) for one in evening.names}
    sums = [
        (f"{each.place}. {called[each.person]}{stars[each.person]}", words.points_told(each.points))
        for each in standings(evening)
    ]
    if not evening.over:
        text = f"{words.progress(games, evening)}. {words.next_table(evening, called)}"
    else:
        text = _("You win the cup!") if person in champions(evening) else words.verdict(evening, called)
    return door(text, title=_("Games night"), sums=sums, own=True)


def between_matches(room: Room, person: str) -> Json:
    if evening := room.terminal.evening:
        return _night(room.terminal.games, evening, person)
    people = ranked(read_roster().profiles.values())
    wins = ((each.name, sum(tally.won for tally in each.results.values())) for each in people)
    sums = [(name, _n("{count} win", "{count} wins", count)) for name, count in wins]
    own = next((each.name for each in people if each.id == person), "Trilude")
    return door(_("Keep this page open: your next match will show here."), title=own, sums=sums, own=True)
