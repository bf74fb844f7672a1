"""What is said on leaving a match that could not be saved."""

from ecrans.i18n import _
from ecrans.wording.refusals import printable, reason_of
from sauvegardes.save import Save


def rescued(save: Save) -> list[str]:
    """The match goes to the temporary folder, and these lines say why and where. There are none if it is saved."""
    if not save.fault:
        return []
    lines = [_("the match could not be saved: {reason}.", reason=reason_of(save.fault))]
    if copy := save.rescue():
        lines.append(_("to go on, run: trilude resume {file}", file=printable(str(copy))))
    return lines
