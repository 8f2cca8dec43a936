"""The search for targets, and the making of a day's challenges, in CPU time on one core."""

import argparse
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import mean
from typing import TypeVar

from common import OTHER_GAMES, heading, row

from pyramid_solitaire import Best, Deal, Game, Rules, reach, solve
from pyramid_solitaire.coach.challenges.making import DAILY_RULES, daily_challenges
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.solver.budget import UNLIMITED

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

PEER_HELP = """another solver of Open Stock, as a command. Given `points` or `A` as a last argument
and deals on its input, one a line, it prints the value, the moves and its CPU milliseconds"""


def each(
    work: Callable[[_Item], _Result], items: Iterable[_Item]
) -> tuple[list[_Result], list[float]]:
    """The result of some work on each item, and the milliseconds that it took."""
    results, times = [], []
    for item in items:
        started = time.process_time()
        results.append(work(item))
        times.append(1000 * (time.process_time() - started))
    return results, times


def reach_each(
    rules: Rules, deals: list[Deal], target: str, shortest: bool
) -> tuple[list[Best], list[float]]:
    return each(lambda deal: reach(Game(rules, deal), target, shortest), deals)


def against_peer(command: str, deals: list[Deal]) -> None:
    heading("Target", "Deals", "Peer ms", "Value ms", "Ratio", "Shortest ms", "Ratio", "Differ")
    for target in ("points", "A"):
        text = "".join(f"{deal}\n" for deal in deals)
        output = subprocess.check_output([*shlex.split(command), target], input=text, text=True)
        answers = [line.split() for line in output.splitlines()]
        peer = mean(float(milliseconds) for _, _, milliseconds in answers)
        value = mean(reach_each(DAILY_RULES, deals, target, shortest=False)[1])
        found, times = reach_each(DAILY_RULES, deals, target, shortest=True)
        differ = sum(
            best.value != int(answer[0]) for best, answer in zip(found, answers, strict=True)
        )
        row(
            f"`{target}`",
            len(deals),
            peer,
            value,
            peer / value,
            mean(times),
            peer / mean(times),
            differ,
        )


def against_reference(name: str, lines: list[list[str]]) -> None:
    deals = [Deal.parse(line[0]) for line in lines]
    expected = [[f"{points}:{moves}", *ranks] for _, points, moves, *ranks in lines]
    differ = 0
    for column, target in enumerate(["points", *RANKS]):
        found, _ = reach_each(Rules.named(name), deals, target, shortest=True)
        for best, answers in zip(found, expected, strict=True):
            differ += not best.proven or f"{best.value}:{len(best.moves)}" != answers[column]
    row(f"`{name}`", sum(map(len, expected)), differ)


def every_game(deals: list[Deal]) -> None:
    heading("Game", "Points", "Shortest", "Aces", "Shortest", "Slowest", "Unproven")
    for name in OTHER_GAMES:
        runs = [
            reach_each(Rules.named(name), deals, target, shortest)
            for target in ("points", "A")
            for shortest in (False, True)
        ]
        slowest = max(max(times) for _, times in runs)
        unproven = sum(not best.proven for found, _ in runs for best in found)
        row(f"`{name}`", *(mean(times) for _, times in runs), slowest, unproven)


def a_year_of_challenges() -> None:
    games = (Game(DAILY_RULES, Deal.numbered(number)) for number in range(1, 101))
    solves = sum(each(partial(solve, shortest=True), games)[1])
    days = (date(2027, 1, 1) + timedelta(index) for index in range(365))
    _, times = each(partial(daily_challenges, budget=UNLIMITED), days)
    heading(
        "100 shortest wins, ms", "A day's three, mean ms", "Slowest day", "Days that take longer"
    )
    row(solves, mean(times), max(times), sum(day > solves for day in times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="how many, for each game")
    parser.add_argument("--peer-deals", type=int, default=14, help="how many, for the peer")
    parser.add_argument("--peer", help=PEER_HELP)
    parser.add_argument("--reference", type=Path, help="a folder with targets/, to check against")
    options = parser.parse_args()
    deals = [Deal.numbered(number) for number in range(1, options.deals + 1)]
    reach(Game(DAILY_RULES, deals[0]), "points", shortest=True)
    every_game(deals)
    a_year_of_challenges()
    if options.reference:
        heading("Reference", "Answers", "Differ")
        for path in sorted(options.reference.glob("targets/*.tsv")):
            lines = [line.split("\t") for line in path.read_text().splitlines()]
            against_reference(path.stem, lines)
            if path.stem == DAILY_RULES.name:
                deals = [Deal.parse(line[0]) for line in lines]
    if options.peer:
        against_peer(options.peer, deals[: options.peer_deals])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"\nPeak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


if __name__ == "__main__":
    main()
