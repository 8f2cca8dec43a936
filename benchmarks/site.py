"""The static site in Chromium, each figure beside a baseline. Memory is read from /proc."""

import argparse
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from common import ROOT, first_match, heading, p95, played_out, row
from play import store_games
from playwright.sync_api import Playwright, sync_playwright

from harness.hosts import Server
from harness.slow_line import behind_slow_line
from harness.stores import store_of, write_store
from harness.tabs import Tab, hosted, processes, profile, script
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.records.database.folder import FILE_NAME
from pyramid_solitaire.solver.solving import solve_within

PARTS = ("start", "taps", "solver", "moves", "memory")

#: Gives a page `tap()`, which turns the stock and ends at the frame that shows it. `firstMove` is
#: such a tap at the first frame that has a table, and gives the time since navigation began.
TAPPING = """
    const frame = () => new Promise(requestAnimationFrame);
    const moves = () => document.getElementById("moves").textContent;
    window.tap = async () => {
        const before = moves();
        document.querySelector("[data-stock]").click();
        while (moves() === before) await frame();
    };
    window.firstMove = async () => {
        while (!document.querySelector("[data-status]")) await frame();
        await tap();
        return [performance.now(), Date.now() / 1000];
    };"""

SPEAKING = "Object.defineProperty(navigator, 'languages', { value: ['%s'] })"

#: Taps five times a second until a call is answered, or else for a while. Gives each delay.
TAP_DURING = script("""
    const name = given;
    let answered = false;
    const body = name === "import_records" ? window.file : "{}";
    const call = name ? host.send(name, body) : new Promise((go) => setTimeout(go, 5000));
    call.then(() => (answered = true));
    const waits = [];
    while (!answered) {
        const due = performance.now() + 200;
        await new Promise((go) => setTimeout(go, 200));
        await tap();
        waits.push(performance.now() - due);
    }
    return waits;""")

TIME_MOVE = script("""
    const { revision } = JSON.parse((await host.send("game", "{}")).text);
    const started = performance.now();
    const reply = await host.send("move", JSON.stringify({ revision, move: given }));
    if (reply.status !== 200) throw new Error(reply.text);
    return performance.now() - started;""")


def compare(what: str, ours: list[float], baseline: list[float]) -> None:
    if baseline:
        row(what, median(ours), median(baseline), median(ours) / median(baseline))
    else:
        row(what, median(ours), "", "")


def classic(number: int) -> Game:
    return Game(Rules.named(), Deal.numbered(number))


