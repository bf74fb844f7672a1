"""A game's options on the setup screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.message import Message
from textual.widget import Widget

from ecrans.i18n import N_, _, yes_or_no
from ecrans.screens.setup_choices import Choices
from ecrans.widgets.base_screen import breakpoints
from ecrans.widgets.form import Stepper
from ecrans.widgets.keys import cycle
from regles.field import Json


class OptionWords(NamedTuple):
    """How setup words an option that the rules declare. Its name is also its page in the book."""

    name: str
    label: str
    hint: str | Mapping[Any, str]  # or one for each value
    value: Callable[[Any], str] = str
    offered: Callable[[Any], bool] = lambda _value: True  # for a range too long to step through


OPEN_HANDS = OptionWords(
    "open_hands",
    N_("Open hands"),
    N_("Everyone sees every hand, so there is no curtain between turns. Good for young children."),
    yes_or_no,
)

TALL = 33  # rows; in a shorter window, a long list of options goes into columns
HEIGHTS = breakpoints(short=0, tall=TALL)


class OptionsForm(Widget):
    """A stepper for each option. A game with more to choose adds its own rows."""

    OPTIONS: ClassVar[Sequence[OptionWords]] = ()

    class Changed(Message):
        pass

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices
        self.steppers = {Stepper(topic=words.name): words for words in self.OPTIONS}

    def compose(self) -> ComposeResult:
        yield from self.steppers

    def most_rows(self) -> int:
        """That any choices take."""
        return len(self.steppers)

    def refresh_content(self) -> None:
        for stepper, words in self.steppers.items():
            value = getattr(self.choices.options, words.name)
            hint = words.hint if isinstance(words.hint, str) else words.hint[value]
            stepper.show(_(words.label), words.value(value), _(hint))

    def notes(self) -> Json:
        """What the record of the new match says beside its options."""
        return {}

    def change(self, options: Any) -> None:
        self.choices.options = options
        self.post_message(self.Changed())

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        event.stop()
        if words := self.steppers.get(event.stepper):
            current, declared = getattr(self.choices.options, words.name), self.choices.game.rules.options[words.name]
            values = [value for value in declared.values if value == current or words.offered(value)]
            values[:0] = [None] if declared.default is None else []
            self.change(replace(self.choices.options, **{words.name: cycle(values, current, event.step)}))
