"""What the tours' stages and opponents are called, and what they say, from `tour/words-<language>.toml`."""

from pathlib import Path

from ecrans.book.topics import translated
from ecrans.i18n import _, _n, language
from jeux.triple_triad.tour.rivals import Rival


def _text(table: str, field: str) -> str:
    return str(translated(Path(__file__).parent / "tour", "words", language())[table][field])


def stage_name(rival: Rival) -> str:
    return _text(f"stage-{rival.stage}", "name")


def stage_about(rival: Rival) -> str:
    return _text(f"stage-{rival.stage}", "about")


def title_of(rival: Rival) -> str:
    return _text(rival.again or rival.key, "title")


def saying(rival: Rival, moment: str = "line") -> str:
    """In quotation marks. `moment` is "line" before a match, and "beaten" or "gloat" after it."""
    return _(
        "“{words}”", words=_text("summit" if rival.again and moment == "line" else rival.again or rival.key, moment)
    )


def win_back(rival: Rival, cards: int) -> str:
    return _n("Beat {name} to win it back.", "Beat {name} to win them back.", cards, name=rival.name)


def cleared(champion: Rival) -> str:
    """What beating it for the first time has won."""
    if champion.again:
        return _("♛ The summit is won!")
    return _("★ The tour is won!") if champion.final else _("★ {stage} is cleared!", stage=stage_name(champion))
