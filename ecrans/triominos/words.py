"""Triominos' events in sentences."""

from collections.abc import Sequence
from enum import Enum

from ecrans.drawing.text import Sum
from ecrans.game_api.words import Names, Words
from ecrans.i18n import N_, _, _n, signed
from ecrans.triominos.ending import defeat, under_target
from ecrans.triominos.flaws import flaw_told, remedy_told
from ecrans.triominos.puzzle_words import idea_told
from ecrans.triominos.refusals import AT_TABLE, REASONS
from ecrans.triominos.to_you import TO_YOU
from jeux.thinking import Regret
from regles.rules import Event, Events
from regles.triominos.board import Tile, box
from regles.triominos.model import (
    Award,
    Blocked,
    Bridge,
    Collected,
    Drew,
    Hand,
    Hexagons,
    Laid,
    Opened,
    OwnHand,
    Passed,
    Scored,
    TargetReached,
    View,
    WentOut,
    total,
)
from regles.triominos.options import Draw, Edition, Options
from regles.triominos.turn import legal, preview

EDITION_NAMES = {Edition.CLASSIC: N_("Classic"), Edition.BOXED: N_("Boxed"), Edition.JUNIOR: N_("Junior")}
DRAW_NAMES = {Draw.WHEN_STUCK: N_("Only when stuck"), Draw.FREELY: N_("Freely")}


def bonus_name(event: Event) -> str:
    """Empty for an event that is no bonus on a tile."""
    match event:
        case Opened(points=points) if points:
            return _("opening")
        case Bridge():
            return _("bridge")
        case Hexagons(centres=centres):
            return _n("hexagon", "{count} hexagons", len(centres))
        case WentOut():
            return _("last tile")
    return ""


def tile_points(events: Events) -> int:
    return sum(event.points for event in events if isinstance(event, Scored) and not isinstance(event, Award))


def spelled_out(events: Events) -> str:
    """The points of a tile laid: "3+5+5 + 50 (hexagon) = 63 points"."""
    laid = events[0]
    assert isinstance(laid, Laid)
    bonuses = [
        f"{each.points} ({bonus_name(each)})" for each in events if isinstance(each, Scored) and bonus_name(each)
    ]
    points = WORDS.amount(tile_points(events))
    if not (laid.summed or bonuses):
        return points
    tile = "+".join(map(str, sorted(laid.digits))) if laid.summed else str(laid.points)
    return f"{' + '.join((tile, *bonuses))} = {points}"


def _tiles(hand: Hand) -> str:
    return " ".join(map(str, hand))


def _sentence(event: Event, events: Events, names: Names) -> str:
    match event:
        case Laid(seat=seat, digits=digits):
            facts = {"name": names[seat], "tile": Tile.of(digits), "sum": spelled_out(events)}
            if not isinstance(opened := events[1 % len(events)], Opened):
                return _("{name} lays {tile}: {sum}.", **facts)
            if opened.by_lot:
                return _("{name}, drawn by lot, opens with {tile}: {sum}.", **facts)
            if opened.points:
                return _("{name} opens with the highest triple, {tile}: {sum}.", **facts)
            return _("Nobody holds a triple, so {name} opens with the best tile, {tile}: {sum}.", **facts)
        case Drew(seat=seat, points=0, tile=None):
            return _("{name} draws a tile.", name=names[seat])
        case Drew(seat=seat, points=0, tile=tile):
            return _("{name} draws {tile}.", name=names[seat], tile=tile)
        case Drew(seat=seat, points=points, tile=None):
            return _("{name} draws a tile: {points}.", name=names[seat], points=signed(points))
        case Drew(seat=seat, points=points, tile=tile):
            return _("{name} draws {tile}: {points}.", name=names[seat], tile=tile, points=signed(points))
        case Passed(seat=seat, points=0):
            return _("{name} can neither lay nor draw, and passes.", name=names[seat])
        case Passed(seat=seat, points=points):
            return _("{name} can neither lay nor draw, and passes: {points}.", name=names[seat], points=signed(points))
        case Blocked() if not any(isinstance(each, Award) for each in events):
            return _("No tile fits any more: the round is blocked, and nobody scores for it.")
        case Blocked():
            return _("No tile fits any more: the round is blocked, and the lowest hand wins it.")
        case Collected(seat=seat, points=points, payer=payer, hand=hand, own_total=own):
            sum_ = f"{total(hand)} − {own} = {signed(points)}" if own else signed(points)
            return _("{name} scores {payer}'s hand: {sum}.", name=names[seat], payer=names[payer], sum=sum_)
        case OwnHand(seat=seat, points=points) if points:
            return _("{name}'s own hand comes off: {points}.", name=names[seat], points=signed(points))
        case TargetReached(seat=seat, target=target):
            return _("{name} reaches {target} points: this round is the last.", name=names[seat], target=target)
    return ""


