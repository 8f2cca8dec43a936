"""Verdicts and dealing in the games that have other layouts, pairings or face-down cards."""

import argparse
import random
import statistics

from common import FAMILY, heading, p95, row, timed

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.coach.deal_choice import Difficulty, choose_deal
from pyramid_solitaire.solver.budget import UNLIMITED


def measure(name: str, deals: int, winnable: int) -> None:
    rules, chance = Rules.named(name), random.Random(1)
    seconds = 1 if rules.pairing.has_choices else None
    games = (Game(rules, Deal.numbered(number)) for number in range(1, deals + 1))
    solutions = [solve(game, time_limit=seconds) for game in games]
    settled = sum(found.verdict != "unknown" for found in solutions)
    dealing: list[float] = []
    for _ in range(winnable):
        timed(dealing, choose_deal, rules, Difficulty.WINNABLE, UNLIMITED, chance)
    mean = statistics.fmean(1000 * found.seconds for found in solutions)
    row(f"`{name}`", mean, f"{settled:,} of {deals:,}", p95(dealing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="For Hint, run hints.py GAME.")
    parser.add_argument("games", nargs="*", default=FAMILY)
    parser.add_argument("--deals", type=int, default=5000, help="Cheops gets a second for each")
    parser.add_argument("--winnable", type=int, default=100, help="how many deals to choose")
    options = parser.parse_args()
    heading("Game", "Verdict, mean ms", "Settled", "A winnable deal, p95 ms")
    for name in options.games:
        measure(name, options.deals, options.winnable)


if __name__ == "__main__":
    main()
