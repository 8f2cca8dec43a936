"""The solver's speed on one core: the CPU time of whole `solve` calls."""

import argparse
import shlex
import subprocess
from collections.abc import Sequence
from itertools import product
from statistics import mean
from typing import Any

from common import OTHER_GAMES, heading, row
from releases import Timing, time_deals, warm_up

from pyramid_solitaire import Deal, Rules

PEER_HELP = """another solver of Open Stock, as a command. Given `win` as a last argument and deals
on its input, one a line, it answers each at once with 1 or 0, the fewest moves and its CPU
milliseconds"""

HARD_HOUSE = Rules.named("pyramid-21", passes=3, open_stock=True, goal="deck")
HOUSE_CHOICES: dict[str, list[Any]] = {
    "passes": [1, 2, 3, 5, None],
    "overlap": [False, True],
    "open_stock": [False, True],
    "goal": ["tableau", "deck"],
}


def mean_ms(timings: Sequence[Timing]) -> float:
    return mean(timing.ms[0] for timing in timings)


def measure(work: str, games: list[Rules], deals: int) -> None:
    heading(work.capitalize(), "Deals", "Mean ms", "Slowest ms", "Unsettled")
    for rules in games:
        timings = time_deals(work, rules, range(1, deals + 1))
        # The worst few are timed again, so that a pause of the machine's is not the record.
        worst = sorted(range(deals), key=lambda index: timings[index].ms)[-3:]
        again = time_deals(work, rules, [index + 1 for index in worst])
        slowest = max(min(timings[i].ms + new.ms) for i, new in zip(worst, again, strict=True))
        unsettled = sum(timing.answer == "unknown" for timing in timings)
        named = rules == Rules.named(rules.name)
        row(
            f"`{rules.name}`" if named else rules.title, deals, mean_ms(timings), slowest, unsettled
        )


def sweep(games: list[str], deals: int) -> None:
    """Every mix of a game and house rules."""
    found = []
    for name, *choices in product(games, *HOUSE_CHOICES.values()):
        rules = Rules.named(name, **dict(zip(HOUSE_CHOICES, choices, strict=True)))
        for number, timing in enumerate(time_deals("verdict", rules, range(1, deals + 1)), 1):
            found.append((timing.ms[0], rules.title, number, str(timing.answer)))
    heading("Rules", "Deal", "Verdict", "ms")
    for ms, title, number, answer in sorted(found, reverse=True)[:8]:
        row(title, number, answer, ms)
    late = sum(ms > 1000 or answer == "unknown" for ms, _, _, answer in found)
    print(f"\nOf {len(found):,} verdicts, {late} took over a second or were unknown.")


def against_peer(command: str, deals: int) -> None:
    """Deal by deal, so that a change in the machine's load hits both."""
    ours, theirs, differ = [], [], 0
    line = [*shlex.split(command), "win"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        assert peer.stdout
        for number in range(1, deals + 1):
            print(Deal.numbered(number), file=peer.stdin, flush=True)
            wins, moves, milliseconds = peer.stdout.readline().split()
            theirs.append(float(milliseconds))
            ours += time_deals("shortest", Rules.named("microsoft"), [number])
            differ += ours[-1].answer != (int(moves) if int(wins) else "unwinnable")
    heading("Shortest", "Deals", "Mean ms", "Peer ms", "Faster by", "Differ")
    row("`microsoft`", deals, mean_ms(ours), mean(theirs), mean(theirs) / mean_ms(ours), differ)


def main() -> None:
    works = {"verdict": 2000, "shortest": 100, "house": 20, "sweep": 20}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=OTHER_GAMES)
    parser.add_argument("--only", choices=[*works, "peer"], action="append")
    parser.add_argument("--deals", type=int, help="how many, from deal 1")
    parser.add_argument("--peer", metavar="COMMAND", help=PEER_HELP)
    options = parser.parse_args()
    chosen = options.only or [*works, "peer"]
    warm_up()
    for work in filter(works.__contains__, chosen):
        deals = options.deals or works[work]
        if work == "sweep":
            sweep(options.games, deals)
        elif work == "house":
            measure("verdict", [HARD_HOUSE], deals)
        else:
            measure(work, list(map(Rules.named, options.games)), deals)
    if options.peer and "peer" in chosen:
        against_peer(options.peer, options.deals or 200)


if __name__ == "__main__":
    main()
