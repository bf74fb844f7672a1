import asyncio
import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from textual._styles_cache import StylesCache
from textual.css.stylesheet import Stylesheet

from ecrans.drawing.look import Display, Look
from ecrans.i18n import Translator
from jeux.review import Review
from tests.support.browser import CHROMIUM, Phone, chromium
from tests.support.clock import loop_time

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Textual makes so many small objects that the usual threshold spends a quarter of the run collecting.
gc.set_threshold(100_000, 50)

_PARSED = {}


def _parsed_once(stylesheet, *source, _parse=Stylesheet._parse_rules, **how):
    """Each of the tests' apps would parse the same style sheets again."""
    key = source, *how.values(), *stylesheet._variables.values()
    if key not in _PARSED:
        _PARSED[key] = _parse(stylesheet, *source, **how)
    return _PARSED[key]


def pytest_collection_modifyitems(items):
    """The longest test mostly waits, so it starts first, beside the others."""
    items.sort(key=lambda item: "from_one_scan_to_the_podium" not in item.name)
    gc.freeze()


def pytest_itemcollected(item):
    if "browser" in item.fixturenames or item.path.parent.name == "process":
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a Trilude folder of its own, and starts in English with the usual look."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TRILUDE_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("LANGUAGE", "NO_COLOR", "VTE_VERSION", "TERM_PROGRAM", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each launch would compile the program again
    Translator().install()
    Display(Look()).install()
    return folder


@pytest.fixture(autouse=True)
def _sittings(monkeypatch, home):
    """Textual's timers follow the sitting's clock, and each app is closed when its test ends."""
    from tests.support.sitting import OPEN

    monkeypatch.setattr(Stylesheet, "_parse_rules", _parsed_once)
    monkeypatch.setattr("textual._time.get_time", loop_time)
    # On Windows, Textual sleeps on the system's timers instead of the loop's.
    monkeypatch.setattr("textual._time.win_sleep", asyncio.sleep, raising=False)
    yield
    for sitting in OPEN[::-1]:
        sitting.close()
    StylesCache.get_inner_outer.cache_clear()  # it keeps the rendered lines of every closed app


@pytest.fixture
def unjudged(monkeypatch):
    """For a test that only passes through a review, whose searches take seconds."""
    monkeypatch.setattr(Review, "mistake", lambda *_arguments: None)
    monkeypatch.setattr(
        Review, "standing", lambda review, position, _checkpoint: review.match.view(None, position).scores
    )


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("TRILUDE_NEEDS_BROWSER") else pytest.skip)(
            "no Chromium on the PATH, for the phones' page"
        )
    with chromium() as launched:
        yield launched


@pytest.fixture
def phone(browser):
    """Makes phones, and checks in the end that none had a script error or asked anything of another address."""
    made = []

    def make(*arguments, **options):
        made.append(Phone(browser, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []
    assert [url for each in made for url in each.requests if not url.startswith("http://127.0.0.1:")] == []
