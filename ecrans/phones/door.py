"""Who may come in: the code that the terminal shows, and each phone's token."""

import asyncio
import secrets
import time
from hashlib import sha256

from ecrans.i18n.names import lasting_name
from jeux.players import Player
from jeux.profiles.seats import link_of
from regles.field import fold
from sauvegardes.phones import Pairing

_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"  # 32, with none that reads like another
CODE_LENGTH = 8  # 40 bits
_TOKEN_BYTES = 16
WRONG_GUESS_DELAY = 1.0  # seconds
_THE_SAME_EVENING = 12 * 3600  # seconds


def hashed(secret: str) -> str:
    return sha256(secret.encode("utf-8", "replace")).hexdigest()


def person_of(player: Player, seat: int = 0) -> str:
    """A profile's id. A guest is known by the seat's name."""
    return link_of(player) or f"guest:{fold(lasting_name(player.name, seat))}"


class Door:
    def __init__(self, phones: dict[str, Pairing]) -> None:
        self.phones = phones
        self.code = "".join(secrets.choice(_LETTERS) for _letter in range(CODE_LENGTH))
        self.open = False  # while the join screen is
        self._next_guess: dict[str, float] = {}  # by address

    async def is_code(self, code: str, address: str) -> bool:
        """An address makes one wrong guess a second. A guess that is cancelled while it waits has cost nothing."""
        clock = asyncio.get_running_loop().time
        while (wait := self._next_guess.get(address, 0) - clock()) > 0:
            await asyncio.sleep(wait)
        if not (right := secrets.compare_digest(hashed(code.lower()), hashed(self.code))):
            self._next_guess = {each: when for each, when in self._next_guess.items() if when > clock()}
            self._next_guess[address] = clock() + WRONG_GUESS_DELAY
        return right

    def owner(self, phone: str | None) -> str | None:
        return pairing.person if (pairing := self.phones.get(phone or "")) else None

    @property
    def here(self) -> set[str]:
        """Those whose phones have connected this evening. Anyone else plays at the keyboard until theirs does."""
        recent = (each for each in self.phones.values() if abs(time.time() - each.seen) < _THE_SAME_EVENING)
        return {each.person for each in recent if each.person}

    def greet(self, phone: str) -> None:
        self.phones[phone] = Pairing(self.owner(phone), time.time())

    def release(self, person: str) -> None:
        self.phones |= {phone: Pairing(None, each.seen) for phone, each in self.phones.items() if each.person == person}

    def pair(self, person: str, phone: str | None) -> str:
        """Any other phone of theirs is theirs no longer. Returns a token, if this phone had none."""
        self.release(person)
        token = "" if phone else secrets.token_urlsafe(_TOKEN_BYTES)
        self.phones[phone or hashed(token)] = Pairing(person, time.time())
        return token
