"""What a phone says of its own player."""

from ecrans.i18n import N_

TO_YOU = {
    ("{name} plays {card} at {cell}.", "name"): N_("You play {card} at {cell}."),
    ("{name} plays {card} at {cell}, with {shift} on each side.", "name"): N_(
        "You play {card} at {cell}, with {shift} on each side."
    ),
}