@dataclass
class Bench:
    """`builds` are this one, which `url` serves at full speed, and any to set beside it."""

    playwright: Playwright
    url: str
    builds: list[Path]
    rounds: int
    games: int
    language: str

    @contextmanager
    def new_player(self, url: str = "") -> Iterator[Any]:
        """A tab in a browser that has never seen the site, once the browser has settled."""
        with TemporaryDirectory() as folder, profile(self.playwright, Path(folder)) as context:
            context.add_init_script(f"{{ {TAPPING} }}")
            context.add_init_script(SPEAKING % self.language)
            context.pages[0].wait_for_timeout(1500)
            yield Tab(context.pages[0], url or self.url)

    def start(self) -> None:
        """The builds take turns, so that both meet the same load."""
        figures: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for _, (index, build) in product(range(self.rounds), enumerate(self.builds)):
            for name, figure in self._visits(build).items():
                figures[name][index].append(figure)
        heading("At 9 Mbit/s and 60 ms, with gzip; median", "Site", "Beside it", "Ratio")
        for name, (ours, theirs) in figures.items():
            compare(name, ours, theirs)

    def _visits(self, build: Path) -> dict[str, float]:
        with behind_slow_line(build) as line, self.new_player(line.url) as tab:
            first, moved_at = _first_move(tab)
            sent = sum(size for when, size in line.sent if when <= moved_at)
            tab.view()
            loaded = tab.page.evaluate("performance.now()")
            tab.await_offline().until_page("await caches.match('snapshot')")
            again, _ = _first_move(tab)
            tab.view()
            whole = sum(map(len, line.files.values()))
            reader = sum(len(line.files[path]) for path in line.files if "/pictures-" in path)
            return {
                "First visit, until a move is made, ms": first,
                "First visit, downloaded by then, KB": sent / 1e3,
                "First visit, until Python answers, ms": loaded,
                "Return visit, until a move is made, ms": again,
                "Return visit, until Python answers, ms": tab.page.evaluate("performance.now()"),
                "The whole site but its picture reader, MB": (whole - reader) / 1e6,
            }

    def taps(self) -> None:
        with TemporaryDirectory() as data:
            store_games(Path(data), self.games)
            with Server(Path(data)) as server:
                export = server.call("export_records")["text"]
        heading("A tap is shown after, ms", "Taps", "Median", "95th percentile", "Longest")
        with behind_slow_line(self.builds[0]) as line, self.new_player(line.url) as tab:
            tab.page.goto(f"{line.url}/?rules=relaxed&deal=1")
            tab.page.evaluate("firstMove()")
            for doing, call in (
                ("loads", "setup"),
                (f"imports {self.games:,} games", "import_records"),
                ("exports them", "export_records"),
                ("is idle", None),
            ):
                if call == "import_records":
                    tab.await_offline()
                    tab.page.evaluate("(text) => { window.file = new Blob([text]) }", export)
                waits = tab.page.evaluate(TAP_DURING, call)
                row(f"While Python {doing}", len(waits), median(waits), p95(waits), max(waits))
            assert tab.records(name="classic")["played"] == self.games

    def solver(self) -> None:
        heading("Shortest lines, deals 1 to 200, mean ms", "Site", "Native", "Ratio")
        with self.new_player() as tab:
            tab.open().await_offline()
            for name in ("classic", "microsoft", "relaxed"):
                games = [Game(Rules.named(name), Deal.numbered(n)) for n in range(1, 201)]
                found = tab.search([partial(solve_within, game, shortest=True) for game in games])
                native = [solve(game, shortest=True) for game in games]
                assert [each.moves for each in found] == [each.moves for each in native]
                ours, theirs = (sum(s.seconds for s in each) * 5 for each in (found, native))
                compare(f"`{name}`", [ours], [theirs])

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
        heading("Median ms", "10,000 games", "None", "Ratio")
        compare("A move, stored", times[10_000], times[0])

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
        heading("Proportional set size, MB", "After hints and reviews", "Blank tab")
        row("The tab's processes, workers included", used[0], idle[0])
        row("The whole browser", used[1], idle[1])


def _first_move(tab: Tab) -> list[float]:
    """Each visit is a new tab, with the earlier one closed."""
    earlier, tab.page = tab.page, tab.page.context.new_page()
    earlier.close()
    tab.page.wait_for_timeout(500)
    tab.page.goto(f"{tab.url}/", wait_until="commit")
    return list(tab.page.evaluate("firstMove()"))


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--beside", type=Path, help="another build's folder, for `start`")
    parser.add_argument("--rounds", type=int, default=3, help="of `start` (default: %(default)s)")
    parser.add_argument("--games", type=int, default=10_000, help="for `taps` to import")
    parser.add_argument("--language", default="en", help="the browser's (default: %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with (
        TemporaryDirectory() as name,
        hosted(Path(name)) as hosting,
        sync_playwright() as playwright,
    ):
        folder = Path(name)
        subprocess.run([ROOT / "scripts/site", folder / "site"], check=True)
        builds = [folder / "site", *([options.beside] if options.beside else [])]
        bench = Bench(
            playwright,
            f"{hosting.url}/site",
            builds,
            options.rounds,
            options.games,
            options.language,
        )
        for part in options.parts or PARTS:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
