"""Each screen as it is drawn: its snapshot, and what must hold in every language, window and look."""

import re
import time
from functools import cache
from itertools import pairwise

import pytest
from rich.color import ColorSystem

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import TRUE_COLOUR
from ecrans.drawing.text import plain, wrap
from ecrans.i18n import LANGUAGES
from ecrans.triple_triad.grid import GridCell
from jeux.triple_triad.cards.catalogue import catalogue
from sauvegardes.settings import THEMES, Settings
from tests.support.matches import begin, play
from tests.support.pointing import spot_of
from tests.support.racks import read_rack
from tests.support.scenes import LONG_NAMES, SCENES, scene
from tests.support.sitting import Sitting
from tests.support.snapshots import TextFile, in_colour

SYSTEMS = {TRUE_COLOUR: ColorSystem.TRUECOLOR, 256: ColorSystem.EIGHT_BIT, 16: ColorSystem.STANDARD}
# The slowest checks take one scene of each kind.
KINDS = {
    *("home with a match", "triple-triad setup", "book", "saves", "profiles", "deck builder", "cards to pick"),
    *("triple-triad preview", "triominos preview", "sword give", "sword end", "triominos review"),
    *("triominos wrong corner", "triominos open hands", "night of six", "podium", "standings", "who is playing"),
}
IN_A_HUGE_WINDOW = {"home", "book", "deck builder", "triple-triad preview", "triominos preview", "sword give"}


@pytest.fixture(autouse=True)
def _same_dates_everywhere(monkeypatch):
    monkeypatch.setattr(time, "localtime", time.gmtime)


@pytest.mark.parametrize("name", [x if x in KINDS else pytest.param(x, marks=pytest.mark.slow) for x in SCENES])
def test_snapshot(name, snapshot):
    """French has the same colours as English, so only its text is kept."""
    sitting = scene(name)
    english = in_colour(sitting.cells)
    assert unreadable(sitting, TRUE_COLOUR, 3) == {}
    assert f"{english}\n{sitting.press('ctrl+l').text}\n" == snapshot(extension_class=TextFile)


@pytest.mark.parametrize(
    ("name", "keys", "words"), [("settings", "home right", "Trois jeux de table"), ("cards", "f right", "110 cards")]
)
def test_the_screen_behind_a_dialog_follows_it_at_once(name, keys, words):
    assert scene(name).press(*keys.split()).shows(words)


def test_keys_are_drawn_after_the_window_has_grown_under_a_dialog():
    sitting = scene("triple-triad preview").press("ctrl+p").type("theme").press("enter")
    sitting.press("m").resize(160, 48).press("escape")
    for key, cell in (("right", "c1"), ("down", "c2"), ("down", "c3")):
        assert sitting.press(key).shows(f"At {cell}")


def test_a_cursor_key_repaints_only_what_it_changes():
    sitting = scene("triple-triad preview").resize(160, 48)
    title = sitting.cells[0][0]
    assert sitting.press("right").shows("At c1") and sitting.cells[0][0] is title


@cache
def luminance(colour, colours):
    """Of the colour that such a terminal is sent."""
    parts = [part / 255 for part in colour.downgrade(SYSTEMS[colours]).get_truecolor()]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def unreadable(sitting, colours, least):
    """The pens and papers of the letters and digits whose contrast, as WCAG counts it, is under `least`."""
    inks = {(style.color, style.bgcolor) for row in sitting.cells for letter, style in row if letter.isalnum()}
    assert inks
    levels = {
        (pen.name, paper.name): sorted(luminance(each, colours) + 0.05 for each in (pen, paper)) for pen, paper in inks
    }
    return {pair: round(light / dark, 1) for pair, (dark, light) in levels.items() if light / dark < least}


def paper_is_light(sitting, colours):
    """Under the footer, which every screen has."""
    return luminance(sitting.style_at((0, len(sitting.cells) - 1)).bgcolor, colours) > 0.5


def run_together(sitting):
    """A capital inside a word, or a change of pen inside one."""
    rows = sitting.cells
    if sitting.screen.is_modal:  # a box may cut a word of the screen under it
        region = sitting.screen.box.region
        rows = [row[region.x : region.right] for row in rows[region.y : region.bottom]]
    found = (
        "".join(letter for letter, _style in row[max(x - 6, 0) : x + 7])
        for row in rows
        for x, ((one, style), (other, next_style)) in enumerate(pairwise(row))
        if one.islower() and other.isalpha() and (other.isupper() or style.color != next_style.color)
    )
    return [each for each in found if not re.search("PuPu|MiniMog|Pg[A-Z]", each)]


