"""This checkout's time as a multiple of another's, in one run, and whether their answers differ."""

import argparse
import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from common import OTHER_GAMES, ROOT, heading, row
from releases import SURVEY_DEALS, Release, Timing, in_turns, release

#: How many deals of each game; for a survey, how many short surveys.
SIZES = {"verdict": 2000, "shortest": 100, "points": 20, "aces": 40, "hint": 10, "survey": 20}

FIRST_COMMAND = ("-m", "pyramid_solitaire", "solve", "--deal", "1", "--shortest")


def mean_ms(timings: Sequence[Timing]) -> float:
    times = [ms for timing in timings for ms in timing.ms]
    return sum(times) / len(times)


def compare(sides: list[Release], work: str, games: list[str], size: int) -> None:
    unit = f"ms for {SURVEY_DEALS} deals" if work == "survey" else "ms"
    heading(work.capitalize(), "Tries", f"CPU {unit}", "Baseline's", "Multiple", "Answers differ")
    multiples = []
    for name in games:
        ours, theirs = in_turns(sides, work, name, range(1, size + 1))
        differ = sum(one.answer != other.answer for one, other in zip(ours, theirs, strict=True))
        multiples.append(mean_ms(ours) / mean_ms(theirs))
        row(f"`{name}`", size, mean_ms(ours), mean_ms(theirs), multiples[-1], differ)
    row("Geometric mean", "", "", "", geometric_mean(multiples), "")


def seconds_for(command: Sequence[str | Path], cache: Path) -> float:
    """On the clock, with a cache of its own. Package managers keep theirs, as a user's would."""
    shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    environment = {"UV_CACHE_DIR": str(shared / "uv"), **os.environ, "XDG_CACHE_HOME": str(cache)}
    started = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - started


def first_solve(side: Release, spare: Path) -> list[float]:
    """The first time, and the median of five more."""
    first, *later = (seconds_for([side.python, *FIRST_COMMAND], spare) for _ in range(6))
    return [first, median(later)]


def fresh_site(side: Release, spare: Path) -> list[float]:
    subprocess.run(["git", "clone", "--quiet", side.folder, spare / "clone"], check=True)
    return [seconds_for([spare / "clone/scripts/site"], spare / "cache")]


COMMANDS = {
    "first": (first_solve, ["First `solve --deal 1 --shortest`", "A later one"]),
    "site": (fresh_site, ["`./scripts/site` in a fresh clone"]),
}


def compare_command(sides: list[Release], name: str) -> None:
    measure, titles = COMMANDS[name]
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        ours, theirs = map(measure, sides, (Path(one), Path(other)))
    heading("Command", "Seconds", "Baseline's", "Multiple")
    for title, seconds, baseline in zip(titles, ours, theirs, strict=True):
        row(title, seconds, baseline, seconds / baseline)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "baseline", help="a clone that has its .venv, or (except for site) a commit"
    )
    parser.add_argument("games", nargs="*", default=OTHER_GAMES)
    parser.add_argument("--only", choices=[*SIZES, *COMMANDS], action="append")
    parser.add_argument("--size", type=float, default=1, help="a multiple of the usual deals")
    options = parser.parse_args()
    with release(ROOT) as ours, release(options.baseline) as theirs:
        for work in options.only or SIZES:
            if work in COMMANDS:
                compare_command([ours, theirs], work)
            else:
                size = max(1, round(SIZES[work] * options.size))
                compare([ours, theirs], work, options.games, size)


if __name__ == "__main__":
    main()
