"""The real server as a process, and the browsers that the tests and benchmarks drive."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from pyramid_solitaire.records.database.folder import FILE_NAME

COMMAND = [sys.executable, "-m", "pyramid_solitaire"]
CHROMIUM_SETTING = "PYRAMID_CHROMIUM"
#: Where scripts/ensure_tools.py puts what it takes from conda-forge.
TOOLS = Path(__file__).parents[2] / ".tools/conda"


class Host:
    """The app, from behind the page: to set a table, and to see what was stored."""

    url: str

    def send(self, name, body):
        """One call, answered as an `httpx.Response`."""
        raise NotImplementedError

    def call(self, name, /, **fields):
        """The answer to a call that must succeed."""
        answer = self.send(name, fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, name, /, **fields):
        """A call at the table's current revision, which may be refused."""
        return self.send(name, {"revision": self.view()["revision"], **fields})

    def view(self):
        return self.call("game")

    def records(self, source=None, **rules):
        return self.call("records", rules=rules, source=source)

    def deal(self, name="classic", number=1, moves=(), **house):
        """Put a numbered deal on the table, make some moves, and return the view."""
        rules, revision = {"name": name, **house}, self.view()["revision"]
        view = self.call("new", revision=revision, rules=rules, deal={"number": number})
        return self.play(moves, view)

    def play(self, moves, view=None):
        view = view or self.view()
        for move in moves.split() if isinstance(moves, str) else moves:
            view = self.call("move", revision=view["revision"], move=str(move))
        return view

    def until(self, holds, name="game", /, **fields):
        """The first answer to a call of which something holds."""
        deadline = time.monotonic() + 200
        while not holds(answer := self.call(name, **fields)):
            assert time.monotonic() < deadline, answer
            time.sleep(0.05)
        return answer

    def await_page(self, page):
        """Wait until a page that shows a table has heard from the app."""

    def await_solver(self):
        self.until(lambda setup: setup["solver_ready"], "setup")
        return self


class HttpHost(Host):
    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        # There is no TLS here, and loading certificates is slow.
        self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False)

    def send(self, name, body):
        return self.http.post(f"/api/{name}", json=body)


class Server(HttpHost):
    """The real command, as a process."""

    def __init__(self, folder, *options, port=0, command=COMMAND, prefix=(), env=None):
        self.folder = folder
        self.arguments = [*prefix, *command, "play", "--no-browser", "--data-dir", folder, *options]
        self.env = {**os.environ, **(env or {})}
        self.port = port
        self.start()

    def start(self):
        """Start it, on the same port as before if it has run."""
        port = [] if self.port is None else ["--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self.arguments, *port], stderr=subprocess.PIPE, encoding="utf-8", env=self.env
        )
        self.banner = ""
        for line in self.process.stderr:
            self.banner += line
            if "Ctrl-C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", self.banner)
        assert found, self.banner
        self.link = found[0]
        super().__init__(int(found[1]))

    def stop(self, how=signal.SIGINT):
        """End it, and return what it wrote after its banner."""
        self.http.close()
        self.process.send_signal(how)
        try:
            return self.process.communicate(timeout=60)[1]
        finally:
            self.process.kill()

    def kill(self):
        return self.stop(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            assert "Traceback" not in self.stop()

    @contextmanager
    def disk_full(self):
        """Make the server's writes fail, by allowing it no file size at all."""
        import resource

        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)


def emptied(server):
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db, db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            db.execute(f"DELETE FROM {table}")
    return server


def without_privilege():
    """What to put before a command so that file permissions bind it, even as root."""
    dropped = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return dropped if os.geteuid() == 0 else []


def find_program(*names):
    """The first of some programs that is on the PATH or among the fetched tools, or None."""
    path = os.pathsep.join([*os.get_exec_path(), str(TOOLS / "bin")])
    return next(filter(None, (shutil.which(str(name), path=path) for name in names)), None)


def find_webkit():
    folders = [*Path("/usr/lib").glob("*-linux-*"), Path("/usr/libexec")]
    return find_program(*(folder / "webkit2gtk-4.1/MiniBrowser" for folder in folders))


def find_chromium(playwright, whole=False):
    """The setting, then the PATH, then Playwright's own; None if there is none.

    A new window costs the headless shell a sixth of what it costs the `whole` browser, but the
    shell cannot install a site, and has no settings.
    """
    if (setting := os.environ.get(CHROMIUM_SETTING)) and not (whole and "shell" in setting):
        return shutil.which(setting)
    shell = [] if whole else ["chromium-headless-shell"]
    names = (*shell, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    own = playwright.chromium.executable_path
    return find_program(*names) or (own if Path(own).exists() else None)


def launch_chromium(playwright):
    path = find_chromium(playwright)
    assert path, f"Chromium was not found. Run ./scripts/test, or set {CHROMIUM_SETTING} to it."
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
