"""The review's screen, and trying again."""

import pytest

from ecrans.registry import GAMES
from ecrans.screens.review.screen import ReviewScreen
from ecrans.triominos.flaws import flaw_told
from jeux.computer import choose
from jeux.players import Level
from sauvegardes import saves
from tests.support.matches import begin, play
from tests.support.scenes import scene
from tests.support.sitting import Sitting


def reviewing(match, **sitting):
    return Sitting(match, **sitting).press("right", "enter")


@pytest.fixture
def at_a_blunder():
    sitting = reviewing(play(begin("triple-triad", rules=["open", "plus"])))
    review = sitting.screen
    while not (review.position in review.mistakes and review.mistakes[review.position].blunder):
        sitting.press("down")
    return sitting, review.mistakes[review.position]


@pytest.mark.slow
def test_a_mistake_is_named_counted_and_followed_both_ways(at_a_blunder):
    sitting, mistake = at_a_blunder
    review, match = sitting.screen, sitting.match
    counts = [sum(each.seat == seat for each in review.mistakes.values()) for seat in range(2)]
    assert sitting.shows(f"Mistakes: Alice ({counts[0]}) · Bruno ({counts[1]})") and "░" not in sitting.text
    assert sitting.shows(f"?? Blunder by {match.players[mistake.seat].name}") and sitting.shows("This move turned a")
    sitting.press("w", *["right"] * (len(mistake.punished.steps) - review.position - 1))
    assert sitting.shows("What it leads to") and review.snapshot.view.board == mistake.punished.state.board
    assert sitting.press("right").shows("This line ends here.")
    assert sitting.press("escape").shows("Blunder by")
    assert sitting.press("b").shows("A better move") and sitting.shows(f"at {str(mistake.regret.better)[2:]}.")
    assert sitting.press("right").screen.snapshot.view.board == mistake.better.steps[mistake.position].state.board
    assert (sitting.press("p").match.steps, len(saves.entries())) == (match.steps[: mistake.position], 2)


@pytest.mark.slow
def test_trying_again_refutes_the_same_move_and_takes_the_better_one(at_a_blunder):
    sitting, mistake = at_a_blunder
    played = sitting.match.steps[mistake.position].move
    assert sitting.press("t").point_at(played).press("enter").shows("Not this one.")
    assert sitting.press("enter").shows("What it leads to")
    assert sitting.press("u").point_at(mistake.regret.better).press("enter").shows("That is better!")
    assert isinstance(sitting.press("q").screen, ReviewScreen) and len(saves.entries()) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rounds"), [("triominos", 1), ("sword", 2)])
def test_a_click_on_the_graph_goes_there(game, rounds):
    match = play(begin(game, rounds=rounds))
    sitting = reviewing(match).press("g")
    assert sitting.shows("The scores")
    review = sitting.click((30, 10)).screen
    assert abs(review.position - len(match.steps) / 2) < 3 and not sitting.shows("The scores")
    assert sitting.resize(160, 48).shows("The scores")


@pytest.mark.slow
def test_a_verdict_that_rests_on_hidden_cards_says_so_and_is_not_counted():
    sitting = reviewing(play(begin("triple-triad", seed=1), seed=1))
    review = sitting.screen
    position = next(at for at, each in review.mistakes.items() if not each.counts)
    assert sitting.press(*["right"] * (position - 1)).shows("could not know")
    assert sitting.press("t").screen is review
    counted = [sum(each.counts and each.seat == seat for each in review.mistakes.values()) for seat in range(2)]
    assert sitting.shows(f"Alice ({counted[0]}) · Bruno ({counted[1]})")


@pytest.mark.slow
def test_a_second_try_at_sword_does_not_point_at_the_best_gift():
    sitting = reviewing(play(begin("sword", rounds=1))).press("t")
    assert sitting.shows("find something better") and not sitting.shows("best gift")


def lost_on_purpose(game, seed, **options):
    match = begin(game, seed=seed, **options)
    while not play(match, until=lambda match: match.to_move not in (0, None), seed=seed).over:
        match.play(choose(match.game, match.view(match.to_move), Level.NORMAL))
    return match


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("game", "options"),
    [("triple-triad", {"rules": ["open", "order", "plus"]}), ("triominos", {"rounds": 1}), ("sword", {"rounds": 1})],
)
def test_a_review_opens_on_how_the_match_was_lost(game, options, language):
    match = next(x for seed in range(20) if 0 not in (x := lost_on_purpose(game, seed, **options)).state.winners)
    sitting = reviewing(match, language=language)
    lead, *told = sitting.lines[-4:-1]
    assert {"en": " lost", "fr": " a perdu"}[language] in lead and told[0] and "…" not in "".join(told)
    box = sitting.press("w").screen.box.region
    sheet = "".join(line[box.x : box.right] for line in sitting.lines[box.y : box.bottom])
    assert [each.name in sheet for each in match.players] == [
        x not in match.state.winners for x in range(len(match.players))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["triominos", "sword"])
def test_enter_alone_does_not_solve_a_second_try(game):
    sitting = reviewing(play(begin(game, rounds=1))).press("t", "enter")
    assert sitting.shows("Not this one.")


@pytest.mark.parametrize(("language", "keys"), [("en", "t Try again  g Graph"), ("fr", "t Recommencer")])
def test_at_a_mistake_the_smallest_footer_offers_a_second_try(language, keys):
    assert keys in scene("review of a mistake", language=language).lines[-1]


def test_the_graph_of_one_round_of_sword_follows_the_swords():
    sitting = reviewing(match := play(begin("sword", rounds=1))).press("pagedown", "pagedown", "g")
    swords = match.view(None, sitting.screen.position).swords
    assert sitting.shows("Cards in each sword") and any(swords)
    assert all(sitting.shows(f"{each.name} ({len(sword)})") for each, sword in zip(match.players, swords, strict=True))


def test_a_double_click_on_the_graph_does_not_reach_the_table_under_it():
    sitting = reviewing(play(begin("sword", rounds=1))).press("g").click((40, 10), times=2)
    assert sitting.screen.position > 1 and not sitting.shows("This match is over")


@pytest.mark.slow
def test_a_loser_who_made_no_mistake_is_led_to_the_moves_that_hidden_hands_made_bad():
    match = begin("triple-triad", seed=7)
    while not match.over:
        match.play(choose(match.game, match.view(match.to_move), Level.EXPERT))
    sitting = reviewing(match)
    assert sitting.shows("Key moves") and sitting.press("down").shows("Bruno could not know")
    assert sitting.press("down").shows("Bruno could not know") and sitting.press("down").shows("No more mistakes")


@pytest.mark.slow
def test_a_poor_lay_is_told_with_its_cause_and_its_average_cost():
    sitting = reviewing(lost_on_purpose("triominos", 1, rounds=1, draw="when_stuck"))
    position, mistake = min((at, each) for at, each in sitting.screen.mistakes.items() if each.regret.flaw)
    while sitting.screen.position < position:
        sitting.press("down")
    assert sitting.shows(f"{flaw_told(mistake.regret.flaw)} That costs {mistake.regret.cost} points on average.")
    remedy = GAMES["triominos"].words.remedy(mistake.regret)
    assert remedy and sitting.press("b").shows(remedy)
    assert sitting.press("escape", "t").point_at(mistake.regret.better).press("enter").shows(remedy)
