"""What a finished match leads to. Between guests, only a rematch or its review."""

from ecrans.language import _
from ecrans.paint.canvas import Action
from ecrans.ui.shell import Shell
from ecrans.words import Sum
from jeux.profiles.seats import link_of
from sauvegardes.save import Save


class Aftermath:
    def __init__(self, shell: Shell, save: Save) -> None:
        self._shell, self._save, self._match = shell, save, save.match

    @property
    def for_keeps(self) -> bool:
        """Whether something is at stake, so that there is no undo and no hint."""
        return False

    def settle(self) -> None:
        """Called whenever the table shows the match over and saved, so perhaps many times."""

    def catch_up(self) -> None:
        """The disk works again, and the match is saved."""

    def gains(self) -> list[Sum]:
        return []

    def choices(self, rematch: Action) -> list[tuple[str, Action]]:
        return [(_("Rematch"), rematch), (_("Review"), self._review)]

    def _review(self) -> None:
        from ecrans.table.review import ReviewPage

        self._shell.push(ReviewPage(self._shell, self._match))


def aftermath_of(shell: Shell, save: Save) -> Aftermath:
    if not any(map(link_of, save.match.players)):
        return Aftermath(shell, save)
    from ecrans.profiles.aftermath import ProfileAftermath

    return ProfileAftermath(shell, save)
