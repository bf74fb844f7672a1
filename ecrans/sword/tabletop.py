"""The Sword table: one Enter lays, then a suit is chosen and given."""

from ecrans.language import _, _n, listed
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Line, Text, fit, width
from ecrans.refusals import why_not
from ecrans.sword.blade import HOLLOWS, Place, Shape, sword_picture
from ecrans.sword.names import SIGNS, card_name, part_name, suit_name, the_part
from ecrans.sword.stacks import paint_backs, paint_stacks
from ecrans.sword.words import WORDS
from ecrans.table.tabletop import Scene, Tabletop
from ecrans.ui.keys import Key, arrows, key
from regles.sword.model import SUIT_OF, SWORD, Drew, Gave, Gold, Laid, Move, Suit, Verb, View, kept_suits, next_suit
from regles.sword.rules import RULES
from regles.sword.turn import next_player

_LABELS = 8  # columns for the names of the parts


class SwordTabletop(Tabletop[View, Move]):
    def show(self, scene: Scene[View]) -> None:
        super().show(scene)
        legal = RULES.legal(self.view) if scene.active else []
        self._moves = {move.card.suit: move for move in reversed(legal) if move.card}
        self._move = next((move for move in legal if not self._helps(move)), legal[0] if legal else None)

    def _helps(self, move: Move | None) -> bool:
        """Whether this is a gift of the very suit that the next player needs."""
        awaited = next_suit(self.view.swords[next_player(self.view.swords, self.view.mover())])
        return bool(move and move.card and move.verb is Verb.GIVE and move.card.suit is awaited)

    def point_at(self, move: Move) -> None:
        self._move = move

    def beats(self) -> int:
        """A card glints as it is laid; a finished sword does from the grip to the point."""
        finished = any(isinstance(event, Gold) for event in self.newest)
        return len(SWORD) // 2 + 1 if finished else int(any(isinstance(event, Laid) for event in self.newest))

    # Choosing

    @property
    def _suit(self) -> Suit | None:
        return self._move.card.suit if self._move and self._move.card else None

    @property
    def _verb(self) -> Verb | None:
        return self._move.verb if self._move else None

    def _step(self, right: int, _down: int) -> None:
        if self._suit:
            suits = [suit for suit in Suit if suit in self._moves]
            self._move = self._moves[suits[(suits.index(self._suit) + right) % len(suits)]]

    def _click(self, suit: Suit) -> None:
        """The first click chooses, and the second plays."""
        held = [card for card in self.view.hands[self.view.mover()] or () if card.suit is suit]
        if suit is self._suit:
            self.table.play(self._move)
        elif suit in self._moves:
            self._move = self._moves[suit]
        elif not held:
            self.table.refuse(_("You hold no {suit}.", suit=suit_name(suit)))
        elif reason := why_not(lambda: RULES.preview(self.view, Move(Verb.GIVE, held[0]))):
            self.table.refuse(reason)

    def choosing_keys(self) -> list[Key]:
        verb = _("Lay") if self._verb is Verb.LAY else _("Give") if self._verb is Verb.GIVE else _("Pass")
        return [
            arrows("left right", _("Suit") if len(self._moves) > 1 else "", self._step),
            key("enter", verb, lambda: self.table.play(self._move)),
        ]

    # Words

    def status(self, room: int) -> str:
        round_ = _("Round {number} of {count}", number=self.view.round, count=self.view.options.rounds)
        return f"{round_} · {_('Pile {count}', count=self.view.pile_size)}"

    def instruction(self) -> str:
        seat = self.view.mover()
        if self._verb is Verb.LAY and self._suit:
            part = the_part(SWORD[len(self.view.swords[seat])])
            return _("lay your {suit} on {part}.", suit=suit_name(self._suit), part=part)
        if self._verb is Verb.GIVE:
            return _("give a card to {other}.", other=self.scene.names[next_player(self.view.swords, seat)])
        return _("you have nothing to give, so pass.")

    def _news(self) -> list[str]:
        """The cards that came since the player last ended a turn."""
        seat, news = self.view.seat, []
        for event in reversed(self.view.history):
            if isinstance(event, Gave) and event.card and event.to == seat:
                news.append(_("{name} gave you {card}.", name=self.scene.names[event.seat], card=card_name(event.card)))
            elif getattr(event, "seat", None) == seat:
                if isinstance(event, Drew) and event.card:
                    news.append(_("You drew {card}.", card=card_name(event.card)))
                break
        return news[::-1]

    def _advice(self) -> list[str]:
        view, seat = self.view, self.view.mover()
        sword = view.swords[seat]
        if self._move and self._verb is Verb.LAY:
            gold = [event.coins for event in RULES.preview(view, self._move) if isinstance(event, Gold)]
            return [_("This finishes your sword, for {gold}!", gold=WORDS.amount(coins)) for coins in gold]
        told = []
        if not view.history:
            told.append(_("The opener lays no card."))
        elif view.may_lay and (wanted := next_suit(sword)):
            told.append(_("You have no {suit} to lay.", suit=suit_name(wanted)))
        other = next_player(view.swords, seat)
        if self._verb is Verb.PASS and (kept := kept_suits(sword)):
            told.append(_("You may no longer give {suits}.", suits=listed(SIGNS[suit] for suit in kept)))
        elif awaited := next_suit(view.swords[other]):
            facts = {"name": self.scene.names[other], "suit": suit_name(awaited)}
            helps = self._helps(self._move)
            told.append(_("A {suit} would help {name}!", **facts) if helps else _("{name} needs a {suit}.", **facts))
        return told

    def detail(self) -> Text:
        return ("".join(f"{news} " for news in self._news()), "good"), (" ".join(self._advice()), "text")

    # Pictures

    def _places(self, seat: int) -> tuple[Place, ...]:
        sword = self.view.swords[seat]
        fresh = {e.place for events in self.scene.recent for e in events if isinstance(e, Laid) and e.seat == seat}
        glint: range = range(0)
        if self.beat is not None and isinstance(laid := self.newest[0], Laid) and laid.seat == seat:
            glint = range(2 * self.beat + 2) if self.beats() > 1 else range(laid.place, laid.place + 1)
        places = [
            Place(card_name(card) + "•" * (index in fresh), card.suit, "chosen" if index in glint else None)
            for index, card in enumerate(sword)
        ]
        places += [Place(SIGNS[SUIT_OF[part]], SUIT_OF[part], HOLLOWS[index % 2]) for index, part in enumerate(SWORD)][
            len(sword) :
        ]
        if self._move and self._move.card and self._verb is Verb.LAY and seat == self.view.to_move:
            places[len(sword)] = Place(card_name(self._move.card), self._move.card.suit, "chosen")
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
        for seat, name in enumerate(self.scene.names):
            middle = left + seat * columns + columns // 2
            cloth.blit(middle - shape.arm, top, sword_picture(self._places(seat), shape))
            turn = "▶ " * (seat == self.view.to_move)
            plates.write(
                middle, 0, ((turn, "accent"), (fit(name, columns - 1 - len(turn)), f"seat{seat} bold")), align="centre"
            )
            plates.write(middle, 1, self._holdings(seat, columns - 2), align="centre")

    def _reasons(self) -> dict[Suit, str]:
        """Why each dimmed suit may not be chosen."""
        if self._verb is Verb.LAY:
            return {suit: _("lay first") for suit in Suit if suit is not self._suit}
        kept = kept_suits(self.view.swords[self.holder or 0])
        return {suit: _("{part} finished", part=part_name(part)) for suit, part in kept.items()}

    def paint(self, canvas: Canvas) -> None:
        rows, gap = (6, 1) if canvas.height >= 36 else (4, 0)
        self.paint_board(canvas.area(0, 0, height=canvas.height - rows - 2 * gap))
        if (holder := self.holder) is None:
            return
        below, hand = canvas.area(0, canvas.height - rows - gap, height=rows), self.view.hands[holder]
        if hand is None:
            paint_backs(below, self.view.hand_sizes[holder])
        else:
            paint_stacks(below, hand, self._reasons(), self._suit, self._click if self.scene.active else None)


TABLETOP = SwordTabletop
