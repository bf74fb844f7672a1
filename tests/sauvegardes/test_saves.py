"""Saves on disk: safe writes, locks, damage, the trash."""

import errno
import json
import os
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from regles.refusal import Refusal
from sauvegardes import saves
from sauvegardes.files import Disk, previous_copy, read_file
from sauvegardes.save import Save, recoveries
from tests.support.matches import begin, play


def saved(match, when=None):
    save = Save(match)
    save.save()
    save.close()
    if when:
        os.utime(save.path, (when, when))
    return save


def reason(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason


def test_each_write_keeps_the_one_before():
    save = saved(play(begin("sword"), 3))
    play(save.match, 1)
    save.save()
    assert len(read_record(save.path.read_bytes()).steps) == 5
    assert len(read_record(previous_copy(save.path).read_bytes()).steps) == 4


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, Disk.FULL), (errno.EROFS, Disk.FORBIDDEN)])
@pytest.mark.parametrize("call", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_write_leaves_the_old_save_and_no_draft(monkeypatch, call, number, cause):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    save = saved(begin("sword"))
    before = save.path.read_bytes()
    play(save.match, 1)
    with monkeypatch.context() as patch:
        patch.setattr(call, fail)
        save.save()
    assert (save.fault.reason, save.path.read_bytes()) == (cause, before)
    assert not list(save.path.parent.glob(".*"))
    save.save()
    assert (save.fault, save.path.read_bytes()) == (None, write_record(save.match))


@pytest.mark.parametrize(("refusals", "fault"), [(3, None), (99, Disk.FORBIDDEN)])
def test_a_rename_that_a_virus_scanner_refuses_for_a_moment_fails_no_save(monkeypatch, refusals, fault):
    save, replace, tries = saved(begin("sword")), Path.replace, count(1)

    def scanned(source, target):
        if next(tries) <= refusals:
            raise PermissionError(errno.EACCES, "in use by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    play(save.match, 1)
    save.save()
    assert (save.fault and save.fault.reason) is fault
    assert len(read_record(save.path.read_bytes()).steps) == (1 if fault else 2)


def test_a_match_is_open_in_one_place_at_a_time():
    path = saved(begin("sword")).path
    first = Save.open(path)
    assert reason(Save.open, path) is Disk.MATCH_IN_USE
    assert reason(Save, read_record(path.read_bytes())) is Disk.MATCH_IN_USE
    assert reason(saves.delete, saves.entries()[0]) is Disk.MATCH_IN_USE
    first.close()
    assert Save.open(path).match.steps == first.match.steps


def test_the_match_to_continue_is_the_latest_unfinished():
    saved(begin("sword"), 1000)
    wanted = saved(begin("triominos"), 2000)
    saved(play(begin("triple-triad")), 3000)
    assert next(saves.unfinished()).path == wanted.path


def test_listing_replays_nothing(monkeypatch):
    saved(play(begin("sword"), 9))
    monkeypatch.setattr("jeux.record.read_record", None)
    assert [entry.summary.game for entry in saves.entries()] == ["sword"]


def test_the_list_in_json_has_the_documented_fields_only():
    saved(begin("triple-triad"))
    printed = subprocess.check_output([sys.executable, "-m", "ecrans", "saves", "--json"])
    assert list(json.loads(printed)) == ["file", "saved", "over", "game", "round", "players", "scores", "winners"]


def test_listing_loads_no_game():
    for game in GAME_NAMES:
        saved(begin(game))
    script = "import sys, sauvegardes.settings, sauvegardes.saves as saves; saves.entries(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in loaded if re.search("triple_triad|triominos|sword", name)] == []


def test_a_damaged_save_is_listed_with_its_cause_and_can_be_recovered():
    good, save = saved(begin("sword"), 1000), saved(play(begin("triominos"), 5))
    play(save.match, 1)
    save.save()
    save.path.write_bytes(save.path.read_bytes().replace(f'"{save.match.steps[4].written}"'.encode(), b'"x"', 1))
    damaged, other = saves.entries()
    assert (damaged.summary, damaged.fault.round, other.path) == (None, 1, good.path)
    previous, partial = recoveries(save.path)
    assert (previous.steps, partial.steps) == (save.match.steps[:-1], save.match.steps[: damaged.fault.move])


def test_a_deleted_save_comes_back_whole():
    save = saved(begin("sword"))
    content = save.path.read_bytes()
    trashed = saves.delete(saves.entries()[0])
    assert saves.entries() == []
    assert saves.restore(trashed).read_bytes() == content


def test_export_never_overwrites(tmp_path):
    target = saves.export(b"first", str(tmp_path), "match.json")
    assert reason(saves.export, b"second", str(target), "match.json") is Disk.ALREADY_THERE
    assert (tmp_path / "match.json").read_bytes() == b"first"


def test_what_is_no_file_is_refused_at_once(tmp_path):
    assert reason(read_file, tmp_path / "nothing.json") is Disk.NO_SUCH_FILE
    assert reason(read_file, tmp_path) is Disk.NOT_A_FILE
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert reason(read_file, tmp_path / "pipe") is Disk.NOT_A_FILE


def test_a_finished_save_that_was_cut_back_by_hand_is_unfinished():
    save = Save(play(begin("triple-triad")))
    save.save()
    save.path.write_bytes(save.path.read_bytes().replace(f', "{save.match.steps[-1].written}"'.encode(), b""))
    assert [entry.path for entry in saves.unfinished()] == [save.path]


def test_other_peoples_fields_give_way_before_the_size_limit_stops_a_save():
    save = Save(begin("sword"))
    save.match.extra = {"padding": "x" * (1 << 20)}
    save.save()
    assert save.fault is None and read_record(save.path.read_bytes()).steps == save.match.steps
