"""What a review says of a whole match that was lost."""

from types import SimpleNamespace

import pytest

from ecrans.registry import GAMES
from regles.sword import model as sword
from regles.triominos import model as triominos
from regles.triominos.options import Options
from regles.triple_triad.options import Options as CardOptions


def defeat(game, moves=(), standings=(), options=None):
    return GAMES[game].words.defeat(SimpleNamespace(winners=(1,), options=options), [moves], standings, 0)


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (triominos.Bridge(1, 40, (0, 0)), "bridges and hexagons: 0 points, against 40. Before each move"),
        (triominos.Passed(0, -10, 3), "draws and passes: −10 points, against 0. Lay triples"),
        (triominos.WentOut(1, 25), "end-of-round awards: 0 points, against 25."),
        (triominos.Drew(1, -5, None), "the tiles laid: 3 points, against 9."),
    ],
)
def test_triominos_names_the_points_that_made_the_gap(event, told):
    lays = [(triominos.Laid(0, 3, (1, 1, 1), (0, 0)),), (triominos.Laid(1, 9, (3, 3, 3), (0, 1)),)]
    assert told in defeat("triominos", [*lays, (event,)], options=Options())


@pytest.mark.parametrize(
    ("first", "told"), [("D", "A diamond had been given away, and was then lacking for 2 turns"), ("S", "bad luck")]
)
def test_sword_counts_the_turns_without_a_lay_but_not_the_openers(first, told):
    def gift(seat, suit):
        return (sword.Gave(seat, 1 - seat, sword.Card("2", sword.Suit(suit))),)

    winner = [(sword.Laid(1, sword.Card("3", sword.Suit.DIAMONDS), 0),), gift(1, "H")]
    said = defeat("sword", [gift(0, first), *winner, gift(0, "H"), gift(1, "H"), gift(0, "H")])
    assert "nothing to lay: 2, against 1 for the winner." in said and told in said


@pytest.mark.parametrize(("own", "told"), [((5, 4, 6, 3, 3), "was move 3."), ((4, 4, 3), "lost from the start")])
def test_triple_triad_names_the_last_move_that_could_have_saved_it(own, told):
    assert told in defeat("triple-triad", standings=[(x, 10 - x) for x in own], options=CardOptions())


def test_a_hand_that_draws_have_swollen_is_blamed_on_them():
    moves = [(triominos.Drew(0, -5, None),)] * 4 + [(triominos.WentOut(1, 25),)]
    assert "After 4 draws" in defeat("triominos", moves, options=Options())


@pytest.mark.parametrize(
    ("excused", "told"), [([3], "last chance to save it was move 2"), ([2], "move 2, on cards that")]
)
def test_triple_triad_does_not_blame_a_move_that_hidden_cards_made_bad(excused, told):
    end, standings = SimpleNamespace(options=CardOptions()), [(6, 4), (5, 5), (4, 6), (3, 7)]
    assert told in GAMES["triple-triad"].words.defeat(end, [], standings, 0, excused)


def test_triominos_blames_the_bonuses_before_the_luck_of_the_tiles():
    moves = [(triominos.Laid(1, 15, (5, 5, 5), (0, 0)),)] * 4 + [(triominos.Bridge(1, 40, (0, 0)),)]
    assert "from bridges and hexagons: 0 points" in defeat("triominos", moves, options=Options())
