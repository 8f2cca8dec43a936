"""`reach` against brute force and against outside answers."""

import itertools
import random
from dataclasses import astuple

import pytest

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.scoring.points import cards_in_play
from pyramid_solitaire.core.scoring.targets import Target, value_of
from pyramid_solitaire.core.variants.layouts import pyramid
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import TARGET_PRUNING, reach, reach_position, reach_within
from tests.solver.test_exactness import FEW_OR_REST, small_table, table
from tests.support import a_win, played, slow, staged, wander

POINTS = Target("points")
RULES = [1 << bit for bit in range(TARGET_PRUNING.bit_length()) if TARGET_PRUNING >> bit & 1]
PRUNINGS = [0, *RULES, *(TARGET_PRUNING ^ rule for rule in RULES)]


def every_ending(referee, start, most=None):
    """By breadth-first search, the nearest position with each set of cards, and its distance.

    None if there are more than `most` positions."""
    seen, frontier, nearest = {start}, {start}, {}
    for depth in itertools.count():
        for position in frontier:
            nearest.setdefault(frozenset(cards_in_play(referee, position)), (position, depth))
        reached = {referee.apply(p, move) for p in frontier for move in referee.legal_moves(p)}
        if referee.rules.passes is None:
            reached = {position._replace(pass_number=1) for position in reached}
        frontier = reached - seen
        seen |= frontier
        if not frontier:
            return list(nearest.values())
        if most and len(seen) > most:
            return None
    raise AssertionError


def check(referee, position, endings, chance, plain=False):
    """Every kind of question about a position. Counts those whose answer is a line of moves."""
    lines = 0
    ranks = [RANKS[card.rank - 1] for card in cards_in_play(referee, position)] or "A"
    for name, must_win in itertools.product(
        ["points", "cards", chance.choice(ranks)], [False, True]
    ):
        scored = [
            (value_of(Target(name), referee, end), moves)
            for end, moves in endings
            if referee.is_won(end) or not must_win
        ]
        for amount in (None, chance.choice(scored or [(0, 0)])[0] + chance.randint(0, 1)):
            for pruning in [TARGET_PRUNING] if plain else [TARGET_PRUNING, chance.choice(PRUNINGS)]:
                with Searcher(referee, Budget(plain=plain), pruning) as searcher:
                    best = reach_position(searcher, position, Target(name, amount), True, must_win)
                context = referee.rules, referee.deal, position, name, amount, must_win, pruning
                assert best.proven, context
                if not scored:
                    assert (best.wins, best.moves) == (False, ()), context
                    continue
                most = max(value for value, _ in scored)
                wanted = most if amount is None else min(amount, most)
                assert wanted <= best.value <= most, context
                assert len(best.moves) == min(n for value, n in scored if value >= wanted), context
                assert best.wins or not must_win, context
                lines += bool(best.moves)
    return lines


def small_tables(rules, chance):
    """Those with few enough futures to list."""
    while True:
        referee, position = small_table(rules, chance)
        if endings := every_ending(referee, position, most=1000):
            yield referee, position, endings


@pytest.mark.parametrize("stock", [(1, 1), (3, 1), (3, 3)], ids=str)
@pytest.mark.parametrize("passes", [1, 2, 3, None])
@pytest.mark.parametrize("pairing", ["thirteen", "eleven"])
@pytest.mark.parametrize("tables", [1, slow(2)])
def test_small_layouts_under_every_rule_field(stock, passes, pairing, tables):
    chance = random.Random(f"targets {stock} {passes} {pairing} {tables}")
    lines = []
    for overlap, open_stock, goal in itertools.product(
        [False, True], [False, True], ["tableau", "deck"]
    ):
        rules = Rules("small", pyramid(3), pairing, *stock, passes, overlap, open_stock, goal)
        for attempt, small in enumerate(itertools.islice(small_tables(rules, chance), tables)):
            lines.append(check(*small, chance, plain=attempt == 1 and overlap == open_stock))
    assert sum(lines) >= 4 * len(lines), "too few questions needed a move"


