"""Timing this checkout beside another: each in a process of its own, turn and turn about.

Run as a program, this is that process. It answers a line of JSON with a line of JSON.
"""

import gc
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar
from zipfile import ZipFile

from pyramid_solitaire import Deal, Game, Rules, hint, reach, solve
from pyramid_solitaire.coach.survey import survey

_Result = TypeVar("_Result")

#: Not from `common`, which imports what an earlier release does not have.
ROOT = Path(__file__).resolve().parents[1]

SURVEY_DEALS = 100


class Timing(NamedTuple):
    answer: str | int
    ms: list[float]  #: of CPU time, for each call that the answer took


class Release(NamedTuple):
    folder: Path
    python: Path
    process: "subprocess.Popen[str]"

    def time(self, work: str, name: str, numbers: Sequence[int]) -> list[Timing]:
        """Do one of the `WORKS` for each numbered deal of a game."""
        assert self.process.stdin
        assert self.process.stdout
        print(json.dumps([work, name, list(numbers)]), file=self.process.stdin, flush=True)
        return [Timing(*each) for each in json.loads(self.process.stdout.readline())]


def unpack(commit: str, folder: Path) -> Path:
    """Write out a commit's files, and give the folder that its package is imported from."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    ZipFile(BytesIO(archive)).extractall(folder)
    return folder / "src"


@contextmanager
def release(checkout: str | Path) -> Iterator[Release]:
    """A folder that has been set up, or a commit. Each runs with its own dependencies."""
    with TemporaryDirectory() as spare:
        folder = Path(checkout)
        if not folder.is_dir():
            unpack(str(checkout), folder := Path(spare))
            uv = os.environ.get("UV") or shutil.which("uv") or ROOT / ".tools/bin/uv"
            subprocess.run([uv, "sync", "--quiet", "--no-dev"], cwd=folder, check=True)
        python = folder.resolve() / ".venv/bin/python"
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([python, __file__], text=True, **pipes) as process:
            yield Release(folder, python, process)


def in_turns(
    sides: Sequence[Release], work: str, name: str, numbers: Sequence[int]
) -> list[list[Timing]]:
    """Each side's timings, in twenty turns, so that a change in the machine's load hits both."""
    timings: list[list[Timing]] = [[] for _ in sides]
    size = max(1, len(numbers) // 20)
    for start in range(0, len(numbers), size):
        for side, found in zip(sides, timings, strict=True):
            found += side.time(work, name, numbers[start : start + size])
    return timings


# The rest runs in a release's process, and so uses only what each has.


def cpu_timed(work: Callable[..., _Result], *arguments: object) -> tuple[_Result, list[float]]:
    started = time.process_time()
    result = work(*arguments)
    return result, [1000 * (time.process_time() - started)]


def verdict(game: Game) -> Timing:
    found, ms = cpu_timed(solve, game)
    return Timing(found.verdict, ms)


def shortest(game: Game) -> Timing:
    found, ms = cpu_timed(solve, game, True)
    fewest = len(found.moves) if found.shortest else "unknown"
    return Timing(fewest if found.moves else found.verdict, ms)


def target(wanted: str, game: Game) -> Timing:
    best, ms = cpu_timed(reach, game, wanted, True)
    return Timing(f"{best.value} in {len(best.moves)}" if best.proven else "unknown", ms)


def follow_hints(game: Game) -> Timing:
    times = []
    while game.status == "playing":
        advice, ms = cpu_timed(hint, game)
        assert advice is not None
        times += ms
        game.play(advice.move)
    return Timing(" ".join(map(str, [game.status, *game.moves])), times)


def survey_from(game: Game) -> Timing:
    """A short survey on one core, with the deal's number as its seed."""
    tallies = survey(game.rules, SURVEY_DEALS, game.deal.number or 0, jobs=1)
    tally, ms = cpu_timed(lambda: list(tallies)[-1])
    return Timing(str(tally), ms)


WORKS: dict[str, Callable[[Game], Timing]] = {
    "verdict": verdict,
    "shortest": shortest,
    "points": partial(target, "points"),
    "aces": partial(target, "A"),
    "hint": follow_hints,
    "survey": survey_from,
}


def warm_up() -> None:
    shortest(Game(Rules.named(), Deal.numbered(2)))
    # Otherwise one deal in thousands pays for a sweep of all that has been imported.
    gc.freeze()


def time_deals(work: str, rules: Rules, numbers: Sequence[int]) -> list[Timing]:
    games = [Game(rules, Deal.numbered(number)) for number in numbers]
    return list(map(WORKS[work], games))


if __name__ == "__main__":
    warm_up()
    for line in sys.stdin:
        work, name, numbers = json.loads(line)
        print(json.dumps(time_deals(work, Rules.named(name), numbers)), flush=True)
