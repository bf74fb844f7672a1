"""The referee, as any front uses it."""

import asyncio
import errno
import threading
from contextlib import asynccontextmanager

import pytest

from ecrans.drawing.canvas import Canvas, segments
from ecrans.drawing.look import Display, Look
from ecrans.i18n import Translator
from ecrans.registry import GAMES
from jeux.autosave import RETRY
from jeux.background import in_thread
from jeux.computer import choose
from jeux.denials import Denial
from jeux.hot_seat import HotSeat
from jeux.match import Match, Played
from jeux.players import Level
from jeux.record import read_record
from jeux.referee import Referee, Store
from jeux.registry import GAME_NAMES
from jeux.snapshot import TakenBack
from jeux.thinking import Abandoned
from regles.refusal import Refusal, Why
from sauvegardes.files import Disk
from sauvegardes.save import Save
from tests.support.clock import JumpingLoop
from tests.support.matches import begin, play, round_over
from tests.support.profiles import between, profile, stored, won_by
from tests.support.reach import pieces_among, reachable
from tests.support.sitting import Sitting


class Notebook(Store):
    """A store that notes what it is asked, and fails when told to."""

    def __init__(self):
        super().__init__()
        self.asked, self.save_fault, self.count_fault = [], None, None

    def write(self):
        self.asked.append("save")
        if self.save_fault:
            raise self.save_fault

    def count(self):
        self.asked.append("count")
        if self.count_fault:
            raise self.count_fault

    def close(self):
        super().close()
        self.asked.append("close")


def on_the_clock(story):
    with asyncio.Runner(loop_factory=JumpingLoop) as runner:
        return runner.run(story())


@asynccontextmanager
async def running(referee):
    task = asyncio.create_task(referee.run())
    yield
    referee.close()
    await asyncio.wait_for(task, 1)


def move(referee):
    snapshot = referee.snapshot(referee.to_move)
    referee.submit(referee.to_move, snapshot.step, snapshot.legal[0])


def refusal_of(referee, request):
    """Why it was refused, once it is certain that nothing changed and nobody was told."""
    before, told = [referee.snapshot(seat) for seat in (None, 0, 1)], []
    referee.subscribe(lambda: told.append(True))
    with pytest.raises(Refusal) as refused:
        request()
    assert [referee.snapshot(seat) for seat in (None, 0, 1)] == before and not told
    return refused.value.reason


def one_move_short(match):
    """Takes back a finished match's last move, and returns it."""
    return match.steps.pop()


