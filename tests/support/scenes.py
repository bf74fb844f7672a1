"""One sitting at each screen of the table, for the snapshots, the checks on looks and the README's pictures."""

import json
import os
from datetime import date, timedelta
from functools import cache, partial
from unittest.mock import patch

from msgspec.structs import replace

from ecrans.registry import GAMES
from ecrans.screens.book import BookScreen
from ecrans.screens.lesson import LessonScreen
from ecrans.screens.lessons import LessonsScreen
from ecrans.screens.messages import Analyse
from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.puzzles.choosing import PuzzlesScreen
from ecrans.screens.puzzles.solving import PuzzleScreen
from ecrans.screens.saves import SavesScreen
from ecrans.screens.settings import SettingsScreen
from ecrans.triple_triad.album.screen import AlbumScreen
from ecrans.triple_triad.tour.screen import TourScreen
from jeux.players import Level
from jeux.profiles.model import Rivalry, Tally
from jeux.profiles.streaks import with_solved
from jeux.puzzles import daily
from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES, game_named
from jeux.triple_triad.collection.decks import add_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.tour.rivals import tour
from regles.triominos.model import Action, Blocked, Hexagons
from regles.triple_triad.model import Captured, Cause
from regles.triple_triad.options import Edition
from sauvegardes import saves
from sauvegardes.counting import settle
from sauvegardes.profiles import change_profile
from sauvegardes.settings import Settings
from tests.support.evenings import saved_night
from tests.support.matches import NAMES, before_a, begin, dealt, play, round_over, saved_file
from tests.support.profiles import profile, won_by
from tests.support.rivals import arrived_at, challenged, ended
from tests.support.sitting import Sitting

LONG_NAMES = (
    "Marie-Antoinette Ier",
    "Jean-Christophe Bach",
    "山田太郎 [/] Zoé",
    "Maximilienne Dupuis!",
    "Wolfgang Amadeus Moz",
    "Anne-Sophie de Volga",
)


def is_combo(event):
    return isinstance(event, Captured) and event.by is Cause.COMBO


def hoard(size):
    """Six players, of whom the mover has drawn until holding that many tiles."""
    for seed in range(1, 200):
        match = begin("triominos", 6, seed, LONG_NAMES, highest=6)
        while match.to_move is not None and len(match.state.hands[match.to_move]) < size:
            legal = match.legal()
            match.play(Action.DRAW if match.to_move == 0 and Action.DRAW in legal else legal[0])
        if match.to_move is not None:
            return match
    raise AssertionError(size)


def longest_card():
    from jeux.triple_triad.cards.catalogue import catalogue

    entries = sorted(catalogue().values(), key=lambda entry: -max(map(len, entry.names.values())))
    cards = [entry.card for entry in entries[:5]]
    table = begin("triple-triad", names=LONG_NAMES, rules=["same", "ascension", "swap", "three_open", "sudden_death"])
    return dealt(table.game, table.players, table.options, 2, [cards, cards])


def blocked():
    ends = (play(begin("triominos", 6, seed, LONG_NAMES), until=round_over, seed=seed) for seed in range(200))
    return next(match for match in ends if any(isinstance(event, Blocked) for event in match.steps[-1].events))


