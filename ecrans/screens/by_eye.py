"""Who finds their own moves, in a game that can be played by eye. It goes with a name, from one match to the next."""

from ecrans.i18n.names import lasting_name
from ecrans.terminal.app import TerminalApp
from regles.field import fold
from sauvegardes.settings import Settings


def plays_by_eye(settings: Settings, name: str, seat: int) -> bool:
    return fold(lasting_name(name, seat)) in settings.by_eye


def switch_by_eye(app: TerminalApp, name: str, seat: int) -> None:
    app.remember("by_eye", sorted(app.settings.by_eye ^ {fold(lasting_name(name, seat))}))
