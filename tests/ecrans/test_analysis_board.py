"""The analysis board, at the keyboard and with the mouse."""

import asyncio
import errno
import json

import pytest

from ecrans.cli import main
from ecrans.screens.messages import Analyse
from ecrans.screens.saves import SavesScreen
from ecrans.triple_triad.analysis import valuing
from ecrans.triple_triad.analysis.finder import cards_like
from ecrans.triple_triad.analysis.ranking import _chances
from ecrans.triple_triad.analysis.screen import AnalysisScreen
from ecrans.triple_triad.analysis.valuing import ENOUGH_SAMPLES
from ecrans.triple_triad.grid import GridCell
from ecrans.triple_triad.hand import HandSlot
from jeux.autosave import RETRY
from jeux.record import read_record, write_record
from jeux.triple_triad.cards.catalogue import catalogue, ids_of
from jeux.triple_triad.collection.decks import add_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.computer.verdicts import Verdict
from jeux.triple_triad.solver import solve_all
from regles.triple_triad.model import UNSEEN, Element, Move
from regles.triple_triad.options import Edition
from sauvegardes import saves
from sauvegardes.profiles import change_profile
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.pointing import spot_of
from tests.support.profiles import COMPUTER, profile, stored, won_by
from tests.support.scenes import scene
from tests.support.sitting import Sitting


@pytest.fixture
def no_values(monkeypatch):
    """Those of an opening take seconds."""
    monkeypatch.setattr(valuing, "verdicts", lambda *_arguments: iter(()))


def new_board(*rules):
    Settings().change("analysis", {"edition": "ff8" if "elemental" in rules else "free", "rules": list(rules)})
    change_profile(profile("Ana").id, lambda old: add_deck(old, "Mine", STARTING_CARDS[:5]))
    return Sitting().click("On your own").click("Analysis board").press("enter")


def saved():
    return read_record(saves.entries()[0].path.read_bytes())


def test_a_deal_is_entered_question_by_question(no_values):
    sitting = new_board("swap", "three_open").press("enter", "down", "enter").type("yshtola").press("enter")
    sitting.type("9628").press("enter").type("1111").press("enter", "down", "enter")
    state = saved().state
    assert ids_of(state.hands[0]) == (STARTING_CARDS[0], "ff14-49", *STARTING_CARDS[2:5]) and state.to_move == 1
    assert [card.ranks for card in state.hands[1]] == [(5, 1, 1, 3), (9, 6, 2, 8), (1, 1, 1, 1), (), ()]
    assert sitting.shows("Orange: type the ranks played")
    sitting.type("9628").press("enter", "enter")
    assert saved().steps[-1].written == "2 b2" and saved().state.hands[1].count(UNSEEN) == 2


def test_an_opposing_move_takes_under_ten_keys_and_every_entry_can_be_corrected(no_values):
    sitting = new_board("elemental").press("enter", "right", "enter", "down", "enter")
    sitting.burst(*"9628", "enter", "up", "left", "enter")
    assert saved().state.board[0].card.id == "ff8-85" and saved().state.elements[0] is Element.FIRE
    sitting.press("enter", "enter").click(spot_of(sitting, GridCell(0))).press("e").type("shiva").press("enter")
    assert saved().state.board[0].card.id == "ff8-84" and len(saved().steps) == 3
    sitting.press("u", "u", "up", "right", "right", "down", "down", "enter", "r")
    assert [step.written for step in saved().steps[1:]] == ["1 c2", "1 b2"] and len(saves.entries()) == 1
    assert sitting.press("n").shows("Start the next match?")
    sitting.press("enter")  # on Cancel
    assert len(saved().steps) == 3
    sitting.press("n", "left", "enter", "escape", "escape")
    assert ids_of(saved().state.hands[0]) == STARTING_CARDS[:5] and saved().state.hands[1] == (UNSEEN,) * 5
    assert len(saves.entries()) == 2