# Each scene's match (with the move to point at, if any), then the keys pressed.
TABLES = {
    "triple-triad curtain": (lambda: play(begin("triple-triad", rules=["three_open"]), 3), ""),
    "triple-triad preview": (
        lambda: before_a("triple-triad", is_combo, rules=["same", "plus", "elemental", "three_open"], edition="ff8"),
        "space",
    ),
    "triple-triad long names": (longest_card, "space"),
    "triple-triad details": (longest_card, "space i"),
    "triple-triad end": (lambda: play(begin("triple-triad", rules=["plus"])), ""),
    "triple-triad review": (
        lambda: play(begin("triple-triad", rules=["plus", "open", "order"])),
        "right enter end left left",
    ),
    "triominos curtain": (lambda: play(begin("triominos", 4), 30), ""),
    "triominos preview": (lambda: before_a("triominos", lambda event: isinstance(event, Hexagons), players=3), "space"),
    "triominos by eye": (lambda: play(begin("triominos", draw="when_stuck"), 12), "space o right c t"),
    "triominos wrong corner": (lambda: play(begin("triominos", draw="when_stuck"), 12), "space o right c enter"),
    "triominos junior": (lambda: play(begin("triominos", edition="junior", rounds=1, open_hands=True), 9), ""),
    "triominos 11 tiles": (lambda: hoard(11), "space"),
    "triominos zoomed out": (lambda: play(begin("triominos", 4), 40), "space z"),
    "triominos 14 tiles": (lambda: hoard(14), "space"),
    "triominos 24 tiles": (lambda: hoard(24), "space"),
    "triominos open hands": (lambda: play(begin("triominos", 6, names=LONG_NAMES, open_hands=True), 12), ""),
    "triominos score sheet": (lambda: play(begin("triominos", 6, names=LONG_NAMES), 40), "s"),
    "triominos details": (lambda: play(begin("triominos"), 40), "space i"),
    "triominos blocked": (blocked, ""),
    "triominos menu": (lambda: play(begin("triominos"), 9), "space m"),
    "triominos review": (lambda: play(begin("triominos", target=50)), "right enter pagedown pagedown"),
    "sword curtain": (lambda: play(begin("sword", names=LONG_NAMES), 30), ""),
    "sword lay": (lambda: play(play(begin("sword"), 30), until=lambda match: match.legal()[0].verb == "lay"), "space"),
    "sword give": (
        lambda: play(play(begin("sword", names=LONG_NAMES), 24), until=lambda match: match.legal()[0].verb == "give"),
        "space",
    ),
    "sword open hands": (lambda: play(begin("sword", open_hands=True), 38), ""),
    "sword computer": (
        lambda: play(
            begin("sword", computers={1: Level.EASY, 2: Level.EASY}),
            until=lambda match: match.to_move == 1 and len(match.steps) > 9,
        ),
        "",
    ),
    "sword log": (lambda: play(begin("sword"), 30), "l"),
    "sword undo": (lambda: play(begin("sword"), 1), "u"),
    "sword end": (lambda: play(begin("sword", rounds=1)), ""),
}


@cache
def _prepared(name):
    made = TABLES[name][0]()
    match, move = made if isinstance(made, tuple) else (made, None)
    return write_record(match), move


def at_table(name, **sitting):
    content, move = _prepared(name)
    table = Sitting(read_record(content), **sitting).press(*TABLES[name][1].split())
    if move:
        table.point_at(move)
    return table


def with_saves(**sitting):
    for day, name in enumerate(("sword end", "triominos curtain", "triple-triad curtain")):
        with patch("time.time", return_value=1_700_049_600 + 86_400 * day):
            saved_file(read_record(_prepared(name)[0]))
    damaged = saves.entries()[0].path.with_name("holidays.json")
    damaged.write_text("{")
    os.utime(damaged, (1_700_000_000,) * 2)
    return Sitting(**sitting)


def club(**sitting):
    """Alice has beaten Bruno three times, and has a deck."""
    alice, bruno = profile("Alice", "a"), profile("Bruno", "b")
    for seed in range(3):
        settle(won_by(0, alice, bruno, seed=seed))
    change_profile("a", lambda profile: add_deck(profile, "Monsters", STARTING_CARDS[:5]))
    change_profile("a", lambda profile: add_deck(profile, "Legends", ["ff8-110", *STARTING_CARDS[:4]]))
    return Sitting(**sitting)


def at_stake(**sitting):
    return Sitting(won_by(0, profile("Alice", "a"), profile("Bruno", "b"), stake="diff"), **sitting)


def picking(**sitting):
    club()
    Settings().change("setup-triple-triad", {"players": [{"name": "Alice"}, {"name": "Bruno"}]})
    return setup("triple-triad", 1, **sitting)


