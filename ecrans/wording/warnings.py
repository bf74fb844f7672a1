"""What a player is told before giving something up."""

from collections.abc import Sequence
from typing import Any

from ecrans.game_api.words import Words
from ecrans.i18n import _, listed
from ecrans.i18n.names import names_of
from jeux.players import Player
from jeux.profiles.model import Profile
from jeux.snapshot import Snapshot


def hint_warning(snapshot: Snapshot[Any]) -> str:
    """Empty when a hint costs nothing."""
    if (seat := snapshot.view.to_move) not in snapshot.playing_for_a_card:
        return ""
    return _("After a hint, a win still counts but pays {name} no card.", name=names_of(snapshot.players)[seat])


def undo_warning(snapshot: Snapshot[Any]) -> str:
    """Empty when an undo costs nothing."""
    if (seat := snapshot.undo_seat) is None or seat not in snapshot.playing_for_a_card:
        return ""
    return _("After an undo, a win still counts but pays {name} no card.", name=names_of(snapshot.players)[seat])


def forfeit_warning(words: Words, players: Sequence[Player], stake: str | None, seat: int) -> str:
    names = names_of(players)
    return words.forfeit(stake, names[seat], listed(name for other, name in enumerate(names) if other != seat))


def merge_warning(renamed: Profile, named: Profile) -> str:
    return _(
        "There is already someone called {name}. If {other} is the same person, their results can be added up under "
        "that name. This cannot be undone.",
        name=named.name,
        other=renamed.name,
    )


def last_round_warning(snapshot: Snapshot[Any]) -> str:
    if snapshot.view.to_move is None:
        return _("The match will end now, and whoever leads wins it.")
    return _("The match will end with this round, and whoever then leads wins it.")


def open_hands_warning(hands_open: bool) -> str:
    if hands_open:
        return _("The hands will be hidden again, with a curtain between turns.")
    return _("Everyone will see every hand, with no curtain between turns. Does everyone agree?")
