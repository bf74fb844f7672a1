"""What the host refuses. After each refusal, the match goes on."""

import asyncio
import http.client
import json
import socket
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ecrans.phones import connection, door, host, network
from ecrans.phones.network import CannotListen, own_addresses
from sauvegardes.folders import data_folder
from tests.support.matches import begin, play
from tests.support.phones import Caller, Hosted


@pytest.fixture
def table(monkeypatch):
    """Seat 0 is to move, on a phone. When the test is over, it must still be able to."""
    monkeypatch.setattr(door, "WRONG_GUESS_DELAY", 0.05)
    with Hosted(play(begin("sword"), until=lambda match: match.to_move == 0)) as hosted:
        hosted.url, steps = hosted.host.url, len(hosted.match.steps)
        hosted.mover = Caller(hosted.url).sit(0)
        yield hosted
        assert len(hosted.match.steps) == steps
        assert hosted.mover.send("move", step=0, move=str(hosted.match.legal()[0])).hear("table")["step"] == 1


def get(table, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(table.url).netloc, timeout=10)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read(), response.headers


def bare(table):
    return socket.create_connection(("127.0.0.1", urlsplit(table.url).port), timeout=10)


def eventually(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("hello", [{}, {"code": "22222222"}, {"token": "A" * 22}, {"code": "é" * 8}])
def test_a_wrong_code_or_token_learns_nothing_of_the_match(table, hello):
    caller = Caller(table.url).send("hello", **hello)
    assert caller.hears_until_closed() == ["words", "spare"]
    assert "Alice" not in "".join(caller.heard) and "Sword" not in "".join(caller.heard)


def test_nothing_is_answered_before_a_hello(table):
    assert Caller(table.url).send("claim", name="Bruno").hears_until_closed() == []


def test_a_connection_that_says_nothing_is_closed(table, monkeypatch):
    monkeypatch.setattr("ecrans.phones.phone.HELLO_SECONDS", 0.05)
    assert Caller(table.url).hears_until_closed() == []


def test_the_code_admits_only_while_the_join_screen_is_open_and_a_token_always(table):
    seated, waiting = Caller(table.url).sit(1), Caller(table.url)
    assert waiting.send("hello", code=waiting.code.upper()).hear("door")["people"]
    table.do(lambda: (setattr(table.room.door, "open", False), table.room.guests[-1].refresh()))
    assert not waiting.hear("door")["people"]
    assert not waiting.send("claim", person=table.person(2)).hear("door")["people"]
    assert "nobody here" in waiting.send("claim", name="Zoé").hear("refused")["text"].lower()
    assert Caller(table.url).send("hello", token=seated.token).hear("table")["seat"] == 1
    table.do(lambda: (setattr(table.room.door, "open", True), table.room.changed()))
    while not waiting.hear("door")["people"]:
        pass
    assert not any('"table"' in message for message in waiting.heard)


def test_guesses_from_one_address_wait_for_each_other(table):
    callers, start = [Caller(table.url) for _ in range(4)], time.monotonic()
    for caller in [caller.send("hello", code="22222222") for caller in callers]:
        caller.hears_until_closed()
    assert time.monotonic() - start >= 3 * door.WRONG_GUESS_DELAY


def test_a_guess_whose_connection_has_gone_leaves_nothing_behind(table, monkeypatch):
    def tasks():
        return table.do(lambda: len(asyncio.all_tasks()))

    monkeypatch.setattr(door, "WRONG_GUESS_DELAY", 60)
    before = tasks()
    for _ in range(100):
        guesser = Caller(table.url).send("hello", code="22222222")
        guesser.hear("words")
        guesser.close()
    eventually(lambda: tasks() <= before)
    table.do(table.room.door._next_guess.clear)  # as when the one wait has run out
    assert Caller(table.url).sit(1).table["seat"] == 1


def test_a_whole_burst_is_answered(table):
    caller = Caller(table.url, max_queue=None).sit(1)
    for _ in range(connection.BURST - 2):  # it has said hello, and who it is
        caller.send("sheet", name="log")
    assert all(caller.hear("sheet") for _ in range(connection.BURST - 2))


def test_hanging_up_does_not_shorten_the_wait_after_a_wrong_guess(table, monkeypatch):
    monkeypatch.setattr(door, "WRONG_GUESS_DELAY", 60)
    guesser = Caller(table.url).send("hello", code="22222222")
    guesser.hears_until_closed()
    second = Caller(table.url)
    second.send("hello", code=second.code).hear("words")
    with pytest.raises(TimeoutError):
        second.socket.recv(0.3)


def test_a_person_who_has_a_phone_is_given_only_when_the_terminal_agrees(table):
    first, caller = Caller(table.url).sit(1), Caller(table.url)
    caller.send("hello", code=caller.code).hear("door")
    assert caller.send("claim", person="nobody").hear("door")["people"]
    assert "Ctrl+Y" in caller.send("claim", person=table.person(1)).hear("door")["text"]
    caller.send("sheet", name="log").send("move", move="pass").hear("door")
    assert not any('"table"' in message or '"sheet"' in message for message in caller.heard)
    table.do(lambda: table.room.asking.become(table.room.asking.asking))
    assert caller.hear("table")["seat"] == 1 and first.hear("door")["people"]


def test_the_disk_has_no_token(table):
    kept = (data_folder("cache") / "phones.json").read_text()
    (hashed,) = json.loads(kept)["household"]["phones"]
    assert table.mover.token not in kept
    assert Caller(table.url).send("hello", token=hashed).hears_until_closed() == ["words", "spare"]


@pytest.mark.parametrize("origin", ["http://example.invalid", "null", "http://127.0.0.1:1", None])
def test_a_foreign_origin_opens_no_socket(table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Caller(table.url, origin=origin)


def test_a_foreign_host_or_origin_gets_no_page(table):
    assert get(table, "/", Host="example.invalid")[0] == get(table, "/", Origin="http://example.invalid")[0] == 403
    status, page, headers = get(table, "/")
    assert status == 200 and "default-src 'self'" in headers["Content-Security-Policy"]
    assert get(table, urlsplit(table.url).path)[1] == get(table, "/22222222")[1] == page


@pytest.mark.parametrize("path", ["/../host.py", "/%2e%2e/host.py", "/page/main.js", "/host.py", "/main.js/", "/\\"])
def test_a_path_outside_the_pages_files_is_not_found(table, path):
    assert get(table, path)[:2] == (404, b"Not Found")


@pytest.mark.parametrize("said", [b"\x16\x03\x01 hello\r\n\r\n", b"POST / HTTP/1.1\r\nContent-Length: 1\r\n\r\nx"])
def test_what_is_no_request_for_a_page_is_closed_in_silence(table, said, capfd):
    with bare(table) as connection:
        connection.sendall(said)
        assert b"200" not in connection.recv(99)
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "message",
    [
        *("", "{", "[]", "[" * 1000, b"\xff", '{"type": "undo"}', '{"type": "move", "step": "0", "move": 1}'),
        json.dumps({"type": "move", "step": 0, "move": "x" * connection.MESSAGE_BYTES}),
    ],
    ids=range(8),
)
def test_a_malformed_or_oversized_message_closes_its_connection(table, message):
    caller = Caller(table.url).sit(1)
    caller.socket.send(message)
    assert caller.hears_until_closed() == []


def test_a_move_for_the_wrong_seat_or_an_old_step_or_no_move_is_refused_with_its_reason(table):
    move = str(table.match.legal()[0])
    assert "turn" in Caller(table.url).sit(1).send("move", step=0, move=move).hear("refused")["text"]
    assert "moved on" in table.mover.send("move", step=-1, move=move).hear("refused")["text"]
    assert "not a move" in table.mover.send("move", step=0, move="{0} <b>").hear("refused")["text"]
    assert table.mover.send("next", step=0).hear("table")["step"] == 0


def test_a_flood_closes_its_connection(table):
    caller = Caller(table.url, max_queue=None).sit(1)
    with pytest.raises(ConnectionClosed):
        for _ in range(20 * connection.BURST):
            caller.send("ping")
        caller.hear(None)
    eventually(lambda: not table.connected(1))


@pytest.mark.slow
def test_a_phone_that_never_reads_is_dropped(table, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 10**9)  # so that it is not the flood that is stopped
    small = bare(table)
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    caller = Caller(table.url, sock=small, max_queue=1).sit(1)
    with pytest.raises((ConnectionClosed, OSError)):
        for _ in range(20_000):
            caller.send("sheet", name="rules")
            table.do(lambda: None)  # one at a time, which a phone that reads would keep up with
    eventually(lambda: not table.connected(1))


def test_connections_past_the_limit_are_closed(table):
    held = [bare(table) for _ in range(host.CONNECTIONS_AN_ADDRESS - 1)]
    with bare(table) as extra, pytest.raises(ConnectionError):
        extra.sendall(b"GET / HTTP/1.1\r\n\r\n")
        if not extra.recv(9):
            raise ConnectionError
    for each in held:
        each.close()


def test_a_port_in_use_is_named(table):
    other = table.do(lambda: host.Host(table))
    with pytest.raises(CannotListen, match=f"Port {urlsplit(table.url).port} is in use"):
        table.run(other.start(("127.0.0.1", urlsplit(table.url).port)))


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "192.168.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "172.20.0.2", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        *(
            ({virtual: "192.168.0.1", "Intel(R) Wi-Fi 6": "192.168.1.20"}, "192.168.1.20")
            for virtual in (
                *("Hyper-V Virtual Ethernet Adapter", "Microsoft Wi-Fi Direct Virtual Adapter #2", "bridge100", "lo"),
                *(
                    "WireGuard Tunnel",
                    "NordLynx Tunnel",
                    "Cisco AnyConnect Secure Mobility Client",
                    "podman0",
                    "lxcbr0",
                ),
            )
        ),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": "11.0.0.1"}, None),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1"}, None),
    ],
)
def test_the_address_is_on_a_home_network_or_the_lack_of_one_is_told(monkeypatch, interfaces, chosen):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    if chosen:
        assert own_addresses()[0] == chosen
        assert own_addresses(last := own_addresses()[-1])[0] == last
    else:
        with pytest.raises(CannotListen, match="no home network"):
            own_addresses()


def test_a_phone_that_has_played_must_ask_before_it_sees_another_hand():
    with Hosted(play(begin("sword"), 9)) as hosted:
        caller = Caller(hosted.host.url).sit(0)
        caller.send("notme").hear("door")
        caller.send("claim", person=hosted.person(1)).send("ping").hear("pong")
        assert "Ctrl+Y" in caller.send("sheet", name="log").hear("door")["text"] and not hosted.connected(1)
