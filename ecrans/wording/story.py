"""A match in words: its log, and how it stands."""

from collections.abc import Sequence
from itertools import groupby

from ecrans.drawing.text import Line, width, wrap
from ecrans.game_api.entry import Games
from ecrans.game_api.words import Names, Words
from ecrans.i18n import N_, _, _n, listed
from ecrans.i18n.names import Name, names_in, names_of
from jeux.match import Change, ChangeKind
from jeux.players import Level
from jeux.profiles.model import Profile
from jeux.record import Summary
from jeux.snapshot import LogEntry, Moved, Resigned, RoundOpened, Snapshot, TakenBack
from regles.rules import Position, ViewT

LEVELS = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal", "level"), Level.EXPERT: N_("expert")}
_SETS = {"ff8": "FFVIII", "ff14": "FFXIV"}
_CHANGES = {
    ChangeKind.LAST_ROUND: N_("It is agreed that this round is the last."),
    ChangeKind.HANDS_OPENED: N_("The hands are now open: everyone sees them."),
    ChangeKind.HANDS_HIDDEN: N_("The hands are hidden again."),
    ChangeKind.STAND_IN: N_("The computer now plays for {name}."),
    ChangeKind.BACK: N_("{name} is back at the table."),
}


def standings(names: Sequence[str], scores: Sequence[int]) -> str:
    return " · ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def verdict(position: Position, names: Sequence[str]) -> str:
    if position.to_move is not None:
        return _("{name} is to play.", name=names[position.to_move])
    winners = [names[seat] for seat in position.winners]
    if not winners:
        return _("Round {number} is over.", number=position.round)
    if position.resigned is not None:
        return _("{loser} resigns: {name} wins the match.", loser=names[position.resigned], name=listed(winners))
    if len(winners) == 1:
        return _("{name} wins the match!", name=winners[0])
    return _("It is a draw!") if len(winners) == len(names) else _("{names} share the win!", names=listed(winners))


def told(words: Words, entry: LogEntry, names: Names) -> str:
    match entry:
        case RoundOpened(round=1):
            return _("The match begins: {name} opens.", name=names[entry.opener])
        case RoundOpened():
            return _("Round {number}: {name} opens.", number=entry.round, name=names[entry.opener])
        case Change():
            return _(_CHANGES[entry.kind], name=names[entry.seat])
        case Resigned():
            return _("{name} resigns.", name=names[entry.seat])
        case TakenBack(by=int(by)) if by == entry.seat:
            return _("{name} takes back their own move.", name=names[by])
        case TakenBack(by=int(by)):
            return _("{name} takes back {other}'s move.", name=names[by], other=names[entry.seat])
        case TakenBack():
            return _("A move by {name} was taken back.", name=names[entry.seat])
    return " ".join(words.tell(entry.events, names))


def log_lines(words: Words, entry: LogEntry, names: Sequence[Name], room: int) -> list[Line]:
    text = told(words, entry, names)
    if not isinstance(entry, Moved):
        return list(wrap(text, room, "bad" if isinstance(entry, TakenBack) else "accent bold"))
    first, *rest = wrap(text, room - 2)
    return [
        ((f"{names[entry.seat].sign} ", names[entry.seat].pen), *first),
        *((("  ", "text"), *line) for line in rest),
    ]


def last_step(words: Words, snapshot: Snapshot[ViewT]) -> str:
    """The latest deal or move."""
    return told(
        words,
        next(each for each in reversed(snapshot.log) if not isinstance(each, TakenBack | Change)),
        names_of(snapshot.players),
    )


def recap(words: Words, snapshot: Snapshot[ViewT], room: int, rows: int) -> str:
    """What happened since the mover's last turn: as many whole turns as fit, or else the last move."""
    turns = [[move.events for move in moves] for _seat, moves in groupby(snapshot.recent, key=lambda move: move.seat)]
    text, names = "", names_of(snapshot.players)
    for moves in reversed(turns):
        longer = " ".join((*words.tell_turn(moves, names), text)).strip()
        if width(longer) > room and len(wrap(longer, room)) > rows:
            break
        text = longer
    return text or last_step(words, snapshot)


def stage(summary: Summary) -> str:
    """How far a saved match has gone, or who won it."""
    if summary.analysed:
        return _("analysis")
    if not summary.over:
        return _("round {number}", number=summary.round)
    if len(summary.winners) == len(summary.players):
        return _("finished in a draw")
    winners = listed(names_in(summary)[seat] for seat in summary.winners)
    return "★ " + _n("{names} won", "{names} won", len(summary.winners), names=winners)


def results_told(games: Games, person: Profile) -> str:
    played = ((game.title, person.results[name]) for name, game in games.items() if name in person.results)
    wins = [
        _n(
            "{count} win in {played} at {game}",
            "{count} wins in {played} at {game}",
            tally.won,
            played=sum(tally),
            game=title,
        )
        for title, tally in played
    ]
    cups = [_n("{count} cup", "{count} cups", len(person.cups))] if person.cups else []
    cups += [_("the crown of the {set} summit", set=_SETS.get(each, each)) for each in person.trophies]
    return _("{place}: {reason}", place=person.name, reason=", ".join((*cups, *wins)) or _("no match yet")) + "."
