"""The static site in Chromium, each figure beside its baseline. Memory is read from Linux's /proc.

Name some parts to run only those: size, start, solver, moves, memory.
"""

import gzip
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from common import ROOT, first_match, heading, played_out, row
from play import store_games
from playwright.sync_api import Playwright, sync_playwright

from harness.hosts import Server
from harness.stores import store_of, write_store
from harness.tabs import Tab, hosted, processes, profile, script
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.records.database.folder import FILE_NAME
from pyramid_solitaire.solver.solving import solve_within
from site_builder.downloads import fetch_pyodide

ROUNDS = 3

#: Pyodide as npm has it, started in a worker, with no package and no app.
STOCK_FILES = {
    "index.html": """<script>window.started = new Promise((done) => {
        new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
    })</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        loadPyodide().then((python) => postMessage(python.runPython("1 + 1")));""",
}

#: Notes, from the start of navigation, when a worker first answers a call and when cards show.
STOPWATCH = """
    window.answered = new Promise((done) => {
        window.Worker = class extends Worker {
            constructor(...given) {
                super(...given);
                const hear = ({ data }) => data.status === 200 && done(performance.now());
                this.addEventListener("message", hear);
            }
        };
    });
    window.shown = new Promise((done) => {
        const look = () => {
            if (document.querySelector("[data-card]")) done(performance.now());
            else requestAnimationFrame(look);
        };
        look();
    });"""

TIME_MOVE = script("""
    const { revision } = JSON.parse((await host.send("game", "{}")).text);
    const started = performance.now();
    const reply = await host.send("move", JSON.stringify({ revision, move: given }));
    if (reply.status !== 200) throw new Error(reply.text);
    return performance.now() - started;""")


def compare(what: str, ours: list[float], baseline: list[float], target: float) -> None:
    row(what, median(ours), median(baseline), median(ours) / median(baseline), target)


def classic(number: int) -> Game:
    return Game(Rules.named(), Deal.numbered(number))


