"""The share of winnable deals won by following Hint alone, beside taking the first match."""

import argparse
from collections.abc import Callable
from itertools import count

from common import first_match, heading, p95, played_out, row, timed

from pyramid_solitaire import Deal, Game, Move, Rules, hint, solve
from pyramid_solitaire.core.rules import GAMES


def wins(rules: Rules, deal: Deal, choose: Callable[[Game], Move]) -> bool:
    return played_out(Game(rules, deal), choose).status == "won"


def measure(rules: Rules, wanted: int) -> None:
    times: list[float] = []

    def follow(game: Game) -> Move:
        advice = timed(times, hint, game)
        assert advice is not None
        return advice.move

    numbered = map(Deal.numbered, count(1))
    winnable = (deal for deal in numbered if solve(Game(rules, deal)).verdict == "winnable")
    deals = [next(winnable) for _ in range(wanted)]
    hinted = sum(wins(rules, deal, follow) for deal in deals) / wanted
    first = sum(wins(rules, deal, first_match) for deal in deals) / wanted
    row(f"`{rules.name}`", f"{hinted:.1%}", f"{first:.1%}", p95(times), max(times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    heading("Game", "Following Hint", "First match", "Hint, p95 ms", "Slowest ms")
    for name in options.games:
        measure(Rules.named(name), options.deals)


if __name__ == "__main__":
    main()
