"""Sits a test at the app's keyboard, with no terminal and a clock that it winds itself."""

from ecrans.home import HomePage
from ecrans.language import set_language
from ecrans.paint.look import TRUE_COLOUR
from ecrans.paint.text import cells
from ecrans.setup.start import open_match
from ecrans.ui.shell import Shell
from sauvegardes.settings import Settings


class Sitting:
    """`frames` keeps the text of every frame painted, to search for what must never be shown."""

    def __init__(self, match=None, size=(80, 24), language="en", colours=TRUE_COLOUR):
        set_language(language)
        self.timers, self.searches, self.frames, self.now, self.left = [], [], [], 0.0, False
        self.shell = Shell(self, Settings(), colours)
        self.shell.size = size
        self.shell.push(HomePage(self.shell))
        if match:
            open_match(self.shell, match)
        self.paint()

    # The shell's host

    def after(self, seconds, callback):
        self.timers.append((self.now + seconds, callback))

    def in_background(self, work, callback):
        self.searches.append((work, callback))

    def leave(self):
        self.shell.close_all()
        self.left = True

    # The player

    @property
    def page(self):
        return self.shell.page

    def paint(self):
        self.canvas = self.shell.frame()
        self.text = "\n".join(self.canvas.lines())
        self.frames.append(self.text)
        return self

    def shows(self, words):
        """Whether these words are on the screen, even if a line breaks between them."""
        return words in " ".join(self.text.split())

    def choose(self, label):
        """Moves the cursor of the page's menu down to the row with this label."""
        for _ in range(50):
            if label in self.page.menu.row.label:
                return self
            self.press("down")
        raise AssertionError(f"no row is called {label!r}:\n{self.text}")

    def open(self, page, *arguments):
        self.shell.push(page(self.shell, *arguments))
        return self.paint()

    def press(self, *keys):
        """Textual's names ("enter", "ctrl+l"), or single characters."""
        for name in keys:
            self.shell.press(name, " " if name == "space" else name if len(name) == 1 else None)
            self.paint()
        return self

    def type(self, text):
        return self.press(*("space" if letter == " " else letter for letter in text))

    def find(self, words):
        """The column and row where these words first are."""
        for y, line in enumerate(self.canvas.lines()):
            if words in line:
                return len(cells(line[: line.index(words)])), y
        raise AssertionError(f"{words!r} is not on the screen:\n{self.text}")

    def click(self, target):
        """Words on the screen, or a column and a row."""
        self.shell.click(*(self.find(target) if isinstance(target, str) else target))
        return self.paint()

    def resize(self, columns, rows):
        self.shell.size = columns, rows
        return self.paint()

    def think(self):
        """Lets every background search finish."""
        while self.searches:
            work, callback = self.searches.pop(0)
            callback(work())
            self.paint()
        return self

    def wait(self, seconds):
        end = self.now + seconds
        while self.think() and (due := [timer for timer in self.timers if timer[0] <= end]):
            self.now, callback = timer = min(due, key=lambda timer: timer[0])
            self.timers.remove(timer)
            callback()
            self.paint()
        self.now = end
        return self
