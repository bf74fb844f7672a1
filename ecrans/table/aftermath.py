"""What a finished match leads to: a rematch, its review, or home."""

from ecrans.language import _
from ecrans.paint.canvas import Action
from ecrans.ui.shell import Shell
from ecrans.words import Sum
from jeux.match import Match
from jeux.profiles.terms import link_of
from sauvegardes.save import Save


class Aftermath:
    def __init__(self, shell: Shell, match: Match, go_home: Action) -> None:
        self._shell, self._match, self._go_home = shell, match, go_home

    @property
    def for_keeps(self) -> bool:
        """Whether something is at stake, so that there is no undo and no hint."""
        return False

    def settle(self) -> None:
        """Called whenever the table shows the match over and saved, so perhaps many times."""

    def gains(self) -> list[Sum]:
        return []

    def choices(self) -> list[tuple[str, Action]]:
        return [(_("Rematch"), self._rematch), (_("Review"), self._review), (_("Home"), self._go_home)]

    def _rematch(self) -> None:
        from ecrans.setup.start import rematch

        rematch(self._shell, self._match)

    def _review(self) -> None:
        from ecrans.table.review import ReviewPage

        self._shell.push(ReviewPage(self._shell, self._match))


def aftermath_of(shell: Shell, save: Save, go_home: Action) -> Aftermath:
    if not any(map(link_of, save.match.players)):
        return Aftermath(shell, save.match, go_home)
    from ecrans.profiles.aftermath import ProfileAftermath

    return ProfileAftermath(shell, save, go_home)
