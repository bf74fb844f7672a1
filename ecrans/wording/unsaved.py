"""What is said of a match that could not be saved."""

from ecrans.i18n import _
from ecrans.wording.refusals import printable, reason_of
from jeux.autosave import Autosave
from regles.refusal import Refusal


def still_trying(fault: Refusal | None) -> str:
    return _("Not saved: {reason}. Still trying; play on.", reason=reason_of(fault)) if fault else ""


def rescued(save: Autosave) -> list[str]:
    """The match goes to the temporary folder, and these lines say why and where. There are none if it is saved."""
    if not save.fault:
        return []
    lines = [_("the match could not be saved: {reason}.", reason=reason_of(save.fault))]
    if copy := save.rescue():
        lines.append(_("to go on, run: trilude resume {file}", file=printable(str(copy))))
    return lines


def night_unsaved(night: Autosave) -> list[str]:
    return [_("the games night could not be saved: {reason}.", reason=reason_of(night.fault))] if night.fault else []
