"""The site from outside: a file server that a test controls, and a tab at the game."""

import base64
import json
import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

import httpx
from playwright.sync_api import BrowserContext, Error, Page, Playwright, expect

from harness.hosts import Host
from harness.programs import find_chromium

#: Python takes long to start on a busy machine.
PATIENCE_MS = 120_000

#: Gives a page `load(path)`, for the host's module or a worker's. The rest are bundled.
_LOAD = """const main = document.querySelector("script[type=module]").src;
    const load = (path) => import(new URL(path, main));"""

#: A benchmark also sends to earlier builds, whose answers are plain JSON.
SEND = f"""async ([name, body]) => {{ {_LOAD}
    const {{ host, parseAnswer = JSON.parse }} = await load("hosts/site.js");
    const {{ status, text }} = await host.send(name, body);
    return {{ status, text: JSON.stringify(parseAnswer(text)) }};
}}"""

_SEARCH = f"""async ([jobs, seconds]) => {{ {_LOAD}
    const [{{ site }}, {{ gatherKit }}, {{ Searches }}] = await Promise.all(
        ["hosts/site.js", "../workers/python/kit.js", "../workers/searches.js"].map(load));
    window.searches ??= new Searches(await gatherKit(site, () => {{}}));
    const run = (job) => searches.run(0, {{ job: Uint8Array.fromBase64(job), seconds }});
    return (await Promise.all(jobs.map(run))).map((outcome) => outcome.toBase64());
}}"""


def script(body: str) -> str:
    """A function for `page.evaluate`, whose body has `load`, `host` and its argument, `given`."""
    return f"""async (given) => {{ {_LOAD}
        const {{ host }} = await load("hosts/site.js");
        {body}
    }}"""


class Remote:
    """A job that the site does not ship, given as the source of a function of the budget."""

    def __init__(self, source: str) -> None:
        self.source = source

    def __reduce__(self) -> tuple[Any, ...]:
        return eval, (self.source, {})


class Tab(Host):
    """The app behind one page of the site."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url

    def open(self, path: str = "/") -> Self:
        """Go there, and wait for the table and the engine."""
        self.page.goto(self.url + path)
        self.page.locator("[data-status]").wait_for()
        self.view()
        return self

    def send(self, name: str, body: object) -> httpx.Response:
        reply = self.page.evaluate(
            SEND, [name, body if isinstance(body, str) else json.dumps(body)]
        )
        return httpx.Response(reply["status"], text=reply["text"])

    def click(self, move: str) -> None:
        """Make a move at the table, without waiting for it to be stored."""
        for piece in move.split("+"):
            name = "[data-stock]" if piece in ("draw", "recycle") else f"[data-card='{piece}']"
            self.page.locator(name).click()

    def shows_moves(self, number: int) -> None:
        expect(self.page.locator("#moves")).to_have_text(str(number), timeout=PATIENCE_MS)

    def await_offline(self) -> Self:
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        self.until_page("navigator.serviceWorker.controller?.state === 'activated'")
        return self

    def until_page(self, condition: str) -> None:
        """Unlike Playwright's own wait, this needs no `eval`, which the site's policy forbids."""
        pause = "await new Promise((go) => setTimeout(go, 20))"
        self.page.evaluate(f"async () => {{ while (!({condition})) {pause} }}")

    def search(self, jobs: Iterable[object], seconds: float = 120) -> list[Any]:
        """The results of some solver's jobs, from a search worker such as the engine uses."""
        pickled = [base64.b64encode(pickle.dumps(job)).decode() for job in jobs]
        outcomes = self.page.evaluate(_SEARCH, [pickled, seconds])
        return [pickle.loads(base64.b64decode(outcome)) for outcome in outcomes]


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, hosting: "Hosting", *arguments: Any) -> None:
        self.hosting = hosting
        super().__init__(*arguments, directory=hosting.folder)

    def do_GET(self) -> None:
        self.hosting.asked.append(self.path)
        # Every build has its own files, whatever their dates say.
        del self.headers["If-Modified-Since"]
        if self.hosting.down:
            self.close_connection = True
        else:
            super().do_GET()

    def end_headers(self) -> None:
        # As some object stores do. A cache that honours it misses when a module is asked for.
        self.send_header("Vary", "Origin")
        super().end_headers()

    def copyfile(self, source: Any, output: Any) -> None:
        content = source.read()
        half = len(content) // 2
        try:
            output.write(content[:half])
            if self.hosting.held and self.hosting.held in self.path:
                self.hosting.release.wait(200)
            if not (self.hosting.cut and self.hosting.cut in self.path):
                output.write(content[half:])
        except ConnectionError:
            pass

    def log_message(self, *_: Any) -> None:
        pass


class Hosting:
    """A plain file server. Set its attributes to deploy another folder, or to make it fail."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.asked: list[str] = []
        self.down = False
        #: A file with this in its path stops half-way: for good, or until `release` is set.
        self.cut: str | None = None
        self.held: str | None = None
        self.release = threading.Event()
        self.url = ""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(handler: Callable[..., BaseHTTPRequestHandler]) -> Iterator[str]:
    """A server on a free port of this machine. Gives its address."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def hosted(folder: Path) -> Iterator[Hosting]:
    hosting = Hosting(folder)
    with serving(partial(_Files, hosting)) as hosting.url:
        try:
            yield hosting
        finally:
            hosting.release.set()


@contextmanager
def profile(playwright: Playwright, folder: Path, whole: bool = False) -> Iterator[BrowserContext]:
    """A browser that keeps its storage on disk, as a player's does.

    The headless shell has no settings and installs nothing: for those, ask for the `whole` one.
    """
    context = playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(playwright, whole), args=["--disable-quic"]
    )
    context.set_default_timeout(PATIENCE_MS)
    try:
        yield context
    finally:
        with suppress(Error):  # it may have been killed
            context.close()


def processes(context: BrowserContext) -> dict[str, list[int]]:
    """The ids of a browser's processes, by their type."""
    assert context.browser
    session = context.browser.new_browser_cdp_session()
    found: dict[str, list[int]] = {}
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        found.setdefault(process["type"], []).append(process["id"])
    return found
