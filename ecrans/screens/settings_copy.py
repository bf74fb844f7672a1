"""The choice between the settings in force and a copy of them that differs."""

from pathlib import Path
from typing import Any

from ecrans.i18n import LANGUAGES, _
from ecrans.widgets.base_screen import BaseScreen
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.menu import Row


def offer_copy(screen: BaseScreen[Any], copy: Path) -> None:
    app = screen.app

    def settle(answer: str) -> None:
        before = app.settings["language"].value
        if screen.attempt(lambda: app.settings.settle_copy(copy, use=answer == "use")):
            if (language := app.settings["language"].value) != before and language in LANGUAGES:
                app.translator.language = str(language)
            app.remember("theme", app.settings.theme)  # which draws everything in the new look
            app.refresh_screens()
            screen.say(_("The other settings are in the trash folder."))

    def rows() -> list[Row[str]]:
        return [Row(_("Keep the settings in force"), "keep"), Row(_("Use this copy instead"), "use")]

    screen.ask(ChoiceDialog(lambda: _("Conflicting copy"), rows), settle)
