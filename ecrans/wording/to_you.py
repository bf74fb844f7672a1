"""What a phone says of its own player."""

from ecrans.i18n import N_

TO_YOU = {
    ("The match begins: {name} opens.", "name"): N_("The match begins, and you open."),
    ("Round {number}: {name} opens.", "name"): N_("Round {number}: you open."),
    ("{name} resigns.", "name"): N_("You resign."),
    ("{name} takes back their own move.", "name"): N_("Your move was taken back."),
    ("{name} takes back {other}'s move.", "other"): N_("{name} takes back your move."),
    ("A move by {name} was taken back.", "name"): N_("Your move was taken back."),
    ("{name} is back at the table.", "name"): N_("You are back at the table."),
}
