"""The app from behind the page, and the real server as a process."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import httpx
from playwright.sync_api import Page

from pyramid_solitaire.records.database.folder import FILE_NAME

COMMAND = [sys.executable, "-m", "pyramid_solitaire"]


class Host:
    """The app, from behind the page: to set a table, and to see what was stored."""

    url: str

    def send(self, name: str, body: object) -> httpx.Response:
        """One call, and its answer."""
        raise NotImplementedError

    def call(self, name: str, /, **fields: object) -> Any:
        """The answer to a call that must succeed."""
        answer = self.send(name, fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, name: str, /, **fields: object) -> httpx.Response:
        """A call at the table's current revision, which may be refused."""
        return self.send(name, {"revision": self.view()["revision"], **fields})

    def view(self) -> Any:
        return self.call("game")

    def records(self, source: str | None = None, **rules: object) -> Any:
        return self.call("records", rules=rules, source=source)

    def deal(
        self, name: str = "classic", number: int = 1, moves: Iterable[object] = (), **house: object
    ) -> Any:
        """Put a numbered deal on the table, make some moves, and return the view."""
        rules, revision = {"name": name, **house}, self.view()["revision"]
        view = self.call("new", revision=revision, rules=rules, deal={"number": number})
        return self.play(moves, view)

    def play(self, moves: Iterable[object], view: Any = None) -> Any:
        view = view or self.view()
        for move in moves.split() if isinstance(moves, str) else moves:
            view = self.call("move", revision=view["revision"], move=str(move))
        return view

    def until(self, holds: Callable[[Any], object], name: str = "game", /, **fields: object) -> Any:
        """The first answer to a call of which something holds."""
        deadline = time.monotonic() + 200
        while not holds(answer := self.call(name, **fields)):
            assert time.monotonic() < deadline, answer
            time.sleep(0.05)
        return answer

    def await_page(self, page: Page) -> None:
        """Wait until a page that shows a table has heard from the app."""


class HttpHost(Host):
    def __init__(self, port: int) -> None:
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        # There is no TLS here, and loading certificates is slow.
        self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False)

    def send(self, name: str, body: object) -> httpx.Response:
        return self.http.post(f"/api/{name}", json=body)


class Server(HttpHost):
    """The real command, as a process."""

    def __init__(
        self,
        folder: Path,
        *options: str,
        port: int | None = 0,
        command: Sequence[str | Path] = COMMAND,
        prefix: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.folder = folder
        self.arguments: list[str | Path] = [
            *prefix,
            *command,
            "play",
            "--no-browser",
            "--data-dir",
            folder,
            *options,
        ]
        self.env = {**os.environ, **(env or {})}
        self._port_option = [] if port is None else ["--port", str(port)]
        self.start()

    def start(self) -> None:
        """Start it, on the same port as before if it has run."""
        self.process = subprocess.Popen(
            [*self.arguments, *self._port_option],
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=self.env,
        )
        self.banner = ""
        for line in self.process.stderr or ():
            self.banner += line
            if "Ctrl-C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", self.banner)
        assert found, self.banner
        self.link = found[0]
        self._port_option = ["--port", found[1]]
        super().__init__(int(found[1]))

    def stop(self, how: int = signal.SIGINT) -> str:
        """End it, and return what it wrote after its banner."""
        self.http.close()
        self.process.send_signal(how)
        try:
            return self.process.communicate(timeout=60)[1]
        finally:
            self.process.kill()

    def kill(self) -> str:
        return self.stop(signal.SIGKILL)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            assert "Traceback" not in self.stop()

    @contextmanager
    def disk_full(self) -> Iterator[None]:
        """Make the server's writes fail, by allowing it no file size at all."""
        import resource

        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)


def emptied(server: Server) -> Server:
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db, db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            db.execute(f"DELETE FROM {table}")
    return server


def without_privilege() -> list[str]:
    """What to put before a command so that file permissions bind it, even as root."""
    dropped = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return dropped if os.geteuid() == 0 else []
