"""A phone is sent nothing that its seat has not seen, and the terminal shows nothing that a phone holds."""

import json
import re
import time

import pytest
from msgspec.structs import replace

from ecrans.registry import GAMES
from ecrans.screens.messages import Play
from jeux.players import Level
from jeux.registry import GAME_NAMES
from sauvegardes.people import people_called
from sauvegardes.phones import Known, Pairing, remember
from tests.support.matches import begin, play, twins
from tests.support.phones import Caller, Hosted
from tests.support.sitting import Sitting


def all_that_is_sent_to(seat, match, by_eye):
    with Hosted(match, by_eye) as hosted:
        caller = Caller(hosted.host.url).sit(seat)
        caller.send("language", code="fr").hear("table")
        contents = caller.send("sheet", name="rules").hear("sheet")
        caller.send("sheet", name="rules", topic=contents["blocks"][1]["topic"]).hear("sheet")
        for name in caller.table["sheets"]:
            caller.send("sheet", name=name).hear("sheet")
        caller.send("hint", step=0).hear("refused" if seat else "hint")
        caller.send("move", step=0, move="pass").hear("refused")
        hosted.do(lambda: hosted.referee.submit(0, 0, match.legal()[0]))
        caller.hear("table")
        hosted.do(hosted.referee.undo)
        caller.hear("table")
        caller.send("sheet", name="log").hear("sheet")
        return [message.replace(caller.token, "") for message in caller.heard]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "by_eye"), [*((game, ()) for game in GAME_NAMES), ("triominos", (0, 1))])
def test_matches_that_differ_in_what_a_seat_has_not_seen_send_it_the_same_bytes(game, by_eye):
    first, second = (all_that_is_sent_to(0, match, by_eye) for match in twins(game))
    assert first == second
    first, second = (all_that_is_sent_to(1, match, by_eye) for match in twins(game))
    assert first != second


def test_by_eye_nothing_that_is_sent_depends_on_what_fits():
    match = play(begin("triominos", draw="when_stuck"), until=lambda match: len(match.legal()) > 2)
    with Hosted(match) as hosted:
        snapshot = hosted.referee.snapshot(match.to_move)
    other, phone_view = replace(snapshot, legal=(match.rules.read_move("draw"),)), GAMES["triominos"].phone_view
    assert phone_view.scene(snapshot, by_eye=True) == phone_view.scene(other, by_eye=True)
    assert phone_view.scene(snapshot, by_eye=False) != phone_view.scene(other, by_eye=False)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_someone_who_sits_a_match_out_is_sent_nothing_of_any_hand(game):
    def heard(match):
        with Hosted(begin(game, names=("Zoé", "Yann", "Xavier"))) as hosted:
            caller = Caller(hosted.host.url).sit(0)
            hosted.do(lambda: hosted.play(match))
            start, table = len(caller.heard), caller.hear("table")
            assert table["seat"] is None and "You are watching" in table["prompt"]
            for name in table["sheets"]:
                caller.send("sheet", name=name).hear("sheet")
            caller.send("hint", match=1).hear("table")
            caller.send("move", match=1, move=str(match.legal()[0])).hear("table")
            return caller.heard[start:]

    first, second = map(heard, twins(game))
    assert first == second


def test_the_door_tells_of_no_piece():
    with Hosted(begin("sword", computers={2: Level.EASY})) as hosted:
        caller = Caller(hosted.host.url)
        door = caller.send("hello", code=caller.code).hear("door")
        assert [each["name"] for each in door["people"]] == ["Alice", "Bruno"]
        assert not re.search("[♦♣♥♠]", json.dumps(door, ensure_ascii=False))


@pytest.mark.slow
@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_hand_of_a_seat_on_a_phone_reaches_no_frame_of_the_terminal(game, alone, monkeypatch, tmp_path):
    """Seat 1 is on a phone. `alone`, it is the only person, whose hand would otherwise always show."""

    def frames(number, match):
        monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / str(number)))
        play(match, until=lambda match: match.to_move == 1)
        if alone:
            match.players = [
                each if seat == 1 else replace(each, computer=Level.EASY) for seat, each in enumerate(match.players)
            ]
        remember(Known(phones={"0" * 64: Pairing(people_called(["Bruno"])[0].id, time.time())}))
        sitting = Sitting(size=(160, 48))
        sitting.app.with_phones = True
        sitting.post(Play(match)).press("escape")
        assert sitting.shows("Waiting for the phone of Bruno")
        steps, start = len(match.steps), len(sitting.frames)
        sitting.press("space", "enter", "h", "o", "right", "?", "escape", "l", "escape", "m", "escape")
        assert len(match.steps) == steps
        # The join screen has a code of its own each time.
        watched = [
            frame
            for frame in sitting.frames[:start]
            if "Play with phones" not in frame.partition("\n")[0] and "http" not in frame
        ] + sitting.frames[start:]
        sitting.press("ctrl+t").choose("Bruno").press("enter", "enter", "escape", "space")
        taken_over = sitting.text
        assert sitting.shows("Bruno: ")
        sitting.close()
        return watched, taken_over

    (first, first_hand), (second, second_hand) = map(frames, (0, 1), twins(game))
    assert first == second and first_hand != second_hand
