"""The saves: resume, review, export, delete and undo that, or recover a damaged one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, Text, spans, wrap_all
from ecrans.game_api.entry import all_words
from ecrans.game_api.table import BOARD_SIZE, Table
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import is_name, names_in
from ecrans.screens.forfeits import forfeit_to_delete
from ecrans.screens.messages import OpenReview, Play
from ecrans.screens.save_list import SaveFilter, SaveList, filters, matching, terms
from ecrans.screens.seats_dialog import SeatsDialog
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings
from ecrans.widgets.dialogs import ChoiceDialog, TextDialog
from ecrans.widgets.filter_bar import FILTER_KEYS, FilterBar
from ecrans.widgets.menu import Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.text import Lines, Paragraph
from ecrans.wording.refusals import explain
from ecrans.wording.story import last_step, standings
from jeux.background import in_thread
from jeux.denials import Denial
from jeux.match import Match, Played
from jeux.record import read_record
from jeux.snapshot import Snapshot, public_snapshot
from regles.refusal import Illegal, Refusal
from sauvegardes import saves
from sauvegardes.counting import current_roster
from sauvegardes.files import read_file
from sauvegardes.named_saves import named_entries
from sauvegardes.old_saves import count_save
from sauvegardes.profiles import read_roster
from sauvegardes.save import recoveries
from sauvegardes.saves import Entry
from sauvegardes.stakes import lost_by_deleting


def _read(path: Path) -> Match:
    match = read_record(read_file(path))
    match.players = read_roster().as_now(match.players)
    return match


def _public(path: Path) -> Snapshot[Any] | None:
    try:
        return public_snapshot(_read(path))
    except Refusal:
        return None


def _length(match: Match) -> str:
    return _n("{count} move", "{count} moves", sum(isinstance(step, Played) for step in match.steps))


class SavesScreen(BaseScreen[None]):
    TITLE = N_("Saves")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "SaveList"
    BINDINGS: ClassVar[Bindings] = [
        Binding("v", "review", N_("Review")),
        Binding("d,delete", "delete", N_("Delete")),
        Binding("e", "export", N_("Export")),
        Binding("a", "seats", N_("Absent player")),
        Binding("u", "restore", N_("Undo"), id="restore"),
        *FILTER_KEYS,
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = games = self.app.games
        self._entries: list[Entry] = []
        self._filter = filters(games)[0]
        self._trashed: list[Path] = self.app.trashed["saves"]
        self._previewed: Entry | None = None
        self._table: Table[Any, Any, Any] | None = None
        self.list = SaveList(games)
        self._side = Container(
            Picture(self._paint_preview),
            Paragraph(self._nothing, "dim", id="nothing"),
            Lines(self._fault_lines, id="fault"),
            id="preview",
        )
        self._bar = FilterBar(self.list, lambda: _("A name, a rule…"), lambda: _(self._filter.label))

    def compose_body(self) -> ComposeResult:
        yield Horizontal(Vertical(self._bar, self.list, id="listing"), self._side)

    def on_screen_resume(self) -> None:
        self._entries = named_entries()

    def refresh_content(self, cursor: int | None = None) -> None:
        self.list.show(matching(self._entries, self._games, self._filter, self._bar.text), cursor)
        self._cursor_moved()
        self.redraw()

    @on(SaveList.OptionHighlighted)
    def _cursor_moved(self) -> None:
        entry = self.list.item
        summary = entry and entry.summary
        self.list.verb = _("Recover") if not summary else _("Open") if summary.over else _("Resume")
        if entry != self._previewed:
            self._previewed, self._table = entry, None
            self.start_worker(partial(self._load_preview, entry), "preview")
        self._side.set_classes("-board" if summary else "-fault" if entry else "")

    async def _load_preview(self, entry: Entry | None) -> None:
        """In a thread: replaying a long match would hold up the cursor."""
        if entry and entry.summary and (snapshot := await in_thread(lambda _checkpoint: _public(entry.path))):
            self._table = self._games[entry.summary.game].table(snapshot)
            self.redraw()

    def _nothing(self) -> str:
        if self.list.item:
            return ""
        return _("No match fits the search and the filter.") if self._entries else _("No match has been saved yet.")

    def _fault_lines(self, room: int) -> list[Line]:
        if not (fault := self.list.item and self.list.item.fault):
            return []
        heading, advice = _("This save cannot be read:"), _("It is left as it is. Enter shows what can be recovered.")
        return wrap_all(
            [spans(heading, "bad bold"), "", explain(fault, all_words(self._games)), "", spans(advice, "dim")], room
        )

    def _paint_preview(self, canvas: Canvas) -> None:
        if self._table and canvas.width >= BOARD_SIZE[0]:
            self._table.paint_board(canvas)
        else:
            canvas.fill("panel")

    def status(self, room: int) -> str:
        return _n("{count} match", "{count} matches", len(self.list.items))

    def prompt_text(self) -> Text:
        if not self.list.item or not (summary := self.list.item.summary):
            return ""
        game = self._games[summary.game]
        if self.list.item.conflicting:
            return _(
                "This copy differs from another save of the same match. Resume the one you want, and delete the other."
            )
        return (
            (f"{standings(names_in(summary), summary.scores)}. ", "accent"),
            (f"{terms(game, summary)}. ", "dim"),
            (last_step(game.words, self._table.snapshot) if self._table else "", "text"),
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self.list.item
        if self._bar.typing:
            return False
        if action == "restore":
            return bool(self._trashed)
        if action == "seats":
            return bool(entry and entry.summary and not (entry.summary.over or entry.summary.analysed))
        return entry is not None or action not in ("review", "delete", "export")

    def key_label(self, binding: Binding) -> str:
        summary = self.list.item and self.list.item.summary
        return "" if binding.action == "review" and not (summary and summary.over) else super().key_label(binding)

    # Searching and filtering

    def action_search(self) -> None:
        self._bar.start_typing()

    def on_filter_bar_changed(self) -> None:
        self.refresh_content(0)

    def action_filter(self) -> None:
        def choose(chosen: SaveFilter) -> None:
            self._filter = chosen
            self.refresh_content(0)

        choices = filters(self._games)
        cursor = [each.label for each in choices].index(self._filter.label)
        dialog = ChoiceDialog(
            lambda: _("Filter"), lambda: [Row(_(each.label), each) for each in choices], cursor=cursor
        )
        self.ask(dialog, choose)

    # What can be done with one save

    def _with_entry(self, action: Callable[[Entry], object]) -> None:
        if entry := self.list.item:
            self.attempt(partial(action, entry))

    def on_option_list_option_selected(self) -> None:
        self._with_entry(lambda entry: self.post_message(Play(entry.path)) if entry.summary else self._recover(entry))

    def _recover(self, entry: Entry) -> None:
        """What is recovered goes on in a new save, so the damaged file is never written."""
        previous, salvaged = recoveries(entry.path)

        def rows() -> list[Row[Match]]:
            offers = ((_("The previous copy"), previous), (_("The moves before the bad one"), salvaged))
            return [Row(label, match, _length(match)) for label, match in offers if match]

        if previous or salvaged:
            self.ask(ChoiceDialog(lambda: _("Recover"), rows), lambda match: self.post_message(Play(match)))
        else:
            self.refuse(_("Nothing can be recovered from this file, and it has no previous copy."))

    def action_review(self) -> None:
        def review(entry: Entry) -> None:
            if (match := _read(entry.path)).analysed:
                self.post_message(Play(entry.path))
            elif match.over:
                self.post_message(OpenReview(match))
            else:
                self.refuse(_("Only a finished match can be reviewed, since a review shows every hand."))

        self._with_entry(review)

    def action_seats(self) -> None:
        def offer(entry: Entry) -> None:
            if (match := _read(entry.path)).stake:
                self.refuse(Illegal(Denial.SEATS_AT_STAKE))
            else:
                self.ask(
                    SeatsDialog(match.players, N_("Resume")), lambda levels: self.post_message(Play(entry.path, levels))
                )

        self._with_entry(offer)

    def action_export(self) -> None:
        def ask(entry: Entry) -> None:
            content, name = read_file(entry.path), entry.path.name
            dialog = TextDialog(
                lambda: _("Export to this file or folder"),
                str(Path("~", name)),
                lambda text: saves.export(content, text.strip(), name),
            )
            self.ask(dialog, lambda file: self.say(_("Exported to {file}. The file holds every hand.", file=file)))

        self._with_entry(ask)

    def action_delete(self) -> None:
        def delete(entry: Entry) -> None:
            if entry.summary:
                count_save(entry.path, is_name)
            self._trashed.append(saves.delete(entry))
            self._entries = named_entries()  # a copy of it may now stand alone
            self.app.boundary()
            self.refresh_content()
            self.say(_("The save is deleted. Press u to bring it back."))

        def delete_or_forfeit(entry: Entry) -> None:
            if stake := lost_by_deleting(entry.path, current_roster()):
                forfeit_to_delete(self, stake, partial(self.attempt, partial(delete, entry)))
            else:
                delete(entry)

        self._with_entry(delete_or_forfeit)

    def action_restore(self) -> None:
        def restore() -> None:
            path = saves.restore(self._trashed[-1])
            self._trashed.pop()
            self._entries = named_entries()
            shown = matching(self._entries, self._games, self._filter, self._bar.text)
            self.refresh_content(next((index for index, entry in enumerate(shown) if entry.path == path), 0))

        self.attempt(restore)
