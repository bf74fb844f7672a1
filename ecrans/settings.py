"""The settings screen."""

from ecrans.language import LANGUAGES, _, language
from ecrans.setup.rows import turned, yes_or_no
from ecrans.ui.dialogs import Choice
from ecrans.ui.menu import Row
from ecrans.ui.shell import Shell
from sauvegardes.settings import THEMES


class SettingsPage(Choice):
    """It opens over any page, so that a change shows at once on what is behind."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, lambda: _("Settings"), self._settings)

    def _settings(self) -> list[Row]:
        shell, settings = self.shell, self.shell.settings
        return [
            Row(
                _("Language"),
                None,
                LANGUAGES[language()],
                shell.switch_language,
                _("Ctrl+L switches it on any screen."),
            ),
            Row(
                _("Theme"),
                value=_("Light") if settings.theme == "light" else _("Dark"),
                change=lambda step: shell.remember("theme", turned(THEMES, settings.theme, step)),
                hint=_("Both themes suit colour-blind players."),
            ),
            Row(
                _("Animations"),
                value=yes_or_no(settings.animations),
                change=lambda _step: shell.remember("animations", not settings.animations),
                hint=_("Captures, bridges and swords light up one step at a time."),
            ),
            Row(
                _("ASCII only"),
                value=yes_or_no(settings.ascii),
                change=lambda _step: shell.remember("ascii", not settings.ascii),
                hint=_("For a terminal or a font that draws lines and symbols badly."),
            ),
        ]
