"""The general search against brute force, the tuned search, and the references."""

import itertools
import random
from dataclasses import replace

import pytest

from pyramid_solitaire import Deal, Game, Rules, Target, solve
from pyramid_solitaire.core.cards import DECK, RANKS
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.targets import value_of
from pyramid_solitaire.core.variants.layouts import Block, laid_out, pyramid, triangle
from pyramid_solitaire.core.variants.pairing import PAIRINGS
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.base.switches import ALL
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import reach_position
from pyramid_solitaire.solver.solving import solve_position
from tests.support import played, slow

SMALL = [
    pyramid(3),
    triangle(3),
    laid_out("reserve", "tableau", Block((1, 2)), Block((3,))),
    laid_out("columns", "tableau", Block((1, 2)), Block((2, 2))),
]


def small_table(rules, chance):
    """A short deck of whole pairs from a few ranks, a few moves in."""
    rules = replace(rules, layout=chance.choice(SMALL))
    size, first = rules.layout.size, chance.randrange(len(rules.pairing.removals))
    kinds = (rules.pairing.removals * 2)[first : first + 4]
    rest, deck = list(DECK), []
    for ranks in chance.choices(kinds, k=40):
        cards = [[card for card in rest if card.rank == rank] for rank in ranks]
        if len(deck) < size + 4 and all(len(each) >= ranks.count(ranks[0]) for each in cards):
            deck += [each[index and -1] for index, each in enumerate(cards)]
            rest = [card for card in rest if card not in deck]
    chance.shuffle(deck)
    referee = Referee(rules, Deal((*deck, *rest)))
    position = referee.start._replace(stock=tuple(deck[size:]))
    for _ in range(chance.randint(0, 2)):
        position = referee.apply(position, chance.choice(referee.legal_moves(position)))
    return referee, position


def every_position(referee, start):
    """With the fewest moves that lead to it."""
    found, waiting = {start: 0}, [start]
    for position in waiting:
        for move in referee.legal_moves(position):
            after = referee.apply(position, move)
            after = after._replace(pass_number=1) if referee.rules.passes is None else after
            if after not in found:
                found[after] = found[position] + 1
                waiting.append(after)
    return found


def check(referee, position, chance, plain):
    ends, pruning = every_position(referee, position), chance.choice([ALL, chance.randint(0, ALL)])
    wins = [moves for end, moves in ends.items() if referee.is_won(end)]
    target = Target(chance.choice(["points", "cards", RANKS[referee.deal.cards[0].rank - 1]]))
    must_win = bool(wins) and chance.random() < 0.3
    context = referee.rules, referee.deal, position, pruning, target, must_win
    with Searcher(referee, Budget(plain=plain), pruning, general=True) as searcher:
        found = solve_position(searcher, position, shortest=True)
        best = reach_position(searcher, position, target, True, must_win)
    assert found.verdict == ("winnable" if wins else "unwinnable"), context
    assert len(found.moves) == min(wins, default=0), context
    value, moves = max(
        (value_of(target, referee, end), -moves)
        for end, moves in ends.items()
        if referee.is_won(end) or not must_win
    )
    assert (best.value, len(best.moves), best.proven) == (value, -moves, True), context
    return bool(wins)


@pytest.mark.parametrize("pairing", PAIRINGS)
@pytest.mark.parametrize("tables", [1, slow(5)])
def test_small_tables_under_every_rule_field(pairing, tables):
    chance, outcomes, either = random.Random(f"{pairing} {tables}"), set(), [False, True]
    for stock, passes, *switches in itertools.product(
        [(1, 1), (3, 1), (3, 3)], [1, 2, None], either, either, ["tableau", "deck"]
    ):
        rules = Rules("small", pyramid(3), pairing, *stock, passes, *switches)
        for _ in range(tables):
            outcomes.add(check(*small_table(rules, chance), chance, chance.random() < 0.03))
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("deals", [range(1, 4), slow(range(4, 16))], ids=str)
def test_it_gives_the_verdicts_of_the_tuned_search(name, deals):
    settled = 0
    for game in (played(name, number, []) for number in deals):
        with Searcher(game.referee, Budget(nodes=50_000), general=True) as searcher:
            verdict = solve_position(searcher, game.position).verdict
        assert verdict in ("unknown", solve(game).verdict), game.deal
        settled += verdict != "unknown"
    assert settled


def test_out_of_nodes_it_keeps_its_best_line_and_claims_no_proof():
    game = Game(replace(Rules.named("traditional"), pairing="near"), Deal.numbered(1))
    with Searcher(game.referee, Budget(nodes=5_000)) as searcher:
        found = solve_position(searcher, game.position, shortest=True)
    assert (found.verdict, found.shortest) == ("winnable", False)
    assert played(game.rules, 1, found.moves).status == "won"
