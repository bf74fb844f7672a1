"""The last look at an exchange, where each person agrees in turn."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, fit, width
from ecrans.i18n import N_, _
from ecrans.triple_triad.collection.spread import face_named, largest_card, paint_spread
from ecrans.widgets.base_screen import BACK, Bindings
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from jeux.profiles.model import Profile
from jeux.triple_triad.collection.exchanges import MOST_CARDS

_AGREE = "agree"  # the target of the button whose turn it is


class Side(NamedTuple):
    giver: Profile | None  # None for the card that a trade-in brings
    cards: Sequence[str]


class AgreementScreen(PictureScreen[list[Profile]]):
    """Once all have agreed, it answers with what `make` returns. A refusal is told, and the agreeing starts again."""

    TITLE = N_("Is it agreed?")
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "agree", N_("Agree")), BACK]

    def __init__(self, sides: Sequence[Side], make: Callable[[], list[Profile]]) -> None:
        super().__init__()
        self._sides, self._make = sides, make
        self._people = [side.giver for side in sides if side.giver]
        self._agreed = 0

    def _paint_answer(self, line: Canvas, index: int, name: str) -> int:
        """At the right of the line. Returns the columns that it leaves."""
        if index < self._agreed:
            text, pen, paper = f"✓ {_('Agreed')}", "good bold", None
        elif index == self._agreed:
            text, pen, paper = f" ▶ {_('{name} agrees', name=name)} ", "ink bold", "mark"
            line.area(line.width - width(text), 0).clickable(_AGREE)
        else:
            text, pen, paper = _("Yet to agree"), "dim", None
        line.write(line.width, 0, text, pen, paper, "right")
        return line.width - width(text) - 1

    def _paint_side(self, canvas: Canvas, index: int) -> None:
        (giver, cards), line = self._sides[index], canvas.area(0, 0, height=1).inset(1)
        faces = [face_named(card, index) for card in cards]
        if giver:
            told = _("{name} gives", name=giver.name) if cards else _("{name} gives nothing", name=giver.name)
            line.put(0, 0, fit(told, self._paint_answer(line, index, giver.name)), "text bold")
            notes = (_("Only copy") if giver.cards.get(card, 0) <= cards.count(card) else "" for card in cards)
            faces = [face._replace(note=note) for face, note in zip(faces, notes, strict=True)]
        else:
            line.put(0, 0, _("In return"), "text bold")
        if faces:
            paint_spread(canvas.area(0, 1), faces, len(faces))

    def paint(self, canvas: Canvas) -> None:
        columns, rows = largest_card((canvas.width + 1) // MOST_CARDS - 1, canvas.height // 2 - 2)
        most = max(len(side.cards) for side in self._sides)
        stage = canvas.centred(max(most * (columns + 1), 80), 2 * rows + 4)
        for index in range(len(self._sides)):
            self._paint_side(stage.area(0, index * (rows + 2) + 1, height=rows + 1), index)

    def prompt_text(self) -> Text:
        name = self._people[self._agreed].name
        if self._agreed < len(self._people) - 1:
            return _("{name}, press Enter if you agree. Nothing changes hands until both have.", name=name)
        return _("{name}, press Enter if you agree. The cards then change hands for good.", name=name)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.target == _AGREE:
            self.action_agree()

    def action_agree(self) -> None:
        self.app.boundary()
        self._agreed = (self._agreed + 1) % len(self._people)
        if self._agreed or not self.attempt(lambda: self.dismiss(self._make())):
            self.refresh_all()