def test_the_mouse_names_and_plays_a_card_and_the_board_comes_back_from_the_saves(no_values):
    sitting = new_board().press("enter", "down", "enter")
    sitting.click(spot_of(sitting, HandSlot(1, 2))).type("quistis").press("enter")
    sitting.click(spot_of(sitting, GridCell(8))).click(spot_of(sitting, GridCell(8)))
    assert sitting.press("q").shows("Continue the analysis") and saved().steps[-1].written == "3 c3"
    assert sitting.open(SavesScreen).shows("analysis") and sitting.press("enter").shows("Quistis")
    assert isinstance(sitting.screen, AnalysisScreen)


def test_each_empty_cell_shows_the_exact_result_of_the_chosen_card():
    match = play(begin("triple-triad", rules=["plus"], seed=5), 5)
    sitting, seat = Sitting(size=(120, 35)).post(Analyse(match)), match.to_move
    finals = {each.move: each.scores[seat] for each in solve_all(match.view(seat, face_up=True))}
    assert len(set(finals.values())) > 1
    for slot in match.view(seat).held[seat]:
        for move, final in finals.items():
            if move.slot == slot:
                (x, y), result = (
                    spot_of(sitting, GridCell(move.cell)),
                    ("Loss", "Draw", "Win")[(final >= 5) + (final > 5)],
                )
                cell = " ".join(line[max(x - 7, 0) : x + 8] for line in sitting.lines[y - 3 : y + 4])
                assert result in cell and f"{final}–{10 - final}" in cell
        sitting.press("down")
    assert sitting.shows("Then:") and not saves.entries()
    assert finals[Move(*sitting.press("h").screen.table.cursor[:2])] == max(finals.values())


def test_unseen_cards_give_chances_and_such_a_record_resumes_on_the_board():
    record = json.loads(write_record(match := play(begin("triple-triad", seed=5), 5)))
    for slot in match.view(None).held[other := 1 - match.to_move]:
        record["rounds"][0]["deal"]["hands"][other][slot] = None
    sitting = Sitting(read_record(json.dumps(record).encode()))
    assert isinstance(sitting.screen, AnalysisScreen) and "%" in sitting.text


@pytest.mark.slow
@pytest.mark.usefixtures("unjudged")
def test_a_review_opens_its_position_on_the_board_and_nothing_counts_again():
    sitting = Sitting(won_by(1, ana := profile("Ana"), COMPUTER)).click("Review").press("end", "left", "left", "a")
    before = stored(ana)
    assert sitting.screen.table.view.board.count(None) == 2
    assert sitting.press("h", "enter", "h", "enter").shows("n starts the next match") and saved().over
    assert stored(ana) == before and sitting.press("q").shows("review")


def test_four_ranks_or_a_whole_name_put_the_card_first():
    for entry in list(catalogue().values())[::13]:
        ranks = "".join("a" if rank == 10 else str(rank) for rank in entry.card.ranks)
        assert cards_like(ranks, entry.set)[0].item[0].ranks == entry.card.ranks
        assert cards_like(entry.names["en"], entry.set)[0].item == (entry.card,)
    assert cards_like("squ", Edition.FF8)[0].label == "Squall"


def test_the_commands_refuse_what_is_not_theirs(tmp_path, capsys):
    (sword := tmp_path / "sword.json").write_bytes(write_record(begin("sword")))
    assert main(["analyse", str(sword)]) == 1 and "Triple Triad only" in capsys.readouterr().err
    record = json.loads(write_record(begin("triple-triad")))
    record["rounds"][0]["deal"]["hands"][1][0] = None
    (typed := tmp_path / "typed.json").write_text(json.dumps(record))
    assert main(["resume", "--plain", str(typed)]) == 1 and "trilude analyse" in capsys.readouterr().err


