"""The Sword table: three swords, and a hand as four stacks. Its cursor is a move."""

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.text import Line, Text, fit, width
from ecrans.i18n import _, _n, listed
from ecrans.sword.blade import HOLLOWS, Place, Shape, sword_picture
from ecrans.sword.names import SIGNS, card_name, part_name, suit_name, the_part
from ecrans.sword.stacks import paint_backs, paint_stacks
from ecrans.sword.words import WORDS
from ecrans.table import Part, Table
from regles.sword.model import SUIT_OF, SWORD, Drew, Gave, Gold, Laid, Move, Suit, Verb, View, kept_suits, next_suit
from regles.sword.rules import RULES
from regles.sword.turn import next_player

_LABELS = 8  # columns for the names of the parts


class SwordTable(Table[View, Move, Move | None]):
    def first_cursor(self) -> Move | None:
        legal: tuple[Move, ...] = self.snapshot.legal
        return next((move for move in legal if not self._helps(move)), legal[0] if legal else None)

    @property
    def moves(self) -> dict[Suit, Move]:
        """A legal move for each suit that has one, since ranks never matter."""
        return {move.card.suit: move for move in reversed(self.snapshot.legal) if move.card}

    def _helps(self, move: Move | None) -> bool:
        """Whether this is a gift of the very suit that the next player needs."""
        awaited = next_suit(self.view.swords[next_player(self.view.swords, self.view.mover())])
        return bool(move and move.card and move.verb is Verb.GIVE and move.card.suit is awaited)

    def point_at(self, move: Move) -> None:
        self.cursor = move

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

    def _news(self) -> list[str]:
        """The cards that came since the player last ended a turn."""
        seat, news = self.view.seat, []
        for event in reversed(self.view.history):
            if isinstance(event, Gave) and event.card and event.to == seat:
                news.append(_("{name} gave you {card}.", name=self.names[event.seat], card=card_name(event.card)))
            elif getattr(event, "seat", None) == seat:
                if isinstance(event, Drew) and event.card:
                    news.append(_("You drew {card}.", card=card_name(event.card)))
                break
        return news[::-1]

    def _advice(self) -> list[str]:
        view, seat = self.view, self.view.mover()
        sword = view.swords[seat]
        if self.cursor and self.verb is Verb.LAY:
            gold = [event.coins for event in RULES.preview(view, self.cursor) if isinstance(event, Gold)]
            return [_("This finishes your sword, for {gold}!", gold=WORDS.amount(coins)) for coins in gold]
        told = []
        if not view.history:
            told.append(_("The opener lays no card."))
        elif view.may_lay and (wanted := next_suit(sword)):
            told.append(_("You have no {suit} to lay.", suit=suit_name(wanted)))
        other = next_player(view.swords, seat)
        if self.verb is Verb.PASS and (kept := kept_suits(sword)):
            told.append(_("You may no longer give {suits}.", suits=listed(SIGNS[suit] for suit in kept)))
        elif awaited := next_suit(view.swords[other]):
            facts = {"name": self.names[other], "suit": suit_name(awaited)}
            helps = self._helps(self.cursor)
            told.append(_("A {suit} would help {name}!", **facts) if helps else _("{name} needs a {suit}.", **facts))
        return told

    def detail(self) -> Text:
        return ("".join(f"{news} " for news in self._news()), "good"), (" ".join(self._advice()), "text")

    # Pictures

    def _places(self, seat: int) -> tuple[Place, ...]:
        sword = self.view.swords[seat]
        fresh = {
            e.place for move in self.snapshot.recent for e in move.events if isinstance(e, Laid) and e.seat == seat
        }
        glint: range = range(0)
        if self.beat is not None and isinstance(laid := self.newest[0], Laid) and laid.seat == seat:
            glint = range(2 * self.beat + 2) if self.beats() > 1 else range(laid.place, laid.place + 1)
        places = [
            Place(
                f"{card_name(card)}•" if index in fresh else card_name(card),
                card.suit,
                "chosen" if index in glint else None,
            )
            for index, card in enumerate(sword)
        ]
        places += [Place(SIGNS[SUIT_OF[part]], SUIT_OF[part], HOLLOWS[index % 2]) for index, part in enumerate(SWORD)][
            len(sword) :
        ]
        if self.cursor and self.cursor.card and self.verb is Verb.LAY and seat == self.view.to_move:
            places[len(sword)] = Place(card_name(self.cursor.card), self.cursor.card.suit, "chosen")
        elif len(sword) < len(SWORD) and self.view.to_move is not None:
            places[len(sword)] = places[len(sword)]._replace(paper="ghost")
        return tuple(places)

    def _holdings(self, seat: int, room: int) -> Line:
        hand, gold = self.view.hands[seat], (_("{count} gold", count=self.view.scores[seat]), "accent bold")
        cards = _n("{count} card", "{count} cards", self.view.hand_sizes[seat])
        if hand is not None and (seat != self.holder or self.view.seat is None):
            cards = " ".join(f"{sum(card.suit is suit for card in hand)}{SIGNS[suit]}" for suit in Suit)
        return next(
            line
            for line in ((gold, (f" · {cards}", "dim")), (gold, (f" {cards}", "dim")), (gold,), ())
            if width(line) <= room
        )

    def paint_board(self, canvas: Canvas) -> None:
        labels = _LABELS if canvas.width >= 60 else 0
        cloth, plates = canvas.area(0, 0, height=canvas.height - 2).fill("felt"), canvas.area(0, canvas.height - 2)
        plates.fill("panel")
        columns = min((canvas.width - labels) // 3, 56)
        shape = Shape.within(columns, cloth.height)
        left = (canvas.width - labels - 3 * columns) // 2 + labels
        top = (cloth.height - shape.size[1] + 1) // 2
        for part, (_x, y, _columns, rows) in dict(zip(SWORD, shape.boxes(), strict=True)).items() if labels else ():
            cloth.put(left - labels + 1, top + y + (rows - 1) // 2 + (part is SWORD[-1]), part_name(part), "chalk")
        for seat, name in enumerate(self.names):
            middle = left + seat * columns + columns // 2
            cloth.blit(middle - shape.arm, top, sword_picture(self._places(seat), shape))
            if self.verb is Verb.LAY and seat == self.view.to_move:
                cloth.area(middle - shape.arm, top, *shape.size).clickable(self.suit)
            turn = "▶ " if seat == self.view.to_move else ""
            plates.write(
                middle, 0, ((turn, "accent"), (fit(name, columns - 1 - len(turn)), f"seat{seat} bold")), align="centre"
            )
            plates.write(middle, 1, self._holdings(seat, columns - 2), align="centre")

    def _reasons(self) -> dict[Suit, str]:
        """Why each dimmed suit may not be chosen."""
        if self.verb is Verb.LAY:
            return {suit: _("lay first") for suit in Suit if suit is not self.suit}
        kept = kept_suits(self.view.swords[self.holder or 0])
        return {suit: _("{part} finished", part=part_name(part)) for suit, part in kept.items()}

    def _paint_hand(self, canvas: Canvas) -> None:
        if (holder := self.holder) is None:
            return
        if (hand := self.view.hands[holder]) is None:
            paint_backs(canvas, self.view.hand_sizes[holder])
        else:
            paint_stacks(canvas, hand, self._reasons(), self.suit)

    def parts(self, width: int, height: int) -> dict[str, Part]:
        rows, gap = (6, 1) if height >= 36 else (4, 0)
        return {
            "board": Part(Box(0, 0, width, height - rows - 2 * gap), self.paint_board),
            "hand": Part(Box(0, height - rows - gap, width, rows), self._paint_hand),
        }
