"""The computer players of Triominos, and the expert's own model of the game held against the rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from jeux.thinking import Regret, never_abandon
from jeux.triominos.computer.chances import Chances
from jeux.triominos.computer.layout import BIT, TILE, Layout, spot, tiles_of, total_of
from jeux.triominos.computer.odds import own_draws, rival_turns, thinned
from jeux.triominos.computer.player import COMPUTER_PLAYER
from jeux.triominos.computer.rivals import Rival
from jeux.triominos.computer.table import Table
from regles.triominos.board import Tile, box
from regles.triominos.model import Action, Blocked, Bridge, Hexagons, Laid, Lay, Move, State, View
from regles.triominos.options import Draw, Edition, Options
from regles.triominos.rules import RULES

Policy = Callable[[View, Random], Move]
TABLES = [(players, highest) for players in range(2, 7) for highest in (5, 6)]
every_edition = pytest.mark.parametrize("edition", Edition)
every_draw = pytest.mark.parametrize("draw", Draw)


def erratic(view: View, rng: Random) -> Move:
    return rng.choice(RULES.legal(view))


def any_lay(view: View, rng: Random) -> Move:
    return rng.choice([move for move in RULES.legal(view) if isinstance(move, Lay)])


def mover_view(state: State) -> View:
    return RULES.view(state, state.to_move)


def round_of(players: int, options: Options, seed: int, policy: Policy) -> Iterator[tuple[State, Move]]:
    rng, state = Random(seed), RULES.new(players, options)
    state = RULES.start(state, RULES.deal(state, rng))
    while state.to_move is not None:
        moves = RULES.legal(view := mover_view(state))
        move = policy(view, rng) if len(moves) > 1 else moves[0]
        yield state, move
        state, _ = RULES.play(state, move)


def points(view: View, move: Move, kinds: tuple[type, ...] = (Laid, Bridge, Hexagons)) -> int:
    return sum(getattr(event, "points", 0) for event in RULES.preview(view, move) if isinstance(event, kinds))


def first_chance_of(bonus: type) -> tuple[View, Lay, list[Lay]]:
    """A view where one lay alone earns a bonus, of this kind; that lay; and the others."""
    for seed in range(50):
        for state, _ in round_of(2, Options(open_hands=True), seed, any_lay):
            view = mover_view(state)
            lays = [move for move in RULES.legal(view) if isinstance(move, Lay)]
            earning = [lay for lay in lays if points(view, lay, (Bridge, Hexagons))]
            if (
                len(earning) == 1
                and len(lays) > 2
                and not view.draws
                and view.pile_size
                and points(view, earning[0], (bonus,))
            ):
                return view, earning[0], [lay for lay in lays if lay != earning[0]]
    raise AssertionError("no such position")


@pytest.mark.parametrize(("players", "highest"), TABLES)
@every_edition
def test_the_layout_offers_the_lays_and_points_that_the_rules_do(players: int, highest: int, edition: Edition) -> None:
    layout = Layout.empty(options := Options(highest, edition=edition))
    for state, move in round_of(players, options, players, erratic):
        view = mover_view(state)
        if view.board.tiles:
            lays = [lay for lay in RULES.legal(view) if isinstance(lay, Lay)]
            held = tiles_of((state.drawn,) if state.drawn else state.hands[state.mover()])
            assert sorted(layout.lays(held)) == sorted(
                (points(view, lay), BIT[lay.tile], spot(lay.cell)) for lay in lays
            )
            assert layout.wanted() == tiles_of(view.board.wanted()) & layout.left
        if isinstance(move, Lay):
            layout = layout.with_tile(BIT[move.tile], spot(move.cell))


@pytest.mark.slow
@every_edition
def test_a_table_keeps_the_score_as_the_rules_do(edition: Edition) -> None:
    endings: Counter[bool] = Counter()
    for seed in range(40):
        players = 2 + seed % 5
        turns = list(round_of(players, Options(open_hands=True, edition=edition), seed, COMPUTER_PLAYER.normal))[1:]
        me, table = turns[0][0].mover(), Table.of(mover_view(turns[0][0]))
        for state, move in turns:
            seat = (state.mover() - me) % players
            after, events = RULES.play(state, move)
            if move is Action.DRAW:
                table = table if seat else table.after_draws(BIT[state.pile[0]])
                continue
            if seat and (state.draws or move is Action.PASS):
                misses = state.draws - isinstance(move, Lay)
                table = table.after_rival_misses(seat, misses)
            if isinstance(move, Lay):
                lay = points(mover_view(state), move), BIT[move.tile], spot(move.cell)
                table = table.after_rival_lay(seat, *lay, drawn=bool(state.draws)) if seat else table.after_lay(*lay)
            else:
                table = table.after_pass(seat, state.draws)
            hands, scores = after.hands[me:] + after.hands[:me], after.scores[me:] + after.scores[:me]
            assert (table.hand, table.pile) == (tiles_of(hands[0]), len(after.pile))
            assert [rival.size for rival in table.rivals] == list(map(len, hands[1:]))
            final = table._replace(rivals=tuple(Rival(tiles_of(hand), ()) for hand in hands[1:])).final_scores()
            assert (final is None) == (after.to_move is not None)
            assert (final or table.scores) == scores
        endings[any(isinstance(event, Blocked) for event in events)] += 1
    assert endings[True]
    assert endings[False]


@pytest.mark.parametrize("players", [2, 3, 6])
@every_edition
def test_the_reading_of_a_player_who_takes_the_most_points_fits_their_hand(players: int, edition: Edition) -> None:
    ruled_out = 0
    for state, _ in round_of(players, Options(edition=edition), 7, COMPUTER_PLAYER.normal):
        table = Table.of(mover_view(state))
        for seat, rival in enumerate(table.rivals, state.mover() + 1):
            hand = tiles_of(state.hands[seat % players])
            assert rival.size == hand.bit_count()
            assert rival.odds_of_lacking(~hand) > 0
            ruled_out += rival.odds_of_lacking(table.layout.wanted()) == 1
    assert ruled_out


@pytest.mark.parametrize(("players", "highest"), TABLES)
def test_the_odds_add_up_whatever_the_others_did(players: int, highest: int) -> None:
    for state, _ in list(round_of(players, Options(highest), 3, erratic))[1::7]:
        table = Table.of(mover_view(state))
        assert [rival.size for rival in table.rivals] == [
            len(state.hands[(state.mover() + seat) % players]) for seat in range(1, players)
        ]
        assert sum(odds for odds, _ in rival_turns(table, 1)) == pytest.approx(1)
        assert sum(odds for odds, _, _ in own_draws(table, 5, Random(0))) == pytest.approx(1)


@pytest.mark.parametrize("players", [2, 4])
@every_edition
def test_whoever_has_just_passed_is_known_to_be_stuck(players: int, edition: Edition) -> None:
    passes, options = 0, Options(edition=edition, draw=Draw.WHEN_STUCK)
    for state, _ in (turn for seed in range(12) for turn in round_of(players, options, seed, erratic)):
        if state.history and state.history[-1][1] is Action.PASS:
            table = Table.of(mover_view(state))
            assert table.rivals[-1].size == len(state.hands[state.mover() - 1])
            assert table.rivals[-1].odds_of_lacking(table.layout.wanted()) == 1
            passes += 1
    assert passes


def test_a_total_is_the_sum_of_the_tiles() -> None:
    assert [total_of(bit) for bit in TILE] == [tile.value for tile in TILE.values()]
    assert total_of(sum(TILE)) == sum(tile.value for tile in TILE.values())


def test_the_odds_of_lacking_tiles_are_exact() -> None:
    tiles = list(TILE)[:8]
    older, newer, asked = sum(tiles[:4]), sum(tiles), tiles[0] | tiles[7]
    hands = [sum(pair) | last for pair in combinations(tiles[:4], 2) for last in tiles if last not in pair]
    lacking = sum(not hand & asked for hand in hands) / len(hands)
    assert Rival(0, (older, older, newer)).odds_of_lacking(asked) == pytest.approx(lacking)


def test_thinning_keeps_the_odds_on_average() -> None:
    outcomes = [(0.5, "a"), (0.2, "b"), (0.1, "c"), (0.1, "d"), (0.06, "e"), (0.04, "f")]
    rng, totals = Random(0), dict.fromkeys("abcdef", 0.0)
    for _ in range(2000):
        kept = thinned(outcomes, 3, rng)
        assert len(kept) == 3
        for odds, name in kept:
            totals[name] += odds / 2000
    assert totals == pytest.approx({name: odds for odds, name in outcomes}, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "highest"), TABLES)
@pytest.mark.parametrize("open_hands", [False, True])
def test_the_expert_plays_at_any_table(players: int, highest: int, open_hands: bool) -> None:
    views = [mover_view(state) for state, _ in round_of(players, Options(highest, 50, open_hands), 5, erratic)]
    views = [view for view in views if len(RULES.legal(view)) > 1]
    for view in (views[len(views) // 3], views[-1]):
        assert COMPUTER_PLAYER.expert(view, Random(0), never_abandon) in RULES.legal(view)


@every_edition
@every_draw
@pytest.mark.parametrize("players", [2, 5])
def test_every_level_plays_under_every_set_of_rules(edition: Edition, draw: Draw, players: int) -> None:
    options = Options(edition=edition, draw=draw, rounds=2)
    views = [mover_view(state) for state, _ in round_of(players, options, 5, any_lay)]
    views = [view for view in views if len(RULES.legal(view)) > 1]
    assert bool(views[0].board.tiles) != options.scoring.opens_by_lot
    for view in (views[0], views[-1]):
        assert COMPUTER_PLAYER.expert(view, Random(0), never_abandon) in RULES.legal(view)
        assert COMPUTER_PLAYER.easy(view, Random(0)) in RULES.legal(view)


@every_edition
def test_a_lead_is_safer_the_fewer_rounds_are_left_whatever_the_target(edition: Edition) -> None:
    def chances(rounds: int, target: int) -> float:
        options = Options(target=target, edition=edition, draw=Draw.WHEN_STUCK, rounds=rounds)
        state, _ = next(round_of(2, options, 0, erratic))
        return Chances(mover_view(state)).of_winning((60 + options.scoring.going_out, 60), 0, 0)

    assert chances(1, 400) > 0.99
    assert 0.99 > chances(2, 400) > chances(9, 400) > 0.5
    assert chances(2, 50) == chances(2, 400)


def test_the_expert_chooses_between_two_opening_tiles() -> None:
    hand, others = (Tile(0, 1, 2), Tile(2, 5, 5), Tile(3, 4, 5)), (Tile(0, 0, 1), Tile(0, 0, 2))
    pile = tuple(tile for tile in box(5) if tile not in hand + others)
    view = mover_view(State(scores=(0, 0), round=1, to_move=0, options=Options(), hands=(hand, others), pile=pile))
    assert str(COMPUTER_PLAYER.expert(view, Random(0), never_abandon)) in ("255 0,0", "345 0,0")


def test_the_expert_goes_out_to_win_but_not_to_lose() -> None:
    state, _ = list(round_of(2, Options(), 1, COMPUTER_PLAYER.normal))[-1]
    view = replace(mover_view(state), last_round=True)
    assert view.hand_sizes[view.mover()] == 1
    assert Action.DRAW in RULES.legal(view)

    def choice(lead: int) -> Move:
        scores = tuple(400 + lead * (seat == view.seat) for seat in range(2))
        return COMPUTER_PLAYER.expert(replace(view, scores=scores), Random(0), never_abandon)

    assert isinstance(choice(lead=0), Lay)
    assert choice(lead=-300) is Action.DRAW


@pytest.mark.parametrize("bonus", [Bridge, Hexagons])
def test_normal_takes_a_bonus_and_easy_may_overlook_it(bonus: type) -> None:
    view, earning, others = first_chance_of(bonus)
    assert {COMPUTER_PLAYER.normal(view, Random(seed)) for seed in range(20)} == {earning}
    easy = Counter(COMPUTER_PLAYER.easy(view, Random(seed)) for seed in range(200))
    assert set(easy) == {earning, *others}
    assert easy[earning] < 200 / len(easy) / 2


@pytest.mark.parametrize("bonus", [Bridge, Hexagons])
def test_regret_marks_a_missed_bonus_with_the_points_missed(bonus: type) -> None:
    view, earning, others = first_chance_of(bonus)
    best = earning.tile.value + (40 if bonus is Bridge else 50)
    assert COMPUTER_PLAYER.regret(view, others[0], never_abandon) == Regret(best - others[0].tile.value, earning)
    assert COMPUTER_PLAYER.regret(view, Action.DRAW, never_abandon) == Regret(best + 5, earning)
    assert COMPUTER_PLAYER.regret(view, earning, never_abandon) is None


def test_the_better_move_of_a_review_is_the_hint_and_only_for_a_bonus() -> None:
    view, earning, (played, other, *_) = first_chance_of(Bridge)
    found = COMPUTER_PLAYER.regret(view, played, never_abandon)
    assert found
    assert COMPUTER_PLAYER.regret_beside_hint(view, view, played, lambda: earning, found, never_abandon) == found
    assert COMPUTER_PLAYER.regret_beside_hint(view, view, played, lambda: other, found, never_abandon) is None


def test_regret_does_not_mark_a_lower_tile() -> None:
    def worths(view: View) -> set[int]:
        return {points(view, move) for move in RULES.legal(view) if isinstance(move, Lay)}

    views = (mover_view(state) for state, _ in round_of(2, Options(open_hands=True), 0, COMPUTER_PLAYER.normal))
    view = next(view for view in views if len(worths(view)) > 1 and max(worths(view)) < view.options.scoring.bridge)
    assert [COMPUTER_PLAYER.regret(view, move, never_abandon) for move in RULES.legal(view)] == [None] * len(
        RULES.legal(view)
    )
