"""What recommends a move, for a hint or a review."""

from typing import Any

from ecrans.game_api.entry import GameEntry
from ecrans.game_api.words import Names
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from jeux.snapshot import Snapshot
from jeux.thinking import Advice


def reason_for(game: GameEntry, view: Any, names: Names, advice: Advice) -> str:
    return game.words.advice(view, game.rules.preview(view, advice.move), names, advice.verdict)


def hint_sentence(game: GameEntry, snapshot: Snapshot[Any], advice: Advice) -> str:
    return _("Hint: {reason}", reason=reason_for(game, snapshot.view, names_of(snapshot.players), advice))
