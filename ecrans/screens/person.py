"""The questions about one person: a name, a colour, an emblem, and how they play."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from textual.app import ComposeResult

from ecrans.drawing.emblems import paint_emblem
from ecrans.i18n import N_, _, yes_or_no
from ecrans.i18n.names import checked_name, name_of
from ecrans.screens.setup_choices import pin_people
from ecrans.widgets.base_screen import BaseScreen
from ecrans.widgets.dialogs import ConfirmDialog, Dialog, TextDialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from ecrans.widgets.picture import Picture
from ecrans.wording.warnings import merge_warning
from jeux.players import Colour, Emblem
from jeux.profiles.model import Profile
from sauvegardes.evenings import check_merge
from sauvegardes.people import create_profile, merge, namesake, rename_profile
from sauvegardes.profiles import change_profile, read_roster

_COLOURS = dict(
    zip(
        Colour,
        (N_("Blue"), N_("Orange"), N_("Green"), N_("Pink"), N_("Yellow"), N_("Violet"), N_("Teal"), N_("Red")),
        strict=True,
    )
)
_EMBLEMS = dict(
    zip(
        Emblem,
        (
            *(N_("Sun"), N_("Moon"), N_("Flower"), N_("Horse"), N_("Music"), N_("Flag")),
            *(N_("Crown"), N_("Clover"), N_("Umbrella"), N_("Smile"), N_("Plane"), N_("Snowflake")),
        ),
        strict=True,
    )
)
Done = Callable[[Profile], object]


def ask_new_person(screen: BaseScreen[Any], done: Done) -> None:
    screen.ask(TextDialog(lambda: _("What is your name?"), "", lambda text: create_profile(checked_name(text))), done)


def ask_to_rename(screen: BaseScreen[Any], person: Profile, done: Done) -> None:
    """Onto someone else's name, it offers to merge the two."""

    def rename(text: str) -> Profile:
        pin_people(screen.app.settings, read_roster(), screen.app.games)
        if other := namesake(person.id, checked_name(text)):
            check_merge(person, other)
        return other or rename_profile(person.id, text)

    def renamed(named: Profile) -> None:
        if named.id == person.id:
            done(named)
            return
        dialog = ConfirmDialog(lambda: merge_warning(person, named), lambda: _("Merge them"), costly=True)
        screen.ask(dialog, lambda _yes: screen.attempt(lambda: done(merge(person.id, named.id))))

    screen.ask(TextDialog(lambda: _("New name"), person.name, rename), renamed)


class PersonDialog(Dialog[None]):
    """Each change is saved at once."""

    AUTO_FOCUS = "Stepper"

    def __init__(self, person: Profile) -> None:
        super().__init__(lambda: person.name)
        self._person = person
        self._rows = {field: Stepper(id=field) for field in ("colour", "emblem", "by_eye", "large_print")}
        self._close = FormRow(id="last")
        self._form = Form(*self._rows.values(), self._close)

    def compose_body(self) -> ComposeResult:
        yield Picture(lambda canvas: paint_emblem(canvas.fill("panel"), name_of(self._person)), id="portrait")
        yield from (self._form, self.prompt)

    def refresh_content(self) -> None:
        name, rows = name_of(self._person), self._rows
        shared = _("If two players at a table have the same, one of them is lent another.")
        rows["colour"].show(_("Colour"), _(_COLOURS[name.colour]), shared)
        rows["emblem"].show(_("Emblem"), f"{name.sign} {_(_EMBLEMS[name.emblem or Emblem.SUN])}", shared)
        by_eye = _("By eye: you spot the moves yourself, as at a real table.")
        rows["by_eye"].show(_("Play by eye"), yes_or_no(self._person.by_eye), by_eye)
        large = _("Large digits and strong contrast, at every table where this person sits.")
        rows["large_print"].show(_("Large print"), yes_or_no(self._person.large_print), large)
        self._close.show(_("Close"), verb=_("Close"))

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        field = event.stepper.id or ""
        choices: list[Any] = list({"colour": Colour, "emblem": Emblem}.get(field) or (False, True))
        value = cycle(choices, getattr(self._person, field), event.step)

        def change() -> None:
            self._person = change_profile(self._person.id, lambda old: replace(old, **{field: value}))

        self.attempt(change)
        self.refresh_all()

    def on_form_row_chosen(self) -> None:
        self.dismiss()
