"""A profile in words: its results, and how far its collection has come."""

from ecrans.games import BILLINGS
from ecrans.language import N_, _, _n
from ecrans.paint.text import Line, Text, fit, width
from ecrans.setup.choices import KINDS
from ecrans.triple_triad.names import EDITION_NAMES
from jeux.profiles.model import Profile, Results, Tally
from jeux.triple_triad.cards.catalogue import SETS, cards_of
from jeux.triple_triad.collection.owning import MILESTONES, collection_of, reward_stars

_FIGURE = 7  # columns


def _columns(label: str, figures: tuple[object, ...], room: int, pen: str) -> Line:
    label = fit(label, room - _FIGURE * len(figures))
    cells = "".join(f"{figure:>{_FIGURE}}" for figure in figures)
    return ((label + " " * (room - width(label) - width(cells)) + cells, pen),)


def _results(title: str, results: Results, room: int, pen: str) -> list[Line]:
    heading = _columns(title, (_("Won"), _("Drawn"), _(N_("Lost", "matches"))), room, pen)
    games = ((billing.title, results[game]) for game, billing in BILLINGS.items() if game in results)
    return [heading, *(_columns(f"  {title}", tuple(tally), room, "text") for title, tally in games)]


def _progress(label: str, owned: int, total: int, room: int) -> Line:
    length = room - 18
    done = -(-length * owned // total)
    figure = f"{owned}/{total}"
    return (f"  {label:<7}", "text"), ("█" * done, "good"), ("░" * (length - done), "line"), (f"{figure:>9}", "text")


def _collection(profile: Profile, room: int) -> list[Text]:
    lines: list[Text] = [((_("Collection"), "accent bold"),)]
    for each in SETS:
        lines.append(_progress(_(EDITION_NAMES[each]), len(collection_of(profile, each)), len(cards_of(each)), room))
    count = len(collection_of(profile))
    told = _("Wins bring cards of up to {stars}.", stars="★" * reward_stars(profile.cards))
    if missing := next((milestone - count for milestone in MILESTONES if milestone > count), 0):
        told += " " + _n("{count} more card adds a star.", "{count} more cards add a star.", missing)
    return [*lines, ((told, "dim"),)]


def profile_sheet(profile: Profile, room: int) -> list[Text]:
    lines: list[Text] = [
        *_results(_("Results"), dict.fromkeys(BILLINGS, Tally()) | profile.results, room, "accent bold")
    ]
    lines += ["", *_collection(profile, room)]
    computers = {f"computer:{level}": _(name) for level, name in KINDS.items()}
    for who, opponent in profile.opponents.items():
        title = _("Against {name}", name=computers.get(who, opponent.name))
        lines += ["", *_results(title, opponent.results, room, "accent")]
    return lines
