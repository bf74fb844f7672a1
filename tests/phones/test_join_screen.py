"""Asking for phones at the terminal."""

from contextlib import contextmanager
from queue import Queue
from types import SimpleNamespace

import pytest
import segno

from ecrans.cli import main
from ecrans.phones import network
from ecrans.phones.awake import Awake
from ecrans.phones.host import Host
from ecrans.screens.hosting import WATCH_SECONDS
from ecrans.screens.join import JoinScreen
from tests.support.matches import begin
from tests.support.scenes import LONG_NAMES
from tests.support.sitting import LOOPBACK, Sitting

LONGEST = "http://192.168.100.100:65535/abcdefgh"


def modules_shown(sitting):
    """Read back from the colours: True is dark."""

    def dark(colour):
        return sum(colour.get_truecolor()) < 384

    x, y, width, height = sitting.screen.query_one("#code").region
    rows = []
    for cells in (row[x : x + width] for row in sitting.cells[y : y + height]):
        rows.append([dark(style.bgcolor) for _letter, style in cells])
        rows.append([dark(style.color if letter == "▄" else style.bgcolor) for letter, style in cells])
    rows = [row for row in rows if not all(row)]
    left, right = rows[0].index(False), len(rows[0]) - rows[0][::-1].index(False)
    return [row[left:right] for row in rows]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("size", "times"), [((80, 24), 1), ((160, 48), 2)])
def test_the_code_and_the_longest_address_fit_beside_six_seats(size, times, language, monkeypatch):
    monkeypatch.setattr(Host, "url", LONGEST)
    sitting = Sitting(begin("triominos", 6, names=LONG_NAMES), size, language).press("ctrl+t")
    code = [[bool(module) for module in row] for row in segno.make_qr(LONGEST, error="l").matrix_iter(border=4)]
    assert [row[::times] for row in modules_shown(sitting)[::times]][: len(code)] == code
    assert any(line.strip() == LONGEST for line in sitting.lines)
    assert sitting.text.count("Keyboard" if language == "en" else "Clavier") == 6


def test_setup_and_the_menu_both_lead_to_it_and_the_address_stays_the_same():
    sitting = Sitting().set_up("sword", 1).click("Play with phones")
    assert isinstance(sitting.screen, JoinScreen)
    host = sitting.app.hosting.host
    first = host.url
    assert sitting.shows(first) and sitting.press("enter").shows("press Space") and not host.room.door.open
    sitting.press("m").choose("Phones").press("enter")
    assert sitting.shows(first) and host.room.door.open
    assert sitting.press("escape", "q").set_up("triominos", 1).press("p").shows(first)
    assert sitting.choose("Stop using phones").press("enter").app.hosting is None and not host.listening


def test_nothing_listens_unless_it_is_asked_for():
    sitting = Sitting().set_up("sword", 1).press("enter", "space", "enter")
    assert sitting.app.hosting is None and not sitting.shows("Ctrl+T")
    assert sitting.press("m").shows("Play with phones")


def test_with_no_network_it_says_so_and_the_match_goes_on(monkeypatch):
    loopback = SimpleNamespace(nice_name="lo", ips=[SimpleNamespace(ip="127.0.0.1")])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [loopback])
    sitting = Sitting(begin("sword"))
    sitting.app.listen = None
    assert sitting.press("ctrl+t").shows("This computer is on no home") and not sitting.shows("http")
    sitting.app.listen = LOOPBACK
    assert sitting.choose("Retry").press("enter").shows("http://127.0.0.1:")
    assert len(sitting.press("escape", "space", "enter").match.steps) == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--listen 127.0.0.1:0", "goes with --phones"),
        ("--phones --plain", "does not go with --plain"),
        ("--phones --listen 8733", "not an address and a port"),
        ("--phones --listen 127.0.0.1:65536", "not an address and a port"),
    ],
)
def test_a_wrong_call_names_its_cause(flags, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "sword", *flags.split()])
    assert cause in capsys.readouterr().err


def test_it_steps_through_the_addresses_and_listens_again_if_its_socket_closes(monkeypatch):
    monkeypatch.setattr("ecrans.phones.host.own_addresses", lambda _last: ["127.0.0.1", "localhost"])
    monkeypatch.setattr("ecrans.phones.host.USUAL_PORT", 0)
    sitting = Sitting(begin("sword"))
    sitting.app.listen = None
    assert sitting.press("ctrl+t").shows("http://127.0.0.1:")
    assert sitting.choose("Another address").press("enter").shows("http://localhost:")
    host = sitting.app.hosting.host
    url = host.url
    assert not sitting.do(host._server.server.close).app.hosting.host.listening
    assert sitting.wait(WATCH_SECONDS).shows(url) and host.listening


def test_the_computer_is_kept_awake_until_it_is_released(monkeypatch):
    states = Queue()

    @contextmanager
    def presenting(**_options):
        yield states.put("held")
        states.put("released")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    (awake := Awake()).hold()
    assert states.get(timeout=5) == "held" and states.empty()
    awake.release()
    assert states.get(timeout=5) == "released"
