"""What a phone says of its own player."""

from ecrans.i18n import N_

TO_YOU = {
    ("{name} lays {tile}: {sum}.", "name"): N_("You lay {tile}: {sum}."),
    ("{name}, drawn by lot, opens with {tile}: {sum}.", "name"): N_("You open with {tile}: {sum}."),
    ("{name} opens with the highest triple, {tile}: {sum}.", "name"): N_("You open with {tile}: {sum}."),
    ("Nobody holds a triple, so {name} opens with the best tile, {tile}: {sum}.", "name"): N_(
        "You open with {tile}: {sum}."
    ),
    ("{name} draws {tile}.", "name"): N_("You draw {tile}."),
    ("{name} draws {tile}: {points}.", "name"): N_("You draw {tile}: {points}."),
    ("{name} draws {count} tiles.", "name"): N_("You draw {count} tiles."),
    ("{name} draws {count} tiles: {points}.", "name"): N_("You draw {count} tiles: {points}."),
    ("{name} can neither lay nor draw, and passes.", "name"): N_("You pass."),
    ("{name} can neither lay nor draw, and passes: {points}.", "name"): N_("You pass: {points}."),
    ("{name} scores {payer}'s hand: {sum}.", "name"): N_("You score {payer}'s hand: {sum}."),
    ("{name} scores {payer}'s hand: {sum}.", "payer"): N_("{name} scores your hand: {sum}."),
    ("{name}'s own hand comes off: {points}.", "name"): N_("Your own hand comes off: {points}."),
    ("{name} reaches {target} points: this round is the last.", "name"): N_(
        "You reach {target} points: this round is the last."
    ),
}
