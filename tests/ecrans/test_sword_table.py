"""Sword's table: the gift that it proposes, what it warns of, and how the swords are drawn."""

import re

import pytest

from benchmarks.sword_stalls import careless, proposed, stalled_rounds
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import Look, style
from ecrans.sword.names import SIGNS
from ecrans.sword.rule_book import RULE_BOOK
from ecrans.sword.shapes import extents, shape_within
from ecrans.sword.table import SwordTable
from jeux.players import Player
from jeux.snapshot import Snapshot
from jeux.sword.computer.gifts import needed_suits
from regles.sword.model import Suit
from regles.sword.rules import RULES
from tests.support.matches import NAMES, begin, play
from tests.support.scenes import scene
from tests.support.sitting import Sitting


def table_of(**written):
    view = RULES.view(RULE_BOOK.position(written), 0)
    return SwordTable(Snapshot(view, tuple(map(Player, NAMES[:3])), tuple(RULES.legal(view))))


def drawn(table, size=(80, 19)):
    table.paint(canvas := Canvas(*size))
    return "\n".join(canvas.lines())


def said(table):
    return "".join(text for text, _pen in table.detail())


def test_under_one_round_in_ten_stalls_when_everyone_accepts_the_proposal():
    assert len(stalled_rounds(proposed, 150, seed=1)) < 15
    assert len(stalled_rounds(careless, 50, seed=1)) > 5


def test_the_cursor_starts_on_a_spare_card_even_if_it_helps_the_next_player():
    table = table_of(swords=[2, 4, 3], hand="4H 2H 6H 9S")
    assert table.suit is Suit.HEARTS and "needs this" not in said(table)
    assert "▶♥×3  ▲ best gift" in drawn(table) and "would help" not in said(table)
    table.point_at(table.moves[Suit.SPADES])
    assert "Your sword still needs this spade!" in said(table)


def test_the_prompt_says_when_no_card_is_spare():
    assert "this is the one to let go" in said(table_of(swords=[2, 4, 3], hand="4H 2H 9S"))


def test_a_suit_is_needed_until_the_hand_holds_more_than_the_sword_lacks():
    state = RULE_BOOK.position({"swords": [5, 0, 0], "hand": "3D 4H 2H 9S 8S 7S"})
    assert needed_suits(state.hands[0], state.swords[0]) == {Suit.SPADES}


def test_only_the_suit_to_lay_says_so():
    assert drawn(table_of(swords=[0, 0, 0], hand="3D 7C 4H 9S")).count("lay") == 1
    assert not scene("sword lay", language="fr").shows("d'abord")


def test_every_empty_place_shows_its_suit_and_each_part_is_named():
    text = Sitting(begin("sword")).text
    assert [text.count(sign) for sign in SIGNS.values()] == [6, 6, 6, 9]
    assert all(part in text for part in ("grip", "guard", "forte", "foible", "point"))


def test_the_next_place_of_each_sword_is_lit():
    lit = style("text", "chosen", Look()).bgcolor
    cells = [cell for row in Sitting(begin("sword")).cells for cell in row]
    assert [letter for letter, pen in cells if pen.bgcolor == lit and letter in SIGNS.values()] == ["♦"] * 3


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 48)])
def test_a_count_never_reads_like_a_card(size):
    text = Sitting(begin("sword", open_hands=True), size).text
    assert len(re.findall(r"[♦♣♥♠] × \d", text)) == 8 and not re.search(r"\d[♦♣♥♠]", text)
    assert len(re.findall(r"[ ▶][♦♣♥♠]×\d ", text)) == 4


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_swords_stay_where_they_are_when_the_curtain_lifts(size):
    sitting = Sitting(play(begin("sword"), 1), size)
    before = [sitting.find(part) for part in ("point", "guard")], sitting.lines[1][:70]
    sitting.press("space")
    assert ([sitting.find(part) for part in ("point", "guard")], sitting.lines[1][:70]) == before


def test_a_sword_fits_any_room_and_keeps_its_nine_places():
    for columns in range(14, 57):
        for rows in range(13, 60):
            shape = shape_within(columns, rows)
            assert shape.size[0] < columns and shape.size[1] <= rows and len(shape.lines) % 2 == 0
            assert len(set(extents(shape))) == 9
