"""Data folders that people copy, sync and edit: the saves."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ecrans.cli.resuming import save_to_resume
from ecrans.screens.saves import SavesScreen
from jeux.record import RoundLines, read_record, write_record
from jeux.referee import Referee
from regles.refusal import Refusal
from sauvegardes import headers, people, profiles, saves
from sauvegardes.save import Save
from sauvegardes.settings import Settings
from tests.support.copies import COPY_NAMES, copy_of
from tests.support.matches import begin, play, saved_file
from tests.support.sitting import Sitting

SAMPLES = Path(__file__).parents[1] / "samples"
NOON = 1_700_049_600


def continued():
    quick, thorough = (next((each.path for each in saves.unfinished(quick=quick)), None) for quick in (True, False))
    assert quick == thorough
    return quick


def play_on(path, moves=1, seed=0):
    save = Save.open(path)
    play(save.match, moves, seed=seed)
    save.save()
    save.close()


def steps(path):
    return read_record(path.read_bytes()).steps


def listed():
    return {entry.path: entry.conflicting for entry in saves.entries()}


@pytest.fixture
def clock(monkeypatch):
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: seconds)


# Dates


def test_dates_and_their_order_outlast_a_copy_of_the_folder(clock, home):
    paths = []
    for day in range(3):
        clock(NOON + 86_400 * day)
        paths.append(saved_file(begin("sword")))
    earlier_release = Path(shutil.copy(SAMPLES / "record-1-sword.json", home / "saves"))
    for later, path in enumerate([*paths[::-1], earlier_release]):
        os.utime(path, (2 * NOON + later,) * 2)
    assert [entry.saved for entry in saves.entries()] == [NOON + 2 * 86_400, NOON + 86_400, NOON, 2 * NOON + 3]
    assert continued() == paths[-1]


def test_saves_with_no_date_go_by_their_files_and_are_not_written_by_a_look(home):
    (home / "saves").mkdir(parents=True)
    for later, sample in enumerate(("record-1-triominos.json", "record-1-sword.json")):
        os.utime(path := Path(shutil.copy(SAMPLES / sample, home / "saves")), (NOON + later,) * 2)
    save = Save.open(continued())
    Referee(save.match, save).close()
    assert (save.path, path.read_bytes()) == (path, (SAMPLES / sample).read_bytes())


def test_the_match_played_last_is_continued_when_the_clock_is_set_back(clock):
    clock(NOON)
    first, second = Save(begin("sword")), Save(begin("triominos"))
    for hours, save in enumerate((first, second, first, first, second, first)):
        clock(NOON - 3600 * hours)
        play(save.match, 1)
        save.save()
        assert (continued(), saves.entries()[0].saved) == (save.path, NOON - 3600 * hours)


@pytest.mark.parametrize("saved", [7, "soon", "9999-12-31T00:00:00+00:00", "0001-01-01", [], None])
def test_a_date_that_cannot_be_read_gives_way_to_the_files(saved):
    record = json.loads((path := saved_file(begin("sword"))).read_bytes())
    record["trilude"] |= {"saved": saved, "order": 10**30}
    path.write_text(json.dumps(record))
    os.utime(path, (NOON, NOON))
    assert [(entry.saved, entry.fault) for entry in saves.entries()] == [(NOON, None)]


# Copies


@pytest.mark.parametrize("name", COPY_NAMES)
def test_a_copy_is_listed_only_when_it_adds_something(name):
    path = saved_file(play(begin("triple-triad"), 2))
    copy = copy_of(path, name)
    assert (listed(), continued()) == ({path: False}, path)
    play_on(path)
    assert (listed(), continued()) == ({path: False}, path)
    play_on(copy, seed=5)
    assert (listed(), continued()) == ({path: False, copy: True}, copy)


def test_a_stale_copy_of_a_finished_match_is_not_continued():
    copy = copy_of(path := saved_file(begin("triple-triad")))
    play_on(path, None)
    assert (continued(), copy.exists()) == (None, True)


def test_a_save_is_not_continued_once_its_copy_has_finished_the_match():
    play_on(copy := copy_of(path := saved_file(begin("triple-triad"))), None)
    assert (continued(), listed()) == (None, {path: False, copy: True})


def test_a_damaged_save_does_not_hide_its_copy():
    copy = copy_of(path := saved_file(play(begin("sword"), 2)))
    path.write_bytes(path.read_bytes().replace(b'"]}]}', b'", "x"]}]}'))
    assert set(listed()) == {path, copy}
    assert [entry.path for entry in saves.unfinished() if entry.summary] == [copy]


def test_another_match_under_a_name_like_a_copys_is_no_copy():
    path, other = saved_file(begin("sword")), saved_file(begin("sword"))
    other = other.rename(path.with_stem(f"{path.stem} (1)"))
    assert listed() == {path: False, other: False}


def test_the_list_marks_a_copy_that_differs():
    play_on(copy_of(saved_file(begin("sword"))))
    sitting = Sitting().open(SavesScreen)
    assert sitting.shows("! Conflicting copy") and sitting.shows("This copy differs")


def test_moves_that_a_sync_tool_brings_in_mid_match_are_kept():
    save = Save.open(saved_file(begin("triple-triad")))
    save.path.write_bytes(theirs := write_record(play(read_record(save.path.read_bytes()), 3, seed=5)))
    play(save.match, 1)
    save.save()
    assert steps(save.path) == save.match.steps
    assert [path.read_bytes() for path, conflicting in listed().items() if conflicting] == [theirs]


def test_what_macos_leaves_is_ignored(home):
    path, alice = saved_file(begin("sword")), people.create_profile("Alice")
    for file in (path, home / "profiles" / f"{alice.id}.json", home / "settings.json"):
        file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7Mac OS X")
    assert (listed(), continued(), profiles.read_roster().damaged) == ({path: False}, path, [])
    assert (Settings().damaged, Settings().copies()) == ([], [])


# `resume FILE`


def resumed(file, moves=0, seed=0):
    save, faults = save_to_resume(str(file))
    assert faults == []
    play(save.match, moves, seed=seed)
    save.save()
    save.close()
    return save


@pytest.mark.parametrize("ours", [True, False], ids=["exported", "typed"])
def test_a_file_resumed_three_times_is_one_save(tmp_path, ours):
    record = json.loads(write_record(begin("sword")))
    content = json.dumps(record if ours else record | {"trilude": None, "seed": None})
    (file := tmp_path / "match.json").write_text(content)
    assert [len(resumed(file, 1).match.steps) for _ in range(3)] == [2, 3, 4]
    assert (len(list(saves.entries()[0].path.parent.glob("*.json"))), file.read_text()) == (1, content)


def test_a_file_that_goes_further_continues_the_save(tmp_path):
    path = saved_file(match := play(begin("sword"), 2))
    (file := tmp_path / "match.json").write_bytes(write_record(play(match, 3)))
    assert (resumed(file).path, steps(path)) == (path, match.steps)


def test_a_file_that_took_another_way_is_kept_beside_the_save(tmp_path):
    path = saved_file(match := begin("triple-triad"))
    play_on(path, 2, seed=5)
    before = path.read_bytes()
    (file := tmp_path / "match.json").write_bytes(write_record(play(match, 3)))
    (other,) = {resumed(file).path for _ in range(2)}
    assert (listed(), path.read_bytes(), steps(other)) == ({path: False, other: True}, before, match.steps)


def test_a_file_is_refused_while_its_match_is_open(tmp_path):
    save = Save.open(saved_file(begin("sword")))
    found, faults = save_to_resume(str(shutil.copy(save.path, tmp_path)))
    assert found is None and "already open" in faults[0]


# Editors

RESHAPES = {
    "indented": lambda content: json.dumps(json.loads(content), indent=4).encode(),
    "sorted": lambda content: json.dumps(json.loads(content), indent="\t", sort_keys=True).encode("utf-16"),
    "one line": lambda content: json.dumps(json.loads(content)).encode(),
    "commented": lambda content: b"// mine\n" + content,
    "CRLF": lambda content: content.replace(b"\n", b"\r\n"),
}


@pytest.mark.parametrize("reshape", RESHAPES.values(), ids=RESHAPES)
def test_rewritten_saves_are_not_replayed_by_a_launch_and_only_once_by_the_list(monkeypatch, reshape):
    wanted = saved_file(begin("sword"))
    finished = [saved_file(play(begin("triple-triad", seed=seed))) for seed in range(3)]
    before, replays = saves.entries(), []
    for path in finished:
        path.write_bytes(reshape(path.read_bytes()))
    monkeypatch.setattr("sauvegardes.summaries.read_record", lambda text: replays.append(1) or read_record(text))
    assert (continued(), len(replays)) == (wanted, 0)
    assert (saves.entries(), saves.entries(), len(replays)) == (before, before, 3)


def test_the_kept_summaries_follow_an_edit_and_may_be_damaged(home):
    record = json.loads((path := saved_file(play(begin("triple-triad")))).read_bytes())
    path.write_text(json.dumps(record, indent=1))
    assert saves.entries()[0].summary.over
    record["rounds"][0]["moves"].pop()
    path.write_text(json.dumps(record, indent=1))
    assert not saves.entries()[0].summary.over
    for kept in (home / "cache").iterdir():
        kept.write_text('{"a": 1')
    assert [entry.path for entry in saves.unfinished()] == [path]


def test_the_match_to_continue_is_found_without_reading_the_saves_that_have_not_changed(monkeypatch):
    finished = [saved_file(play(begin("triple-triad", seed=seed))) for seed in range(3)]
    assert list(saves.unfinished(quick=True)) == []
    read, read_file = [], headers.read_file
    monkeypatch.setattr(headers, "read_file", lambda path: read.append(path) or read_file(path))
    finished[1].write_bytes(write_record(begin("sword")))
    assert [entry.path for entry in saves.unfinished(quick=True)] == [finished[1]]
    assert read == [finished[1]]


# Folders that vanish, and that cannot lock

DIES_HOLDING = """
import errno, fcntl, os, pathlib, sys
from sauvegardes.save import Save
def refuse(*_):
    raise OSError(getattr(errno, sys.argv[2]), "")
