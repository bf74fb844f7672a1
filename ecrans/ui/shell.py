"""The stack of pages. A frame is a function of that stack, so nothing that was shown before can linger."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from ecrans.language import LANGUAGES, _, language, set_language
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.look import Look, set_look
from ecrans.ui.page import Page
from jeux.thinking import Abandoned, Checkpoint
from regles.refusal import Refusal
from sauvegardes.settings import Settings

SMALLEST = (80, 24)
QUIT_KEYS = ("ctrl+c", "ctrl+q")
LANGUAGE_KEYS = ("ctrl+l", "f2")
Result = TypeVar("Result")


class Host(Protocol):
    """What the shell needs from the event loop. Both calls repaint once their callback has run."""

    def after(self, seconds: float, callback: Action) -> None: ...

    def in_background(self, work: Callable[[], Any], callback: Callable[[Any], object]) -> None: ...

    def leave(self) -> None: ...


class Errand:
    """A timer or a background search. Once cancelled, it never calls back."""

    def __init__(self) -> None:
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def checkpoint(self) -> None:
        if self.cancelled:
            raise Abandoned


class Shell:
    def __init__(self, host: Host, settings: Settings, colours: int) -> None:
        self.host = host
        self.settings = settings
        self.pages: list[Page] = []
        self.size = SMALLEST
        self.farewells: list[str] = []  # printed once the terminal is restored
        self._colours = colours
        self._frame: Canvas | None = None
        self._apply_look()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def push(self, page: Page) -> None:
        if self.pages:
            self.page.covered()
        self.pages.append(page)
        page.uncovered()

    def _close_from(self, depth: int) -> None:
        while len(self.pages) > depth:
            self.pages.pop().closed()

    def pop(self, page: Page) -> None:
        """Closes `page` and whatever is over it."""
        self._close_from(self.pages.index(page))
        self.page.uncovered()

    def from_home(self, page: Page) -> None:
        """Opens `page` with only the home screen under it."""
        self._close_from(1)
        self.push(page)

    def close_all(self) -> None:
        self._close_from(0)

    def after(self, seconds: float, callback: Action) -> Errand:
        errand = Errand()
        self.host.after(seconds, lambda: errand.cancelled or callback())
        return errand

    def in_background(self, work: Callable[[Checkpoint], Result], callback: Callable[[Result], object]) -> Errand:
        """`work` runs in another thread, so it must touch nothing that changes. `callback` runs here."""
        errand = Errand()

        def attempt() -> Result | None:
            try:
                return work(errand.checkpoint)
            except Abandoned:
                return None

        self.host.in_background(attempt, lambda result: errand.cancelled or callback(result))
        return errand

    def remember(self, name: str, value: object) -> None:
        """Changes a setting. If the disk refuses, it still holds until the app ends, and the player is told."""
        try:
            self.settings.change(name, value)
        except Refusal as refusal:
            from ecrans.refusals import explain

            self.page.refuse(_("This choice could not be saved: {reason}.", reason=explain(refusal)))
        self._apply_look()

    def _apply_look(self) -> None:
        set_look(Look(self.settings.theme, self._colours, self.settings.ascii))

    def switch_language(self, step: int = 1) -> None:
        codes = list(LANGUAGES)
        set_language(codes[(codes.index(language()) + step) % len(codes)])
        self.remember("language", language())

    def show_keys(self) -> None:
        from ecrans.ui.dialogs import KeyList

        self.push(KeyList(self, self.page))

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    def press(self, name: str, character: str | None = None) -> None:
        if name in QUIT_KEYS:
            self.host.leave()
        elif page := self._touch():
            if name in LANGUAGE_KEYS:
                self.switch_language()
            elif not (character and page.typed(character)):
                self.dispatch(page, character.lower() if character and name != "space" else name)

    def dispatch(self, page: Page, name: str) -> None:
        for binding in page.keys() if page.overlay else (*page.keys(), page.more_key()):
            if name in binding.actions:
                binding.actions[name]()
                return

    def paste(self, text: str) -> None:
        if page := self._touch():
            page.typed(text)

    def click(self, x: int, y: int) -> None:
        # A click counts only on the frame that is in sight: a second one must not reach a page not yet painted.
        action = self._frame.action_at(x, y) if self._frame else None
        if action and self._touch():
            action()

    def wheel(self, right: int, down: int) -> None:
        if page := self._touch():
            page.wheel(right, down)

    def _touch(self) -> Page | None:
        """The page that takes input. While it cannot be seen, none does."""
        if self.too_small or not self.pages:
            return None
        self._frame = None
        self.page.touched()
        return self.page

    def frame(self) -> Canvas:
        canvas = self._frame = Canvas(*self.size)
        if self.too_small:
            sizes = {"now": "{}×{}".format(*self.size), "least": "{}×{}".format(*SMALLEST)}
            notice = _("Make the window larger: it is {now}, and Trilude needs {least}. Nothing is lost.", **sizes)
            canvas.centred(44, 5).paragraph(0, notice, "accent", align="centre")
        elif self.pages:
            bottom = max(depth for depth, page in enumerate(self.pages) if not page.overlay)
            for page in self.pages[bottom:]:
                canvas.spots.clear()
                page.paint(canvas)
        return canvas