def late_positions(rules, chance):
    """Positions with few enough futures to list: near a win, or where simple play has led."""
    for number in itertools.count(1):
        game = played(rules, number, solve(played(rules, number, [])).moves)
        if number % 2 or not game.moves:
            game = wander(played(rules, number, []), 90, number, eager=True)
        found = None
        for _ in range(8):
            for _ in range(4):
                game.undo()
            here = game.referee, game.position
            if not (endings := every_ending(*here, most=600)):
                break
            found = (*here, endings)
        if found and len(found[2]) > 4:
            yield found


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("many", [1, slow(4)])
def test_late_positions_of_every_game(name, many):
    chance = random.Random(name)
    house = Rules.named(name, overlap=not Rules.named(name).overlap, face_down=False)
    for rules, count in ((Rules.named(name), many), (house, many // 2)):
        for late in itertools.islice(late_positions(rules, chance), count):
            assert check(*late, chance)


@pytest.mark.parametrize("name", ["microsoft", "classic", "traditional", "king-tut", "apophis"])
@pytest.mark.parametrize("deals", [range(1, 3), slow(range(3, 13))], ids=str)
def test_pruning_changes_no_answer_in_mid_game(name, deals):
    for number in deals:
        line = reach(played(name, number, []), "cards").moves
        game = wander(played(name, number, line[: len(line) // 2]), number % 5, number)
        referee, position = game.referee, game.position
        for target in (POINTS, Target(RANKS[number])):
            answers = set()
            for pruning in (TARGET_PRUNING, 0):
                with Searcher(referee, pruning=pruning) as searcher:
                    best = reach_position(searcher, position, target, shortest=True)
                answers.add((best.value, len(best.moves), best.proven))
            assert len(answers) == 1, (number, target)


@pytest.mark.parametrize("name", ["classic", "microsoft"])
@FEW_OR_REST
def test_reference_values_and_moves(name, rows):
    """Points on every deal, and each rank in turn. benchmarks/targets.py checks them all."""
    for index, (deal, points, moves, *ranks) in enumerate(table(f"targets/{name}.tsv")[rows]):
        game = Game(Rules.named(name), Deal.parse(deal))
        answers = {"points": f"{points}:{moves}", RANKS[index % 13]: ranks[index % 13]}
        for target, expected in answers.items():
            best = reach(game, Target(target), shortest=True)
            assert (f"{best.value}:{len(best.moves)}", best.proven) == (expected, True), deal


@pytest.mark.parametrize("name", GAMES)
def test_the_line_gives_the_value_and_leaves_the_game_alone(name):
    game = wander(played(name, 3, []), 9, seed=3)
    before = game.moves
    for text in ("points", "cards", "7", "K=2"):
        best = reach(game, text)
        end = played(name, 3, [*before, *best.moves])
        assert best.value == value_of(Target.parse(text), end.referee, end.position)
        assert (best.wins, best.proven, game.moves) == (end.status == "won", True, before)


def test_the_last_king_waits_for_the_stock():
    referee, position = staged(Rules.named("microsoft"), {0: "Kc"}, "5c 8c")
    game = Game(referee.rules, referee.deal, position)
    best = reach(game, POINTS, shortest=True)
    assert (best.value, " ".join(map(str, best.moves))) == (1290, "draw 5c+8c Kc")
    assert list(map(str, reach(game, "points=1285", shortest=True).moves)) == ["Kc"]


def test_a_won_game_has_nothing_more_to_give():
    game = played("classic", *a_win())
    for must_win in (False, True):
        best = reach(game, POINTS, shortest=True, must_win=must_win)
        assert (best.value, best.moves, best.wins, best.proven) == (game.points, (), True, True)


def test_a_limit_leaves_the_best_line_so_far_unproven():
    game = played("pyramid-28", 2, [])
    most = reach(game, POINTS).value
    for budget in (Budget(nodes=60), Budget(memory_mb=0.01)):
        best = reach_within(game, POINTS, budget, shortest=True)
        assert not best.proven
        assert 0 < best.value == played("pyramid-28", 2, best.moves).points <= most
    assert astuple(reach(game, POINTS, time_limit=0))[:4] == (0, (), False, False)
    assert not reach(played("classic", 1, []), POINTS, must_win=True, time_limit=0).proven


def test_a_search_that_is_stopped_early_still_has_a_line():
    looks = itertools.count()
    best = reach_within(
        played("pyramid-28", 2, []), Target("cards"), Budget(cancelled=lambda: next(looks) > 0)
    )
    assert (best.value > 0, best.proven) == (True, False)


@pytest.mark.parametrize("limit", [{"time_limit": -1}, {"memory_limit_mb": 0}])
def test_a_limit_that_makes_no_sense_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        reach(played("classic", 1, []), POINTS, **limit)
