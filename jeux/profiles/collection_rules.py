"""The hook of a game whose players own cards, bring them to a match, and win or lose them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from jeux.profiles.model import Profile, Profiles
from jeux.profiles.played import PlayedMatch
from regles.field import Json


class CollectionRules(ABC):
    @abstractmethod
    def check(self, profile: Profile) -> None:
        """Refuses a profile whose cards could not have come from play."""

    @abstractmethod
    def opening_hands(
        self,
        options: Any,
        people: Mapping[int, Profile],
        chosen: Mapping[int, Sequence[Any]],
        rng: Random,
        first_deal: Random | None = None,
    ) -> Sequence[Sequence[Any]]:
        """The decks for the first deal. Both mappings are by seat; a seat that has not chosen is given a hand.

        `first_deal` is a twin of that deal's generator, so that the hands can suit what it will draw.
        """

    @abstractmethod
    def ready_deck(self, options: Any, profile: Profile) -> Sequence[Any]:
        """The profile's best cards for these options."""

    @abstractmethod
    def borrows(self, profile: Profile, deck: Sequence[Any]) -> bool:
        """Whether the deck has a card that the profile does not own."""

    @abstractmethod
    def stake(self, notes: Json) -> str | None:
        """The keyword of the stake that a match's notes name, if they name one."""

    @abstractmethod
    def risks_cards(self, notes: Json) -> bool:
        """Whether a person can lose a card in a match with these notes."""

    @abstractmethod
    def brought(self, match: PlayedMatch, seat: int) -> Sequence[Any]:
        """The deck that a seat was dealt."""

    @abstractmethod
    def award(self, match: PlayedMatch, by_seat: Mapping[int, Profile]) -> list[Profile]:
        """These profiles, with what the finished match gives and takes."""

    @abstractmethod
    def pick(self, profiles: Profiles, winner: str, key: str, cards: Sequence[str]) -> list[Profile]:
        """The profiles that change when `winner` takes these cards for their claim on the match `key`."""

    @abstractmethod
    def collect_debts(self, profiles: Profiles) -> list[Profile]:
        """The profiles that change when those that were deleted during a pick, and are back, give up its cards."""
