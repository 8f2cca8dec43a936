"""Timing this checkout beside another commit: each in a process of its own, turn and turn about.

Run as a program, this is that process. It answers a line of JSON with a line of JSON, and uses
only what every release has.
"""

import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

from common import ROOT

from pyramid_solitaire import Deal, Game, Rules, hint, solve
from pyramid_solitaire.solver.solving import Searcher

BASELINE_HELP = "a commit to time beside this checkout"


class Timing(NamedTuple):
    answer: str | int
    ms: list[float]  #: of CPU time, for each call that the answer took
    nodes: int


class Release:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def time(
        self, work: str, name: str, house: dict[str, Any], numbers: Sequence[int]
    ) -> list[Timing]:
        """Do one of the `WORKS` for each numbered deal."""
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps([work, name, house, list(numbers)]), file=self._process.stdin, flush=True)
        return [Timing(*each) for each in json.loads(self._process.stdout.readline())]


def unpack(commit: str, folder: Path) -> Path:
    """Write out a commit's files, and give the folder that its package is imported from."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    ZipFile(BytesIO(archive)).extractall(folder)
    return folder / "src"


@contextmanager
def releases(baseline: str | None) -> Iterator[list[Release]]:
    """This checkout, and then the baseline if there is one."""
    with ExitStack() as stack:
        sources = [ROOT / "src"]
        if baseline:
            sources.append(unpack(baseline, Path(stack.enter_context(TemporaryDirectory()))))
        processes = (
            subprocess.Popen(
                [sys.executable, __file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": str(source)},
                text=True,
            )
            for source in sources
        )
        yield [Release(stack.enter_context(process)) for process in processes]


def in_turns(
    sides: Sequence[Release], work: str, name: str, house: dict[str, Any], numbers: Sequence[int]
) -> list[list[Timing]]:
    """Each side's timings, in twenty turns, so that a change in the machine's load hits both."""
    timings: list[list[Timing]] = [[] for _ in sides]
    size = max(1, len(numbers) // 20)
    for start in range(0, len(numbers), size):
        for side, found in zip(sides, timings, strict=True):
            found += side.time(work, name, house, numbers[start : start + size])
    return timings


# The rest runs in a release's process.


def verdict(game: Game) -> tuple[str, list[float]]:
    started = time.process_time()
    found = solve(game)
    return found.verdict, [1000 * (time.process_time() - started)]


def shortest(game: Game) -> tuple[str | int, list[float]]:
    started = time.process_time()
    found = solve(game, shortest=True)
    ms = 1000 * (time.process_time() - started)
    return len(found.moves) if found.shortest else "unknown" if found.moves else found.verdict, [ms]


def follow_hints(game: Game) -> tuple[str, list[float]]:
    times = []
    while game.status == "playing":
        started = time.process_time()
        advice = hint(game)
        times.append(1000 * (time.process_time() - started))
        assert advice is not None
        game.play(advice.move)
    return game.status, times


WORKS = {work.__name__: work for work in (verdict, shortest, follow_hints)}


def serve() -> None:
    nodes: list[int] = []
    close = Searcher.__exit__

    def count_and_close(searcher: Searcher, *error: object) -> None:
        nodes.append(searcher.nodes)
        close(searcher, *error)

    Searcher.__exit__ = count_and_close  # type: ignore[method-assign]
    solve(Game(Rules.named(), Deal.numbered(2)), shortest=True)
    # Otherwise one deal in thousands pays for a sweep of all that Numba has loaded.
    gc.freeze()
    for line in sys.stdin:
        work, name, house, numbers = json.loads(line)
        rules, timings = Rules.named(name, **house), []
        for game in [Game(rules, Deal.numbered(number)) for number in numbers]:
            nodes.clear()
            timings.append(Timing(*WORKS[work](game), sum(nodes)))
        print(json.dumps(timings), flush=True)


if __name__ == "__main__":
    serve()
