"""`saves`: the list of saved matches."""

import json
from argparse import Namespace
from datetime import UTC, datetime

from ecrans.game_api.entry import all_words
from ecrans.i18n import _, dated
from ecrans.i18n.names import names_in
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain, printable
from ecrans.wording.story import stage, standings
from regles.field import Json
from sauvegardes.named_saves import named_entries
from sauvegardes.saves import Entry


def _fields(entry: Entry) -> Json:
    saved = datetime.fromtimestamp(entry.saved, UTC).astimezone()
    fields: Json = {"file": str(entry.path), "saved": saved.isoformat(timespec="seconds")}
    return (
        fields
        | (entry.summary.header() | {"winners": entry.summary.winners} if entry.summary else {})
        | ({"error": explain(entry.fault, all_words(GAMES))} if entry.fault else {})
    )


def _told(entry: Entry) -> str:
    if summary := entry.summary:
        mark = f"  ({_('Conflicting copy')})" if entry.conflicting else ""
        return f"{GAMES[summary.game].title}, {stage(summary)}  {standings(names_in(summary), summary.scores)}{mark}"
    assert entry.fault
    return _("Damaged: {reason}", reason=explain(entry.fault, all_words(GAMES)))


def saves(arguments: Namespace) -> int:
    found = named_entries()
    for entry in found:
        if arguments.json:
            print(json.dumps(_fields(entry)))
        else:
            print(f"{dated(entry.saved)}  {printable(_told(entry))}\n    {printable(str(entry.path))}")
    if not found and not arguments.json:
        print(_("No match has been saved yet."))
    return 0
