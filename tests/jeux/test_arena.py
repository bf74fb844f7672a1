"""The arena that measures the levels."""

import pytest

from benchmarks.arena import main, summary


def test_a_level_takes_its_even_share_against_itself_since_seats_rotate(capsys: pytest.CaptureFixture[str]) -> None:
    main(["sword", "normal", "normal", "normal", "--matches", "8", "--options", '{"rounds": 1}'])
    assert "33.3% of 9 matches" in capsys.readouterr().out


def test_a_random_player_can_be_measured_in_one_process(capsys: pytest.CaptureFixture[str]) -> None:
    main(["triominos", "random", "random", "--matches", "4", "--workers", "1", "--options", '{"rounds": 1}'])
    assert "random against random: 50.0% of 4 matches" in capsys.readouterr().out


def test_a_clean_sweep_leaves_room_for_doubt() -> None:
    assert summary([1.0] * 50, seats=2) == "100.0% of 100 matches (95% confidence interval 92.9% to 100.0%)"


@pytest.mark.parametrize(
    "call", ["sword easy easy", 'triominos easy easy --options {"highest":9}', "triominos easy easy --workers 0"]
)
def test_a_table_that_the_game_does_not_allow_is_refused(call: str) -> None:
    with pytest.raises(SystemExit, match="2"):
        main(call.split())
