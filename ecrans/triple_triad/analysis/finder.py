"""Naming a card by a few letters or by its ranks."""

import re
from collections.abc import Sequence

from ecrans.drawing.text import Text
from ecrans.i18n import _, language
from ecrans.triple_triad.names import EDITION_NAMES, card_name, kind_name, ranks_name, stars
from ecrans.widgets.menu import Row
from ecrans.widgets.search_dialog import SearchDialog
from ecrans.widgets.text import Wording
from jeux.spelling import bare, closed_up
from jeux.triple_triad.cards.browsing import Query, find, ranks_typed
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from regles.triple_triad.model import UNSEEN, Card
from regles.triple_triad.options import Edition

Cards = tuple[Card, ...]
_MOST = 40  # rows


def _likeness(entry: Entry, text: str) -> tuple[bool, ...]:
    """Sorts first the ranks typed, then a whole name, the start of a name, and the start of a word."""
    ranks, wanted, names = ranks_typed(text), closed_up(text), list(entry.names.values())
    return (
        not (re.search("[0-9]", text) and ranks and entry.card.ranks[: len(ranks)] == ranks),
        wanted not in map(closed_up, names),
        not closed_up(entry.name(language())).startswith(wanted),
        not any(word.startswith(wanted) for name in names for word in bare(name).split()),
    )


def _row(entry: Entry, edition: Edition) -> Row[Cards]:
    card = entry.card
    facts = (
        ranks_name(card),
        f"{stars(entry.stars):<5}",
        _(EDITION_NAMES[entry.set]) if edition is Edition.FREE else "",
    )
    return Row(card_name(card), (card,), " ".join(filter(None, (*facts, kind_name(card.element or card.type)))))


def cards_like(text: str, edition: Edition) -> list[Row[Cards]]:
    """Four ranks are also a card by themselves, for one that the catalogue lacks."""
    found = find(catalogue().values(), Query(text, None if edition is Edition.FREE else edition), language())
    rows = [_row(entry, edition) for entry in sorted(found, key=lambda entry: _likeness(entry, text))[:_MOST]]
    if len(ranks := ranks_typed(text)) == 4:
        rows.append(Row(_("Any card with these ranks"), (Card(ranks),), ranks_name(Card(ranks))))
    return rows


class CardFinder(SearchDialog[Cards]):
    """Answers with one card, or with a whole deck. `offers` are listed until something is typed."""

    DEFAULT_CLASSES = "-small"  # so that the table stays in sight

    def __init__(
        self,
        title: Wording,
        edition: Edition,
        offers: Sequence[Row[Cards]] = (),
        typed: str = "",
        *,
        needed: bool = False,
    ) -> None:
        """Unless the card is `needed`, it may be left unseen."""

        def rows(text: str) -> list[Row[Cards]]:
            unseen: list[Row[Cards]] = [] if needed else [Row(_("Not seen"), (UNSEEN,))]
            return cards_like(text, edition) if text.strip() else [*offers, *unseen]

        super().__init__(lambda: _("A few letters, or four ranks such as 9628"), rows, title)
        self._field.value, self._field.select_on_focus, self._field.cursor_position = typed, False, len(typed)

    def prompt_text(self) -> Text:
        if self._field.value.strip() and not self.menu.items:
            return _("No card of this format matches. Try its four ranks.")
        return self.menu.hint or _("Ranks go top, right, bottom, left, with A for ten.")
