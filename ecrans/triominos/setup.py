"""Triominos' options on the setup screen."""

from msgspec.structs import replace

from ecrans.i18n import N_, _, _n
from ecrans.screens.options_form import OPEN_HANDS, OptionsForm, OptionWords
from ecrans.triominos.words import DRAW_NAMES, EDITION_NAMES
from regles.triominos.board import box
from regles.triominos.options import Draw, Edition, Options

_EDITIONS = {
    Edition.CLASSIC: N_("The highest triple opens, and hexagons pay most."),
    Edition.BOXED: N_("As in the leaflet of the box: the opener is drawn by lot, and bonuses are smaller."),
    Edition.JUNIOR: N_("The box's scoring for children: one point a tile, and no penalty."),
}
_DRAWS = {
    Draw.WHEN_STUCK: N_("Only a player who cannot lay a tile draws."),
    Draw.FREELY: N_("Anyone may draw instead of laying. Hoarding the pile then pays, which spoils the game."),
}


class TriominosOptions(OptionsForm):
    OPTIONS = (
        OptionWords("edition", N_("Edition"), _EDITIONS, lambda edition: _(EDITION_NAMES[edition])),
        OptionWords("draw", N_("Drawing"), _DRAWS, lambda draw: _(DRAW_NAMES[draw])),
        OptionWords(
            "highest",
            N_("Tiles"),
            N_("The larger set makes longer rounds, and suits five or six players."),
            lambda highest: _("{count}, from 0 to {highest}", count=len(box(highest)), highest=highest),
        ),
        OPEN_HANDS,
        OptionWords(
            "rounds",
            N_("Length"),
            N_("Play up to a target, or a set number of rounds for a short match."),
            lambda rounds: _n("{count} round", "{count} rounds", rounds) if rounds else _("Up to a target"),
        ),
        OptionWords(
            "target",
            N_("Target"),
            N_("The round in which someone reaches this score is the last."),
            lambda target: _n("{count} point", "{count} points", target),
            offered=lambda target: target % (50 if target < 500 else 100) == 0,
        ),
    )
    _lent_a_round = False  # the one round was not the player's choice, and goes with the edition

    def refresh_content(self) -> None:
        for stepper, words in self.steppers.items():
            stepper.display = words.name != "target" or self.choices.options.rounds is None
        super().refresh_content()

    def change(self, options: Options) -> None:
        """At a point a tile, no target would ever be reached, so the children's edition comes with one round."""
        before: Options = self.choices.options
        if options.edition is not before.edition:
            if options.edition is Edition.JUNIOR and options.rounds is None:
                options, self._lent_a_round = replace(options, rounds=1), True
            elif self._lent_a_round:
                options, self._lent_a_round = replace(options, rounds=None), False
        elif options.rounds != before.rounds:
            self._lent_a_round = False
        super().change(options)
