"""The settings."""

from textual.app import ComposeResult

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.slopes import SLOPES
from ecrans.i18n import N_, _, language, language_name, yes_or_no
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from ecrans.widgets.picture import Picture
from sauvegardes.settings import EDGES, PACES, THEMES

_PACES = dict(zip(PACES, (N_("Instant"), N_("Fast"), N_("Normal", "pace"), N_("Slow")), strict=True))
_EDGES = dict(zip(EDGES, (N_("Automatic"), N_("Blocks"), N_("Triangles"), N_("Powerline")), strict=True))
_ROWS = ("language", "theme", "animations", "pace", "edges", "ascii", "large_print")


class SettingsScreen(Dialog[None]):
    """It opens over any screen, so that a change shows at once on what is behind."""

    AUTO_FOCUS = "Stepper"

    def __init__(self) -> None:
        super().__init__(lambda: _("Settings"))
        self._rows = {name: Stepper(id=name) for name in _ROWS}
        self._close = FormRow(id="last")
        self._form = Form(*self._rows.values(), self._close)
        self._sample = Picture(self._paint_sample, id="sample")

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield self.prompt
        yield self._sample

    def _paint_sample(self, canvas: Canvas) -> None:
        """Each choice of edges, side by side, since only the player can see which one this terminal draws well."""
        canvas.fill("panel")
        for index, (name, (rising, falling)) in enumerate(
            SLOPES.items() if self.focused is self._rows["edges"] else ()
        ):
            x = 10 + 20 * index
            for y in range(2):
                canvas.write(x, y, f"{rising}{' ' * 2 * y}{falling}", "accent", align="centre")
                canvas.put(x - y, y, " " * 2 * y, paper="accent")
            chosen = SLOPES[name] == look().slopes
            canvas.write(
                x, 2, f"{'▶' if chosen else ' '} {_(_EDGES[name])} ", "text" if chosen else "dim", align="centre"
            )

    def on_descendant_focus(self) -> None:
        self._sample.redraw()

    def refresh_content(self) -> None:
        rows, settings = self._rows, self.app.settings
        rows["language"].show(_("Language"), language_name(language()), _("Ctrl+L switches it on any screen."))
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
        rows["edges"].show(
            _("Diagonals"),
            _(_EDGES[settings.edges]),
            _("The edges of tiles and blades. Choose the sample that looks like a clean triangle."),
        )
        rows["ascii"].show(
            _("ASCII only"),
            yes_or_no(look().ascii),
            _("This terminal cannot draw lines and symbols, so it always gets ASCII.")
            if self.app.needs_ascii
            else _("For a terminal or a font that draws lines and symbols badly."),
        )
        rows["large_print"].show(
            _("Large print"),
            yes_or_no(settings.large_print),
            _("Large digits and strong contrast for everyone. For one person alone, see People."),
        )
        self._close.show(_("Close"), verb=_("Close"))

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
            case "edges":
                app.remember("edges", cycle(EDGES, settings.edges, event.step))
            case "large_print":
                app.remember("large_print", not settings.large_print)
            case "ascii" if not app.needs_ascii:
                app.remember("ascii", not settings.ascii)
        self.refresh_all()
