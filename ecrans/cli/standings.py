"""`standings`: the household's, or those of the latest games night."""

import json
import sys
from argparse import Namespace
from contextlib import suppress

from ecrans.cli.faults import complain
from ecrans.i18n import _
from ecrans.i18n.names import is_name
from ecrans.registry import GAMES
from ecrans.wording import evening as words
from ecrans.wording.refusals import explain
from ecrans.wording.story import results_told
from jeux.evening import points
from jeux.profiles.standings import ranked
from regles.refusal import Refusal
from sauvegardes.counting import current_roster
from sauvegardes.evenings import latest_night, settle_nights
from sauvegardes.old_saves import count_old_saves

_TOLD_EVERY = 200  # saves


def _of_the_night(as_json: bool) -> int:
    if not (stored := latest_night()):
        if not as_json:
            print(_("No games night has been played yet."))
        return 0
    if stored.fault:
        complain(words.damage(stored))
    if not (evening := stored.evening):
        return 1
    names = words.names_at(evening)
    if as_json:
        for each in points.standings(evening):
            total = int(each.points) if each.points % 1 == 0 else each.points
            print(json.dumps({"name": names[each.person], "points": total, "place": each.place, "over": evening.over}))
    else:
        state = words.verdict(evening, names) if evening.over else words.progress(GAMES, evening)
        print(state, *words.table_lines(evening, names), sep="\n")
    return 0


def standings(arguments: Namespace) -> int:
    settle_nights()
    if arguments.evening:
        return _of_the_night(arguments.json)
    try:
        for done, total in count_old_saves(is_name):
            if done % _TOLD_EVERY == _TOLD_EVERY - 1:
                with suppress(OSError):
                    print(_("Counting saved matches: {done} of {total}…", done=done + 1, total=total), file=sys.stderr)
    except Refusal as refusal:
        complain(_("some saves could not be counted: {reason}.", reason=explain(refusal)))
    roster = current_roster()
    for each in roster.damaged:
        complain(
            _("{file} is damaged, so someone is left out: {reason}", file=each.path.name, reason=explain(each.fault))
        )
    people = ranked(roster.profiles.values())
    for person in people:
        results = {game: tally._asdict() for game, tally in person.results.items()}
        fields = {"name": person.name, "cups": len(person.cups), "results": results}
        fields |= {"crowns": person.trophies} if person.trophies else {}
        print(json.dumps(fields) if arguments.json else results_told(GAMES, person))
    if not people and not arguments.json:
        print(_("Nobody has played under a name yet."))
    return 0
