"""The saves screen."""

from ecrans.saves.page import SavesPage
from ecrans.table.review import ReviewPage

from jeux.players import Level
from jeux.record import read_record
from sauvegardes import shelf
from tests.support.matches import begin, play
from tests.support.sitting import Sitting


def listing(match, *keys):
    return Sitting(match).press(*keys, "q").open(SavesPage).think()


def test_resume_with_a_recap():
    match = play(begin("triominos"), 1)
    sitting = listing(match)
    assert sitting.shows("opens with the highest triple")
    assert sitting.press("enter").page.match.steps == match.steps


def test_delete_and_undo():
    sitting = listing(begin("sword"))
    assert sitting.press("d").shows("No match has been saved yet")
    assert sitting.press("u").shows("Alice, Bruno, Chloé") and len(shelf.entries()) == 1


def test_export_keeps_the_text_when_the_place_is_wrong(tmp_path):
    match = play(begin("sword"), 4)
    sitting = listing(match).press("e")
    sitting.shell.paste(str(tmp_path / "nowhere" / "x"))
    assert sitting.press("enter").shows("No such file or folder.")
    assert sitting.press(*["backspace"] * 9).type("à toi.json").press("enter").shows("Exported to")
    assert read_record((tmp_path / "à toi.json").read_bytes()).steps == match.steps


def test_a_finished_match_opens_in_review():
    assert isinstance(listing(play(begin("sword", rounds=1))).press("v").page, ReviewPage)


def test_an_absent_friends_seat_goes_to_the_computer():
    sitting = listing(begin("sword")).press("a", "down", "right", "right", "down", "down", "enter")
    assert [player.computer for player in sitting.page.match.players] == [None, Level.NORMAL, None]
    assert read_record(shelf.entries()[0].path.read_bytes()).players[1].computer is Level.NORMAL


def test_a_damaged_save_shows_its_cause_and_is_recovered_into_a_new_one():
    match = begin("sword", open_hands=True)
    Sitting(match).press("enter", "enter", "q")
    path = shelf.entries()[0].path
    path.write_bytes(damaged := path.read_bytes()[:300])
    sitting = Sitting().open(SavesPage)
    assert sitting.shows("Damaged") and sitting.shows("the file is not JSON")
    assert sitting.press("enter").shows("The previous copy")
    assert sitting.press("enter").page.match.steps == match.steps[:-1]
    assert (path.read_bytes(), len(shelf.entries())) == (damaged, 2)
