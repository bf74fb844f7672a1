"""Who finds their own moves. A person's choice is in their profile, and a guest's is in the settings."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ecrans.i18n.names import lasting_name
from ecrans.terminal.app import TerminalApp
from jeux.players import Player
from jeux.profiles.seats import link_of
from regles.field import fold
from regles.refusal import Refusal
from sauvegardes.profiles import change_profile
from sauvegardes.settings import Settings

if TYPE_CHECKING:  # the setup has no referee yet
    from jeux.referee import Referee


def _person(player: Player) -> str | None:
    return link_of(player) if player.colour else None  # a seat whose profile is gone has no colour


def plays_by_eye(settings: Settings, player: Player, seat: int) -> bool:
    return player.by_eye if _person(player) else fold(lasting_name(player.name, seat)) in settings.by_eye


def switch_by_eye(app: TerminalApp, player: Player, seat: int) -> Player:
    """Returns the player as they now play, even if the disk has refused."""
    if not (person := _person(player)):
        app.remember("by_eye", sorted(app.settings.by_eye ^ {fold(lasting_name(player.name, seat))}))
        return player
    try:
        change_profile(person, lambda old: replace(old, by_eye=not player.by_eye))
    except Refusal as refusal:
        app.call_later(app.setting_not_saved, refusal)
    return replace(player, by_eye=not player.by_eye)


def switch_at_table(app: TerminalApp, referee: "Referee", seat: int) -> None:
    players = list(referee.players)
    players[seat] = switch_by_eye(app, players[seat], seat)
    referee.refresh_players(players)
