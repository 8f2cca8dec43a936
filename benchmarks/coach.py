"""How many slips the patterns explain, and how quick, fair and well rated the puzzles are."""

import argparse
import doctest
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import mean

from common import ROOT, any_match, first_match, heading, p95, played_out, row

from pyramid_solitaire import Deal, Game, Move, Rules, hint, review, solve
from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb
from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.puzzles.making import seeded_puzzle, seeds_from, slip_puzzle
from pyramid_solitaire.coach.puzzles.puzzle import Puzzle, Question

Strategy = Callable[[Game], Move]

_TRIES = 10
_chance = random.Random(1)
_at_random = partial(any_match, _chance)


def winnable(name: str, deals: int) -> Iterator[Game]:
    games = (Game(Rules.named(name), Deal.numbered(number)) for number in count(1))
    return islice((game for game in games if solve(game).moves), deals)


def hinted(game: Game) -> Move:
    advice = hint(game)
    assert advice
    return advice.move


def percent(part: float, whole: float) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def patterns(options: argparse.Namespace) -> None:
    heading("Game", "Losses", "Slips", "Explained", *Pattern, "Make a puzzle")
    for name in options.games:
        ends = (played_out(game, _at_random) for game in winnable(name, options.deals))
        losses = [(game, review(game)) for game in ends if game.status == "stuck"]
        slips = [(game, found) for game, found in losses if found.finding == "slip"]
        seen = Counter(found.pattern for _, found in slips)
        puzzles = sum(bool(slip_puzzle(game, found.branch + 1)) for game, found in slips)
        parts = (len(slips) - seen[None], *(seen[pattern] for pattern in Pattern), puzzles)
        row(f"`{name}`", len(losses), len(slips), *(percent(part, len(slips)) for part in parts))


def strategies(options: argparse.Namespace) -> None:
    manual = (ROOT / "docs/programming/library.md").read_text(encoding="utf-8")
    names: dict[str, Strategy] = {}
    for example in doctest.DocTestParser().get_examples(manual):
        if example.source.startswith("def "):
            exec(example.source, names)
    players = {"First match": first_match, "The manual's": names["careful"], "Hint": hinted}
    heading("Game", *players)
    for name in options.games:
        wins = (
            sum(played_out(game, player).status == "won" for game in winnable(name, options.deals))
            for player in players.values()
        )
        row(f"`{name}`", *(percent(each, options.deals) for each in wins))


def puzzles(options: argparse.Namespace) -> None:
    blind = "Always draw", "First pair", "Last pair", "Most tempting"
    heading("Game", "Mean ms", "p95 ms", *blind, "Easy third", "Middle", "Hard third")
    for name in options.games:
        made, spent = [], []
        for seed in islice(seeds_from(1), options.puzzles):
            started = time.process_time()
            made.append(seeded_puzzle(Rules.named(name), seed))
            spent.append(1000 * (time.process_time() - started))
        right = (
            sum(not each.move.cards for each in made),
            sum(each.move == each.game().legal_moves()[0] for each in made),
            sum(each.move == [*each.referee.removals(each.referee.start)][-1] for each in made),
            sum(
                each.move == by_rule_of_thumb(each.referee, each.referee.start)[0] for each in made
            ),
        )
        made.sort(key=lambda puzzle: puzzle.rating)
        thirds = [made[len(made) * i // 3 : len(made) * (i + 1) // 3] for i in range(3)]
        solved = (
            f"{mean(map(solve_rate, third)):.0%} ({third[0].rating} to {third[-1].rating})"
            for third in thirds
        )
        row(f"`{name}`", mean(spent), p95(spent), *(percent(n, len(made)) for n in right), *solved)


def solve_rate(puzzle: Puzzle) -> float:
    """Of a player other than the ratings' model, which plays a few random moves ahead."""

    def finds(question: Question) -> bool:
        def cards_left(move: Move) -> tuple[int, float]:
            game = Game(puzzle.referee.rules, puzzle.referee.deal, question.position)
            game.play(move)
            steps = _chance.randrange(8)  # how far it looks
            while game.status == "playing" and len(game.moves) <= steps:
                game.play(_at_random(game))
            return game.position.tableau.bit_count(), _chance.random()

        return min([question.move, *question.wrong], key=cards_left) == question.move

    return mean(all(map(finds, puzzle.questions)) for _ in range(_TRIES))


def main() -> None:
    tables = {table.__name__: table for table in (patterns, strategies, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["classic"])
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--deals", type=int, default=500, help="winnable ones")
    parser.add_argument("--puzzles", type=int, default=300)
    options = parser.parse_args()
    solve(Game(Rules.named(), Deal.numbered(1)))  # loads the solver
    for name in [options.only] if options.only else tables:
        tables[name](options)


if __name__ == "__main__":
    main()
