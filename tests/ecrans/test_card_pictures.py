"""Triple Triad's cards as they are drawn: in a hand, on the grid and alone."""

import re
from contextvars import copy_context
from itertools import pairwise, product

import pytest
from rich.cells import cell_len

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import Display, Look
from ecrans.drawing.text import wrap_name
from ecrans.triple_triad.card import Face, card_picture, face_of, is_large
from ecrans.triple_triad.grid import GridCell, faces_after, faces_at_rest, faces_before, grid_size, paint_grid
from ecrans.triple_triad.hand import paint_hand
from ecrans.triple_triad.names import rank_name
from ecrans.triple_triad.signs import SIGNS
from jeux.triple_triad.cards.catalogue import catalogue
from regles.triple_triad.model import Captured, Card, Cause, Element, Triggered, facing
from tests.support.matches import before_a, begin, play
from tests.support.sitting import Sitting

# On the grid, in windows of 80×24, 100×30, 120×35, 160×48 and 200×60.
GRID_SIZES = ((13, 6), (17, 8), (15, 9), (21, 13), (31, 18))
SIZES = (*GRID_SIZES, (17, 9), (25, 14), (41, 25))
LOOKS = (Look(), Look(colours=0), Look(colours=0, ascii=True))
PLAIN = Card((4, 8, 10, 5), stars=1)


def looking(look, draw):
    def run():
        Display(look).install()
        return draw()

    return copy_context().run(run)


def text_of(canvas):
    return "\n".join(canvas.lines())


def ranks_in(canvas):
    """Each rank written as one character, by its column and row."""
    return {
        (x, y): letter
        for y, (letters, pens, _papers) in enumerate(canvas.rows)
        for x, letter in enumerate(letters)
        if re.fullmatch(r"[1-9A]", letter)
        and pens[x] in ("white bold", "ink bold")
        and not any(each.isalnum() for each in (*letters[max(x - 1, 0) : x], *letters[x + 1 : x + 2]))
    }


def grid(view, faces, size=(13, 6)):
    canvas = Canvas(*grid_size(size))
    paint_grid(canvas, view, faces, size, None)
    return canvas


def cell_lines(canvas, cell):
    spot = next(spot for spot in canvas.spots if spot.target == GridCell(cell))
    return ["".join(row[0][spot.left : spot.right]) for row in canvas.rows[spot.top : spot.bottom]]


def hand(view, seat, rows, columns=18):
    canvas = Canvas(columns, rows)
    paint_hand(canvas, view, seat, (13, 6), view.held[seat][0])
    return canvas


# At 80×24 a hand has 19 rows.
@pytest.mark.parametrize(("rows", "moves"), [(19, 0), (19, 2), (19, 4), (24, 0), (29, 0)])
def test_each_rank_in_a_hand_is_nearer_its_own_card_than_any_other(rows, moves):
    view = play(begin("triple-triad", rules=["open"]), moves).view(0)
    for seat in range(2):
        canvas, groups = hand(view, seat, rows), []
        for slot, spot in zip(view.held[seat], canvas.spots, strict=True):
            own = {place: rank for place, rank in ranks_in(canvas).items() if spot.top <= place[1] < spot.bottom}
            top, right, bottom, left = map(rank_name, view.hands[seat][slot].ranks)
            assert list(own.values()) == [top, left, right, bottom] and spot.bottom <= rows
            groups.append(own)
        for upper, lower in pairwise(groups):
            assert all(v - y > 1 for _x, y in upper for _u, v in lower)


def test_five_backs_lie_apart():
    lines = hand(begin("triple-triad").view(0), 1, 19).lines()
    assert ["░" in line for line in lines] == ([True] * 3 + [False]) * 4 + [True] * 3


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 48)])
def test_no_card_moves_as_a_hand_empties(size):
    sitting, places = Sitting(match := begin("triple-triad", rules=["open"]), size), {}
    while not match.over:
        for spot in sitting.screen.query_one(f"#hand{match.to_move}").canvas.spots:
            assert places.setdefault(spot.target, spot) == spot
        sitting.press("down", *["enter"] * (1 + (len(match.steps) < 9)))
    assert len(places) == 10


