"""Who may come in: the code of the join screen, and each seat's token."""

import asyncio
import secrets
from hashlib import sha256

_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"  # 32, with none that reads like another
CODE_LENGTH = 8  # 40 bits
_TOKEN_BYTES = 16
WRONG_GUESS_DELAY = 1.0  # seconds


def _hashed(secret: str) -> str:
    return sha256(secret.encode("utf-8", "replace")).hexdigest()


class Seating:
    def __init__(self, tokens: dict[int, str]) -> None:
        self.tokens = tokens  # by seat, hashed
        self.code: str | None = None  # only while the join screen is open
        self._turns: dict[str, asyncio.Lock] = {}  # by address

    def open(self) -> None:
        self.code = "".join(secrets.choice(_LETTERS) for _letter in range(CODE_LENGTH))

    def close(self) -> None:
        self.code = None

    def has_code(self, code: str) -> bool:
        return self.code is not None and secrets.compare_digest(_hashed(code.lower()), _hashed(self.code))

    async def admits(self, code: str, address: str) -> bool:
        """An address guesses one at a time, and a wrong guess holds up its next, however many connections it has."""
        async with self._turns.setdefault(address, asyncio.Lock()):
            if not (right := self.has_code(code)):
                await asyncio.sleep(WRONG_GUESS_DELAY)
        return right

    def seat_of(self, token: str) -> int | None:
        return next((seat for seat, known in self.tokens.items() if known == _hashed(token)), None)

    def take(self, seat: int) -> str:
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.tokens[seat] = _hashed(token)
        return token
