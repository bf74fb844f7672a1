"""Everything that can be done from a screen: listed by `m`, and found by Ctrl+P along with the rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from ecrans.book.search import names_of
from ecrans.book.topics import Topic
from ecrans.game_api.entry import MenuEntry
from ecrans.i18n import N_, _, language, language_name
from ecrans.screens.messages import OpenEvening, SetUp
from ecrans.screens.settings import SettingsScreen
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.book_parts import found_pages
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.keys import key_hints
from ecrans.widgets.menu import Action, Row
from ecrans.widgets.search_dialog import SearchDialog
from jeux.spelling import bare


def _key_rows(screen: BaseScreen[Any], *, hidden: bool = False) -> list[Row[Action]]:
    """A row that stands for several arrows, or for the curtain's Space, cannot be chosen."""
    rows: list[Row[Action]] = [
        Row(hint.label, partial(screen.press_key, hint.keys[0]), "".join(hint.caps))
        if len(hint.keys) == 1 and hint.id != "curtain"
        else Row(hint.label, None, "".join(hint.caps))
        for hint in key_hints(screen, hidden=hidden, also=["phones"])
        if hint.id != "menu"
    ]
    return [*sorted(rows, key=lambda row: row.item is not None), *(Row(*each) for each in screen.menu_actions())]


def _app_rows(screen: BaseScreen[Any]) -> list[Row[Action]]:
    app = screen.app
    return [
        Row(_("Language: {name}", name=language_name(language())), app.action_switch_language, "Ctrl+L"),
        Row(_("Settings"), lambda: app.push_screen(SettingsScreen())),
        Row(_("Quit"), partial(app.call_later, app.action_quit), "Ctrl+Q"),
    ]


class KeyMenu(ChoiceDialog[Action]):
    """Every key of a screen, also those that its footer has no room for. The letters work from here too."""

    BINDINGS: ClassVar[Bindings] = [Binding("escape,m", "back", N_("Back"), id="back")]

    def __init__(self, screen: BaseScreen[Any], search: Action) -> None:
        def rows() -> list[Row[Action]]:
            own = _key_rows(screen)
            labels = {row.label for row in own}
            others = (Row(_("Find an action or a rule"), search, "Ctrl+P"), *_app_rows(screen))
            return [*own, *(row for row in others if row.label not in labels)]

        super().__init__(lambda: _("Menu"), rows, space_chooses=False)
        self._below = screen

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.key not in ("m", "space") and event.key in self._below.active_bindings:
            event.stop()
            self.dismiss(partial(self._below.press_key, event.key))


def offer_entries(screen: BaseScreen[Any], title: str, entries: Sequence[MenuEntry]) -> None:
    def rows() -> list[Row[MenuEntry]]:
        return [Row(_(entry.label), entry, hint=_(entry.hint)) for entry in entries]

    screen.ask(ChoiceDialog(partial(_, title), rows), lambda entry: screen.app.push_screen(entry.screen()))


def command_search(
    screen: BaseScreen[Any], entries: Sequence[MenuEntry], go_to: Callable[[MenuEntry], object]
) -> SearchDialog[Action]:
    app, games = screen.app, screen.app.games

    def show_rule(topic: Topic) -> None:
        if not screen.show_rule(topic.game, topic.key):
            screen.open_book(topic.game, topic.key)

    def actions() -> list[Row[Action]]:
        other_theme, theme_name = ("light", _("Light")) if app.settings.theme == "dark" else ("dark", _("Dark"))
        rows: list[Row[Action]] = [
            *(row for row in _key_rows(screen, hidden=True) if row.item),
            *(
                Row[Action](
                    _("{game} · new match", game=each.title), partial(app.post_message, SetUp(name)), hint=_(each.pitch)
                )
                for name, each in games.items()
            ),
            Row(_("Games night"), partial(app.post_message, OpenEvening())),
            *(Row[Action](_(entry.label), partial(go_to, entry), hint=_(entry.hint)) for entry in entries),
            Row(f"{_('Theme')} · {theme_name}", partial(app.remember, "theme", other_theme)),
            *_app_rows(screen),
        ]
        return list({row.label: row for row in reversed(rows)}.values())[::-1]

    def find(text: str) -> list[Row[Action]]:
        wanted = bare(text)
        starts = [f" {word}" for word in wanted.split()]

        def named_by(words: Callable[[Row[Action]], str]) -> list[Row[Action]]:
            return [row for row in actions() if all(start in f" {bare(words(row))}" for start in starts)]

        named = named_by(lambda row: row.label)
        labels = {row.label for row in named}
        described = [row for row in named_by(lambda row: f"{row.label} {row.hint}") if row.label not in labels]
        pages: list[tuple[Row[Action], Topic]] = [
            (Row(row.label, partial(show_rule, row.item), _("{game} · rules", game=row.value), row.hint), row.item)
            for row in found_pages(games.values(), screen.game_in_sight, text)
            if row.item
        ]
        # A page that goes by these letters, in any language, comes before an action that only mentions them.
        called = [
            row for row, topic in pages if any(name.startswith(wanted) for name in names_of(topic.game, topic.key))
        ]
        return [*named, *called, *described, *(row for row, _topic in pages if row not in called)]

    return SearchDialog(lambda: _("An action or a rule"), find)
