"""A games night, the people and the table's menu, on the screens."""

import errno
import os

import pytest

from ecrans.screens.evening.night import NightScreen
from ecrans.screens.evening.podium import PodiumScreen
from ecrans.screens.home import HomeScreen
from ecrans.screens.match.screen import GameScreen
from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.saves import SavesScreen
from ecrans.screens.standings import StandingsScreen
from jeux.evening.points import champions
from jeux.players import Level
from jeux.profiles.seats import player_of, seated
from sauvegardes import people, saves
from sauvegardes.counting import settle
from sauvegardes.evenings import latest_night
from sauvegardes.profiles import read_roster
from sauvegardes.settings import Settings
from tests.support.evenings import saved_night
from tests.support.matches import NAMES, begin, play, saved_file
from tests.support.profiles import profile, won_by
from tests.support.sitting import Sitting


def names(sitting):
    return [player.name for player in sitting.match.players]


def seat(sitting, row, name):
    return sitting.choose(row).press("enter").type(name).press("enter")


def from_the_menu(sitting, label):
    return sitting.press("m").choose(label).press("enter")


# The night


def test_three_people_reach_the_first_move_in_seven_keys_and_in_three_the_next_week():
    sitting = Sitting().press("enter")
    for name in ("Ana", "Bo", "Cy"):
        sitting.type(name).press("enter")
    assert sitting.press("enter", "enter", "space").shows("choose a card")
    sitting.press("q", "enter").choose("End the night").press("enter", "left", "enter").close()
    saved_file(begin("sword"))  # so that Continue has the cursor
    sitting = Sitting().press("n", "enter", "space")
    assert sitting.shows("choose a card")
    assert set(names(sitting)) < {"Ana", "Bo", "Cy"}


@pytest.mark.slow
@pytest.mark.parametrize(("count", "language"), [(3, "en"), (5, "fr")])
def test_enter_and_space_play_a_whole_night_with_a_quit_in_the_middle(count, language):
    Settings().change("animations", False)
    sitting = Sitting(language=language).press("enter")
    for name in NAMES[:count]:
        sitting.paste(name).press("enter")
    for turn in range(900):
        if turn == 40:
            sitting.press("ctrl+q").close()
            sitting = Sitting(language=language)
        at_a_table = isinstance(sitting.screen, GameScreen) and not sitting.match.over
        if isinstance(sitting.press(*["space"] * at_a_table, "enter").wait(2).screen, PodiumScreen):
            break
    evening, roster = latest_night().evening, read_roster()
    assert [leg.finished for leg in evening.legs] == [True] * 3
    assert {each.id for each in roster.profiles.values() if each.cups} == set(champions(evening))
    assert all(sitting.shows(name) for name in NAMES[:count])
    assert isinstance(sitting.press("enter").screen, HomeScreen)
    assert not sitting.shows("Continue")


def test_the_mouse_alone_changes_the_people_the_games_and_the_options():
    saved_night(games=["triominos"])
    people.people_called(["Zoé"])
    sitting = Sitting().click("Games night ·").click("Who is playing").click("Zoé").click("] ☾ Bruno")
    sitting.click("Triominos").click("Sword").click("Everyone is here").click("Options").click("Open hands")
    sitting.click("Done").click("Play Sword")
    assert sorted(names(sitting)) == ["Alice", "Chloé", "Zoé"]
    assert sitting.match.hands_open


def test_a_night_needs_two_people_and_a_game():
    sitting = Sitting().press("n").type("Ana").press("enter", "enter")
    assert sitting.shows("A games night takes 2 to 6 people.")
    assert sitting.type("Player 2").press("enter").shows("type a person's name")
    sitting.press("ctrl+u").type("Bo").press("enter").click("Triple Triad").click("Triominos").click("Sword")
    assert sitting.click((5, 2)).shows("at least one game")


def test_ending_it_early_asks_and_gives_the_cup_on_the_finished_legs():
    saved_night(matches=3, moves=4)
    sitting = Sitting().press("enter").choose("End the night").press("enter")
    assert sitting.shows("on the game that is finished")
    assert isinstance(sitting.press("left", "enter").screen, PodiumScreen)
    assert any(each.cups for each in read_roster().profiles.values())


def test_a_match_opened_from_the_saves_leads_back_to_its_night():
    saved_night(matches=0, moves=8)
    sitting = Sitting().open(SavesScreen).press("enter", "space", "enter", "enter")
    assert sitting.shows("On with the night")
    assert isinstance(sitting.press("enter").screen, NightScreen)
    assert sitting.shows("match 2 of 3")


@pytest.mark.slow
def test_someone_who_leaves_in_mid_match_is_replaced_when_it_is_resumed():
    saved_night(games=["triominos", "sword"], matches=0, moves=4)
    sitting = Sitting().press("enter").click("Who is playing").click("] ☾ Bruno").press("escape")
    assert sitting.shows("The computer plays for Bruno.")
    assert [player.name for player in sitting.press("enter").match.players if player.computer] == ["Bruno"]
    from_the_menu(sitting, "Bruno takes their seat back")
    assert latest_night().evening.away == ()


def test_a_lost_match_is_told():
    saved_night(matches=0, moves=2)
    saves.delete(saves.entries()[0])
    assert Sitting().press("enter").shows("so that match will be dealt again")


