"""`evening`: the app, opened on a games night."""

from argparse import Namespace

from ecrans.cli.launch import run_app
from ecrans.cli.nights import night_asked_for, refused
from regles.refusal import Refusal


def in_the_app(arguments: Namespace) -> int:
    try:
        night = night_asked_for(arguments)
    except Refusal as refusal:
        return refused(arguments, refusal)
    return run_app(arguments, lambda app: app.open_night(night, arguments.games, arguments.seed, ask=True))
