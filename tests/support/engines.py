"""Firefox and WebKit, each through its own driver protocol, with just enough to open the page, tap and reload."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from websockets.sync.client import connect

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")
_NOWHERE = 9  # a closed port of this machine, as the proxy for any other address
# No update, no telemetry, and no request of the browser's own that leaves the machine.
_FIREFOX_PREFERENCES = {
    **dict.fromkeys(
        (
            *("app.update.enabled", "app.normandy.enabled", "toolkit.telemetry.enabled", "network.prefetch-next"),
            *("datareporting.policy.dataSubmissionEnabled", "datareporting.healthreport.uploadEnabled"),
            *("network.captive-portal-service.enabled", "network.connectivity-service.enabled", "dom.push.enabled"),
            *(
                "browser.safebrowsing.malware.enabled",
                "browser.safebrowsing.phishing.enabled",
                "browser.region.update.enabled",
            ),
            *("extensions.update.enabled", "media.gmp-manager.updateEnabled", "network.proxy.failover_direct"),
        ),
        False,
    ),
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": _NOWHERE for scheme in ("http", "ssl")},
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def _running(command, folder, **streams):
    environment = os.environ | {"HOME": str(folder), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    with subprocess.Popen(command, env=environment, start_new_session=True, text=True, **streams) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _press(kind, x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        *({"type": each, "button": 0} for each in ("pointerDown", "pointerUp")),
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


class Engine:
    def wait_for(self, expression):
        deadline = time.monotonic() + 30
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, (expression, self.evaluate("document.body.innerText"))
            time.sleep(0.05)
        return value

    def tap(self, selector):
        target = f"document.querySelector({json.dumps(selector)})"
        self.wait_for(f"{target}?.getBoundingClientRect().width")
        time.sleep(0.55)  # a sheet has slid into place, and this is no double tap
        box = self.evaluate(f"{target}.getBoundingClientRect().toJSON()")
        self.press(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))


class _Firefox(Engine):
    """WebDriver BiDi, with a finger."""

    def __init__(self, driver):
        self._driver, self._calls = driver, 0
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self._context, viewport={"width": 360, "height": 640})

    def _call(self, method, **parameters):
        self._calls += 1
        self._driver.send(json.dumps({"id": self._calls, "method": method, "params": parameters}))
        while (answer := json.loads(self._driver.recv(60))).get("id") != self._calls:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._context, wait="complete")

    def evaluate(self, expression):
        script, target = f"JSON.stringify(({expression}) ?? null)", {"context": self._context}
        return json.loads(
            self._call("script.evaluate", expression=script, target=target, awaitPromise=False)["result"]["value"]
        )

    def press(self, x, y):
        self._call("input.performActions", context=self._context, actions=_press("touch", x, y))


class _WebKit(Engine):
    """Classic WebDriver. WebKitGTK has no finger, so this is a mouse."""

    def __init__(self, port):
        self._port, self._session = port, ""
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self._session = "/" + self._call("", capabilities={"alwaysMatch": options})["sessionId"]

    def _call(self, path, **body):
        driver = HTTPConnection("127.0.0.1", self._port, timeout=60)
        driver.request("POST", f"/session{self._session}{path}", json.dumps(body))
        with driver.getresponse() as response:
            answer = json.load(response)["value"]
        driver.close()
        assert response.status == 200, answer
        return answer

    def open(self, url):
        self._call("/url", url=url)

    def reload(self):
        self._call("/refresh")

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def press(self, x, y):
        self._call("/actions", actions=_press("mouse", x, y))


@contextmanager
def firefox(folder):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(command, folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://127\.0\.0\.1:\d+", line)))
        with connect(f"{address}/session", proxy=None) as driver:
            yield _Firefox(driver)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", WEBKIT, f"--port={port}", "--host=127.0.0.1"]
    with _running(command, folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield _WebKit(port)


ENGINES = {"Firefox": FIREFOX and firefox, "WebKit": WEBKIT and webkit}
