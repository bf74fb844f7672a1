"""A profile's collection on the profiles screen."""

from collections.abc import Sequence
from functools import partial

from textual.screen import Screen

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, Text
from ecrans.game_api.cards import Pack, ProfileAction, ProfileCards
from ecrans.i18n import _, language
from ecrans.triple_triad.album.screen import AlbumScreen
from ecrans.triple_triad.card import HEIGHT, WIDTH, card_picture
from ecrans.triple_triad.collection.claim import ClaimScreen
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.collection.reveal import Fate, RevealScreen
from ecrans.triple_triad.collection.spread import face_named, largest_card, paint_spread
from ecrans.triple_triad.exchange.swap import SwapScreen
from ecrans.triple_triad.exchange.trade_in import TradeInScreen
from ecrans.triple_triad.names import EDITION_NAMES
from jeux.match import Match
from jeux.profiles.model import Profile
from jeux.profiles.seats import match_key
from jeux.triple_triad.cards.catalogue import SETS, cards_of, catalogue
from jeux.triple_triad.collection.owning import collection_of, just_won
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.tour.challenge import rival_of
from regles.triple_triad.model import HAND
from sauvegardes.profiles import read_roster


def _progress(label: str, owned: int, total: int, room: int) -> Line:
    length = room - 18
    done = -(-length * owned // total)
    figure = f"{owned}/{total}"
    return (f"  {label:<7}", "text"), ("█" * done, "good"), ("░" * (length - done), "line"), (f"{figure:>9}", "text")


def _newest(profile: Profile, columns: int) -> list[str]:
    return just_won(profile)[: min(columns // (WIDTH + 1), HAND)]


class TripleTriadCards(ProfileCards):
    topic = "collection"

    def lines(self, profile: Profile, room: int) -> list[Text]:
        lines: list[Text] = [((_("Collection"), "accent bold"),)]
        for each in SETS:
            lines.append(
                _progress(_(EDITION_NAMES[each]), len(collection_of(profile, each)), len(cards_of(each)), room)
            )
        return lines

    def actions(self, profile: Profile) -> list[ProfileAction]:
        others = [each for each in read_roster().collectors if each.id != profile.id]
        return [
            *(
                ProfileAction(_("Pick your cards"), partial(ClaimScreen, profile, each), each.name)
                for each in profile.claims
            ),
            ProfileAction(_("Album"), partial(AlbumScreen, profile)),
            ProfileAction(_("Decks"), partial(DecksScreen, Owner(profile))),
            *([ProfileAction(_("Swap or give cards"), partial(SwapScreen, profile, others))] if others else []),
            ProfileAction(_("Trade duplicates in"), partial(TradeInScreen, profile)),
        ]

    def cards_won(self, profile: Profile, match_key: str) -> ClaimScreen | RevealScreen:
        if claim := profile.claim(match_key):
            return ClaimScreen(profile, claim)
        receipt = profile.receipt(match_key)
        return RevealScreen(profile, receipt.won if receipt else ())

    def cards_moved(self, profile: Profile, match: Match) -> list[Screen[None]]:
        receipt, rival = profile.receipt(match_key(match)), rival_of(match)
        moved = ((receipt.lost, Fate.LOST), (receipt.back, Fate.BACK)) if receipt else ()
        return [RevealScreen(profile, cards, fate, rival) for cards, fate in moved if cards]

    def packs(self) -> list[Pack]:
        return [
            Pack(_("{card} pack", card=catalogue()[cover].name(language())), cover, cards)
            for cover, cards in PACKS.items()
        ]

    def paint_cards(self, cards: Sequence[str], canvas: Canvas) -> None:
        down = -(-len(cards) // ((canvas.width + 1) // (WIDTH + 1)))
        across = -(-len(cards) // down)
        columns, rows = largest_card((canvas.width + 1) // across - 1, max(canvas.height // down, HEIGHT))
        pitch = min(rows + 1, canvas.height // down)
        grid = canvas.centred(across * (columns + 1) - 1, (down - 1) * pitch + rows)
        for index, card in enumerate(cards):
            y, x = divmod(index, across)
            grid.blit(x * (columns + 1), y * pitch, card_picture(face_named(card), columns, rows))

    def picture_rows(self, profile: Profile, columns: int, rows: int) -> int:
        newest = _newest(profile, columns)
        return 1 + largest_card(columns // len(newest) - 1, rows // 3)[1] if newest else 0

    def paint(self, profile: Profile, canvas: Canvas) -> None:
        if newest := _newest(profile, canvas.width):
            columns, rows = largest_card(canvas.width // len(newest) - 1, canvas.height - 1)
            canvas.put(0, 0, _("Just won"), "accent bold")
            spread = canvas.area(0, 1, (columns + 1) * len(newest), rows)
            paint_spread(spread, [face_named(card) for card in newest], len(newest))


PROFILE_CARDS = TripleTriadCards()