@pytest.mark.parametrize("size", [(120, 35), (140, 42), (160, 48), (200, 60)])
def test_the_hands_have_large_ranks_where_the_grid_has(size):
    sitting = Sitting(begin("triple-triad", rules=["open"]), size)
    assert not any(ranks_in(sitting.screen.query_one(f"#hand{seat}").canvas) for seat in range(2))


@pytest.mark.parametrize("size", [size for size in product(range(13, 34, 2), range(6, 20)) if is_large(*size)][::3])
def test_no_two_large_ranks_touch(size):
    """Four eights are four shapes, even to an eye that bridges a gap of one dot."""
    picture = card_picture(Face(0, (8,) * 4, (8,) * 4, figure=""), *size)
    dots = {
        (x, 2 * y + half)
        for y, row in enumerate(picture.rows)
        for x, (letter, pen, paper) in enumerate(zip(*row, strict=True))
        for half, colour in enumerate((paper, pen))
        if letter in "▄█" and colour == "white"
    }
    shapes = 0
    while dots:
        shapes, edge = shapes + 1, [dots.pop()]
        for x, y in edge:
            near = dots & set(product(range(x - 1, x + 2), range(y - 2, y + 3)))
            dots -= near
            edge += near
    assert shapes == 4


def test_cards_with_no_sign_have_over_a_dozen_silhouettes():
    cards = [each.card for each in catalogue().values() if not (each.card.element or each.card.type)]
    faces = {face_of(card, 0).figure for card in cards}
    assert len({text_of(card_picture(Face(0, PLAIN.ranks, PLAIN.ranks, figure=each), 21, 13)) for each in faces}) == 17


def test_the_counts_of_ascension_leave_all_ten_cards_their_ranks():
    match = begin("triple-triad", rules=["open", "ascension"])
    sitting = Sitting(match)
    for seat in range(2):
        canvas = sitting.screen.query_one(f"#hand{seat}").canvas
        wanted = [rank_name(card.ranks[side]) for card in match.state.hands[seat] for side in (0, 3, 1, 2)]
        assert list(ranks_in(canvas).values()) == wanted
    sitting.close()
    play(match, until=lambda match: any(each and each.card.type for each in match.state.board))
    kind = next(each.card.type for each in match.state.board if each and each.card.type)
    assert f"{SIGNS[kind]}+1" in Sitting(match).lines[1]


def test_a_side_has_one_rank():
    picture = card_picture(face_of(PLAIN, 0, -1, Element.FIRE))
    assert ranks_in(picture) == {(6, 0): "3", (0, 2): "4", (12, 2): "7", (6, 5): "9"}
    assert sorted(re.findall(r"[\dA(]", text_of(picture))) == [*"13479"]


@pytest.mark.parametrize("size", SIZES)
def test_the_modifier_shows_once_beside_the_cells_element_and_the_card_keeps_its_own(size):
    card = Card(PLAIN.ranks, Element.POISON, name="Blobra", stars=5)

    def drawn(ground):
        return text_of(card_picture(face_of(card, 1, -1, ground)._replace(note="↑ Identique", marks=" ● "), *size))

    for ground in set(Element) - {Element.POISON}:
        text = drawn(ground)
        assert text.count("−1") == 1 and re.search(f"{SIGNS[ground]}[\\w. ]*−1", text)
        assert "⊗" in text or "poison_sign" in str(card_picture(face_of(card, 1), *size).rows)
        assert "↑ Identique" in text and "●" in text and text.count("★") >= 4
        assert re.search(f"{ground[:2].title()}[\\w. ]*-1", looking(LOOKS[2], lambda: drawn(ground)))  # noqa: B023


