"""Whose cards a screen shows: a profile's, or the guests'. Each change goes to disk at once."""

from collections.abc import Callable

from ecrans.language import _
from ecrans.refusals import why_not
from jeux.profiles.model import Profile
from sauvegardes.profiles import change_profile


def owner_name(profile: Profile) -> str:
    return _("Guests") if profile.guest else profile.name


class Owner:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def change(self, change: Callable[[Profile], Profile]) -> str | None:
        """Returns why the change was not made, if it was not."""

        def write() -> None:
            self.profile = change_profile(self.profile.id, change)

        return why_not(write)
