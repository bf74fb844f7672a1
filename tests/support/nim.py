"""A fourth game, with nothing but its rules, a table and its words: take one to three sticks, and the last one wins."""

from msgspec import Struct
from msgspec.structs import replace

from ecrans.game_api.entry import GameEntry
from ecrans.game_api.table import Table
from ecrans.game_api.words import Words
from jeux.game import Game
from regles.field import Field
from regles.refusal import Illegal, Why
from regles.rules import Event, Rules, SeatView, credited


class Options(Struct, frozen=True):
    pass


class Heap(SeatView, frozen=True, kw_only=True):
    sticks: int = 0
    options: Options = Options()


class Took(Event, frozen=True):
    seat: int
    sticks: int


class NimRules(Rules):
    name, seats, options = "nim", range(2, 3), {}

    def new(self, players, options):
        return Heap(scores=(0,) * players, seat=None)

    def deal(self, state, rng, decks=()):
        return rng.randrange(9, 13)

    def start(self, state, deal):
        return Heap(scores=state.scores, seat=None, round=1, to_move=0, sticks=deal)

    def play(self, state, move):
        events, left = self.preview(state, move), state.sticks - move
        scores = state.scores if left else credited(state.scores, state.to_move, 1)
        to_move = 1 - state.to_move if left else None
        return Heap(scores=scores, seat=None, round=1, to_move=to_move, over=not left, sticks=left), events

    def view(self, state, seat, *, face_up=False):
        return replace(state, seat=seat)

    def legal(self, view):
        return range(1, min(view.sticks, 3) + 1) if view.seat == view.to_move else ()

    def preview(self, view, move):
        if not 1 <= move <= min(view.sticks, 3):
            raise Illegal(Why.OUT_OF_RANGE, value=move, low=1, high=min(view.sticks, 3))
        return (Took(view.mover(), move),)

    def secrets(self, view):
        return 0

    def hands_open(self, options):
        return True

    def read_options(self, options):
        return Options()

    def read_deal(self, state, deal):
        return deal["sticks"].between(1, 20)

    def write_deal(self, deal):
        return {"sticks": deal}

    def read_move(self, text):
        return Field(text).integer()


class NimGame(Game):
    rules = NimRules()


# All that the screens need.


class NimTable(Table):
    def paint_board(self, canvas):
        for stick in range(self.view.sticks):
            canvas.put(4 + 3 * stick, 4, "|", "accent" if stick < (self.cursor or 0) else "text")
        for move in self.snapshot.legal:
            canvas.area(1 + 3 * move, 4, 1, 1).clickable(move)


class NimWords(Words):
    def tell(self, events, names):
        return [f"{names[event.seat]} takes {event.sticks}." for event in events]


class Nim(GameEntry):
    name, title, players, pitch = "nim", "Nim", "2 players", "Take the last stick."
    table, words = NimTable, NimWords()


GAME = NimGame()
