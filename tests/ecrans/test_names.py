"""The names that people type: offered again, and never read as markup."""

from itertools import permutations

import pytest

from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.saves import SavesScreen
from ecrans.triple_triad.album.screen import AlbumScreen
from jeux.registry import GAME_NAMES
from jeux.triple_triad.collection.decks import add_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from sauvegardes.profiles import change_profile
from tests.support.matches import begin, play
from tests.support.profiles import profile, won_by
from tests.support.sitting import Sitting

# As markup, the first would raise an error and the second would lose its tag.
NAMES = ZOE, MAX, _THIRD = "Zoe[/]", "[b]Max", "{name}$x"
SHORT = {"triple-triad": {}, "triominos": {"target": 50}, "sword": {"rounds": 1}}


def rename(sitting, seat, name):
    return sitting.choose(seat).press("enter").type(name).press("enter")


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), list(permutations(GAME_NAMES, 2)))
def test_a_name_typed_for_one_game_is_offered_in_the_others(first, second):
    rename(Sitting().set_up(first), "Player 1", ZOE).close()
    sitting = Sitting().set_up(second).choose("Player 2")
    assert not sitting.shows(ZOE) and sitting.press("enter").shows(ZOE)
    assert sitting.press("down", "enter", "s").match.players[1].name == ZOE


def test_a_name_at_the_table_is_neither_offered_nor_accepted_again():
    sitting = rename(Sitting().set_up("sword"), "Player 1", ZOE).choose("Player 2").press("enter")
    assert [row.label for row in sitting.screen.query_one("Menu").items] == []
    assert sitting.type(ZOE).press("enter").shows(f"already called {ZOE}")


def follow(sitting, *steps):
    """Each step is keys to press, and the words that must then be on the screen."""
    for keys, words in steps:
        assert sitting.press(*keys.split()).shows(words), f"{keys}: {words}\n{sitting.text}"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_name_stays_text_in_a_match_and_its_save(game):
    sitting = Sitting(play(begin(game, names=NAMES), 6), (160, 48))
    mover = sitting.match.players[sitting.match.to_move].name
    follow(sitting, ("", f"{mover}, your turn"), ("enter", mover), ("space", f"{mover}:"), ("?", ZOE), ("? l", MAX))
    follow(sitting, ("escape q", ZOE), ("", MAX))
    follow(sitting.open(SavesScreen), ("", f"{ZOE}, {MAX}"), ("a", f"▶ ☼ {ZOE}"), ("down", f"▶ ☾ {MAX}"))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.usefixtures("unjudged")
def test_a_name_stays_text_in_the_result_and_the_review(game):
    sitting = Sitting(play(begin(game, names=NAMES, **SHORT[game])))
    follow(sitting, ("", ZOE), ("", MAX), ("right enter", "· review"), ("right right", ZOE), ("", MAX))


def test_a_name_stays_text_in_profiles_decks_and_the_picker():
    profile(ZOE, "z")
    change_profile("z", lambda old: add_deck(old, MAX, STARTING_CARDS[:5]))
    follow(
        Sitting().open(ProfilesScreen),
        ("", f"▶ ☼ {ZOE}"),
        ("enter", f"─ ☼ {ZOE} ─"),
        ("enter", f"{ZOE} · album"),
        ("d", f"{ZOE} · decks"),
        ("d", f"Delete the deck {MAX} 1?"),
        ("escape enter", f"{MAX} 1 · 5/5"),
    )
    follow(Sitting().open(AlbumScreen), ("d", f"▶ {ZOE}"))
    follow(
        Sitting().set_up("triple-triad").choose("Player 1"),
        ("enter", f"☼ {ZOE}"),
        ("down enter", f"▶ ☼ {ZOE} ‹ Person ›"),
        ("s", f"{ZOE}: press Space"),
        ("space", f"▶ {MAX}"),
    )


def test_a_name_stays_text_when_cards_change_hands():
    sitting = Sitting(won_by(0, profile(ZOE, "z"), profile(MAX, "m"), stake="one"))
    follow(sitting, ("", ZOE), ("enter", f"{ZOE}, pick 1 card from {MAX}."))