def drafting(**sitting):
    Settings().change("setup-triple-triad", {"terms": {"draft": True}})
    return setup("triple-triad", 1, **sitting).press("enter", "enter", "enter")


def drawn_round():
    """Its Sudden Death is dealt. One weaker card would have ended the match."""
    deal = {"first": 0, "hands": [["7-7-7-7"] * 5] * 2}
    moves = [f"{1 + turn // 2} {cell}" for turn, cell in enumerate(a + b for b in "123" for a in "abc")]
    record = {"version": 1, "game": "triple-triad", "players": [{"name": "Ana"}, {"name": "Bo"}]}
    record |= {"options": {"rules": ["sudden_death"]}, "rounds": [{"deal": deal, "moves": moves}]}
    return read_record(json.dumps(record).encode())


PUZZLE_DAY = date(2026, 3, 4)


def solver(**sitting):
    days = [PUZZLE_DAY - timedelta(back) for back in (1, 2, 3)]
    change_profile(
        profile("Alice", "a").id, lambda old: with_solved(old, {"triple-triad": days, "triominos": days[:1]})
    )
    return Sitting(**sitting)


def solving(game, **sitting):
    return solver(**sitting).open(PuzzleScreen, GAMES[game], daily(game_named(game), PUZZLE_DAY))


def on_summit(**sitting):
    won = {rival.key: Rivalry(Tally(1)) for rival in tour(Edition.FF8)}
    change_profile(profile("Alice", "a").id, lambda old: replace(old, tour=won))
    Settings().change("tour", {"profile": "a", "edition": "ff8"})
    return opened(TourScreen)(**sitting)


def card_lost(**sitting):
    Settings().change("animations", False)
    rival = next(rival for rival in tour(Edition.FF14) if rival.for_cards)
    match = challenged(arrived_at(profile("Alice", "a"), rival), rival)
    return Sitting(play(match, until=lambda match: match.to_move == 0), **sitting).press("x", "left", "enter")


def on_tour(**sitting):
    """Alice has lost a card to the first opponent who plays for cards."""
    rival = next(rival for rival in tour(Edition.FF14) if rival.for_cards)
    settle(ended(arrived_at(profile("Alice", "a"), rival), rival, (1,)))
    return opened(TourScreen)(**sitting)


def night(names=LONG_NAMES, keys="enter", **played):
    def sit(**sitting):
        Settings().change("animations", False)
        saved_night(names, **played)
        with patch("ecrans.screens.evening.planning.fresh_seed", return_value=1):
            return Sitting(**sitting).press(*keys.split())

    return sit


def setup(game, seed=None, **sitting):
    return Sitting(opening=lambda app: app.set_up(game, seed), **sitting)


def opened(screen, *arguments, keys=""):
    return lambda **sitting: Sitting(opening=lambda app: app.push_screen(screen(*arguments)), **sitting).press(
        *keys.split()
    )


