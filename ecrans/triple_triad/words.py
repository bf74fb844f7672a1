"""Triple Triad's events in sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ecrans.drawing.text import Sum
from ecrans.game_api.words import Names, Rounds, Standings, Words
from ecrans.i18n import N_, _, _n, listed, signed
from ecrans.triple_triad.ideas import idea_of, idea_told
from ecrans.triple_triad.names import EDITION_NAMES, STAKE_NAMES, card_name, rank_name, rule_name
from ecrans.triple_triad.refusals import REASONS
from ecrans.triple_triad.to_you import TO_YOU
from ecrans.triple_triad.verdicts import chances, fall_told, verdict_sentence
from jeux.thinking import Regret
from jeux.triple_triad.collection.stakes import Stake, forfeited
from regles.field import Json
from regles.rules import Events
from regles.triple_triad.model import CELLS, HAND, Captured, Cause, Contact, Placed, RoundEnded, State, Triggered, View
from regles.triple_triad.options import Edition, Options, Rule

if TYPE_CHECKING:  # the solver's tables would lengthen the launch
    from jeux.triple_triad.computer.verdicts import Verdict


def cause_name(cause: Cause) -> str:
    if cause in (Cause.SAME, Cause.PLUS):
        return rule_name(Rule(cause.value))
    return _("Combo") if cause is Cause.COMBO else _("Basic rule")


def comparison(capture: Captured) -> str:
    rank, against = rank_name(capture.rank), rank_name(capture.against)
    if capture.upset:
        return _("Fallen Ace: {rank} beats {against}", rank=rank, against=against)
    if capture.rank < capture.against:
        return _("Reverse: {rank} < {against}", rank=rank, against=against)
    return f"{rank} > {against}"


def _equality(contact: Contact) -> str:
    rank = rank_name(contact.rank)
    return _("{rank} = wall", rank=rank) if contact.cell is None else f"{rank} = {rank}"


def _trigger(trigger: Triggered, captures: list[Captured]) -> str:
    if trigger.by is Cause.SAME:
        figures = ", ".join(map(_equality, trigger.contacts))
    else:
        figures = " = ".join(f"{rank_name(each.rank)}+{rank_name(each.against)}" for each in trigger.contacts)
    touched = {contact.cell for contact in trigger.contacts}
    cells = listed(CELLS[each.cell] for each in captures if each.by is trigger.by and each.cell in touched)
    walled = any(contact.cell is None for contact in trigger.contacts)
    rule = rule_name(Rule.SAME_WALL) if walled else cause_name(trigger.by)
    return _("{rule} ({figures}) takes {cells}.", rule=rule, figures=figures, cells=cells)


def captures_told(events: Events) -> list[str]:
    """Why each card turns, in the order in which they do."""
    captures = [event for event in events if isinstance(event, Captured)]
    told = [_trigger(event, captures) for event in events if isinstance(event, Triggered)]

    def taken(by: Cause) -> list[str]:
        return [f"{CELLS[capture.cell]} ({comparison(capture)})" for capture in captures if capture.by is by]

    if basic := taken(Cause.BASIC):
        told.append(_("It takes {cells}.", cells=listed(basic)))
    if combo := taken(Cause.COMBO):
        told.append(_("The Combo takes {cells}.", cells=listed(combo)))
    return told


def preview_told(preview: Events) -> tuple[str, list[str]]:
    """Where the card would go, and what it would take."""
    placed = preview[0]
    assert isinstance(placed, Placed)
    cell = CELLS[placed.cell]
    where = _("At {cell} ({shift}): ", cell=cell, shift=signed(placed.shift)) if placed.shift else None
    return where or _("At {cell}: ", cell=cell), captures_told(preview) or [_("It takes nothing there.")]


def _placement(placed: Placed, names: Names) -> str:
    facts = {"name": names[placed.seat], "card": card_name(placed.card), "cell": CELLS[placed.cell]}
    if placed.shift:
        return _("{name} plays {card} at {cell}, with {shift} on each side.", shift=signed(placed.shift), **facts)
    return _("{name} plays {card} at {cell}.", **facts)


class TripleTriadWords(Words):
    reasons, to_you = REASONS, TO_YOU

    def tell(self, events: Events, names: Names) -> list[str]:
        placed, last = events[0], events[-1]
        assert isinstance(placed, Placed)
        told = [_placement(placed, names), *captures_told(events)]
        if isinstance(last, RoundEnded):
            told.append(_("The grid is full: {first} to {second}.", first=last.scores[0], second=last.scores[1]))
            if last.sudden_death:
                told.append(_("Sudden Death: play again, each with the cards of their colour."))
        return told

    def why(self, view: View, events: Events, names: Names) -> str:
        return self.advice(view, events, names, None)

    def advice(self, view: View, events: Events, names: Names, verdict: Verdict | None) -> str:
        placed = events[0]
        assert isinstance(placed, Placed)
        move = _("{card} at {cell}.", card=card_name(placed.card), cell=CELLS[placed.cell])
        return " ".join((move, *([verdict_sentence(verdict)] if verdict else []), *captures_told(events)))

    def verdict_fields(self, verdict: Verdict) -> Json:
        return {"chances": chances(verdict)}

    def regret(self, regret: Regret) -> str:
        return fall_told(regret.verdict, regret.better_verdict) or _(
            "This move cost {amount} on average.", amount=self.amount(regret.cost)
        )

    def defeat(self, end: View, rounds: Rounds, standings: Standings, loser: int, excused: Sequence[int] = ()) -> str:
        if Rule.CHAOS in end.options:
            return ""
        if not (alive := [move for move, scores in enumerate(standings, 1) if scores[loser] >= HAND]):
            return _("Against best play this deal was lost from the start, and the winner never slipped.")
        if alive[-1] in excused:
            return _("It was lost at move {number}, on cards that could not be seen: bad luck.", number=alive[-1])
        return _("The last chance to save it was move {number}.", number=alive[-1])

    def punishment(self, reply: Events, names: Names) -> str:
        if (idea := idea_of(reply)) and isinstance(placed := reply[0], Placed):
            return _("It leaves {idea} for {name}.", idea=idea, name=names[placed.seat])
        if not (captures := [event for event in reply if isinstance(event, Captured)]):
            return ""
        cells = listed(f"{CELLS[capture.cell]} ({comparison(capture)})" for capture in captures)
        return _("It lets a card at {source} take {cells}.", source=CELLS[captures[0].source], cells=cells)

    idea, puzzle_idea = staticmethod(idea_of), staticmethod(idea_told)

    def puzzle_task(self) -> str:
        return _("find the move that wins, whatever the answer.")

    def standing_title(self, options: Options) -> str:
        return _("Cards held") if Rule.CHAOS in options else _("Who stood to win, with best play")

    def arithmetic(self, moves: Sequence[Events], names: Names) -> list[Sum]:
        ended = moves[-1][-1]
        assert isinstance(ended, RoundEnded)
        sums: list[Sum] = []
        for name, on_board, score in zip(names, ended.on_board, ended.scores, strict=True):
            sums += [(name, ""), (_("Cards on the grid"), str(on_board))]
            if score > on_board:
                sums.append((_("Card left in hand"), signed(score - on_board)))
        if ended.sudden_death:
            sums.append((_("Sudden Death: play again, each with the cards of their colour."), ""))
        return sums

    def amount(self, score: int) -> str:
        return _n("{count} card", "{count} cards", score)

    def options(self, options: Options) -> list[str]:
        edition = [] if options.edition is Edition.FREE else [_(EDITION_NAMES[options.edition])]
        return edition + ([rule_name(rule) for rule in options.rules] or [_("Basic rule")])

    def stake(self, stake: str) -> str:
        if stake == Stake.PRIZE:
            return _("For a prize")
        return _("For cards: {stake}", stake=_(STAKE_NAMES[Stake(stake)]))

    def forfeit(self, stake: str | None, loser: str, winner: str) -> str:
        cost = {
            Stake.ONE: N_("It counts as a loss, and {winner} takes one of the cards that {loser} brought."),
            Stake.ALL: N_("It counts as a loss, and {winner} takes all five cards that {loser} brought."),
        }.get(forfeited(Stake(stake or Stake.PRIZE)))
        return _(cost, winner=winner, loser=loser) if cost else _("It counts as a loss, and costs no card.")

    def step_fields(self, state: State) -> Json:
        return {"board": "".join(str(owned.owner) if owned else "." for owned in state.board)}


WORDS = TripleTriadWords()
