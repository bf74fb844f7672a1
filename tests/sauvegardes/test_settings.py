"""Settings: merged between instances, and never written over when they cannot be read."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings

from sauvegardes.settings import PACES, Settings
from tests.support.fuzzing import mutations
from tests.support.sitting import Sitting

SAMPLE = Path(__file__).parent.parent / "samples" / "settings-1.json"


def test_the_frozen_sample_of_version_1_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    kept = Settings()
    assert (kept["language"].value, kept.theme, kept.animations, kept.ascii) == (
        "fr",
        "light",
        False,
        True,
    )
    setup = Sitting().set_up("sword")
    assert all(map(setup.shows, ("Zoe", "Computer, easy", "< 6 >", "< Yes >")))


@pytest.mark.parametrize("pace", PACES)
def test_the_pace_is_normal_until_changed_and_stays_in_version_1(home, pace):
    assert Settings().pace == "normal"
    Settings().change("pace", pace)
    assert Settings().pace == pace
    assert json.loads((home / "settings.json").read_bytes()) == {"pace": pace, "version": 1}


@pytest.mark.parametrize(("written", "pace"), [(" Slow", "slow"), ("warp", "normal"), (3, "normal"), ([], "normal")])
def test_no_pace_makes_the_file_damaged(home, written, pace):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "theme": "light", "pace": written}))
    kept = Settings()
    assert (kept.pace, kept.theme, kept.damaged) == (pace, "light", [])


def test_two_processes_lose_no_update():
    script = """
import sys
from sauvegardes.settings import Settings
settings = Settings()
for n in range(25):
    settings.change(f"{sys.argv[1]}{n}", n)
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert [Settings()[f"{name}{n}"].value for name in "ab" for n in range(25)] == [*range(25)] * 2


@pytest.mark.parametrize("content", [b"", b"[1]", b'{"version": 2}', b'{"version": 1, "theme": 3}'])
def test_a_file_that_cannot_be_read_is_left_alone_and_its_previous_copy_serves(home, content):
    Settings().change("theme", "light")
    Settings().change("ascii", False)
    (home / "settings.json").write_bytes(content)
    assert Sitting().shows("settings.json was left aside")
    Settings().change("animations", False)
    assert (Settings().theme, Settings().animations) == ("light", False)
    assert (home / "settings.json").read_bytes() == content


def test_a_choice_holds_for_the_launch_when_the_disk_refuses(home):
    home.write_text("a file where the folder should be")
    sitting = Sitting().press("ctrl+l")
    assert sitting.shows("Ce choix n'a pas pu être enregistré")


@pytest.mark.slow
def test_fuzzed_settings_never_stop_the_app(home):
    home.mkdir()

    @settings(max_examples=60)
    @given(mutations(json.loads(SAMPLE.read_bytes())))
    def check(content):
        (home / "settings.json").write_bytes(content)
        with closing(Sitting()) as sitting:
            assert sitting.set_up("sword").shows("Start the match")

    check()
