"""Each screen as it is drawn: its snapshot, and what must hold in every language, window and look."""

import time
from random import Random

import pytest
from rich.cells import cell_len

from ecrans.drawing.canvas import Canvas, segments
from ecrans.drawing.look import TRUE_COLOUR, style
from ecrans.drawing.text import plain, wrap
from ecrans.i18n import LANGUAGES
from jeux.players import Level
from jeux.registry import GAME_NAMES
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.scenes import LONG_NAMES, SCENES, scene
from tests.support.sitting import Sitting


@pytest.fixture(autouse=True)
def _same_dates_everywhere(monkeypatch):
    monkeypatch.setattr(time, "localtime", time.gmtime)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SCENES)
def test_snapshot(name, language, snapshot):
    assert scene(name, language=language).text == snapshot


def luminance(colour):
    parts = [part / 255 for part in colour.get_truecolor()]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def unreadable(canvas, least):
    """The pens and papers of the letters and digits whose contrast, as WCAG counts it, is under `least`."""
    inks = {
        (pen, paper) for row in canvas.rows for character, pen, paper in zip(*row, strict=True) if character.isalnum()
    }
    levels = {
        pair: sorted(luminance(colour) + 0.05 for colour in (style(*pair).color, style(*pair).bgcolor)) for pair in inks
    }
    return {pair: round(light / dark, 1) for pair, (dark, light) in levels.items() if light / dark < least}


@pytest.mark.parametrize("name", SCENES)
def test_text_can_be_read_in_every_theme_and_window(name):
    sitting = scene(name)
    for theme, colours, least in (
        ("dark", TRUE_COLOUR, 3),
        ("light", TRUE_COLOUR, 3),
        ("dark", 256, 3),
        ("light", 256, 3),
        ("dark", 16, 2),
    ):
        sitting.shell._colours = colours
        sitting.shell.remember("theme", theme)
        for size in ((80, 24), (160, 48)):
            assert unreadable(sitting.resize(*size).canvas, least) == {}, (theme, colours, size)


@pytest.mark.parametrize("name", SCENES)
def test_ascii_and_any_window(name):
    Settings().change("ascii", True)
    sitting = scene(name, language="fr", colours=0)
    for size in ((80, 24), (81, 45), (131, 25), (467, 145)):
        sitting.resize(*size)
        assert {character for character in sitting.text if not character.isascii()} <= set("山田太郎")
        assert {sum(cell_len(part.text) for part in segments(row)) for row in sitting.canvas.rows} == {size[0]}
        assert not any(part.style.color or part.style.bgcolor for row in sitting.canvas.rows for part in segments(row))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "table"),
    [
        (
            "triple-triad",
            {"rules": ["same", "same_wall", "plus", "fallen_ace", "reverse", "ascension", "swap", "chaos"]},
        ),
        ("triominos", {"players": 6, "target": 50}),
        ("sword", {"rounds": 1}),
    ],
)
def test_no_prompt_and_no_name_is_cut_off_in_a_whole_match(game, table, language):
    sitting = Sitting(match := begin(game, names=LONG_NAMES, **table), language=language)
    while match.to_move is not None:
        assert all(player.name in sitting.text for player in match.players)
        sitting.press("space", "enter")
    assert [frame for frame in sitting.frames if "…" in "".join(frame.splitlines()[-4:])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_of_24_and_the_longest_card_name_are_whole(language):
    sitting = scene("triominos 24 tiles", language=language)
    hand = sitting.page.match.state.hands[0]
    assert len(hand) == 24 and all(str(tile) in sitting.text for tile in hand)
    from jeux.triple_triad.cards.catalogue import catalogue

    longest = max(catalogue().values(), key=lambda entry: max(map(len, entry.names.values())))
    assert scene("triple-triad details", language=language).shows(longest.names[language])


def test_a_wide_character_drawn_over_by_half_leaves_a_blank():
    canvas = Canvas(6, 1)
    canvas.put(-1, 0, "山田太郎")
    canvas.put(2, 0, "x")
    assert canvas.lines() == ["  x太"]


def test_no_line_breaks_before_french_punctuation():
    assert [plain(line) for line in wrap("Vous gagnez : bravo !", 12)] == ["Vous", "gagnez :", "bravo !"]


KEYS = [
    *["enter", "space"] * 6,
    *["up", "down", "left", "right", "escape", "tab", "end", "home", "pagedown", "shift+left", "ctrl+l"],
    *"urhlmzsidpbva?é[",
]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", [None, *GAME_NAMES])
def test_any_keys_clicks_and_windows_leave_a_whole_frame(game, seed):
    rng = Random(seed)
    computers = {1: Level.NORMAL} if seed % 2 else None
    sitting = Sitting(
        game and play(begin(game, seed=seed, computers=computers), 4), colours=(TRUE_COLOUR, 0)[seed == 2]
    )
    for _ in range(300):
        roll = rng.random()
        if roll < 0.7:
            sitting.press(rng.choice(KEYS))
        elif roll < 0.9 and (spots := sitting.canvas.spots):
            sitting.click(rng.choice(spots)[:2])
        elif roll < 0.93:
            sitting.resize(rng.randint(78, 170), rng.randint(23, 50))
        elif roll < 0.96:
            sitting.shell.wheel(0, rng.choice((-1, 1)))
        elif computers:
            sitting.wait(2)
        if sitting.left:
            sitting = Sitting()
        assert {len(cells) for row in sitting.canvas.rows for cells in row} == {sitting.shell.size[0]}
