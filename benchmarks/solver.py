"""The solver's speed and memory on one core, timing whole `solve` calls after a warm-up."""

import argparse
import resource
import subprocess
import sys
from pathlib import Path
from statistics import mean, median

from common import heading, row, timed

from pyramid_solitaire import Deal, Game, Rules, Solution, solve
from pyramid_solitaire.core.rules import GAMES


def measure(work: str, name: str, deals: list[Deal], shortest: bool = False) -> None:
    def answer(game: Game) -> Solution:
        return solve(game, shortest)

    times: list[float] = []
    found = [timed(times, answer, Game(Rules.named(name), deal)) for deal in deals]
    unsettled = sum(
        s.verdict == "unknown" or (shortest and bool(s.moves) and not s.shortest) for s in found
    )
    row(work, f"`{name}`", len(deals), mean(times), max(times), unsettled)


def first_column(path: Path) -> list[Deal]:
    return [Deal.parse(line.split("\t")[0]) for line in path.read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", type=Path, help="a folder with verdicts/ and microsoft/")
    folder = parser.parse_args().reference
    numbered = [Deal.numbered(number) for number in range(1, 5001)]
    solve(Game(Rules.named(), numbered[1]), shortest=True)
    heading("Work", "Game", "Deals", "Mean ms", "Slowest ms", "Unsettled")
    for name in GAMES:
        measure("Verdict", name, numbered)
    for name in GAMES:
        measure("Shortest", name, numbered[:100], shortest=True)
    if folder:
        for name in GAMES:
            measure("Reference verdict", name, first_column(folder / f"verdicts/{name}.tsv"))
        hardest = Deal.parse((folder / "microsoft/hardest.txt").read_text())
        measure("Reference hardest", "microsoft", [hardest])
        lengths = first_column(folder / "microsoft/deals.tsv")[:150]
        measure("Reference shortest", "microsoft", lengths, shortest=True)

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"\nPeak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")
    for options in ([], ["--shortest"]):
        times: list[float] = []
        for _ in range(7):
            line = [sys.executable, "-m", "pyramid_solitaire", "solve", "--deal", "1", *options]
            timed(times, subprocess.check_output, line)
        print(f"`{' '.join(line[3:])}` as a whole command: {median(times):.0f} ms")


if __name__ == "__main__":
    main()