@pytest.mark.parametrize("size", GRID_SIZES)
def test_a_cells_element_is_in_sight_empty_or_not_and_leaves_two_lines_free(size):
    match = play(begin("triple-triad", rules=["elemental"], edition="ff8", seed=2), 5)
    view = match.view(0)
    canvas = grid(view, faces_at_rest(view), size)
    assert {bool(owned) for owned, ground in zip(view.board, view.elements, strict=True) if ground} == {True, False}
    for cell, ground in enumerate(view.elements):
        lines, middle = cell_lines(canvas, cell), (size[1] - 1) // 2
        assert not ground or SIGNS[ground] in "".join(lines)
        assert view.board[cell] or [line[1:-1].strip() for line in lines[middle : middle + 2]] == ["", ""]


@pytest.mark.parametrize(
    ("name", "room", "rows", "lines"),
    [
        ("Fujin/Raijin", 11, 2, ["Fujin/", "Raijin"]),
        ("Fujin/Raijin", 11, 1, ["Fujin…"]),
        ("Keeper of the Lake", 13, 1, ["Keeper of…"]),
        ("Biggs & Wedge", 11, 1, ["Biggs…"]),
        ("Qiqirn Tri-Face", 11, 2, ["Qiqirn", "Tri-Face"]),
        ("Shadowbringers Warrior", 11, 2, ["Shadowbrin…", "Warrior"]),
        ("", 11, 2, []),
    ],
)
def test_a_name_is_cut_between_words(name, room, rows, lines):
    assert wrap_name(name, room, rows) == lines


def words_of(text):
    return re.findall(r"[^\s/,&-]+", text)


NAME_ROOMS = {
    (10, 2): lambda face: card_picture(face, 17, 3),
    (13, 1): lambda face: card_picture(face._replace(in_hand=True), 15, 5),
    (11, 2): card_picture,
    (11, 1): lambda face: card_picture(face._replace(note="New")),
    (19, 1): lambda face: card_picture(face, 21, 13),
    (21, 1): lambda face: card_picture(face, 23, 9),
    (23, 2): lambda face: card_picture(face, 25, 14),
    (29, 2): lambda face: card_picture(face, 31, 18),
    (39, 2): lambda face: card_picture(face, 41, 25),
}


@pytest.mark.parametrize(("room", "rows"), NAME_ROOMS)
def test_every_name_in_both_languages_is_cut_between_words(room, rows):
    names = sorted({name for entry in catalogue().values() for name in entry.names.values()}, key=lambda n: (len(n), n))
    for name in names:
        lines = wrap_name(name, room, rows)
        shown, words = words_of(" ".join(lines)), words_of(name)
        assert 0 < len(lines) <= rows and max(map(len, lines)) <= room
        for part, word in zip(shown, words, strict=False):
            too_long = len(word) >= room and part.endswith("…") and word.startswith(part[:-1])
            assert part.rstrip("…") == word or too_long, (name, lines)
        assert len(shown) == len(words) or lines[-1].endswith("…") or len(lines[-1]) == room, (name, lines)
    for name in (*names[::40], *names[-5:]):
        text = text_of(NAME_ROOMS[room, rows](face_of(PLAIN, 0)._replace(name=name)))
        assert all(line in text for line in wrap_name(name, room, rows)), text


def read_by_the_rules(events, wave=None):
    """By cell and side, the number that a comparison used."""
    read = {}
    for event in events:
        if isinstance(event, Triggered) and not wave:
            for side, cell, rank, against in event.contacts:
                read |= {(event.cell, side): rank} | ({} if cell is None else {(cell, facing(side)): against})
        elif isinstance(event, Captured) and wave in (None, event.wave):
            read |= {(event.source, event.side): event.rank, (event.cell, facing(event.side)): event.against}
    return {place: rank_name(rank) for place, rank in read.items()}


def lit_in(faces):
    sides = {(6, 0): 0, (12, 2): 1, (6, 5): 2, (0, 2): 3}
    pictures = {cell: card_picture(face) for cell, face in faces.items()}
    return {
        (cell, sides[x, y]): rank
        for cell, picture in pictures.items()
        for (x, y), rank in ranks_in(picture).items()
        if picture.rows[y][2][x] in ("mark", "chosen")
    }