def test_a_night_is_played_on_a_disk_that_refuses(monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", refuse)
    sitting = Sitting().press("n").type("Ana").press("enter").type("Bo").press("enter", "enter", "enter")
    sitting.press("x", "left", "enter", "enter", "enter")
    assert len(sitting.screen.evening.leg.results) == 1
    assert sitting.shows("Not saved: the disk is full.")


# People


def test_the_people_of_the_last_match_sit_down_at_the_next_game():
    sitting = Sitting().set_up("triominos")
    seat(seat(sitting, "Player 1", "Ana"), "Player 2", "Bo").press("s", "q")
    assert names(sitting.set_up("sword").press("enter")) == ["Ana", "Bo", "Computer"]
    assert len(seated(sitting.match.players)) == 2
    assert names(sitting.press("q").set_up("triple-triad").choose("Bo").press("o", "s")) == ["Bo", "Ana"]


def test_guests_alone_leave_each_game_its_own_seats():
    sitting = Sitting().set_up("triple-triad").press("enter", "q")
    assert names(sitting.set_up("sword").press("enter")) == ["Player 1", "Player 2", "Player 3"]
    assert read_roster().profiles == {}


def test_an_earlier_releases_seats_hold_until_a_match_starts_and_follow_a_new_name():
    profile("Ana")
    Settings().change("setup-sword", {"players": [{"name": "Ana"}, {"name": "Bo"}, {"computer": "easy"}]})
    Settings().change("setup-triominos", {"players": [{"name": "Cy"}, {"name": "Di"}]})
    sitting = Sitting().open(ProfilesScreen).press("enter").choose("Rename").press("enter").type("Anna").press("enter")
    assert sitting.set_up("triominos").shows("Cy")
    assert names(sitting.set_up("sword").press("enter")) == ["Anna", "Bo", "Computer"]
    assert len(seated(sitting.match.players)) == 2


def test_a_deleted_person_leaves_a_guests_seat():
    sitting = seat(Sitting().set_up("triominos"), "Player 1", "Ana").press("s", "q")
    sitting.open(ProfilesScreen).press("enter").choose("Delete").press("enter")
    assert names(sitting.set_up("triominos").press("enter")) == ["Player 1", "Player 2"]


def test_renaming_onto_a_name_offers_to_merge():
    people.people_called(["Ana", "Anna"])
    sitting = Sitting().open(ProfilesScreen).press("enter").choose("Rename").press("enter").type("anna").press("enter")
    assert sitting.shows("already someone called Anna")
    sitting.click("Merge them")
    assert [each.name for each in read_roster().profiles.values()] == ["Anna"]


def test_a_colour_and_an_emblem_are_changed_and_show_on_the_curtain():
    ana, bo = people.people_called(["Ana", "Bo"])
    sitting = Sitting().open(ProfilesScreen).press("enter").choose("Colour").press("enter", "left", "down", "left")
    ana = read_roster().profiles[ana.id]
    assert (ana.colour, ana.emblem) == ("pink", "snow")
    match = begin("triominos")
    match.players = [player_of(each) for each in ((ana, bo) if match.to_move == 0 else (bo, ana))]
    sitting = Sitting(match)
    assert sitting.style_at("❄ Ana, your turn").bgcolor.name == "#f2a6d4"


def test_a_pack_is_asked_for_only_when_cards_are_staked():
    sitting = seat(Sitting().set_up("triple-triad"), "Player 1", "Ana").choose("Player 2").press("right", "s")
    assert isinstance(sitting.screen, GameScreen)
    sitting.press("q").set_up("triple-triad").choose("Play for cards").press("right", "s")
    assert sitting.shows("Ana · starting pack")
    assert sitting.press("enter").shows("Ana picks a deck")


def test_a_waiting_pick_shows_at_home():
    settle(won_by(0, profile("Ana"), profile("Bo"), stake="one"))
    sitting = Sitting().click("Ana: pick your card")
    assert sitting.shows("Ana, pick 1 card from Bo.")
    assert not sitting.press("enter", "enter").shows("pick your card")


def test_the_standings_count_old_saves_and_the_list_marks_a_winner_by_resignation():
    match = play(begin("triple-triad"), 2)
    match.resign(0)
    saved_file(match)
    sitting = Sitting().open(StandingsScreen).wait(1)
    assert sitting.shows("Bruno: 1 win in 1 at Triple Triad.")
    assert sitting.open(SavesScreen).shows("★ Bruno won")


def test_deleting_a_save_that_has_not_been_counted_counts_it_first():
    saved_file(play(begin("triple-triad")))
    Sitting().open(SavesScreen).press("d")
    assert [sum(each.results["triple-triad"]) for each in read_roster().profiles.values()] == [1, 1]


# The table's menu


def test_the_last_round_is_agreed_from_the_menu_and_the_log_says_so():
    sitting = from_the_menu(Sitting(play(begin("triominos"), 3)), "Make this the last round")
    assert sitting.match.options.rounds is None
    assert sitting.press("enter").shows("It is agreed that this round is the last.")
    assert sitting.shows("Round 1 of 1")


def test_open_hands_are_asked_about_and_hidden_again_behind_the_curtain():
    sitting = from_the_menu(Sitting(play(begin("sword"), 3)), "Open the hands")
    assert sitting.shows("Does everyone agree?")
    assert not sitting.press("enter").shows("press Space")
    assert from_the_menu(sitting, "Hide the hands").press("enter").shows("press Space")


def test_the_computer_takes_a_seat_without_leaving_the_match():
    match = play(begin("sword"), 3)
    mover, steps = match.to_move, len(match.steps)
    sitting = from_the_menu(Sitting(match), "The computer takes a seat").choose(NAMES[mover]).press("right")
    sitting.press("enter").wait(3)
    assert match.players[mover].computer is Level.EASY
    assert len(match.steps) > steps


def test_a_match_set_up_after_a_night_seats_its_people():
    saved_night(("Ana", "Bo", "Cy"), games=["sword"])
    table = Sitting().press("n", "enter", "q").set_up("triominos")
    assert all(table.shows(name) for name in ("Ana", "Bo", "Cy")), table.text