OTHERS = {
    **{f"{game} setup": partial(setup, game) for game in GAME_NAMES},
    "setup with profiles": lambda **sitting: picking(**sitting).press("down", "enter"),
    "book": opened(BookScreen, GAMES["triominos"], "scoring"),
    "book example": opened(BookScreen, GAMES["triple-triad"], "combo", keys="enter enter"),
    "book example with hands": opened(BookScreen, GAMES["sword"], "giving", keys="enter enter"),
    "book search": opened(BookScreen, GAMES["sword"], keys="s m u r"),
    "book at the table": lambda **sitting: at_table("triominos preview", **sitting).press("enter", "?"),
    "rules pane while choosing": lambda **sitting: at_table("triple-triad preview", **sitting).press("?"),
    "search": lambda **sitting: at_table("sword give", **sitting).press("ctrl+p").type("g"),
    "setup with every rule": lambda **sitting: setup("triple-triad", **sitting).press(*["down"] * 5, "left", "end"),
    "lessons": opened(LessonsScreen),
    **{f"{game} lesson": opened(LessonScreen, GAMES[game]) for game in GAME_NAMES},
    "cards": opened(AlbumScreen, keys="end"),
    "card filters": opened(AlbumScreen, keys="f right down left"),
    "decks": lambda **sitting: club(**sitting).open(AlbumScreen).press("d", "enter", "down"),
    "deck builder": opened(AlbumScreen, keys="d enter end enter up"),
    "deck curtain": lambda **sitting: picking(**sitting).press("enter"),
    "deck picker": lambda **sitting: picking(**sitting).press("enter", "space"),
    "no profile": opened(ProfilesScreen),
    "profiles": lambda **sitting: club(**sitting).open(ProfilesScreen),
    "collection": lambda **sitting: club(**sitting).open(ProfilesScreen).press("enter", "enter"),
    "cards to pick": lambda **sitting: at_stake(**sitting).press("enter", "enter"),
    "cards won": lambda **sitting: at_stake(**sitting).press(*["enter"] * 5),
    "tour for a newcomer": opened(TourScreen),
    "tour": on_tour,
    "tour deck": lambda **sitting: on_tour(**sitting).press("enter"),
    "summit": on_summit,
    "card lost": card_lost,
    "tour new rule": lambda **sitting: club(**sitting).open(TourScreen).press("enter", "enter"),
    "resigning": lambda **sitting: at_table("triple-triad curtain", **sitting).press("x"),
    "starting packs": opened(ProfilesScreen, keys="enter Z enter enter enter"),
    "swap": lambda **sitting: club(**sitting).open(AlbumScreen).press("p", "x", "enter", "c", "c", "enter"),
    "draft": drafting,
    "analysis": lambda **sitting: Sitting(**sitting).post(Analyse(play(begin("triple-triad", seed=5), 6))).press("h"),
    "analysis in sudden death": lambda **sitting: Sitting(**sitting).post(Analyse(drawn_round())),
    "puzzles": lambda **sitting: solver(**sitting).open(PuzzlesScreen, PUZZLE_DAY),
    **{f"{game} puzzle": partial(solving, game) for game in ("triple-triad", "triominos")},
    "puzzle refuted": lambda **sitting: solving("triple-triad", **sitting).press("enter", "enter"),
    "review of a mistake": lambda **sitting: at_table("triple-triad review", **sitting).press("home", "down"),
    "review's graph": lambda **sitting: at_table("triominos review", **sitting).press("g"),
    "second try": lambda **sitting: at_table("triple-triad review", **sitting).press("t"),
    "who is playing": lambda **sitting: Sitting(**sitting).press("n").paste("Zoé").press("enter"),
    "night": night(NAMES[:3], "n", games=["triple-triad"]),
    "night of six": night(games=["triple-triad", "triominos"], matches=6),
    "night's people": night(games=["triple-triad"], matches=1, keys="enter down down enter"),
    "night's options": night(NAMES[:2], games=["triple-triad"], matches=1, keys="enter down enter"),
    "night's points": night(NAMES[:3], games=["triple-triad", "sword"], matches=3, keys="enter i"),
    "podium": night(games=["triple-triad"], keys="up left left enter p"),
    "standings": night(games=["triple-triad"], keys="up left left enter"),
    "person": lambda **sitting: club(**sitting).open(ProfilesScreen).press("enter", "end", "up", "up", "enter"),
    "home": Sitting,
    "home with a match": with_saves,
    "saves": lambda **sitting: with_saves(**sitting).open(SavesScreen),
    "saves damaged": lambda **sitting: with_saves(**sitting).open(SavesScreen).press("end"),
    "saves absent player": lambda **sitting: with_saves(**sitting).open(SavesScreen).press("a"),
    "settings": lambda **sitting: Sitting(**sitting).open(SettingsScreen).press(*["down"] * 4),
}
SCENES = [*OTHERS, *TABLES]


def scene(name, **sitting):
    return OTHERS[name](**sitting) if name in OTHERS else at_table(name, **sitting)
