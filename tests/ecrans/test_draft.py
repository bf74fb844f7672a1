"""The draft, from setup to the table."""

from ecrans.book.search import named, search
from ecrans.registry import GAMES
from ecrans.screens.match.screen import GameScreen, MatchResult
from ecrans.screens.setup import SetupScreen
from ecrans.triple_triad.draft.screen import DraftScreen
from jeux.players import Aid
from jeux.triple_triad.collection.terms import terms_of
from sauvegardes.settings import Settings
from tests.support.profiles import profile
from tests.support.sitting import Sitting

BORROWED = "A win with borrowed cards earns no card."


def setup(*players, **remembered):
    seats = [player if isinstance(player, dict) else {"name": player} for player in players]
    Settings().change("setup-triple-triad", {"players": seats, "terms": {"draft": True}} | remembered)
    return Sitting().set_up("triple-triad", 1)


def test_enter_alone_drafts_against_the_computer_and_a_rematch_drafts_again():
    profile("Alice")
    sitting = setup("Alice", {"computer": "expert"}).press(*["enter"] * 6)
    draft = sitting.screen.draft
    assert sitting.shows("The hands are ready") and isinstance(sitting.wait(61).press("enter").screen, GameScreen)
    match = sitting.match
    assert [list(hand) for hand in match.steps[0].deal.hands] == [draft.hand(0), draft.hand(1)]
    assert match.aid(0) is Aid.BORROWED
    sitting.do(lambda: sitting.screen.dismiss(MatchResult(finished=match, go_on=True)) and None).wait(0.1)
    assert isinstance(sitting.screen, DraftScreen) and sitting.screen.draft.spread != draft.spread


def test_a_pick_is_refused_with_its_reason_undone_or_left():
    sitting = setup("Zoe[/]", "Bruno").press("enter", "up", "enter", "enter")
    assert sitting.screen.draft.picks == (8, 0) and sitting.shows("pick another card") and sitting.shows("Too rare")
    assert sitting.press("left", "enter").shows("A deck holds at most one card of five stars.")
    assert sitting.press("left", "enter").shows(" took ") and sitting.screen.draft.picks == (8, 0)
    assert sitting.press("u").screen.draft.picks == (8,)
    assert isinstance(sitting.press("escape").screen, SetupScreen)


def test_a_double_press_never_picks_for_the_other_person_or_starts_the_match():
    sitting = setup("Alice", "Bruno").press("enter").wait(1)
    assert len(sitting.tap("enter", "enter").screen.draft.picks) == 1
    assert sitting.click((61, 18), times=2).screen.draft.picks == (0, 11)
    sitting.press(*["enter"] * 7).wait(61)
    assert sitting.tap("enter", "enter").shows("The hands are ready")


def test_undo_goes_back_past_the_computers_picks():
    sitting = setup("Alice", {"computer": "easy"}).press("enter")
    opening = sitting.screen.draft
    assert sitting.press("enter", "enter").shows("Alice, pick")
    assert sitting.press("u", "u", "u").screen.draft == opening


def test_setup_says_what_earns_no_card_and_has_no_draft_under_a_stake():
    profile("Alice")
    sitting = setup("Alice", {"computer": "easy"}, terms={}).choose("Hands")
    assert sitting.shows("Own decks") and not sitting.shows(BORROWED)
    assert sitting.press("left").shows("Fresh hands") and sitting.shows(BORROWED)
    assert sitting.press("left").shows("Draft") and sitting.shows(BORROWED)
    assert sitting.press("down", "right").shows("Own decks") and not sitting.shows("Draft")


def test_the_picker_says_that_a_fresh_hand_earns_no_card():
    profile("Alice")
    assert setup("Alice", {"computer": "easy"}, terms={}).press("enter").choose("A fresh hand").shows(BORROWED)


def test_random_has_no_draft():
    sitting = setup("Alice", "Bruno", options={"rules": ["random"]}).press("enter")
    assert isinstance(sitting.screen, GameScreen) and not terms_of(sitting.match).draft


def test_roulette_finds_surprise_me():
    game = GAMES["triple-triad"]
    assert search([game], "Roulette")[0] == named(game, "roulette") and "Surprise me" in named(game, "roulette").text
