"""What the host refuses of a real browser. After each test, a phone that was there all along still moves by taps."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from ecrans.phones import connection, door
from tests.support.browser import OTHER_NAME
from tests.support.matches import begin, play
from tests.support.phones import Caller, Hosted

# Opens a socket, says `hello`, and then each of `messages`. A list goes as bytes, and a lone ping again at each pong.
_CALL = """({ address, hello, messages }) => new Promise((done) => {
    const [socket, heard] = [new WebSocket(`ws://${address}/table`), []];
    let opened = false;
    const say = () => messages.forEach((each) => socket.send(Array.isArray(each) ? new Uint8Array(each) : each));
    socket.onopen = () => ((opened = true), socket.send(hello));
    socket.onmessage = ({ data }) => {
        heard.push(JSON.parse(data).type);
        if (heard.at(-1) === "table" || (heard.at(-1) === "pong" && messages.length === 1)) say();
    };
    socket.onclose = ({ code }) => done({ opened, heard, code });
    setTimeout(() => done({ opened, heard, code: "still open" }), 10000);
})"""
# Unlike a WebSocket, a stream takes nothing from the network until it is read.
_STOP_READING = """async ({ address, hello }) => {
    const writer = (await new WebSocketStream(`ws://${address}/table`).opened).writable.getWriter();
    await writer.write(hello);
    const request = '{"type": "sheet", "name": "rules"}';
    window.ask = () => Promise.all(Array.from({ length: 8 }, () => writer.write(request))).catch(() => {});
}"""
_KEEP_SOCKET = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { (window.socket = this), send.call(this, data); };"""
PING = '{"type": "ping"}'
POLICY, TOO_BIG = 1008, 1009


@pytest.fixture
def table(monkeypatch, phone):
    """Seat 0 is to move, on a phone."""
    monkeypatch.setattr(door, "WRONG_GUESS_DELAY", 0.05)
    with Hosted(match := play(begin("sword"), until=lambda match: match.to_move == 0)) as hosted:
        hosted.url, hosted.address = hosted.host.url, urlsplit(hosted.host.url).netloc
        hosted.mover, steps = phone(None), len(match.steps)
        hosted.mover.page.add_init_script(_KEEP_SOCKET)
        hosted.mover.open(hosted.url, "Alice")
        yield hosted
        assert len(match.steps) == steps
        hosted.mover.play(hosted.game.phone_view, move := match.legal()[0]).at_step(1)
        assert [step.move for step in match.steps[steps:]] == [move]


@pytest.fixture
def other_site():
    """An empty page on another port, and so of another origin."""

    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

        def log_message(self, *_arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Empty) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def hello_of_seat_1(table):
    return json.dumps({"type": "hello", "token": Caller(table.url).sit(1).token})


def call(page, table, hello, messages):
    return page.evaluate(_CALL, {"address": table.address, "hello": hello, "messages": messages})


def test_a_wrong_code_or_token_is_told_and_learns_nothing_of_the_match(table, phone):
    stranger, heard = phone(None), []
    stranger.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    stranger.open(f"http://{table.address}/22222222").shows("This address is from another time")
    stranger.page.evaluate("(token) => localStorage.setItem('token', JSON.stringify(token))", "A" * 22)
    stranger.open(f"http://{table.address}/").shows("This address is from another time")
    assert [json.loads(message)["type"] for message in heard] == ["words", "spare"] * 2
    assert stranger.open(table.url).shows("Who are you?").page.locator("#hand button").count() == 0


def test_another_site_gets_no_socket_even_with_a_token_and_cannot_frame_the_page(table, phone, other_site):
    page, hello = phone(other_site).page, hello_of_seat_1(table)
    assert not call(page, table, hello, ["{"])["opened"]
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.set_content(f'<iframe src="{table.url}"></iframe>')
    assert call(table.mover.page, table, hello, ["{"])["heard"] == ["words", "table"]


def test_the_same_address_under_another_name_gets_no_page_and_no_socket(table, browser):
    address = table.address.replace("127.0.0.1", OTHER_NAME)
    with browser.new_context() as context:
        page = context.new_page()
        assert page.goto(table.url.replace(table.address, address)).status == 403
        # The refusal forbids connections, as a page that had come from that name would not.
        page.route("**/own", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(f"http://{address}/own")
        assert not page.evaluate(_CALL, {"address": address, "hello": hello_of_seat_1(table), "messages": []})["opened"]


def test_a_path_outside_the_pages_files_is_not_found(table, phone):
    page = phone(None).page
    assert page.goto(f"http://{table.address}/main.js").status == 200
    for path in ("/..%2fhost.py", "/%2e%2e%2f%2e%2e%2fcli.py", "/..%5chost.py", "//etc/passwd", "/page/main.js"):
        response = page.goto(f"http://{table.address}{path}")
        assert (response.status, response.text()) == (404, "Not Found")


def test_malformed_oversized_and_flooding_messages_close_their_connection(table):
    page, hello = table.mover.page, hello_of_seat_1(table)
    for message in ("", "{", "[" * 1000, [255], '{"type": "undo"}', '{"type": "move", "step": "0", "move": 1}'):
        assert call(page, table, hello, [message]) == {"opened": True, "heard": ["words", "table"], "code": POLICY}
    oversized = json.dumps({"type": "move", "step": 0, "move": "x" * connection.MESSAGE_BYTES})
    assert call(page, table, hello, [oversized]) == {"opened": True, "heard": ["words", "table"], "code": TOO_BIG}
    steady = call(page, table, hello, [PING])
    assert steady["code"] == POLICY and steady["heard"].count("pong") >= connection.BURST - 1
    at_once = call(page, table, hello, [PING] * 20 * connection.BURST)
    assert at_once["code"] != "still open"


def test_a_page_that_never_reads_is_dropped(table, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_A_SECOND", 10**9)  # so that it is not the flood that is stopped
    seated = Caller(table.url).sit(1)
    hello = json.dumps({"type": "hello", "token": seated.token})
    table.mover.page.evaluate(_STOP_READING, {"address": table.address, "hello": hello})
    seated.close()
    batches = 0
    while table.connected(1):
        assert (batches := batches + 1) < 2000
        table.mover.page.evaluate("ask()")
    assert batches > 10  # it was served until the network's buffers were full


def test_a_move_for_the_wrong_seat_or_an_old_step_is_refused_and_the_page_says_why(table, phone):
    other, move = phone(None), str(table.match.legal()[0])
    other.page.add_init_script(_KEEP_SOCKET)
    other.open(table.url, "Bruno")
    for player, step, reason in ((other, 0, "turn"), (table.mover, -1, "moved on")):
        player.page.evaluate(
            "(said) => socket.send(JSON.stringify(said))", {"type": "move", "step": step, "move": move}
        )
        assert reason in player.page.locator("#detail.bad").inner_text()
