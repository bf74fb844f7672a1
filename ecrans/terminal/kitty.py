"""Keys under the Kitty protocol, made to mean what they mean without it."""

import re

# Adds to each key the one at its place on a US keyboard.
REPORT_BASE_KEYS = "\x1b[=4;2u"

_KEY = re.compile(r"\x1b\[(\d{1,7})(?::\d*(?::(\d{1,7}))?)?(?:;(\d{0,3})(?:;([\d:]*))?)?u")
_SHIFT, _CONTROL = 1, 4
_SPACE = ord(" ")
_SAME_WITH_SHIFT = (13, 27, _SPACE, 127, 57414)  # Enter, Escape, Space, Backspace, the keypad's Enter
# For a terminal that does not report the base key.
_RUSSIAN = dict(zip(map(ord, "йцукенгшщзфывапролдячсмить"), b"qwertyuiopasdfghjklzxcvbnm", strict=True))


def _usual(key: re.Match[str]) -> str:
    code, modifiers, text = int(key[1]), max(int(key[3] or 1) - 1, 0), key[4] or ""
    if modifiers & _CONTROL and code > 127:
        code = int(key[2] or _RUSSIAN.get(code, code))
    if modifiers & _SHIFT and code in _SAME_WITH_SHIFT:
        modifiers, text = modifiers & ~_SHIFT, str(_SPACE) if code == _SPACE else ""
    return f"\x1b[{code};{modifiers + 1 if modifiers else ''};{text}".rstrip(";") + "u"


def usual_keys(text: str) -> str:
    """Also drops the base keys, which Textual's parser cannot read."""
    return _KEY.sub(_usual, text)
