"""The solver against a brute-force search over the engine."""

import itertools
import random
from dataclasses import replace

import pytest

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.core.cards import DECK, card_of
from pyramid_solitaire.core.moves import DRAW
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout, Slot, pyramid, triangle
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.base.switches import ALL
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from tests.support import played, shared, slow, wander

RULES = [1 << bit for bit in range(ALL.bit_length())]
ALONE_OR_LEFT_OUT = [*RULES, *(ALL ^ rule for rule in RULES)]


def fewest_moves(referee, start):
    """Breadth-first search; None if there is no win."""
    seen, frontier = {start}, [start]
    depth = 0
    while frontier:
        if any(map(referee.is_won, frontier)):
            return depth
        reached = {referee.apply(p, move) for p in frontier for move in referee.legal_moves(p)}
        if referee.rules.passes is None:
            reached = {position._replace(pass_number=1) for position in reached}
        frontier = reached - seen
        seen |= reached
        depth += 1
    return None


def check(referee, position, chance, plain=False):
    expected = fewest_moves(referee, position)
    for pruning in (
        [ALL] if plain else [0, ALL, chance.randint(0, ALL), *chance.sample(ALONE_OR_LEFT_OUT, 3)]
    ):
        with Searcher(referee, Budget(plain=plain), pruning) as searcher:
            found = solve_position(searcher, position, shortest=True)
        context = referee.rules, referee.deal, position, pruning
        assert found.verdict == ("unwinnable" if expected is None else "winnable"), context
        assert (len(found.moves), found.shortest) == (expected or 0, expected is not None), context
    return expected is not None


def small_table(rules, chance):
    """A small layout with a short deck of whole pairs from a few classes, a few moves in."""
    rules = replace(rules, layout=chance.choice([pyramid(2), pyramid(3), triangle(3), pyramid(4)]))
    partners, size = rules.pairing.sole_partner, rules.layout.size
    rest, deck = list(DECK), []
    ranks = [13, *chance.sample(range(1, 13), 4)]
    while len(deck) < size + chance.randint(3, 7):
        rank = chance.choice(ranks if chance.random() < 0.9 else range(1, 14))
        for wanted in (rank, partners[rank]):
            if card := next((card for card in rest if card.rank == wanted), None):
                deck.append(card)
                rest.remove(card)
    chance.shuffle(deck)
    referee = Referee(rules, Deal((*deck, *rest)))
    position = referee.start._replace(stock=tuple(deck[size:]))
    for _ in range(chance.randint(0, 5)):
        if moves := referee.legal_moves(position):
            position = referee.apply(position, chance.choice(moves))
    return referee, position


@pytest.mark.parametrize("stock", [(1, 1), (3, 1), (3, 3)], ids=str)
@pytest.mark.parametrize("passes", [1, 2, 3, None])
@pytest.mark.parametrize("pairing", ["thirteen", "eleven"])
@pytest.mark.parametrize("tables", [2, slow(8)])
def test_small_layouts_under_every_rule_field(stock, passes, pairing, tables):
    chance = random.Random(f"{stock} {passes} {pairing} {tables}")
    outcomes = set()
    for overlap, open_stock, goal in itertools.product(
        [False, True], [False, True], ["tableau", "deck"]
    ):
        rules = Rules("small", pyramid(3), pairing, *stock, passes, overlap, open_stock, goal)
        for attempt in range(tables):
            outcomes.add(check(*small_table(rules, chance), chance, plain=attempt == 0))
    assert outcomes == {True, False}


@pytest.mark.parametrize("passes", [2, 3, None])
@pytest.mark.parametrize("open_stock", [False, True])
@pytest.mark.parametrize("tables", [3, slow(37)])
def test_three_piles_with_kings_to_shift_the_next_pass(passes, open_stock, tables):
    """A column of cards whose partners lie among Kings, and among cards that can never go."""
    column = Layout("column", "column", tuple(Slot(row, 0, 0) for row in range(5)))
    rules = Rules("small", column, "thirteen", 3, 3, passes, open_stock=open_stock)
    chance = random.Random(f"{passes} {open_stock} {tables}")
    others = [card for card in DECK if card.rank in (6, 13)]
    for _ in range(tables):
        tableau = [card_of(rank, 0) for rank in range(1, 6)]
        stock = [*(card_of(13 - card.rank, 0) for card in tableau), *others]
        chance.shuffle(stock)
        rest = [card for card in DECK if card not in tableau + stock]
        referee = Referee(rules, Deal((*tableau, *stock, *rest)))
        position = referee.start._replace(stock=tuple(stock))
        for _ in range(chance.randint(0, 3)):
            position = referee.apply(position, DRAW)
        check(referee, position, chance)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("first", "last"), [(0, 2), pytest.param(2, 8, marks=pytest.mark.slow)])
def test_late_positions_of_every_game(name, first, last):
    rules, chance = Rules.named(name), random.Random(name)
    games = (Game(rules, Deal.numbered(number)) for number in itertools.count(1))
    wins = ((game.deal, line) for game in games if (line := solve(game).moves))
    for seed, (deal, line) in enumerate(itertools.islice(wins, first, last), first):
        late = [index for index, move in enumerate(line) if move.cards][-5]
        game = wander(played(rules, deal, line[:late]), seed % 4, seed)
        check(game.referee, game.position, chance)


@pytest.mark.parametrize("pairing", ["thirteen", "eleven"])
@pytest.mark.parametrize("overlap", [False, True])
def test_late_positions_with_no_stock(pairing, overlap):
    rules, chance = replace(Rules.named("giza"), pairing=pairing, overlap=overlap), random.Random(1)
    outcomes = set()
    for number in range(1, 60):
        game = Game(rules, Deal.numbered(number))
        if line := solve(game).moves:
            late = wander(played(rules, number, line[:-11]), 2, number)
            outcomes.add(check(late.referee, late.position, chance))
    assert outcomes == {True, False}


FEW_OR_REST = pytest.mark.parametrize("rows", [slice(20), slow(slice(20, None))], ids=str)


def table(path):
    return [line.split("\t") for line in shared(f"reference/{path}").read_text().splitlines()]


@pytest.mark.parametrize("name", GAMES)
@FEW_OR_REST
def test_reference_verdicts(name, rows):
    folder = "family" if name in ("seven", "pharaohs", "dozen", "cheops") else "verdicts"
    alike = "traditional" if name == "thirteen" else name  # the solver sees every card
    for deal, verdict in table(f"{folder}/{alike}.tsv")[rows]:
        assert solve(Game(Rules.named(name), Deal.parse(deal))).verdict == verdict, deal


@FEW_OR_REST
def test_reference_shortest_lengths(rows):
    for deal, length in table("microsoft/deals.tsv")[rows]:
        found = solve(Game(Rules.named("microsoft"), Deal.parse(deal)), shortest=True)
        assert found.verdict == ("winnable" if int(length) else "unwinnable"), deal
        assert (len(found.moves), found.shortest) == (int(length), length != "0"), deal