@pytest.mark.parametrize(("rule", "edition"), [("elemental", "ff8"), ("ascension", "ff14"), ("descension", "ff14")])
def test_the_preview_and_each_beat_light_the_numbers_that_were_compared(rule, edition):
    def shifted_combo(event):
        return isinstance(event, Captured) and event.by is Cause.COMBO and event.shifted

    match, move = before_a("triple-triad", shifted_combo, rules=["same", "plus", rule], edition=edition)
    while move:
        view = match.view(match.to_move)
        events = match.rules.preview(view, move)
        assert lit_in(faces_before(view, events)) == read_by_the_rules(events)
        match.play(move)
        for beat, wave in enumerate(sorted({event.wave for event in events if isinstance(event, Captured)})):
            assert lit_in(faces_after(match.view(0), events, beat)) == read_by_the_rules(events, wave)
        assert lit_in(faces_after(match.view(0), events, None)) == {}
        move = next(iter(match.legal()), None)


def test_a_card_does_not_count_towards_its_type_while_its_own_move_plays():
    def by_a_type(event):
        return isinstance(event, Captured) and event.shifted

    for seed in range(1, 30):
        match = play(begin("triple-triad", rules=["ascension"], edition="ff14", seed=seed), 4, seed=seed)
        view = match.view(match.to_move)
        for move in match.legal():
            events = match.rules.preview(view, move)
            if events[0].card.type and any(map(by_a_type, events)):
                match.play(move)
                assert lit_in(faces_after(match.view(0), events, 0)) == read_by_the_rules(events)
                return
    pytest.fail("no such move")


@pytest.mark.parametrize("size", SIZES)
def test_one_card_can_show_a_printed_rank_for_plus_and_an_effective_one_for_the_combo(size):
    both = face_of(PLAIN, 0, -1)._replace(matched=(2,), lit=(1,))
    assert (
        card_picture(both, *size).rows
        == card_picture(both._replace(ranks=(3, 7, 10, 4), printed=(3, 7, 10, 4)), *size).rows
    )
    assert card_picture(both, *size).rows != card_picture(both._replace(printed=both.ranks), *size).rows


@pytest.mark.parametrize("window", [(100, 33), (120, 35)])
def test_the_grid_has_large_ranks_in_a_window_of_middle_size(window):
    match = play(begin("triple-triad", rules=["open"]), 1)
    sitting, cell = Sitting(match, size=window), match.steps[-1].move.cell
    board = sitting.screen.query_one("#board").canvas
    assert len(ranks_in(board)) == 2  # the scores
    assert sum(map("".join(cell_lines(board, cell)).count, "█▄")) >= 20


@pytest.mark.parametrize("size", SIZES)
def test_rarity_owner_and_cursor_all_show_in_the_frame(size):
    def frame(owner, stars, cursor=False):
        rows = card_picture(Face(owner, PLAIN.ranks, PLAIN.ranks, stars=stars, cursor=cursor), *size).rows
        left = 2 if rows[1][0][0] == " " else 0  # within a rim
        corner, edge = rows[left // 2], rows[left // 2 + 1]
        return corner[0][left] + edge[0][left], corner[1][left]

    assert len({frame(0, stars) for stars in range(1, 6)}) == 5
    for look, stars in product(LOOKS, (1, 5)):
        shapes = looking(look, lambda: {frame(owner, stars, on)[0] for owner in (0, 1) for on in (False, True)})  # noqa: B023
        assert len(shapes) == 4


def test_each_element_and_type_has_its_own_sign_and_ascii_form():
    cards = [Card(PLAIN.ranks, **{"element" if isinstance(kind, Element) else "type": kind}) for kind in SIGNS]
    assert len(cards) == 12 and all(cell_len(sign) == 1 for sign in SIGNS.values())
    for look, size in product(LOOKS, [(17, 3), *GRID_SIZES]):
        texts = looking(look, lambda: {text_of(card_picture(face_of(card, 0), *size)) for card in cards})  # noqa: B023
        assert len(texts) == 12 and (not look.ascii or all(text.isascii() for text in texts))