class TriominosWords(Words):
    reasons, to_you = REASONS, TO_YOU

    def reason(self, reason: Enum, facts: dict[str, object], *, at_table: bool) -> str:
        return _((REASONS | AT_TABLE if at_table else REASONS)[reason], **facts)

    def tell(self, events: Events, names: Names) -> list[str]:
        return [sentence for event in events if (sentence := _sentence(event, events, names))]

    def tell_turn(self, moves: Sequence[Events], names: Names) -> list[str]:
        draws = [events[0] for events in moves if isinstance(events[0], Drew)]
        if len(draws) < 2:
            return super().tell_turn(moves, names)
        facts = {"name": names[draws[0].seat], "count": len(draws)}
        if points := sum(draw.points for draw in draws):
            drawn = _("{name} draws {count} tiles: {points}.", points=signed(points), **facts)
        else:
            drawn = _("{name} draws {count} tiles.", **facts)
        return [drawn, *super().tell_turn(moves[len(draws) :], names)]

    def why(self, view: View, events: Events, names: Names) -> str:
        if isinstance(laid := events[0], Laid):
            told = _("Lay {tile}: {sum}.", tile=Tile.of(laid.digits), sum=spelled_out(events))
            if any(tile_points(preview(view, move)) > tile_points(events) for move in legal(view)):
                told += " " + _("Another move scores more now, but this one promises more later.")
            return told
        if isinstance(laid, Drew):
            if len(legal(view)) == 1:
                return _("Draw a tile: nothing in hand fits.")
            return _("Draw, although a tile fits: a larger hand means more bridges and hexagons later.")
        return _("Pass: nothing fits, and no draw is left.")

    def regret(self, regret: Regret) -> str:
        if not regret.flaw:
            return super().regret(regret)
        return f"{flaw_told(regret.flaw)} {_('That costs {amount} on average.', amount=self.amount(regret.cost))}"

    def remedy(self, regret: Regret) -> str:
        return remedy_told(regret.flaw) if regret.flaw else ""

    def punishment(self, reply: Events, names: Names) -> str:
        return _("It opens {idea}.", idea=idea) if (idea := self.idea(reply)) else ""

    def idea(self, events: Events) -> str:
        match events:
            case (Laid(digits=digits), Bridge(), *_rest):
                return _("a bridge for the {tile}", tile=Tile.of(digits))
            case (Laid(digits=digits), Hexagons(centres=centres), *_rest):
                return _n(
                    "a hexagon for the {tile}", "{count} hexagons for the {tile}", len(centres), tile=Tile.of(digits)
                )
        return ""

    def puzzle_task(self) -> str:
        return _("find the bridge or the hexagon that scores most.")

    remark, defeat, puzzle_idea = staticmethod(under_target), staticmethod(defeat), staticmethod(idea_told)

    def arithmetic(self, moves: Sequence[Events], names: Names) -> list[Sum]:
        sums: list[Sum] = []
        collector = None
        totals: tuple[int, ...] = ()
        for event in moves[-1]:
            match event:
                case WentOut(seat=seat, points=points):
                    sums += [(names[seat], ""), (_("Last tile laid"), signed(points))]
                    collector = seat
                case Blocked(pile=pile, totals=totals):
                    sums.append((_sentence(event, moves[-1], names), ""))
                    sums += [(_("Left in the pile: {tiles}", tiles=_tiles(pile)), "")] if pile else []
                case Collected(seat=seat, points=points, payer=payer, hand=hand, own_total=own):
                    if seat != collector:
                        heading = _("{name}, whose hand was worth {total}", name=names[seat], total=totals[seat])
                        sums.append((heading, ""))
                        collector = seat
                    line = _("{name} held {tiles}", name=names[payer], tiles=_tiles(hand))
                    sums.append((f"{line} ({total(hand)} − {own})" if own else line, signed(points)))
                case OwnHand(points=points, hand=hand):
                    sums.append((_("Own hand: {tiles}", tiles=_tiles(hand)), signed(points)))
        scored = [event for events in moves for event in events if isinstance(event, Scored)]
        sums.append((_("The whole round"), ""))
        return sums + [
            (name, signed(sum(event.points for event in scored if event.seat == seat)))
            for seat, name in enumerate(names)
        ]

    def amount(self, score: int) -> str:
        return _n("{count} point", "{count} points", score).replace("-", "−")

    def options(self, options: Options) -> list[str]:
        rounds, usual = options.rounds, options.highest == Options().highest
        told = [
            _(EDITION_NAMES[options.edition]),
            _n("{count} round", "{count} rounds", rounds) if rounds else _("to {target} points", target=options.target),
            "" if usual else _("{count} tiles", count=len(box(options.highest))),
            _("Drawing freely") if options.draw is Draw.FREELY else "",
            _("Open hands") if options.open_hands else "",
        ]
        return list(filter(None, told))


WORDS = TriominosWords()
