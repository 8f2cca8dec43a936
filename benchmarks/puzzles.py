"""From a press on Next to the frame that shows the next puzzle, in Chromium, in each host."""

import argparse
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import ROOT, heading, p95, row
from playwright.sync_api import Page, sync_playwright

from harness.hosts import Server
from harness.tabs import Tab, hosted, profile

#: Gives up each puzzle after thinking for a while, and times Next.
TIME_NEXT = """async ([count, thinkingMs]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const isFresh = () => document.querySelector("#puzzle [title^=Next]").disabled;
  const waits = [];
  while (waits.length < count) {
    await new Promise((done) => setTimeout(done, thinkingMs));
    press("h");
    await frame();
    const started = performance.now();
    press("n");
    do await frame();
    while (!isFresh());
    waits.push(performance.now() - started);
  }
  return waits;
}"""


def measure(host: str, page: Page, count: int) -> None:
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Puzzles").click()
    page.locator("#puzzle").wait_for()
    for thinking_ms in (1000, 0):
        waits = page.evaluate(TIME_NEXT, [count, thinking_ms])
        row(host, f"{thinking_ms} ms", median(waits), p95(waits))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=40, help="for each row")
    count = parser.parse_args().puzzles
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        subprocess.run([ROOT / "scripts/site", folder / "site"], check=True)
        heading("Host", "Spent on each puzzle", "Next, median ms", "p95 ms")
        with profile(playwright, folder / "profile") as browser:
            with Server(folder / "data") as server, browser.new_page() as page:
                page.goto(server.url)
                measure("Local server", page, count)
            with hosted(folder) as hosting, browser.new_page() as page:
                Tab(page, f"{hosting.url}/site").open().await_offline()
                measure("Site", page, count)


if __name__ == "__main__":
    main()
