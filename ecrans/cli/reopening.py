"""`resume` and `analyse`: the app, opened on a match from the disk."""

from argparse import Namespace

from ecrans.app import Trilude
from ecrans.cli.faults import complain
from ecrans.cli.launch import run_app
from ecrans.cli.resuming import match_to_analyse, save_to_resume
from ecrans.i18n import _
from ecrans.screens.messages import Analyse


def resume(arguments: Namespace) -> int:
    save, faults = save_to_resume(arguments.file)
    if save is None:
        return max(map(complain, faults))

    def open_table(app: Trilude) -> None:
        screen = app.play(save)
        if faults:
            damaged = _("A more recent save is damaged. The saves screen shows what can be recovered.")
            screen.notice = ((damaged, "bad bold"),)

    try:
        return run_app(arguments, open_table)
    finally:
        save.close()


def analyse(arguments: Namespace) -> int:
    match, fault = match_to_analyse(arguments.file) if arguments.file is not None else (None, "")
    return complain(fault) if fault else run_app(arguments, lambda app: app.on_analyse(Analyse(match)))
