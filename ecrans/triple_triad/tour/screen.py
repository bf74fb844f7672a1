"""The tour's screen: the route, and the opponent under the cursor."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Button

from ecrans.drawing.text import Text, wrap_all
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import name_of
from ecrans.screens.messages import Deal, Play
from ecrans.screens.packs import with_pack
from ecrans.screens.person import ask_new_person
from ecrans.triple_triad.album.screen import AlbumScreen
from ecrans.triple_triad.card_screen import CardScreen
from ecrans.triple_triad.collection.claim import ClaimScreen
from ecrans.triple_triad.collection.decks import DecksScreen
from ecrans.triple_triad.collection.owner import Owner
from ecrans.triple_triad.names import EDITION_NAMES
from ecrans.triple_triad.tour.route import paint_route
from ecrans.triple_triad.tour.sheet import paint_sheet, pool_lines
from ecrans.triple_triad.tour_words import cleared, stage_about
from ecrans.widgets.base_screen import BACK, RULES, Bindings, breakpoints
from ecrans.widgets.controls import Buttons, FlatButton
from ecrans.widgets.dialogs import SheetDialog, offer
from ecrans.widgets.keys import arrows, cycle
from ecrans.widgets.menu import Action, Row, add_row
from ecrans.widgets.picture import Picture
from jeux.match import Match
from jeux.profiles.model import NO_GUEST_DECKS, Claim, Profile
from jeux.profiles.seats import link_of
from jeux.triple_triad.cards.catalogue import SETS, cards_of, ids_of
from jeux.triple_triad.collection.owning import collection_of, just_won
from jeux.triple_triad.tour.challenge import challenge, rival_of
from jeux.triple_triad.tour.progress import beaten, front, is_open, next_rival, rivalry
from jeux.triple_triad.tour.rivals import Rival, rival_named, route_of, stages_of, summit, tour
from regles.refusal import Refusal
from regles.triple_triad.options import Edition
from sauvegardes.counting import current_roster
from sauvegardes.stakes import OpenStake, open_stakes

_STUCK = 3  # losses
_SETTING = "tour"  # the profile and the tour that were last on this screen


class TourScreen(CardScreen[None]):
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=28)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step", N_("Opponent")),
        *arrows("up down", "step_stage"),
        Binding("enter,space", "go", N_("Challenge")),
        Binding("t,tab", "other_tour", N_("Other tour")),
        Binding("c", "pool", N_("Their cards")),
        Binding("a", "album", N_("Album")),
        Binding("d", "decks", N_("Decks")),
        Binding("p", "player", N_("Another player")),
        Binding("home", "step(-99)"),
        Binding("end", "step(99)"),
        RULES,
        BACK,
    ]

    def __init__(self, identifier: str | None = None, rival: Rival | None = None, *, onward: bool = False) -> None:
        """With no profile, it asks who plays. With `onward`, the cursor goes on from `rival` to the next one."""
        super().__init__()
        self._identifier, self._profile = identifier, NO_GUEST_DECKS
        self._stakes: list[OpenStake] = []
        self.rival = rival or tour(SETS[0])[0]
        self._onward = onward
        self._route = Picture(lambda canvas: paint_route(canvas, self._profile, self.rival), id="route")
        self._sheet = Picture(lambda canvas: paint_sheet(canvas, self._profile, self.rival))

    def compose_body(self) -> ComposeResult:
        yield from (self._route, self._sheet)
        yield Buttons(FlatButton(self._verb, id="go", current=True), FlatButton(self._other_tour, id="other"))

    def on_mount(self) -> None:
        self._read()
        if self._identifier:
            if self._onward:
                self._move_on()
        elif len(profiles := current_roster().profiles) == 1 and all(each.cards for each in profiles.values()):
            self._play_as(*profiles.values())
        elif profiles:
            self.call_later(self.action_player)

    def on_screen_resume(self) -> None:
        claim = self._claim
        self._read()
        if claim:
            self._move_on()

    def _move_on(self) -> None:
        """After a first win, once its card has been picked."""
        if (rival := self.rival) and not self._claim and rivalry(self._profile, rival).tally.won == 1:
            self._go_to_the_front(rival.edition)
            if rival.champion and not rival.again:
                self.notice = f"{cleared(rival)} {stage_about(self.rival)}"

    # Where things stand

    def _read(self) -> None:
        self._profile = current_roster().owner(self._identifier)
        self._stakes = [] if self._profile.guest else open_stakes(self._profile)

    @property
    def _claim(self) -> Claim | None:
        return next((claim for claim in self._profile.claims if claim.rival == self.rival.key), None)

    @property
    def _unfinished(self) -> OpenStake | None:
        return next((stake for stake in self._stakes if rival_of(stake.match) == self.rival), None)

    def _go_to_the_front(self, edition: Edition) -> None:
        """To a match or a pick that is waiting, or else to the next opponent."""
        waiting = (
            *(rival_of(stake.match) for stake in self._stakes),
            *(rival_named(each.rival) for each in self._profile.claims),
        )
        found = next((rival for rival in waiting if rival and rival.edition is edition), None)
        self.rival = found or front(self._profile, edition) or summit(edition)[-1]

    def _last_time(self) -> tuple[str, Edition]:
        with suppress(Refusal):
            setting = self.app.settings[_SETTING]
            return setting["profile"].text(), setting["edition"].keyword(SETS)
        return "", SETS[0]

    def _play_as(self, profile: Profile) -> None:
        self._identifier, (last, edition) = profile.id, self._last_time()
        self._read()
        begun = (each for each in SETS if beaten(profile, tour(each)[0]))
        self._go_to_the_front(edition if last == profile.id else next(begun, self.rival.edition))
        self.refresh_all()

    # What is shown

    def _verb(self) -> str:
        if self._profile.guest:
            return _("Start the tour")
        if self._claim:
            return _n("Pick your card", "Pick your cards", 1)
        if self._unfinished:
            return _("Resume")
        return _("Challenge {name}", name=self.rival.name) if is_open(self._profile, self.rival) else _("Next opponent")

    def _other_tour(self) -> str:
        return _("{set} tour", set=_(EDITION_NAMES[cycle(SETS, self.rival.edition, 1)]))

    def heading(self) -> str:
        name = _("{set} tour", set=_(EDITION_NAMES[self.rival.edition]))
        return name if self._profile.guest else f"{self._profile.name} · {name}"

    def status(self, room: int) -> str:
        if self._profile.guest:
            return "Triple Triad"
        rivals, edition = route_of(self.rival), self.rival.edition
        return _(
            "beaten {beaten} · cards {cards}",
            beaten=f"{sum(beaten(self._profile, rival) for rival in rivals)}/{len(rivals)}",
            cards=f"{len(collection_of(self._profile, edition))}/{len(cards_of(edition))}",
        )

    def prompt_text(self) -> Text:
        profile, ahead = self._profile, front(self._profile, self.rival.edition)
        if profile.guest:
            return _("Beat one opponent after another, and win their cards. Your cards and your progress are kept.")
        if self._claim:
            return ((_("You have won, and your card is waiting to be picked."), "good bold"),)
        if self._unfinished:
            return ((_("This match is under way."), "accent bold"),)
        if self.rival.again and not ahead:
            return ((_("♛ You have won the summit, and its crown is in the standings."), "accent bold"),)
        if not ahead or (ahead.again and not self.rival.again):
            played = sum(sum(rivalry(profile, rival).tally) for rival in tour(self.rival.edition))
            told = _(
                "★ You have won this tour, and played {count} matches in it. Anyone will play you again.", count=played
            )
            return ((told, "accent bold"),)
        if not is_open(profile, self.rival):
            return _("The way here is not open yet. Next to beat: {name}.", name=ahead.name)
        if self.rival == ahead and rivalry(profile, ahead).tally.lost >= _STUCK and ahead != tour(ahead.edition)[0]:
            return _("Stuck? Those that you have beaten will play again (←), and have more cards to win.")
        if beaten(profile, tour(self.rival.edition)[0]):
            return ((stage_about(self.rival), "dim"),)
        return _(
            "Win, and pick one of their five cards. You bring your best five, or a deck of your own (d). "
            "The tour has no hints and no undo."
        )

    def key_label(self, binding: Binding) -> str:
        if binding.action == "go":
            return self._verb() if self._profile.guest or self._claim or self._unfinished else _("Challenge")
        return super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._profile.guest or action not in ("album", "decks", "player")

    # Actions

    def _look_at(self, rival: Rival) -> None:
        self.rival = rival
        self.refresh_all()

    @property
    def _rivals(self) -> tuple[Rival, ...]:
        """The summit comes into sight once the tour is won."""
        edition = self.rival.edition
        return tour(edition) + (() if next_rival(self._profile, edition) and not self.rival.again else summit(edition))

    def action_step(self, right: int, _down: int = 0) -> None:
        rivals = self._rivals
        self._look_at(rivals[max(min(rivals.index(self.rival) + right, len(rivals) - 1), 0)])

    def action_step_stage(self, _right: int, down: int) -> None:
        stage = cycle(stages_of(self._rivals), self.rival.stage, down)
        self._look_at(next(rival for rival in self._rivals if rival.stage == stage))

    @on(Picture.Clicked, "#route")
    def _route_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, Rival):
            self._look_at(event.target)

    @on(Button.Pressed, "#other")
    def action_other_tour(self) -> None:
        self.app.click_boundary()
        self._go_to_the_front(cycle(SETS, self.rival.edition, 1))
        self.refresh_all()

    @on(Button.Pressed, "#go")
    def action_go(self) -> None:
        profile = self._profile
        if profile.guest:
            self.action_player()
        elif claim := self._claim:
            self.app.push_screen(ClaimScreen(profile, claim))
        elif stake := self._unfinished:
            self.post_message(Play(stake.path))
        elif is_open(profile, self.rival):
            self.app.boundary()
            if self._last_time() != (profile.id, self.rival.edition):
                self.app.remember(_SETTING, {"profile": profile.id, "edition": self.rival.edition})
            self.post_message(Deal(challenge(profile, self.rival)))
        else:
            self.app.boundary()
            self._go_to_the_front(self.rival.edition)
            self.refresh_all()

    def action_player(self) -> None:
        profiles, play_as = current_roster().profiles, partial(with_pack, self, done=self._play_as)
        create = partial(ask_new_person, self, play_as)
        if not profiles:
            create()
            return

        def rows() -> list[Row[Action]]:
            named: list[Row[Action]] = [Row(name_of(each).signed, partial(play_as, each)) for each in profiles.values()]
            return [*named, add_row(N_("Someone new"), create)]

        last = self._last_time()[0]
        cursor = list(profiles).index(last) if last in profiles else 0
        offer(self, lambda: _("Who is playing?"), rows, cursor=cursor)

    def action_pool(self) -> None:
        profile, rival = self._profile, self.rival
        title = partial(_, N_("The cards of {name}"), name=rival.name)
        self.app.push_screen(SheetDialog(title, lambda room: wrap_all(pool_lines(profile, rival), room), "c"))

    def action_album(self) -> None:
        own = ids_of(cards_of(self.rival.edition))
        self.app.push_screen(AlbumScreen(self._profile, next((x for x in just_won(self._profile) if x in own), own[0])))

    def action_decks(self) -> None:
        self.app.push_screen(DecksScreen(Owner(self._profile), self.rival.options))

    def action_rules(self) -> None:
        self.open_book(self.game, "tour", self.rival.options)


def screen_after(match: Match) -> TourScreen | None:
    rival = rival_of(match)
    return TourScreen(link_of(match.players[0]), rival, onward=match.state.winners == (0,)) if rival else None
