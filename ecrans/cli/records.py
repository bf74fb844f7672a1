"""`replay`, `hint` and `solve`: an answer for each record."""

import glob
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ecrans.cli.faults import complain
from ecrans.cli.output import legible
from ecrans.game_api.entry import all_words
from ecrans.i18n import _, listed
from ecrans.i18n.names import names_of
from ecrans.registry import GAMES
from ecrans.wording.advice import reason_for
from ecrans.wording.refusals import explain, printable
from ecrans.wording.story import standings, told, verdict
from jeux.computer import advise
from jeux.match import Dealt, Match, Played
from jeux.players import Level
from jeux.record import read_record
from jeux.snapshot import entry_of, public_snapshot
from jeux.thinking import Advice
from regles.field import Json
from regles.refusal import Illegal, Refusal, Why
from sauvegardes.files import read_file

_MOVES_A_LINE = 7  # to fit in 80 columns, in French too


def _expanded(names: list[str]) -> Iterator[str]:
    """Windows' shells leave `*` and `?` to the program. Brackets are ordinary characters there."""
    for name in names:
        pattern = sys.platform == "win32" and ("*" in name or "?" in name)
        found = glob.glob(name.replace("[", "[[]")) if pattern else []  # noqa: PTH207 - it may be absolute
        yield from sorted(found) or [name]


def _answer_each(
    arguments: Namespace, answer: Callable[[Match], Json], tell: Callable[[Match, Json], Iterator[str]]
) -> int:
    status = 0
    for file in _expanded(arguments.files):
        try:
            match = read_record(read_file(Path(file)))
            fields = answer(match)
        except Refusal as refusal:
            status, fields = 1, {"error": explain(refusal, all_words(GAMES))}
        if arguments.json:
            print(json.dumps({"file": file} | fields), flush=True)
        elif "error" in fields:
            complain(_("{place}: {reason}", place=printable(file), reason=fields["error"]))
        else:
            print(printable(file), *map(legible, tell(match, fields)), sep="\n", flush=True)
    return status


def _names(match: Match) -> list[str]:
    return list(names_of(match.players))


def _verdict(match: Match) -> Json:
    words = GAMES[match.game.name].words
    return {
        "over": match.over,
        "winners": match.state.winners,
        "scores": match.state.scores,
        "to_move": match.to_move,
        "legal": sorted(map(str, match.legal())),
        "steps": [
            {"seat": step.seat, "move": step.written, "scores": step.state.scores} | words.step_fields(step.state)
            for step in match.steps
            if isinstance(step, Played)
        ],
    }


def _story(match: Match, _fields: Json) -> Iterator[str]:
    names, number = _names(match), 0
    yield " · ".join((GAMES[match.game.name].title, *GAMES[match.game.name].words.options(match.options)))
    for step in match.steps:
        text = told(GAMES[match.game.name].words, entry_of(match, step, None, face_up=True), names)
        number = 0 if isinstance(step, Dealt) else number + 1
        if isinstance(step, Dealt):
            yield f"\n{text}"
        else:
            yield f"{number:>4}. {step.written:<11} {text} [{' / '.join(map(str, step.state.scores))}]"
    yield f"\n{standings(names, match.state.scores)}\n{verdict(match.state, names)}"
    snapshot = public_snapshot(match)
    if remark := GAMES[match.game.name].words.remark(snapshot.view, snapshot.rounds[-1], names):
        yield remark


def replay(arguments: Namespace) -> int:
    return _answer_each(arguments, _verdict, _story)


def _advice(match: Match, move: str, verdict: object = None) -> str:
    advice = Advice(match.rules.read_move(move), verdict)
    return f"  {move}   {reason_for(GAMES[match.game.name], match.view(match.to_move), _names(match), advice)}"


def hint(arguments: Namespace) -> int:
    def answer(match: Match) -> Json:
        advice = advise(match.game, match.view(match.to_move), Level(arguments.level))
        if arguments.json:
            return {"move": str(advice.move)} | GAMES[match.game.name].words.verdict_fields(advice.verdict)
        return {"advice": _advice(match, str(advice.move), advice.verdict)}

    return _answer_each(arguments, answer, lambda _match, fields: iter([fields["advice"]]))


def _solution(match: Match, every_move: bool) -> Json:
    if not (solution := GAMES[match.game.name].solver):
        solvable = listed(game.title for game in GAMES.values() if game.solver)
        raise Illegal(Why.OTHER_GAME, "game", value=match.game.name, game=solvable)
    return solution(match.view(match.to_move, face_up=True), every_move)


def _result(own: int, other: int) -> str:
    if own > other:
        return _("Wins {own}–{other}", own=own, other=other)
    if own < other:
        return _("Loses {own}–{other}", own=own, other=other)
    return _("Draws {own}–{other}", own=own, other=other)


def _ranking(match: Match, moves: dict[str, Sequence[int]]) -> Iterator[str]:
    """A row for each result, the best first, with the moves that lead to it."""
    seat = match.state.to_move
    if seat is None:
        return
    rows: dict[str, list[str]] = {}
    for move, scores in sorted(moves.items(), key=lambda item: -item[1][seat]):
        rows.setdefault(_result(scores[seat], scores[1 - seat]), []).append(move)
    yield "  " + _("Every move for {name}, with best play after it:", name=_names(match)[seat])
    width = max(map(len, rows))
    for result, alike in rows.items():
        for start in range(0, len(alike), _MOVES_A_LINE):
            yield f"    {'' if start else result:<{width}}   {' · '.join(alike[start : start + _MOVES_A_LINE])}"


def _outcome(match: Match, fields: Json) -> Iterator[str]:
    yield "  " + _("With best play: {scores}", scores=standings(_names(match), fields["scores"]))
    if fields["move"]:
        yield _advice(match, fields["move"])
    yield from _ranking(match, fields["moves"]) if "moves" in fields else ()


def solve(arguments: Namespace) -> int:
    return _answer_each(arguments, lambda match: _solution(match, arguments.all), _outcome)
