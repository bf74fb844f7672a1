"""Text as a search compares it."""

import re
import unicodedata


def bare(text: str) -> str:
    """Lower case, with no accent and no punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return " ".join(re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each))))


def closed_up(text: str) -> str:
    """Bare, and as one word, so that "Y'shtola" is "yshtola"."""
    return bare(text).replace(" ", "")