class Bench:
    def __init__(self, playwright: Playwright, folder: Path, origin: str) -> None:
        self.playwright = playwright
        self.folder = folder
        self.origin = origin
        self.url = f"{origin}/site"

    @contextmanager
    def new_player(self) -> Iterator[Any]:
        """A tab in a browser that has never seen the site, once the browser has settled."""
        with TemporaryDirectory() as folder, profile(self.playwright, Path(folder)) as context:
            context.add_init_script(STOPWATCH)
            context.pages[0].wait_for_timeout(1500)
            yield Tab(context.pages[0], self.url)

    def size(self) -> None:
        files = [path for path in (self.folder / "site").rglob("*") if path.is_file()]
        total = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"\nThe whole site, each file under gzip: {total / 1e6:.2f} MB (target 6.5)")

    def start(self) -> None:
        times: dict[str, list[float]] = {}

        def visit(tab: Any, url: str, **marks: str) -> None:
            """Each visit is a new tab, with the earlier one closed."""
            earlier, tab.page = tab.page, tab.page.context.new_page()
            earlier.close()
            tab.page.wait_for_timeout(500)
            tab.page.goto(url, wait_until="domcontentloaded")
            for name, mark in marks.items():
                times.setdefault(name, []).append(tab.page.evaluate(mark))

        with TemporaryDirectory() as data, Server(Path(data)) as server:
            for _ in range(ROUNDS):
                with self.new_player() as tab:
                    visit(tab, f"{self.origin}/stock/", stock="started")
                with self.new_player() as tab:
                    visit(tab, f"{self.url}/", first="answered", dealt="shown")
                    tab.await_offline()
                    visit(tab, f"{self.url}/", again="answered", table="shown")
                    visit(tab, server.url, uncached="shown")
                    visit(tab, server.url, local="shown")
        heading("From navigation, median ms", "Site", "Baseline", "Ratio", "Target")
        compare("First visit, engine answers : stock", times["first"], times["stock"], 0.6)
        row("First visit, first deal shows", median(times["dealt"]), "", "", "")
        compare("Return visit, engine answers : stock", times["again"], times["stock"], 0.25)
        compare("Return visit, table shows : local page", times["table"], times["local"], 1)

    def solver(self) -> None:
        heading("Shortest lines, deals 1 to 200, mean ms", "Site", "Native", "Ratio", "Target")
        with self.new_player() as tab:
            tab.open().await_offline()
            for name in ("classic", "microsoft", "relaxed"):
                games = [Game(Rules.named(name), Deal.numbered(n)) for n in range(1, 201)]
                found = tab.search([partial(solve_within, game, shortest=True) for game in games])
                native = [solve(game, shortest=True) for game in games]
                assert [each.moves for each in found] == [each.moves for each in native]
                ours, theirs = (sum(s.seconds for s in each) * 5 for each in (found, native))
                compare(f"`{name}`", [ours], [theirs], 3)

    def moves(self) -> None:
        lines = {number: solve(classic(number)).moves for number in range(1, 11)}
        times: dict[int, list[float]] = {0: [], 10_000: []}
        with self.new_player() as empty, self.new_player() as full, TemporaryDirectory() as data:
            store_games(Path(data), 10_000)
            full.page.goto(f"{self.url}/licences.txt")
            write_store(full.page, store_of(Path(data, FILE_NAME).read_bytes()))
            tabs = {0: empty.open().await_offline(), 10_000: full.open().await_offline()}
            assert full.call("records", rules={"name": "classic"})["played"] == 10_000
            for number, line in lines.items():
                for tab in tabs.values():
                    tab.deal("classic", number)
                for move, (stored, tab) in product(line, tabs.items()):
                    times[stored].append(tab.page.evaluate(TIME_MOVE, str(move)))
        heading("Median ms", "10,000 games", "None", "Ratio", "Target")
        compare("A move, stored", times[10_000], times[0], 1.5)

    def memory(self) -> None:
        with self.new_player() as tab:
            idle = _megabytes(processes(tab.page.context))
            tab.open().await_offline()
            view = tab.deal("classic", 2)
            while view["board"]["status"] == "playing":
                hint = tab.call("hint", revision=view["revision"])
                view = tab.play([hint["move"]], hint["view"])
            tab.call("review", game=view["id"])
            lost = tab.deal("classic", 3, played_out(classic(3), first_match).moves)
            tab.call("review", game=lost["id"])
            used = _megabytes(processes(tab.page.context))
        heading("Proportional set size, MB", "After hints and reviews", "Blank tab", "Target")
        row("The tab's processes, workers included", used[0], idle[0], 300)
        row("The whole browser", used[1], idle[1], "")


def _megabytes(ids: dict[str, list[int]]) -> tuple[float, float]:
    """Those of the processes that draw pages, and of the whole browser."""

    def size(process: int) -> float:
        text = Path(f"/proc/{process}/smaps_rollup").read_text()
        return int(re.findall(r"^Pss: +(\d+)", text, re.MULTILINE)[0]) * 1024 / 1e6

    def is_chromiums_own(process: int) -> bool:
        return b"webui" in Path(f"/proc/{process}/cmdline").read_bytes()

    tab = [process for process in ids["renderer"] if not is_chromiums_own(process)]
    return sum(map(size, tab)), sum(size(process) for found in ids.values() for process in found)


def main() -> None:
    with (
        TemporaryDirectory() as name,
        hosted(Path(name)) as hosting,
        sync_playwright() as playwright,
    ):
        folder = Path(name)
        subprocess.run([ROOT / "scripts/site", folder / "site"], check=True)
        shutil.copytree(fetch_pyodide(), folder / "stock")
        for file, text in STOCK_FILES.items():
            (folder / "stock" / file).write_text(text)
        bench = Bench(playwright, folder, hosting.url)
        for part in sys.argv[1:] or ["size", "start", "solver", "moves", "memory"]:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
