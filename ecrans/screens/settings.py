"""The settings."""

from textual.app import ComposeResult

from ecrans.drawing.text import Text
from ecrans.i18n import LANGUAGES, N_, _, language, yes_or_no
from ecrans.widgets.dialogs import WIDTH, Dialog
from ecrans.widgets.form import Form, FormRow, Stepper, cycle
from sauvegardes.settings import PACES, THEMES

_PACES = dict(zip(PACES, (N_("Instant"), N_("Fast"), N_("Normal", "pace"), N_("Slow")), strict=True))


class SettingsScreen(Dialog[None]):
    """It opens over any screen, so that a change shows at once on what is behind."""

    AUTO_FOCUS = "Stepper"

    def __init__(self) -> None:
        super().__init__(lambda: _("Settings"))
        self._rows = {name: Stepper(id=name) for name in ("language", "theme", "animations", "pace", "ascii")}
        self._close = FormRow(id="last")
        self._form = Form(*self._rows.values(), self._close)

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield self.prompt

    def refresh_content(self) -> None:
        rows, settings = self._rows, self.app.settings
        rows["language"].show(_("Language"), LANGUAGES[language()], _("Ctrl+L switches it on any screen."))
        rows["theme"].show(
            _("Theme"),
            _("Light") if settings.theme == "light" else _("Dark"),
            _("Both themes suit colour-blind players."),
        )
        rows["animations"].show(
            _("Animations"),
            yes_or_no(settings.animations),
            _("Captures, bridges and swords light up one step at a time."),
        )
        rows["pace"].show(
            _("Computer's pace"),
            _(_PACES[settings.pace]),
            _("How long the computer waits, so that its move can be followed. Enter hurries it."),
        )
        rows["ascii"].show(
            _("ASCII only"),
            yes_or_no(settings.ascii),
            _("For a terminal or a font that draws lines and symbols badly."),
        )
        self._close.show(_("Close"), verb=_("Close"))
        self._form.line_up(WIDTH)
        self.fit_box(WIDTH, len(rows) + 5)

    def hint(self) -> Text:
        return self._form.hint

    def on_form_row_chosen(self) -> None:
        self.dismiss()

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        app, settings = self.app, self.app.settings
        match event.stepper.id:
            case "language":
                app.action_switch_language(event.step)
            case "theme":
                app.remember("theme", cycle(THEMES, settings.theme, event.step))
            case "animations":
                app.remember("animations", not settings.animations)
            case "pace":
                app.remember("pace", cycle(PACES, settings.pace, event.step))
            case "ascii":
                app.remember("ascii", not settings.ascii)
        self.refresh_all()
