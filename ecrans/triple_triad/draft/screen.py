"""Before a match, the two players pick their hands in turn from a common spread."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import N_, _, listed
from ecrans.i18n.names import names_of
from ecrans.triple_triad.draft.picture import COLUMNS, ROWS, paint_draft, paint_hands
from ecrans.triple_triad.names import card_details, card_name
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.base_screen import BACK, RULES, Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from jeux.players import Player
from jeux.triple_triad.cards.draft import Draft, after_computers
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.refusal import Illegal
from regles.triple_triad.model import HAND, Card


class DraftScreen(PictureScreen[Sequence[Sequence[Card]]]):
    """Answers with the two hands."""

    TITLE = N_("Draft")
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "step", N_("Card")),
        Binding("enter", "confirm", N_("Pick")),
        Binding("u,backspace", "undo", N_("Undo"), id="undo"),
        RULES,
        BACK,
    ]

    def __init__(self, draft: Draft, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self._people = [seat for seat, player in enumerate(players) if not player.computer]
        self._go_on(draft)

    def _go_on(self, draft: Draft) -> None:
        self.draft = after_computers(draft, [player.computer for player in self._players])
        self._cursor = next(iter(self.draft.legal()), 0)

    @property
    def _complete(self) -> bool:
        return self.draft.to_pick is None

    # What is shown

    def paint(self, canvas: Canvas) -> None:
        if self._complete:
            paint_hands(canvas, self.draft, names_of(self._players))
        else:
            paint_draft(canvas, self.draft, names_of(self._players), self._cursor)

    def status(self, room: int) -> str:
        return " · ".join(WORDS.options(self.draft.options))

    def _call(self) -> str:
        draft = self.draft
        if (seat := draft.to_pick) is None:
            return _("The hands are ready. Press Enter to play.")
        name, turn = names_of(self._players)[seat], len(draft.picks)
        if turn and draft.seat_of(turn - 1) == seat:
            return _("{name}, pick another card.", name=name)
        if turn + 1 < 2 * HAND and draft.seat_of(turn + 1) == seat:
            return _("{name}, pick two cards.", name=name)
        return _("{name}, pick a card.", name=name)

    def _news(self) -> str:
        """What the computer has just taken."""
        draft, turn = self.draft, len(self.draft.picks)
        if not turn or (seat := draft.seat_of(turn - 1)) in self._people:
            return ""
        places = [draft.picks[each] for each in range(max(turn - 2, 0), turn) if draft.seat_of(each) == seat]
        cards = listed([card_name(draft.spread[place]) for place in places])
        return _("{name} took {cards}.", name=names_of(self._players)[seat], cards=cards)

    def _obstacle(self, place: int) -> str:
        if (holder := self.draft.holder(place)) is not None:
            card = card_name(self.draft.spread[place])
            return _("{name} took {cards}.", name=names_of(self._players)[holder], cards=card)
        return self.sentence(Illegal(limit)) if (limit := self.draft.limit(place)) else ""

    def refresh_prompt(self) -> None:
        lead = ((self._call(), "accent bold"), (f" {self._news()}".rstrip(), "text"))
        about = "" if self._complete else self._obstacle(self._cursor) or card_details(self.draft.spread[self._cursor])
        self.prompt.show(self.notice or about, lead)

    def key_label(self, binding: Binding) -> str:
        return _("Start the match") if binding.action == "confirm" and self._complete else super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return self.draft.undone(self._people) is not None
        return action != "step" or not self._complete

    # Actions

    def action_step(self, right: int, down: int) -> None:
        row, column = divmod(self._cursor, COLUMNS)
        self._cursor = (row + down) % ROWS * COLUMNS + (column + right) % COLUMNS
        self.refresh_all()

    def on_picture_hovered(self, event: Picture.Hovered) -> None:
        if isinstance(event.target, int) and not self._complete:
            self._cursor = event.target
            self.refresh_all()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if self._complete:
            self.action_confirm()
        elif isinstance(event.target, int):
            self._cursor = event.target
            self.app.click_boundary()
            self.action_confirm()
        else:
            self.refuse(_("Click one of the cards in the middle to pick it."))

    def action_confirm(self) -> None:
        if self._complete:
            self.app.boundary()
            self.dismiss([self.draft.hand(0), self.draft.hand(1)])
            return
        seat = self.draft.to_pick
        if obstacle := self._obstacle(self._cursor):
            self.refuse(obstacle)
        else:
            picked = self.draft.pick(self._cursor)
            self._go_on(picked)
            if picked.to_pick != seat:  # the same press would pick in another turn, or start the match
                self.app.boundary()
        self.refresh_all()

    def action_undo(self) -> None:
        if before := self.draft.undone(self._people):
            self.draft, self._cursor = before, self.draft.picks[len(before.picks)]
            self.refresh_all()

    def action_rules(self) -> None:
        self.open_book(self.app.games[CARD_GAME], "draft", self.draft.options)
