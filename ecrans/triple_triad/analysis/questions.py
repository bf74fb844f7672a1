"""The questions that set an analysis up, in the order in which the video games show their answers."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from msgspec.structs import replace
from textual.screen import Screen

from ecrans.i18n import _
from ecrans.terminal.app import TerminalApp
from ecrans.triple_triad.analysis.finder import CardFinder, Cards
from ecrans.triple_triad.analysis.forms import ElementsDialog, RulesScreen
from ecrans.triple_triad.analysis.opponents import Opponent, known_opponents
from ecrans.triple_triad.analysis.recording import Recording
from ecrans.triple_triad.collection.owner import owner_name
from ecrans.triple_triad.names import card_name, ranks_name
from ecrans.triple_triad.words import WORDS
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.menu import Row
from jeux.triple_triad.analysis import UNSEEN_HAND, Analysis
from jeux.triple_triad.cards.catalogue import cards_named
from regles.refusal import Refusal
from regles.triple_triad.dealing import SLOTS
from regles.triple_triad.model import HAND, NO_ELEMENTS, SHOWN, UNSEEN
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES
from sauvegardes.profiles import read_roster

_SETTING = "analysis"  # the rules chosen last


class Board(Protocol):
    recording: Recording
    app: TerminalApp
    seen: Cards  # in the opponent's earlier matches

    @property
    def analysis(self) -> Analysis: ...

    def change(self, analysis: Analysis) -> None: ...


async def _answer(board: Board, screen: Screen[Any]) -> Any:
    """None if the screen is left with no answer."""
    if isinstance(screen, CardFinder | ChoiceDialog):
        screen.skips = True
    return await board.app.push_screen_wait(screen)


async def ask_rules(board: Board, options: Options) -> bool:
    """Whether they were chosen."""
    if chosen := await _answer(board, RulesScreen(options)):
        board.app.remember(_SETTING, RULES.write_options(chosen))
        board.change(board.analysis.with_options(chosen))
    return bool(chosen)


def last_rules(board: Board) -> Options:
    with suppress(Refusal):
        return RULES.read_options(board.app.settings[_SETTING])
    return Options()


def _decks() -> list[Row[Cards]]:
    roster = read_roster()
    decks = (
        (owner, deck, cards_named(deck.cards))
        for owner in (*roster.profiles.values(), roster.guests)
        for deck in owner.decks
    )
    return [
        Row(deck.name, tuple(cards), owner_name(owner), ", ".join(map(card_name, cards)))
        for owner, deck, cards in decks
        if len(cards) == HAND
    ]


def seen_before(board: Board) -> list[Row[Cards]]:
    """The opponent's cards from earlier matches, less those that are already in this one."""
    left = (card for card in board.seen if card not in board.analysis.before_swap().hands[1])
    return [Row(card_name(card), (card,), ranks_name(card)) for card in left]


async def ask_opponent(board: Board) -> Opponent | None:
    """Only if some have been named."""

    def rows() -> list[Row[Opponent | bool]]:
        known: list[Row[Opponent | bool]] = [
            Row(each.name, each, " · ".join(WORDS.options(each.options)))
            for each in known_opponents(board.app.settings)
        ]
        return [*known, Row(_("Someone else"), False)]

    if len(rows()) == 1:
        return None
    return await _answer(board, ChoiceDialog(lambda: _("Whom are you playing?"), rows)) or None


async def _ask_card(board: Board, seat: int, slot: int, title: Callable[[], str], *, needed: bool) -> bool:
    """Whether it was answered. A deck fills the whole hand."""
    offers = _decks() if (seat, slot) == (0, 0) and not board.analysis.swap else []
    offers += seen_before(board) if seat else []
    cards: Cards | None = await _answer(board, CardFinder(title, board.analysis.options.edition, offers, needed=needed))
    analysis = board.analysis
    for index, card in enumerate(cards or (), slot):
        analysis = analysis.with_card((seat, index), card)
    board.change(analysis)
    return cards is not None


async def ask_my_hand(board: Board) -> None:
    for slot in SLOTS:

        def title(number: int = slot + 1) -> str:
            return _("Your hand: card {number} of 5", number=number)

        if board.analysis.hands[0][slot] is UNSEEN and not await _ask_card(board, 0, slot, title, needed=True):
            return


async def ask_swap(board: Board) -> None:
    before = board.analysis.before_swap()

    def mine() -> list[Row[int]]:
        hand = enumerate(before.hands[0])
        return [
            Row(_("Not seen") if card is UNSEEN else card_name(card), slot, ranks_name(card)) for slot, card in hand
        ]

    def places() -> list[Row[int]]:
        return [Row(_("Card {number}", number=slot + 1), slot) for slot in SLOTS]

    if (given := await _answer(board, ChoiceDialog(lambda: _("Swap: which card did you give?"), mine))) is None:
        return
    place = (
        board.analysis.swap[1] if board.analysis.swap else next((s for s in SLOTS if before.hands[1][s] is UNSEEN), 0)
    )
    if Rule.ORDER in before.options:
        chosen = await _answer(board, ChoiceDialog(lambda: _("Where is it in their hand?"), places, cursor=place))
        place = place if chosen is None else chosen
    board.change(board.analysis.with_swap((given, place)))
    await _ask_card(board, 0, given, lambda: _("Swap: which card did you get?"), needed=True)


async def ask_their_hand(board: Board) -> None:
    """As many cards as the rules show. Under Order their places matter, so each is asked."""
    options = board.analysis.options
    visible = HAND if Rule.OPEN in options else SHOWN if Rule.THREE_OPEN in options else 0
    for slot in SLOTS:

        def title(number: int = slot + 1) -> str:
            return _("Their hand: card {number}", number=number)

        hand = board.analysis.hands[1]
        wanted = hand[slot] is UNSEEN and HAND - hand.count(UNSEEN) < visible
        if wanted and not await _ask_card(board, 1, slot, title, needed=False):
            return


async def ask_elements(board: Board, round_number: int, cell: int = 0) -> None:
    known = board.analysis.elements[round_number - 1 : round_number] or (NO_ELEMENTS,)
    if elements := await _answer(board, ElementsDialog(known[0], cell)):
        board.change(board.analysis.with_elements(round_number, elements))


async def ask_opener(board: Board) -> None:
    def rows() -> list[Row[int]]:
        return [Row(_("You"), 0), Row(_("Your opponent"), 1)]

    first = await _answer(board, ChoiceDialog(lambda: _("Who plays first?"), rows, cursor=board.analysis.first))
    if first not in (None, board.analysis.first):
        board.change(replace(board.analysis, first=first, position=0))


async def ask_deal(board: Board) -> None:
    """Escape skips a question. Everything can be entered later, on the board."""
    await ask_my_hand(board)
    if Rule.SWAP in board.analysis.options and board.analysis.hands[0] != UNSEEN_HAND:
        await ask_swap(board)
    await ask_their_hand(board)
    if Rule.ELEMENTAL in board.analysis.options:
        await ask_elements(board, 1)
    await ask_opener(board)
