"""Plays a match of each game with an installed `trilude`, away from the checkout, and reads its data files.

PYTHONPATH=. python .ci/try_install.py PATH/TO/trilude
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from sauvegardes.saves import entries
from tests.support.browser import address_on
from tests.support.terminal import DOWN, ENTER, RIGHT, Terminal


def try_install(program: str) -> None:
    def printed(*arguments: str) -> str:
        return subprocess.run([program, *arguments], check=True, capture_output=True, encoding="utf-8").stdout

    assert printed("--version").startswith("trilude ")
    assert "Tueur d'As" in printed("rules", "--lang", "fr")
    with Terminal("--lang", "fr", program=[program]) as terminal:
        terminal.expect("Apprendre")
        terminal.send(DOWN + DOWN + RIGHT + ENTER + ENTER)
        terminal.expect("Marsupial")
    with Terminal("play", "sword", "--phones", "--listen", "127.0.0.1:0", program=[program]) as terminal:
        terminal.expect("Start the match")
        terminal.send(ENTER)
        direct = build_opener(ProxyHandler({}))
        assert b"export" in direct.open(urljoin(address_on(terminal), "table.js"), timeout=10).read()
    for game in ("triple-triad", "triominos", "sword"):
        with Terminal("play", game, "--seed", "3", "--lang", "en", program=[program]) as terminal:
            terminal.expect("Start the match")
            terminal.send(ENTER)
            deadline = time.monotonic() + 90
            while not any(entry.summary.over and entry.summary.game == game for entry in entries()):
                assert time.monotonic() < deadline, terminal.text
                terminal.send(f" {ENTER}" * 4)
                terminal.listen(1)
                terminal.settle(0.02)
    saves = [json.loads(line) for line in printed("saves", "--json").splitlines()]
    assert len({save["game"] for save in saves if save["over"]}) == 3, saves


if __name__ == "__main__":
    installed = str(Path(sys.argv[1]).absolute())
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(TRILUDE_HOME=folder, LC_ALL="C.UTF-8")
        os.chdir(folder)
        try_install(installed)
    print("The installed program played all three games.")
