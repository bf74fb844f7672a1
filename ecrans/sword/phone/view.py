"""What a phone shows of Sword: the three swords, and a hand as four stacks."""

from ecrans.game_api.phone_view import Button, Choice, Drawing, PhoneView, Piece, Place, Row, Scene, label, moved, shape
from ecrans.i18n import _, _n
from ecrans.i18n.names import names_of
from ecrans.sword.names import card_name, suit_name
from ecrans.sword.phone.pictures import SWORD_HEIGHT, laid_card, stack_drawing, sword_shapes
from ecrans.sword.table import SwordTable
from ecrans.sword.words import WORDS
from ecrans.wording.refusals import as_sentence
from jeux.snapshot import Snapshot
from regles.refusal import Refusal
from regles.sword.model import PLAYERS, Laid, Move, Suit, Verb, View
from regles.sword.turn import next_player

_COLUMN, _MARGIN, _NAME = 116, 10, 24


def _middle(seat: int) -> float:
    return _COLUMN * (seat + 0.5)


def _board(table: SwordTable) -> Drawing:
    view, shapes = table.view, []
    laid = [event for move in table.snapshot.recent for event in move.events if isinstance(event, Laid)]
    for seat, name in enumerate(table.names):
        fresh = [event.place for event in laid if event.seat == seat]
        shapes.append(
            moved(_middle(seat), 0, *sword_shapes(view.swords[seat], fresh, building=view.to_move is not None))
        )
        called = _("You · {name}", name=name) if seat == view.seat else name
        shapes.append(label(called, _middle(seat), SWORD_HEIGHT + _NAME / 2 + 2, 15, name.paper, _COLUMN - _MARGIN))
    return Drawing((0, -_MARGIN, PLAYERS * _COLUMN, SWORD_HEIGHT + _NAME + 2 * _MARGIN), shapes)


def _piece(table: SwordTable, suit: Suit) -> Piece:
    cards = tuple(card for card in table.view.hands[table.view.seat or 0] or () if card.suit is suit)
    note = table.notes().get(suit) if table.choosing and cards else None
    named = " ".join(map(card_name, cards)) or _("You hold no {suit}.", suit=suit_name(suit))
    why = table.why_not(suit) if table.choosing and suit not in table.moves else named
    text = as_sentence(why, [WORDS]) if isinstance(why, Refusal) else why
    return Piece(suit.value, named, [stack_drawing(suit, cards, note.text if note else "")], text, suit in table.moves)


def _choice(table: SwordTable, move: Move) -> Choice:
    """Its place is the sword of whoever gets the card."""
    assert move.card
    view, seat = table.view, table.view.mover()
    table.point_at(move)
    if move.verb is Verb.LAY:
        preview = [moved(_middle(seat), 0, laid_card(len(view.swords[seat]), move.card, "white", "chosen"))]
        button, text = _("Lay {card}", card=card_name(move.card)), " ".join(table.advice())
        return Choice(str(move), move.card.suit.value, text, "sword", button, preview=preview)
    button = _("Give {card} to {name}", card=card_name(move.card), name=table.names[next_player(view.swords, seat)])
    return Choice(str(move), move.card.suit.value, table.warning() + " ".join(table.advice()), "sword", button)


def _place(table: SwordTable) -> Place:
    mover = table.view.mover()
    seat = mover if table.verb is Verb.LAY else next_player(table.view.swords, mover)
    outline = shape(
        "rect", x=_COLUMN * seat + 2, y=-6, width=_COLUMN - 4, height=SWORD_HEIGHT + _NAME + 10, rx=14, fill_opacity=0.3
    )
    return Place("sword", table.names[seat], outline, (_middle(seat), SWORD_HEIGHT / 2))


class SwordPhoneView(PhoneView[View, Move]):
    def scene(self, snapshot: Snapshot[View], *, by_eye: bool) -> Scene:
        table = SwordTable(snapshot)
        if table.verb is Verb.GIVE:
            table.point_at(Move(Verb.GIVE))  # no suit is chosen yet
        return Scene(
            board=_board(table),
            hand=[] if snapshot.view.seat is None else [_piece(table, suit) for suit in Suit],
            coins=True,
            status=table.status(200),
            notes=[_n("{count} card", "{count} cards", count) for count in snapshot.view.hand_sizes],
            instruction=table.instruction() if table.choosing else "",
            detail=" ".join(table.advice()) if table.choosing else "",
            chosen=table.suit.value if table.suit else "",
            places=[_place(table)] if table.moves else [],
            buttons=[Button(str(table.cursor), _("Pass"))] if table.verb is Verb.PASS else [],
            has_buttons=True,
            choices=[_choice(table, move) for move in table.moves.values()],  # last, since it moves the cursor
        )

    def sheets(self, snapshot: Snapshot[View]) -> dict[str, str]:
        return {"hands": _("Everyone's hands")} if snapshot.view.options.open_hands else {}

    def sheet(self, snapshot: Snapshot[View], name: str) -> list[Row]:
        rows: list[Row] = []
        for player, hand in zip(names_of(snapshot.players), snapshot.view.hands, strict=True):
            stacks = (tuple(card for card in hand or () if card.suit is suit) for suit in Suit)
            rows += [player, [stack_drawing(suit, cards, "") for suit, cards in zip(Suit, stacks, strict=True)]]
        return rows

    def taps(self, move: Move) -> tuple[str, str]:
        return (move.card.suit.value, "sword") if move.card else ("", "")


PHONE_VIEW = SwordPhoneView()