fcntl.flock = refuse
save = Save.open(pathlib.Path(sys.argv[1]))
os._exit(0)
"""


def test_a_folder_deleted_in_mid_match_is_written_again_on_leaving(home):
    referee = Referee((save := Save(play(begin("sword"), 3))).match, save)
    shutil.rmtree(home, ignore_errors=sys.platform == "win32")  # which keeps the lock that is open
    assert referee.save()
    with pytest.raises(Refusal, match="MATCH_IN_USE"):
        Save.open(save.path)
    shutil.rmtree(home, ignore_errors=sys.platform == "win32")  # which keeps the lock that is open
    referee.close()
    assert (save.fault, steps(save.path)) == (None, save.match.steps)


@pytest.mark.skipif(sys.platform == "win32", reason="needs flock")
@pytest.mark.parametrize("name", ["ENOLCK", "ENOSYS", "EOPNOTSUPP"])
def test_without_the_systems_locks_everything_is_saved_under_a_weaker_one(monkeypatch, home, name):
    def refuse(*_):
        raise OSError(getattr(errno, name), name)

    monkeypatch.setattr("fcntl.flock", refuse)
    Settings().change("theme", "light")
    alice = people.create_profile("Alice")
    save = Save.open(saved_file(begin("sword")))
    assert (Settings().theme, profiles.read_roster().named("Alice")) == ("light", alice)
    with pytest.raises(Refusal, match="MATCH_IN_USE"):
        Save.open(save.path)
    save.close()
    subprocess.run([sys.executable, "-c", DIES_HOLDING, str(save.path), name], check=True)
    assert list((home / "locks").glob("*.soft"))
    Save.open(save.path).close()


# Growth


def test_the_kept_lines_of_earlier_rounds_follow_undo_and_redo():
    match, lines = begin("sword", rounds=3), RoundLines()
    for seed in range(3):
        play(match, until=lambda match: match.state.round == 3, seed=seed)
        for change, times in ((match.undo, 90), (match.redo, 70)):
            for _ in range(times):
                assert write_record(match, lines) == write_record(match)
                change()
