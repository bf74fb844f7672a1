"""The Sword table: three swords, and a hand fanned by suit. Its cursor is a move."""

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.text import Text, fit_name
from ecrans.game_api.table import Part, Table
from ecrans.i18n import _, listed
from ecrans.sword.advice import finishes, needed, still_needed, would_help
from ecrans.sword.blade import Slot
from ecrans.sword.board import Forge, paint_forges
from ecrans.sword.fans import Note, paint_backs, paint_fans
from ecrans.sword.gold import paint_fortunes
from ecrans.sword.names import SIGNS, card_name, part_name, rank_name, suit_name, the_part
from jeux.sword.computer.gifts import plain_move
from regles.refusal import Refusal
from regles.sword.model import SUIT_OF, SWORD, Drew, Gave, Gold, Laid, Move, Suit, Verb, View, kept_suits, next_suit
from regles.sword.rules import RULES
from regles.sword.turn import next_player

_LARGE_SUITS = (110, 38)  # the least room for swords with a large suit on each place


class SwordTable(Table[View, Move, Move | None]):
    PICTURES_SCORES = True

    def first_cursor(self) -> Move | None:
        self._plain = plain_move(self.view) if self.choosing and not self.by_eye else None
        return self._plain or next(iter(self.snapshot.legal), None)

    @property
    def moves(self) -> dict[Suit, Move]:
        """A legal move for each suit that has one, since ranks never matter."""
        return {move.card.suit: move for move in reversed(self.snapshot.legal) if move.card}

    def beats(self) -> int:
        """A card glints as it is laid; a finished sword does from the grip to the point."""
        finished = any(isinstance(event, Gold) for event in self.newest)
        return len(SWORD) // 2 + 1 if finished else int(any(isinstance(event, Laid) for event in self.newest))

    @property
    def suit(self) -> Suit | None:
        return self.cursor.card.suit if self.cursor and self.cursor.card else None

    @property
    def verb(self) -> Verb | None:
        return self.cursor.verb if self.cursor else None

    @property
    def proposed(self) -> Suit | None:
        """The one suit that is marked as the one to give."""
        return self._plain.card.suit if self.verb is Verb.GIVE and self._plain and self._plain.card else None

    # Words

    def status(self, room: int) -> str:
        round_ = _("Round {number} of {count}", number=self.view.round, count=self.view.options.rounds)
        return f"{round_} · {_('Pile {count}', count=self.view.pile_size)}"

    def instruction(self) -> str:
        seat = self.view.mover()
        if self.verb is Verb.LAY and self.suit:
            part = the_part(SWORD[len(self.view.swords[seat])])
            return _("lay your {suit} on {part}.", suit=suit_name(self.suit), part=part)
        if self.verb is Verb.GIVE:
            return _("give a card to {other}.", other=self.names[next_player(self.view.swords, seat)])
        return _("you have nothing to give, so pass.")

    def news(self) -> list[str]:
        """The cards that came since the player last ended a turn."""
        seat, news = self.view.seat, []
        for event in reversed(self.view.history):
            if isinstance(event, Gave) and event.card and event.to == seat:
                news.append(_("{name} gave you {card}.", name=self.names[event.seat], card=card_name(event.card)))
            elif isinstance(event, Laid) and event.seat == seat:
                news.append(_("{card} goes on your sword.", card=card_name(event.card)))
            elif getattr(event, "seat", None) == seat:
                if isinstance(event, Drew) and event.card:
                    news.append(_("You drew {card}.", card=card_name(event.card)))
                break
        return news[::-1]

    def advice(self) -> list[str]:
        view, seat = self.view, self.view.mover()
        sword = view.swords[seat]
        if self.cursor and self.verb is Verb.LAY:
            return list(filter(None, [finishes(view, self.cursor)]))
        told = []
        if not view.history and not self.warning():
            told.append(_("The opener lays no card."))
        elif view.may_lay and (wanted := next_suit(sword)) and not self.warning():  # there is no room for both
            told.append(_("You have no {suit} to lay.", suit=suit_name(wanted)))
        other = next_player(view.swords, seat)
        if self.verb is Verb.PASS and (kept := kept_suits(sword)):
            told.append(_("You may no longer give {suits}.", suits=listed(SIGNS[suit] for suit in kept)))
        elif self.suit is self.proposed and self.suit in needed(view):
            told = [_("You must give a card, and this is the one to let go.")]
        elif (awaited := next_suit(view.swords[other])) and not (self.suit is self.proposed is awaited):
            needs = _("{name} needs a {suit}.", name=self.names[other], suit=suit_name(awaited))
            told.append(would_help(view, self.suit, self.names) or needs)
        return told

    def warning(self) -> str:
        """Never against the suit that is marked as the one to give."""
        told = still_needed(self.view, self.suit) if self.verb is Verb.GIVE and self.suit is not self.proposed else ""
        return told and f"{told} "

    def why_not(self, suit: Suit) -> Refusal | str:
        """For a suit that has no move."""
        try:
            for card in self.view.hands[self.view.mover()] or ():
                if card.suit is suit:
                    RULES.preview(self.view, Move(Verb.GIVE, card))
        except Refusal as refusal:
            return refusal
        return _("You hold no {suit}.", suit=suit_name(suit))

    def detail(self) -> Text:
        news = "".join(f"{each} " for each in self.news())
        return (news, "good"), (self.warning(), "bad bold"), (" ".join(self.advice()), "text")

    # Pictures

    def _places(self, seat: int) -> tuple[Slot, ...]:
        sword = self.view.swords[seat]
        fresh = {
            e.place for move in self.snapshot.recent for e in move.events if isinstance(e, Laid) and e.seat == seat
        }
        glint: range = range(0)
        if self.beat is not None and isinstance(laid := self.newest[0], Laid) and laid.seat == seat:
            glint = range(2 * self.beat + 2) if self.beats() > 1 else range(laid.place, laid.place + 1)
        if self.explaining and self.newest and isinstance(laid := self.newest[0], Laid):
            paid = isinstance(self.newest[-1], Gold)  # for each place that is still empty
            glint = range(laid.place, laid.place + 1) if laid.seat == seat else range(len(sword), len(SWORD) * paid)
        places = [Slot(card.suit, rank_name(card), index in glint, index in fresh) for index, card in enumerate(sword)]
        places += [Slot(SUIT_OF[SWORD[place]], lit=place in glint) for place in range(len(sword), len(SWORD))]
        if (awaited := self._awaited(seat)) is not None:
            card = self.cursor.card if self.cursor and self._lays(seat) else None
            places[awaited] = Slot(places[awaited].suit, rank_name(card) if card else "", lit=True)
        return tuple(places)

    def _awaited(self, seat: int) -> int | None:
        laid = len(self.view.swords[seat])
        return laid if laid < len(SWORD) and self.view.to_move is not None and not self.explaining else None

    def _lays(self, seat: int) -> bool:
        return self.verb is Verb.LAY and seat == self.view.to_move

    def _forge(self, seat: int) -> Forge:
        view = self.view
        return Forge(
            self.names[seat],
            self._places(seat),
            self._awaited(seat),
            view.scores[seat],
            view.hand_sizes[seat],
            view.hands[seat] if seat != self.holder or view.seat is None else None,
            seat == view.to_move,
            self.suit if self._lays(seat) else None,
        )

    def paint_board(self, canvas: Canvas) -> None:
        paint_forges(canvas, [self._forge(seat) for seat in range(len(self.names))])

    def paint_scores(self, canvas: Canvas) -> None:
        paint_fortunes(canvas, self.names, self.view.scores)

    def notes(self) -> dict[Suit, Note]:
        if self.verb is Verb.LAY:
            return {suit: Note(_("to lay")) if suit is self.suit else Note(barred=True) for suit in Suit}
        kept = kept_suits(self.view.swords[self.holder or 0])
        notes = {suit: Note(_("{part} finished", part=part_name(part)), barred=True) for suit, part in kept.items()}
        return notes | ({self.proposed: Note(_("▲ best gift"))} if self.proposed else {})

    def _paint_hand(self, canvas: Canvas) -> None:
        if (holder := self.holder) is None:
            return
        if (hand := self.view.hands[holder]) is None:
            paint_backs(canvas, self.view.hand_sizes[holder])
        else:
            paint_fans(canvas, hand, self.notes(), self.suit)
            if not self.choosing:  # no prompt says whose it is
                name = self.names[holder]
                canvas.write(
                    canvas.width - 1, canvas.height - 1, fit_name(name.signed, 13), f"{name.pen} bold", align="right"
                )

    def columns_wanted(self, height: int) -> int:
        return _LARGE_SUITS[0] if height >= _LARGE_SUITS[1] else super().columns_wanted(height)

    def parts(self, width: int, height: int) -> dict[str, Part]:
        rows, gap = (6, 1) if height >= 36 else (6, 0) if height >= 28 else (4, 0)
        return {
            "board": Part(
                Box(0, 0, width, height - rows - 2 * gap), self.paint_board, (self.verb is Verb.LAY and self.cursor,)
            ),
            "hand": Part(Box(0, height - rows - gap, width, rows), self._paint_hand),
        }
