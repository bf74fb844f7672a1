"""`replay`, `hint` and `solve`: an answer for each record."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from ecrans.cli.faults import complain
from ecrans.games import BILLINGS, words_of
from ecrans.language import _
from ecrans.refusals import explain, printable
from jeux.computer import choose
from jeux.match import Dealt, Match, Played
from jeux.players import Level
from jeux.record import read_record
from regles.field import Json
from regles.refusal import Illegal, Refusal, Why
from sauvegardes.files import read_file


def _answer_each(
    arguments: Namespace, answer: Callable[[Match], Json], tell: Callable[[Match, Json], Iterator[str]]
) -> int:
    status = 0
    for file in arguments.files:
        try:
            match = read_record(read_file(Path(file)))
            fields = answer(match)
        except Refusal as refusal:
            status, fields = 1, {"error": explain(refusal)}
        if arguments.json:
            print(json.dumps({"file": file} | fields), flush=True)
        elif "error" in fields:
            complain(_("{place}: {reason}", place=printable(file), reason=fields["error"]))
        else:
            print(printable(file), *tell(match, fields), sep="\n", flush=True)
    return status


def _verdict(match: Match) -> Json:
    words = words_of(match.game.name)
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
    from ecrans.story import names_of, standings, told, verdict

    names, number = names_of(match), 0
    yield " · ".join((BILLINGS[match.game.name].title, *words_of(match.game.name).options(match.options)))
    for index, step in enumerate(match.steps):
        text = told(match, index, None, face_up=True)
        number = 0 if isinstance(step, Dealt) else number + 1
        if isinstance(step, Dealt):
            yield f"\n{text}"
        else:
            yield f"{number:>4}. {step.written:<11} {text} [{' / '.join(map(str, step.state.scores))}]"
    yield f"\n{standings(names, match.state.scores)}\n{verdict(match.state, names)}"


def replay(arguments: Namespace) -> int:
    return _answer_each(arguments, _verdict, _story)


def _advice(match: Match, fields: Json) -> Iterator[str]:
    if fields["move"]:
        view, names = match.view(match.to_move), [player.name for player in match.players]
        events = match.rules.preview(view, match.rules.read_move(fields["move"]))
        yield f"  {fields['move']}   {words_of(match.game.name).why(view, events, names)}"


def hint(arguments: Namespace) -> int:
    def answer(match: Match) -> Json:
        return {"move": str(choose(match.game, match.view(match.to_move), Level(arguments.level)))}

    return _answer_each(arguments, answer, _advice)


def _solution(match: Match) -> Json:
    from jeux.triple_triad import solver
    from regles.triple_triad.rules import RULES

    if match.rules is not RULES:
        raise Illegal(Why.OTHER_GAME, "game", value=match.game.name, game=BILLINGS[RULES.name].title)
    solution = solver.solve(match.view(match.to_move, face_up=True))
    return {"scores": solution.scores, "move": solution.move and str(solution.move)}


def _outcome(match: Match, fields: Json) -> Iterator[str]:
    from ecrans.story import names_of, standings

    yield "  " + _("With best play: {scores}", scores=standings(names_of(match), fields["scores"]))
    yield from _advice(match, fields)


def solve(arguments: Namespace) -> int:
    return _answer_each(arguments, _solution, _outcome)
