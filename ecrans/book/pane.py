"""The book on screen: the contents, a page, and its examples beside it or one key away."""

from functools import partial

from ecrans.book import demo
from ecrans.book.context import OVERVIEW, Context
from ecrans.book.demo import Demo
from ecrans.book.finder import Finder
from ecrans.book.markup import aside, set_topic
from ecrans.book.topics import Topic, topics_of
from ecrans.games import BILLINGS, part_of
from ecrans.language import _, _n
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Line, wrap
from ecrans.setup.rows import turned
from ecrans.ui.keys import Key, arrows, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.reader import Reader
from ecrans.ui.shell import Shell
from jeux.match import Match

_CONTENTS = 23  # columns
_NARROWEST_TEXT, _WIDEST_TEXT = 50, 78
_SHORTEST_TEXT = 16  # rows, above an example
_LARGEST = (210, 60)


class BookPage(Page):
    prompt_rows = 0

    def __init__(self, shell: Shell, game: str, topic: str = "", context: Context | None = None) -> None:
        super().__init__(shell)
        self._context = context
        self._roomy = False  # the examples fit beside the text, or under it
        self._at_foot = False  # of the text
        self.turn_to(game or next(iter(BILLINGS)), topic)

    def turn_to(self, game: str, topic: str = "") -> None:
        self.game = game
        self._menu = Menu(self._rows)
        self._menu.cursor.index = next((index for index, row in enumerate(self._rows()) if topic == row.topic != ""), 0)
        self._key = ""
        self._follow()

    def _follow(self) -> None:
        """The page is the one under the cursor of the contents, however that moved."""
        if self._key != self._menu.row.topic:
            self._key = self._menu.row.topic
            self._reader, self.demo, self._watching = Reader(), Demo(lambda: self.topic), False

    @property
    def _match(self) -> Context | None:
        return self._context if self._context and self._context.game == self.game else None

    @property
    def topic(self) -> Topic:
        return self._match.overview() if self._match and self._key == OVERVIEW else topics_of(self.game)[self._key]

    def _rows(self) -> list[Row]:
        topics = topics_of(self.game)

        def entry(name: str) -> Row:
            return Row(topics[name].title if name in topics else _("At a glance"), self._follow, topic=name)

        if not (match := self._match):
            pages = topics.values()
            return [row for each in pages for row in (*[Row(each.section)] * bool(each.section), entry(each.key))]
        groups = {
            _("Just now"): match.behind,
            _("In this match"): [OVERVIEW, *(name for name in match.in_force if name not in match.behind)],
            _("Other pages"): [name for name in topics if name not in match.behind + match.in_force],
        }
        return [row for title, names in groups.items() if names for row in (Row(title), *map(entry, names))]

    # Keys

    @property
    def _stepping(self) -> bool:
        """Whether an example has the whole window."""
        return self._watching and not self._roomy

    def _watch(self, watching: bool) -> None:
        self._watching = watching
        self.demo.go(0)

    def _switch_game(self, step: int) -> None:
        self.turn_to(turned(list(BILLINGS), self.game, step))

    def _read_on(self) -> None:
        """Down a screenful, and from the foot back to the top."""
        if self._at_foot:
            self._reader.top = 0
        else:
            self._reader.turn(1)

    def _example_keys(self) -> list[Key]:
        if not self.demo.count:
            return []
        if not self._roomy and not self._watching:
            return [key("enter right", _("Example"), partial(self._watch, True))]
        if self._stepping and self.demo.finished:
            forward = key("enter", _("Back to the rule"), partial(self._watch, False))
        else:
            forward = key("enter", self.demo.next_label(), partial(self.demo.advance, 1))
        return [forward, arrows("left right", _("Steps"), lambda right, _down: self.demo.advance(right))]

    def keys(self) -> list[Key]:
        self._follow()
        examples, shut = self._example_keys(), key("? f1", "", self.close)
        if self._stepping:
            other = arrows("up down", _("Example"), lambda _right, down: self.demo.go(self.demo.number + down))
            back = key("escape q backspace", _("Back"), partial(self._watch, False), pinned=True)
            space = key("space", "", examples[0].actions["enter"])
            return [*examples, space, *[other] * (self.demo.count > 1), back, shut]
        more = (_("Top") if self._at_foot else _("Read on")) if self._reader.overflows else ""
        return [
            self._menu.keys()[0]._replace(label=_("Page")),
            *examples,
            key("space", more, self._read_on),
            key("s / ctrl+f", _("Search"), lambda: self.shell.push(Finder(self.shell, self.game, self.turn_to))),
            key("tab", _("Game"), partial(self._switch_game, 1)),
            key("shift+tab", "", partial(self._switch_game, -1)),
            *self._reader.keys()[1:],
            self.back_key(),
            shut,
        ]

    def wheel(self, right: int, down: int) -> None:
        if self._stepping:
            self.demo.advance(right + down)
        elif self._reader.overflows:
            self._reader.scroll(3 * down)
        else:
            super().wheel(right, down)

    # What is shown

    def title(self) -> str:
        self._follow()
        return self.topic.title if self._stepping else _("{game} · rules", game=BILLINGS[self.game].title)

    def status(self, room: int) -> str:
        return self.demo.heading() if self._stepping else ""

    def _lines(self, room: int) -> list[Line]:
        lines = [*wrap(self.topic.title, room, "accent bold"), *set_topic(self.topic, room)]
        if (match := self._match) and self._key in match.behind and (event := match.last_event()):
            # A player's name is not markup, so the sentence is wrapped as it stands.
            lines[:0] = [*aside(_("Just now"), wrap(event, room - 2), "accent"), ()]
        return lines

    def _paint_contents(self, canvas: Canvas) -> None:
        canvas.fill("panel")
        bar = canvas.area(0, 0, height=1).fill("raised")
        bar.write(bar.width // 2, 0, BILLINGS[self.game].title, "text bold", align="centre")
        bar.hot(partial(self._switch_game, 1))
        bar.put(1, 0, "‹", "text bold")
        bar.put(bar.width - 2, 0, "›", "text bold")
        bar.area(0, 0, 4).hot(partial(self._switch_game, -1))
        self._menu.paint(canvas.area(0, 1))

    def _paint_text(self, canvas: Canvas) -> None:
        canvas = canvas.area(2, int(canvas.height > 30), min(canvas.width - 2, _WIDEST_TEXT + 2))
        if self.demo.count and not self._roomy:
            count = self.demo.count
            label = _n("See it on the table: {count} example", "See it on the table: {count} examples", count)
            button = canvas.area(0, canvas.height - 1, canvas.width - 2).fill("raised")
            button.paragraph(0, f"▶ {label}", "text bold", align="centre")
            button.hot(partial(self._watch, True))
            canvas = canvas.area(0, 0, height=canvas.height - 1)
        lines = self._lines(canvas.width - 2)
        self._reader.paint_lines(canvas, lines)
        self._at_foot = self._reader.top + canvas.height >= len(lines)

    def _split(self, canvas: Canvas) -> tuple[Canvas, Canvas | None]:
        """The room for the text, and for the examples if there is any."""
        columns, rows = demo.SIZE
        if canvas.width >= _NARROWEST_TEXT + columns + 4:
            text = min(canvas.width - columns - 1, max(canvas.width * 2 // 5, _NARROWEST_TEXT), _WIDEST_TEXT + 4)
            return canvas.area(0, 0, text), canvas.area(text + 1, 0)
        if canvas.width >= columns and canvas.height >= _SHORTEST_TEXT + rows and self.demo.count:
            return canvas.area(0, 0, height=canvas.height - rows), canvas.area(0, canvas.height - rows)
        return canvas, None

    def paint(self, canvas: Canvas) -> None:
        # The title bar depends on the layout, and is painted first.
        self._follow()
        self._roomy = self._split(canvas.inset(0, 1).centred(*_LARGEST).area(_CONTENTS, 0))[1] is not None
        super().paint(canvas)

    def paint_body(self, canvas: Canvas) -> None:
        canvas = canvas.centred(*_LARGEST)
        if self._stepping:
            self.demo.paint(canvas, headed=False)
            return
        self._paint_contents(canvas.area(0, 0, _CONTENTS))
        text, beside = self._split(canvas.area(_CONTENTS, 0))
        self._paint_text(text)
        if beside and self.demo.count:
            self.demo.paint(beside, headed=True)
        elif beside:
            part_of(self.game, "emblem").paint_emblem(beside.centred(56, 17))


def open_for_match(shell: Shell, match: Match, seat: int | None, position: int | None = None) -> None:
    """On the rule behind the last event, or else on the rules in force."""
    context = Context(match, seat, position)
    shell.push(BookPage(shell, context.game, context=context))
