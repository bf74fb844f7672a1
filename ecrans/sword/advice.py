"""What a move would mean, as the table, the phones and the line mode all tell it. Empty when it means nothing."""

from ecrans.game_api.words import Names
from ecrans.i18n import _
from ecrans.sword.names import suit_name
from ecrans.sword.words import WORDS
from jeux.sword.computer.gifts import needed_suits
from regles.sword.model import Gold, Move, Suit, View, next_suit
from regles.sword.turn import next_player, preview


def needed(view: View) -> set[Suit]:
    """The suits of which the mover has no card to spare."""
    return needed_suits(view.hands[view.mover()] or (), view.swords[view.mover()])


def finishes(view: View, lay: Move) -> str:
    gold = (WORDS.amount(event.coins) for event in preview(view, lay) if isinstance(event, Gold))
    return "".join(_("This finishes your sword, for {gold}!", gold=coins) for coins in gold)


def still_needed(view: View, gift: Suit | None) -> str:
    return _("Your sword still needs this {suit}!", suit=suit_name(gift)) if gift in needed(view) and gift else ""


def would_help(view: View, gift: Suit | None, names: Names) -> str:
    other = next_player(view.swords, view.mover())
    helps = gift is next_suit(view.swords[other])
    return _("A {suit} would help {name}!", suit=suit_name(gift), name=names[other]) if gift and helps else ""
