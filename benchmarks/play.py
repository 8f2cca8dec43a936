"""What a player waits for, through the real server, with no games stored and with many."""

import argparse
import compileall
import gzip
import time
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from common import ROOT, first_match, heading, p95, played_out, row, timed
from playwright.sync_api import Browser, sync_playwright

from harness.hosts import Server
from harness.programs import launch_chromium
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.records.attempts import Attempts
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.games import save_game
from pyramid_solitaire.records.lines import line_of
from pyramid_solitaire.records.saved import SavedGame, Source, Win
from pyramid_solitaire.server.page import PAGE

STARTS = 15


def store_games(folder: Path, number: int) -> None:
    """All of one game, the worst case for the records, at one an hour."""
    rules, deals = Rules.named(), map(Deal.numbered, range(1, 101))
    lines = [(deal, line_of(solve(Game(rules, deal)).moves)) for deal in deals]
    with Database(folder).writing() as db:
        for index in range(number):
            deal, line = lines[index % len(lines)]
            game = SavedGame(rules, deal, Source.ANY, attempts=Attempts.of(line))
            game.started_ms = 1000 * (int(time.time()) - 3600 * (number - index))
            game.ended_ms = game.started_ms + 60_000
            game.win = Win(line, 60_000 + index) if line else None
            save_game(db, game)


def start_up(browser: Browser, folder: Path) -> float:
    """From the command to cards on the table, in a browser that is already running."""
    with browser.new_page() as page:
        started = time.perf_counter()
        with Server(folder) as server:
            page.goto(server.url, wait_until="commit")
            page.evaluate(AWAIT_CARDS)
            return 1000 * (time.perf_counter() - started)


def starts(browser: Browser, folder: Path) -> None:
    heading("Command to cards", "Median ms")
    for label in ("The first time", "With a game on the table"):
        row(label, median(start_up(browser, folder / str(turn)) for turn in range(STARTS)))


def long_games(folder: Path) -> None:
    """Two servers take turns: one at move 400 of a game, and one at 4,000."""
    heading("Median ms", "At move 400", "At move 4,000", "Ratio")
    with Server(folder / "short") as short, Server(folder / "long") as long:
        views = {short: turn_stock(short, 400), long: turn_stock(long, 4000)}
        times: dict[Server, list[float]] = {short: [], long: []}
        for server in [short, long] * 100:
            turn = [views[server]["board"]["turn"]]
            views[server] = timed(times[server], server.play, turn, views[server])
    early, late = map(median, times.values())
    row("A move", early, late, late / early)


def turn_stock(server: Server, moves: int) -> Any:
    view = server.deal("relaxed")
    line = list(islice(cycle([*["draw"] * 24, "recycle"]), moves))
    return server.call("play_on", revision=view["revision"], game=view["id"], moves=line)


def daily_use(browser: Browser, stored: int) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        store_games(folder, stored)
        started = [start_up(browser, folder) for _ in range(5)]
        moves: list[float] = []
        records: list[float] = []
        with Server(folder) as server, browser.new_page() as page:
            for number in range(1, 21):
                view = server.deal("classic", number)
                for move in solve(Game(Rules.named(), Deal.numbered(number))).moves:
                    view = timed(moves, server.play, [move], view)
            page.goto(server.url)
            for _ in range(20):
                page.get_by_role("button", name="Menu").click()
                page.locator("dialog[open] [data-command=records]").wait_for()
                records.append(page.evaluate(OPEN_RECORDS))
                page.keyboard.press("Escape")
        row(f"{stored:,}", median(started), p95(moves), p95(records))


AWAIT_CARDS = """async () => {
  while (!document.querySelector("[data-card]")) await new Promise(requestAnimationFrame);
}"""

OPEN_RECORDS = """async () => {
  const started = performance.now();
  document.querySelector("dialog[open] [data-command=records]").click();
  while (!document.querySelector("dialog[open] .chart")) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""


def new_deals(server: Server) -> None:
    kinds = ("winnable", "easy", "medium", "hard")
    heading("New deal, p95 ms", *kinds)
    for name in GAMES:
        times: dict[str, list[float]] = {kind: [] for kind in kinds}
        for kind in kinds * 100:
            deal = partial(server.post, "new", rules={"name": name}, deal={"difficulty": kind})
            assert timed(times[kind], deal).json()["deal"]["source"] == kind
        row(f"`{name}`", *map(p95, times.values()))


def reviews(server: Server) -> None:
    times: list[float] = []
    games = (Game(Rules.named(), Deal.numbered(number)) for number in count(1))
    for game in islice((game for game in games if solve(game).moves), 200):
        played_out(game, first_match)
        about = {"game": server.deal("classic", game.deal.number or 1, game.moves)["id"]}
        timed(times, partial(server.http.post, "/api/review", json=about)).raise_for_status()
    print(f"\nClassic review, p95 of {len(times)} first-match games: {p95(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=50_000, help="how many games are many")
    many = parser.parse_args().stored
    compileall.compile_dir(ROOT / "src", quiet=1)
    files = [path for path in PAGE.rglob("*.*") if path.suffix != ".ts"]
    size = sum(len(gzip.compress(path.read_bytes(), 5)) for path in files)
    print(f"Every file of the page, each compressed: {size / 1000:.0f} KB")
    with sync_playwright() as playwright, TemporaryDirectory() as name:
        browser = launch_chromium(playwright)
        starts(browser, Path(name))
        long_games(Path(name))
        heading("Stored games", "Start-up, median ms", "Move, p95 ms", "Records page, p95 ms")
        for stored in (0, many):
            daily_use(browser, stored)
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        new_deals(server)
        reviews(server)


if __name__ == "__main__":
    main()