def full_disk(_descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def against_the_computer(store=None):
    """The computer, in seat 1, is to move, and there is a move to take back."""
    match = play(play(begin("triple-triad", computers={1: Level.EASY}), until=lambda match: match.to_move == 0), 1)
    referee = Referee(match, store or Notebook())
    referee.pace = 1
    return match, referee


# Requests


@pytest.mark.parametrize("game", GAME_NAMES)
def test_only_the_seat_to_move_has_moves_and_may_play(game):
    referee = Referee(match := begin(game), Notebook())
    mover, legal = match.to_move, match.legal()[0]
    assert referee.snapshot(mover).legal == tuple(match.legal()) and not referee.snapshot(None).legal
    for seat in {*range(-1, len(match.players) + 1), None} - {mover}:
        assert refusal_of(referee, lambda seat=seat: referee.submit(seat, 0, legal)) is Denial.WRONG_SEAT
    other = (mover + 1) % len(match.players)
    assert not referee.snapshot(other).legal
    assert refusal_of(referee, lambda: on_the_clock(lambda: referee.hint(other))) is Denial.WRONG_SEAT
    referee.submit(mover, 0, legal)
    assert match.steps[-1].move == legal


def test_nobody_plays_or_gets_a_hint_for_the_computer():
    match, referee = against_the_computer()
    assert refusal_of(referee, lambda: referee.submit(1, 0, match.legal()[0])) is Denial.WRONG_SEAT
    assert refusal_of(referee, lambda: on_the_clock(lambda: referee.hint(1))) is Denial.WRONG_SEAT


def test_a_move_against_the_rules_leaves_the_step_good_for_another():
    referee = Referee(match := play(begin("triple-triad"), 1), Notebook())
    taken = match.legal()[0]._replace(cell=match.steps[-1].move.cell)
    assert not isinstance(refusal_of(referee, lambda: referee.submit(match.to_move, 0, taken)), Denial)
    referee.submit(match.to_move, 0, match.legal()[0])
    assert len(match.steps) == 3


def test_a_move_sent_twice_is_played_once_even_if_it_is_still_legal():
    referee = Referee(match := play(begin("triominos"), 1), Notebook())
    draw = next(each for each in match.legal() if str(each) == "draw")
    referee.submit(seat := match.to_move, 0, draw)
    assert match.to_move == seat and draw in match.legal()
    assert refusal_of(referee, lambda: referee.submit(seat, 0, draw)) is Denial.STALE_STEP
    assert refusal_of(referee, lambda: referee.submit(seat, 2, draw)) is Denial.STALE_STEP


def test_a_step_stays_stale_when_undo_brings_its_position_back():
    referee = Referee(match := begin("sword"), Notebook())
    first = referee.snapshot(match.to_move)
    move(referee)
    referee.undo()
    assert referee.snapshot(match.to_move).view == first.view
    assert refusal_of(referee, lambda: referee.submit(match.to_move, first.step, first.legal[0])) is Denial.STALE_STEP


def test_a_round_is_dealt_once_and_only_between_rounds():
    referee = Referee(match := play(begin("sword"), until=round_over), Notebook())
    assert refusal_of(referee, lambda: referee.submit(0, 0, match.steps[-1].move)) is Why.ROUND_OVER
    referee.next_round(0)
    assert refusal_of(referee, lambda: referee.next_round(0)) is Denial.STALE_STEP
    assert refusal_of(referee, lambda: referee.next_round(1)) is Why.ROUND_UNFINISHED
    assert match.state.round == 2


def test_a_closed_referee_refuses_everything_and_leaves_its_store_alone():
    referee = Referee(match := play(begin("sword"), 4), store := Notebook())
    referee.undo()
    referee.close()
    asked = list(store.asked)
    for request in (lambda: move(referee), referee.undo, referee.redo, lambda: referee.next_round(1)):
        assert refusal_of(referee, request) is Denial.STALE_STEP
    assert referee.save() and match.can_redo
    referee.close()
    assert store.asked == asked and asked[-2:] == ["save", "close"]


# Snapshots


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_snapshot_has_no_way_back_to_the_match_or_to_a_hidden_piece(game, monkeypatch):
    match = play(begin(game), 6)
    referee = Referee(match, save := Save(match))
    monkeypatch.setattr("os.fsync", full_disk)  # a raised fault has a traceback, whose frames hold the match
    move(referee)
    for seat in (None, *range(len(match.players))):
        snapshot = referee.snapshot(seat)
        held = reachable(snapshot)
        assert snapshot.save_fault.reason is Disk.FULL
        assert not {Match, Referee, Save, Played, type(match.state)} & set(held)
        assert not [each for objects in held.values() for each in objects if callable(each)]
        # A seat may remember a card that it once held.
        seen = pieces_among(reachable([match.view(seat, at + 1) for at in range(len(match.steps))]))
        assert pieces_among(held) <= seen < pieces_among(reachable(match.steps))
    assert referee.finished_match is None
    save.close()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_snapshot_stays_as_it_was_and_a_followed_log_equals_a_fresh_one(game):
    referee = Referee(match := play(begin(game), 3), Notebook())
    kept, written = referee.snapshot(0), repr(referee.snapshot(0))
    for request in (move, Referee.undo, Referee.undo, Referee.redo, move):
        request(referee)
        assert referee.snapshot(0).log == Referee(match, Notebook()).snapshot(0).log
    # Seat 0 does not look in between, and finds another move where it had read one.
    referee.undo()
    referee.submit(match.to_move, 6, match.legal()[-1])
    assert referee.snapshot(0).log == Referee(match, Notebook()).snapshot(0).log
    assert repr(kept) == written


def test_the_hot_seat_shows_a_hand_only_from_the_lift_to_the_end_of_that_turn():
    referee = Referee(match := begin("triple-triad"), Notebook())
    hot_seat, first = HotSeat(referee), match.to_move
    assert hot_seat.curtained and hot_seat.snapshot().view.seat is None
    hot_seat.lift()
    assert not hot_seat.curtained and hot_seat.snapshot().view.seat == first
    move(referee)
    assert hot_seat.curtained and hot_seat.viewer is None
    referee.undo()
    assert hot_seat.curtained and hot_seat.viewer is None


# Undo


def test_undo_takes_back_the_computers_reply_too_and_redo_restores_both():
    match, _referee = against_the_computer()
    referee, steps = Referee(play(match, 1), Notebook()), list(match.steps)
    assert referee.snapshot(0).can_undo and not referee.snapshot(0).can_redo
    referee.undo()
    assert match.steps == steps[:-2] and referee.snapshot(0).log[-1] == TakenBack(0)
    assert refusal_of(referee, referee.undo) is Denial.NOTHING_TO_UNDO
    referee.redo()
    assert match.steps == steps
    referee.undo()
    move(referee)
    assert refusal_of(referee, referee.redo) is Denial.NOTHING_TO_REDO


def test_a_snapshot_warns_when_undo_would_follow_a_draw():
    referee = Referee(match := play(begin("triominos"), 1), Notebook())
    assert not referee.snapshot(None).undo_reveals
    referee.submit(match.to_move, 0, next(each for each in match.legal() if str(each) == "draw"))
    assert referee.snapshot(None).undo_reveals


def test_a_stake_allows_neither_undo_nor_hint():
    match = play(between(profile("Alice"), profile("Bruno"), stake="one"), 2)
    referee = Referee(match, Notebook())
    assert (referee.snapshot(0).stake, referee.snapshot(0).can_undo) == ("one", False)
    assert refusal_of(referee, referee.undo) is Denial.AT_STAKE
    assert refusal_of(referee, lambda: on_the_clock(lambda: referee.hint(match.to_move))) is Denial.AT_STAKE


# Saving and counting


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_change_is_on_disk_before_anyone_is_told(game):
    save = Save(match := begin(game))
    referee, saved = Referee(match, save), []
    assert read_record(save.path.read_bytes()).steps == match.steps
    referee.subscribe(lambda: saved.append(read_record(save.path.read_bytes()).steps == match.steps))
    for request in (move, move, Referee.undo, Referee.redo):
        request(referee)
    assert saved == [True] * 4
    with pytest.raises(Refusal, match="MATCH_IN_USE"):
        Save.open(save.path)
    referee.close()
    Save.open(save.path).close()


def test_a_failed_save_is_tried_again_until_it_works_and_then_no_more():
    async def story():
        referee, faults = Referee(begin("sword"), store := Notebook()), []
        referee.subscribe(lambda: faults.append(bool(referee.snapshot(None).save_fault)))
        async with running(referee):
            store.save_fault = Refusal(Disk.FULL)
            move(referee)
            store.asked.clear()
            await asyncio.sleep(2.5 * RETRY)
            assert (store.asked, faults) == (["save"] * 2, [True])
            store.save_fault = None
            await asyncio.sleep(10 * RETRY)
            assert (store.asked, faults) == (["save"] * 3, [True, False])

    on_the_clock(story)


def test_a_match_counts_once_through_saving_undoing_closing_and_reopening():
    alice, bruno = profile("Alice"), profile("Bruno")
    last = one_move_short(match := won_by(0, alice, bruno))

    def results():
        return [tuple(stored(each).results.get("triple-triad", ())) for each in (alice, bruno)]

    referee = Referee(match, save := Save(match))
    assert results() == [(), ()]
    referee.submit(last.seat, 0, last.move)
    once = results()
    assert stored(alice).results["triple-triad"].won == 1 and [*map(sum, once)] == [1, 1]
    referee.save()
    referee.undo()
    move(referee)
    referee.close()
    again = Save.open(save.path)
    Referee(again.match, again).close()
    assert results() == once


def test_a_match_counts_only_once_its_end_is_on_disk():
    last = one_move_short(match := play(begin("triple-triad")))
    referee = Referee(match, store := Notebook())
    store.save_fault = Refusal(Disk.FULL)
    referee.submit(last.seat, 0, last.move)
    assert not referee.save() and "count" not in store.asked
    store.save_fault = None
    assert referee.save() and store.asked[-2:] == ["save", "count"]


def test_a_result_that_could_not_count_is_told_only_while_that_is_so():
    store = Notebook()
    store.count_fault = Refusal(Disk.BUSY)
    referee, told = Referee(play(begin("triple-triad")), store), []
    referee.subscribe(lambda: told.append(bool(referee.snapshot(None).count_fault)))
    assert referee.snapshot(None).count_fault.reason is Disk.BUSY
    referee.undo()
    referee.redo()
    store.count_fault = None
    referee.save()
    assert told == [False, True, False]


# The computer


def test_the_computer_plays_its_levels_move_at_its_pace_and_then_waits():
    async def story():
        match, referee = against_the_computer(store := Notebook())
        count, expected = len(match.steps), choose(match.game, match.view(1), Level.EASY)
        async with running(referee):
            await asyncio.sleep(0.9)
            assert match.to_move == 1
            await asyncio.sleep(0.2)
            assert match.steps[-1].move == expected and store.asked == ["save"] * 2
            await asyncio.sleep(60)
            assert len(match.steps) == count + 1

    on_the_clock(story)


def test_hurrying_shortens_one_turn_only():
    async def story():
        match, referee = against_the_computer()
        async with running(referee):
            referee.hurry()
            await asyncio.sleep(0.01)
            assert match.to_move == 0
            referee.hurry()
            move(referee)
            await asyncio.sleep(0.9)
            assert match.to_move == 1

    on_the_clock(story)


@pytest.mark.parametrize("delay", [0, 0.5, 1])
@pytest.mark.parametrize("stop", [Referee.undo, Referee.close, lambda referee: referee.pause(True)])
def test_the_computers_move_is_dropped_when_the_position_goes_or_is_paused(stop, delay):
    async def story():
        match, referee = against_the_computer()
        async with running(referee):
            await asyncio.sleep(delay)
            assert match.to_move == 1
            stop(referee)
            steps = list(match.steps)
            await asyncio.sleep(60)
            assert match.steps == steps

    on_the_clock(story)


def test_computers_play_on_after_a_pause_and_stop_at_the_end_of_the_round():
    async def story():
        referee = Referee(match := begin("sword", computers=dict.fromkeys(range(3), Level.EASY)), Notebook())
        referee.pause(True)
        async with running(referee):
            await asyncio.sleep(60)
            assert len(match.steps) == 1
            referee.pause(False)
            await asyncio.sleep(60)
            assert (match.to_move, match.state.round, match.over) == (None, 1, False)

    on_the_clock(story)


def test_a_computer_that_breaks_is_not_waited_for_in_silence(monkeypatch):
    monkeypatch.setattr("jeux.referee.choose", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        on_the_clock(against_the_computer()[1].run)


def test_a_search_stops_when_nobody_waits_for_it():
    started, cancelled, stopped = threading.Event(), threading.Event(), []

    def search(checkpoint):
        checkpoint()
        started.set()
        cancelled.wait(30)
        try:
            checkpoint()
        except Abandoned:
            stopped.append(True)

    async def story():
        task = asyncio.create_task(in_thread(search))
        await asyncio.to_thread(started.wait, 30)
        task.cancel()
        await asyncio.wait([task])
        cancelled.set()

    asyncio.run(story())
    assert stopped


# Several fronts


def test_two_fronts_follow_one_referee_each_with_its_own_seat_language_and_look():
    fronts = [(0, "en", Look()), (1, "fr", Look("light", 16, ascii=True))]

    def drawn(snapshot):
        table, canvas = GAMES["sword"].table(snapshot), Canvas(80, 19)
        table.paint(canvas)
        return table.status(80), [list(segments(row)) for row in canvas.rows]

    async def front(referee, seat, language, look, rounds):
        Translator(language).install()
        Display(look).install()
        changed, seen = asyncio.Event(), []
        referee.subscribe(changed.set)
        for _ in range(rounds):
            await changed.wait()
            changed.clear()
            seen.append(await in_thread(lambda _checkpoint: drawn(referee.snapshot(seat))))
            assert seen[-1] == drawn(referee.snapshot(seat))
        return seen

    async def story(present):
        referee = Referee(begin("sword"), Notebook())
        tasks = [asyncio.create_task(front(referee, *each, 3)) for each in present]
        for _ in range(3):
            await asyncio.sleep(1)
            move(referee)
        return await asyncio.gather(*tasks)

    english, french = on_the_clock(lambda: story(fronts))
    assert [english, french] == [on_the_clock(lambda each=each: story([each]))[0] for each in fronts]
    for seen, word, plain in ((english, "Round", False), (french, "Manche", True)):
        for status, rows in seen:
            assert status.startswith(word)
            assert all(segment.text.isascii() for row in rows[:10] for segment in row) is plain


def test_two_apps_in_one_process_keep_their_own_language_and_look():
    one, other = Sitting(begin("sword")), Sitting(begin("sword"))
    before = [list(row) for row in one.press("space").cells]
    other.press("space", "ctrl+l").do(lambda: other.app.remember("theme", "light"))
    assert other.shows("Manche 1") and other.style_at((0, 5)).bgcolor != one.style_at((0, 5)).bgcolor
    assert one.resize(100, 30).resize(80, 24).cells == before
