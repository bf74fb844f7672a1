"""What a phone says of its own player."""

from ecrans.i18n import N_

TO_YOU = {
    ("{name} lays {card} on {part}.", "name"): N_("You lay {card} on {part}."),
    ("{name} gives {card} to {other}.", "name"): N_("You give {card} to {other}."),
    ("{name} gives {card} to {other}.", "other"): N_("{name} gives you {card}."),
    ("{name} has no card that may be given, and passes.", "name"): N_("You have no card that may be given, and pass."),
    ("{name} draws {card}.", "name"): N_("You draw {card}."),
    ("{name} finishes a sword: {gold}, one per missing card ({count}).", "name"): N_(
        "You finish your sword: {gold}, one per missing card ({count})."
    ),
}
