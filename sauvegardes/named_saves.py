"""The saves, under the names that their people now have."""

from msgspec.structs import replace

from sauvegardes.profiles import Roster, read_roster
from sauvegardes.saves import Entry, entries


def with_current_names(entry: Entry, roster: Roster) -> Entry:
    if not (summary := entry.summary) or not any(summary.people):
        return entry
    people = zip(map(roster.person, summary.people), summary.players, strict=True)
    return replace(entry, summary=replace(summary, players=tuple(one.name if one else name for one, name in people)))


def named_entries() -> list[Entry]:
    roster = read_roster()
    return [with_current_names(entry, roster) for entry in entries()]