def check_readable(sitting, theme, least, colours=TRUE_COLOUR):
    if theme != sitting.app.settings.theme:
        sitting.do(lambda: sitting.app.remember("theme", theme))
    assert paper_is_light(sitting, colours) == (theme == "light")
    assert unreadable(sitting, colours, least) == {}, (theme, sitting.size)


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_text_can_be_read_in_every_theme_print_and_window(name):
    """The dark theme's usual print at 80×24 is checked with the snapshot."""

    def go_light_and_french():
        sitting.app.remember("theme", "light")
        sitting.app.action_switch_language()

    Settings().change("large_print", True)
    sitting = scene(name)
    check_readable(sitting, "dark", 7)
    assert run_together(sitting) == []
    check_readable(sitting.do(go_light_and_french), "light", 7)
    assert run_together(sitting) == []
    check_readable(sitting.do(lambda: sitting.app.remember("large_print", False)), "light", 3)
    if name in KINDS:
        check_readable(sitting.resize(160, 48), "light", 3)
        check_readable(sitting, "dark", 3)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(KINDS))
@pytest.mark.parametrize(("colours", "themes", "least"), [(256, THEMES, 3), (16, ["dark"], 2)])
def test_text_can_be_read_with_few_colours(name, colours, themes, least):
    sitting = scene(name, colours=colours)
    for theme in themes:
        check_readable(sitting, theme, least, colours)


def coloured(style):
    return any(colour and not colour.is_default for colour in (style.color, style.bgcolor))


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_ascii_and_no_colour_in_any_window(name, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    Settings().change("ascii", True)
    sitting = scene(name, language="fr", colours=None)
    for size in [(80, 24)] + [(81, 45), (131, 25)] * (name in KINDS) + [(467, 145)] * (name in IN_A_HUGE_WINDOW):
        if size != sitting.size:
            sitting.resize(*size)
        assert sitting.lines[-1] and [len(row) for row in sitting.cells] == [size[0]] * size[1]
        assert {character for character in sitting.text if not character.isascii()} <= set("山田太郎")
        assert not any(map(coloured, {style for row in sitting.cells for _letter, style in row}))


@pytest.mark.parametrize(("theme", "colours"), [(theme, colours) for theme in THEMES for colours in SYSTEMS])
def test_the_two_players_cards_differ_in_colour(theme, colours):
    Settings().change("theme", theme)
    sitting = Sitting(match := play(begin("triple-triad", rules=["open"])), colours=colours)
    for cell, owned in enumerate(match.state.board):
        x, y = spot_of(sitting, GridCell(cell))
        paper = sitting.style_at((x + 1, y + 1)).bgcolor.downgrade(SYSTEMS[colours]).get_truecolor()
        assert (paper.red - paper.blue if owned.owner else paper.blue - paper.red) > 60
    assert {owned.owner for owned in match.state.board} == {0, 1}


@pytest.mark.slow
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
        # Over Triple Triad's grid, two names of twenty letters cannot both be whole. The prompt has the mover's.
        assert all(player.name[: 13 if game == "triple-triad" else None] in sitting.text for player in match.players)
        assert match.players[match.to_move].name in sitting.text
        sitting.press("space", "enter")
    assert [frame for frame in sitting.frames if "…" in "".join(frame.splitlines()[-4:])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_of_24_and_the_longest_card_name_are_whole(language):
    sitting = scene("triominos 24 tiles", language=language)
    hand = sitting.match.state.hands[0]
    assert len(hand) == 24 and read_rack(sitting) == list(hand)
    longest = max(catalogue().values(), key=lambda entry: max(map(len, entry.names.values())))
    assert scene("triple-triad details", language=language).shows(longest.names[language])


def test_a_wide_character_drawn_over_by_half_leaves_a_blank():
    canvas = Canvas(6, 1)
    canvas.put(-1, 0, "山田太郎")
    canvas.put(2, 0, "x")
    assert canvas.lines() == ["  x太"]


def test_no_line_breaks_before_french_punctuation():
    assert [plain(line) for line in wrap("Vous gagnez : bravo !", 12)] == ["Vous", "gagnez :", "bravo !"]


def test_no_line_breaks_inside_a_comparison():
    assert [plain(line) for line in wrap("It takes b2 (8 > 4).", 16)] == ["It takes b2", "(8 > 4)."]


def test_setup_shows_large_cards_in_a_large_window():
    emblem = scene("triple-triad setup", size=(160, 48)).screen.query_one("#emblem")
    assert emblem.size.height >= 13


def test_the_lesson_draws_swords_with_large_suits_in_a_large_window():
    sitting = scene("sword lesson", size=(160, 48))
    # A sword too small for them has a letter-sized ♠ on each place of its blade.
    assert "♠" not in "".join(sitting.text.splitlines()[:30])