def test_sudden_death_is_announced_and_asks_for_its_elements(no_values):
    matches = (
        play(begin("triple-triad", seed=seed, rules=["elemental", "sudden_death"]), 9, seed=seed) for seed in range(99)
    )
    match = next(match for match in matches if not match.over)
    sitting = Sitting().post(Analyse(match, 9))
    sitting.point_at(match.steps[-1].move).press("enter")
    assert sitting.shows("The elements of the cells")
    assert (
        sitting.press("right", "enter").shows("Sudden Death: play again") and saved().state.elements[0] is Element.FIRE
    )


def test_a_board_that_cannot_be_saved_keeps_trying_by_itself(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    sitting = Sitting().post(Analyse(play(begin("triple-triad", seed=5), 6)))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert sitting.press("u").shows("Not saved: the disk is full. Still trying")
    assert not sitting.wait(RETRY + 1).shows("Not saved")
    assert [len(read_record(entry.path.read_bytes()).steps) for entry in saves.entries()] == [6]


def test_the_card_finder_leaves_the_table_in_sight():
    sitting = Sitting().post(Analyse(play(begin("triple-triad"), 2))).press("e")
    assert sitting.screen.box.outer_size == (66, 14)


def test_a_correction_that_undoes_a_sudden_death_leaves_the_cursor_on_the_table(no_values):
    sitting = scene("analysis in sudden death").press("down", "e", *"1111", "enter", "down")
    assert saved().over and saved().state.round == 1 and not sitting.app.crash


def test_a_return_match_against_a_named_opponent_takes_under_ten_keys(no_values):
    first = new_board("plus", "three_open").press("enter")
    for name in ("quistis", "shiva", "ifrit"):
        first.type(name).press("enter")
    first.press("enter", "a").type("Gil").press("enter").close()
    before = saved()
    Settings().change("analysis", {"rules": []})
    sitting = Sitting().click("On your own").click("Analysis board").press("enter")
    assert all(map(sitting.shows, ("Quistis", "Shiva", "Ifrit")))
    sitting.press("enter", "enter", "enter", "enter")
    again = next(x for x in (read_record(each.path.read_bytes()) for each in saves.entries()) if x.id != before.id)
    assert (again.options, again.state.hands, again.players[1].name) == (before.options, before.state.hands, "Gil")
    assert sitting.screen.ranking._seen() == before.state.hands[1][:3]


@pytest.mark.parametrize(("samples", "shown"), [(50, [90, 10, 0]), (400, [95, 5, 0]), (0, [100, 0, 0])])
def test_no_sample_makes_a_win_certain(samples, shown):
    assert _chances(Verdict(1, 0, 0, 6, exact=False, samples=samples)) == shown


def test_an_estimate_is_kept_back_until_it_has_enough_samples(monkeypatch):
    view, move, shown = begin("triple-triad").view(0), Move(0, 0), []
    counts = (4, ENOUGH_SAMPLES - 1, ENOUGH_SAMPLES)
    monkeypatch.setattr(
        valuing, "verdicts", lambda *_: ({move: Verdict(1, 0, 0, 6, exact=False, samples=n)} for n in counts)
    )
    monkeypatch.setattr(valuing, "line_after", lambda *_, **_seen: ())
    monkeypatch.setattr(valuing, "solvable", lambda _view: False)
    findings = valuing.Findings()
    asyncio.run(valuing.find_out(view, [move], (), findings, lambda: shown.append(bool(findings.values))))
    assert shown[:3] == [False, False, True]


def test_the_board_keeps_the_fields_that_it_does_not_know(no_values):
    record = json.loads(write_record(play(begin("triple-triad", seed=5), 2)))
    record["note"], record["players"][0]["hat"], record["rounds"][0]["table"] = "mine", "red", 4
    Sitting().post(Analyse(read_record(json.dumps(record).encode()))).press("u")
    kept = json.loads(saves.entries()[0].path.read_bytes())
    assert (kept["note"], kept["players"][0]["hat"], kept["rounds"][0]["table"]) == ("mine", "red", 4)
    assert len(kept["rounds"][0]["moves"]) == 1
