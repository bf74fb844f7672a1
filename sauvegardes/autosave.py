"""The referee's store on disk: the match's save, and its players' profiles."""

from jeux.profiles.seats import seated
from regles.refusal import Refusal
from sauvegardes.counting import settle, watch
from sauvegardes.save import Save


class Autosave:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._watched = False

    def save(self) -> Refusal | None:
        if not self._watched:
            watch(self._save)
        self._save.write()
        # A disk that refuses the save may have refused the reminder too.
        self._watched = self._save.fault is None
        return self._save.fault

    def count(self) -> Refusal | None:
        try:
            if seated(self._save.match.players):
                settle(self._save.match)
        except Refusal as refusal:
            return refusal
        return None

    def close(self) -> None:
        self._save.close()
