"""The share of winnable deals won by following Hint alone, beside taking the first match."""

import argparse
from itertools import count, islice

from common import first_match, heading, p95, played_out, row
from releases import time_deals, warm_up

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.core.variants.rules import GAMES


def measure(name: str, wanted: int) -> None:
    def game(number: int) -> Game:
        return Game(Rules.named(name), Deal.numbered(number))

    winnable = (n for n in count(1) if solve(game(n), time_limit=2).verdict == "winnable")
    numbers = list(islice(winnable, wanted))
    hasty = sum(played_out(game(number), first_match).status == "won" for number in numbers)
    timings = time_deals("hint", Rules.named(name), numbers)
    won = sum(str(timing.answer).startswith("won") for timing in timings)
    slow = p95([ms for timing in timings for ms in timing.ms])
    row(f"`{name}`", f"{hasty / wanted:.1%}", f"{won / wanted:.1%}", slow)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    heading("Game", "First match wins", "Hint wins", "p95 ms")
    warm_up()
    for name in options.games:
        measure(name, options.deals)


if __name__ == "__main__":
    main()
