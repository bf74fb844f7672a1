"""Whose cards a screen shows: a profile's, or the guests'. Each change goes to disk at once."""

from collections.abc import Callable

from ecrans.i18n import _
from jeux.profiles.model import Profile
from sauvegardes.profiles import change_profile


def owner_name(profile: Profile) -> str:
    return _("Guests") if profile.guest else profile.name


class Owner:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def change(self, change: Callable[[Profile], Profile]) -> Profile:
        """Raises a refusal if the change cannot be made."""
        self.profile = change_profile(self.profile.id, change)
        return self.profile
