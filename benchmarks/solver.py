"""The solver's speed on one core: the CPU time of whole `solve` calls, and the nodes expanded."""

import argparse
import shlex
import subprocess
from collections.abc import Sequence
from itertools import product
from statistics import mean
from typing import Any

from common import heading, row
from releases import BASELINE_HELP, Release, Timing, in_turns, releases

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.core.rules import GAMES

PEER_HELP = """another solver of Open Stock, as a command. Given `win` as a last argument and deals
on its input, one a line, it answers each at once with 1 or 0, the fewest moves and its CPU
milliseconds"""

HARD_HOUSE = {"passes": 3, "open_stock": True, "goal": "deck"}
HOUSE_CHOICES: dict[str, list[Any]] = {
    "passes": [1, 2, 3, 5, None],
    "overlap": [False, True],
    "open_stock": [False, True],
    "goal": ["tableau", "deck"],
}


def mean_ms(timings: Sequence[Timing]) -> float:
    return mean(timing.ms[0] for timing in timings)


def measure(sides: list[Release], work: str, name: str, house: dict[str, Any], deals: int) -> None:
    def slowest(side: Release, timings: list[Timing]) -> float:
        """The worst few are timed again, so that a pause of the machine's is not the record."""
        worst = sorted(range(deals), key=lambda index: timings[index].ms)[-3:]
        again = side.time(work, name, house, [index + 1 for index in worst])
        return max(min(timings[i].ms + new.ms) for i, new in zip(worst, again, strict=True))

    ours, *baselines = in_turns(sides, work, name, house, range(1, deals + 1))
    worst = slowest(sides[0], ours)
    figures: list[object] = [mean_ms(ours), worst, round(mean(timing.nodes for timing in ours))]
    for theirs in baselines:
        for number, (one, other) in enumerate(zip(ours, theirs, strict=True), 1):
            if one.answer != other.answer and "unknown" not in (one.answer, other.answer):
                raise SystemExit(f"{name}, deal {number}: {one.answer}, but {other.answer} before")
        nodes = round(mean(timing.nodes for timing in theirs))
        figures += [nodes, mean_ms(theirs) / mean_ms(ours), slowest(sides[1], theirs) / worst]
    title = Rules.named(name, **house).title if house else f"`{name}`"
    row(title, deals, *figures, sum(timing.answer == "unknown" for timing in ours))


def compare(sides: list[Release], work: str, games: list[str], deals: int, **house: Any) -> None:
    beside = ["Baseline nodes", "Mean, faster by", "Slowest, faster by"] if sides[1:] else []
    heading(work.capitalize(), "Deals", "Mean ms", "Slowest ms", "Nodes", *beside, "Unsettled")
    for name in games:
        measure(sides, work, name, house, deals)


def sweep(side: Release, games: list[str], deals: int) -> None:
    """Every mix of a game and house rules."""
    found = []
    for name, *choices in product(games, *HOUSE_CHOICES.values()):
        house = dict(zip(HOUSE_CHOICES, choices, strict=True))
        for number, timing in enumerate(side.time("verdict", name, house, range(1, deals + 1)), 1):
            found.append((timing.ms[0], Rules.named(name, **house).title, number, timing))
    heading("Rules", "Deal", "Verdict", "ms", "Nodes")
    for ms, title, number, timing in sorted(found, reverse=True)[:8]:
        row(title, number, timing.answer, ms, timing.nodes)
    late = sum(ms > 1000 or timing.answer == "unknown" for ms, _, _, timing in found)
    print(f"\nOf {len(found):,} verdicts, {late} took over a second or were unknown.")


def against_peer(side: Release, command: str, deals: int) -> None:
    """Deal by deal, so that a change in the machine's load hits both."""
    ours, theirs, differ = [], [], 0
    line = [*shlex.split(command), "win"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        assert peer.stdout
        for number in range(1, deals + 1):
            print(Deal.numbered(number), file=peer.stdin, flush=True)
            wins, moves, milliseconds = peer.stdout.readline().split()
            theirs.append(float(milliseconds))
            ours += side.time("shortest", "microsoft", {}, [number])
            differ += ours[-1].answer != (int(moves) if int(wins) else "unwinnable")
    heading("Shortest", "Deals", "Mean ms", "Peer ms", "Faster by", "Differ")
    row("`microsoft`", deals, mean_ms(ours), mean(theirs), mean(theirs) / mean_ms(ours), differ)


def main() -> None:
    works = {"verdict": 5000, "shortest": 100, "house": 20, "sweep": 20}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--only", choices=[*works, "peer"], action="append")
    parser.add_argument("--deals", type=int, help="how many, from deal 1")
    parser.add_argument("--baseline", metavar="COMMIT", help=BASELINE_HELP)
    parser.add_argument("--peer", metavar="COMMAND", help=PEER_HELP)
    options = parser.parse_args()
    chosen = options.only or [*works, "peer"]
    with releases(options.baseline) as sides:
        for work in filter(works.__contains__, chosen):
            deals = options.deals or works[work]
            if work == "sweep":
                sweep(sides[0], options.games, deals)
            elif work == "house":
                compare(sides, "verdict", ["pyramid-21"], deals, **HARD_HOUSE)
            else:
                compare(sides, work, options.games, deals)
        if options.peer and "peer" in chosen:
            against_peer(sides[0], options.peer, options.deals or 200)


if __name__ == "__main__":
    main()
