"""Helpers shared by the tests."""

import io
import json
import random
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import strategies as st

from harness.hosts import COMMAND
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.cli.main import main
from pyramid_solitaire.core.cards import DECK, parse_card
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.rules import GAMES

ROOT = Path(__file__).parents[1]


def shared(path):
    """A file of outside reference data, which is not part of the project."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"the outside reference data ../shared/{path} is not here")
    return found


def slow(value):
    """A case that runs only with --all, such as the larger size of a sweep."""
    return pytest.param(value, marks=pytest.mark.slow)


_MOST_UNLIKE = ("classic", "par", "apophis", "triangle", "giza", "thirteen")
#: Every game, for a sweep that is dear. The plain tests take a few.
SWEPT_GAMES = [name if name in _MOST_UNLIKE else slow(name) for name in GAMES]


def cards(text):
    return tuple(map(parse_card, text.split()))


def deal_with(placed):
    """A deal with the given cards from the given indexes on, and the rest in deck order."""
    fixed = {
        start + i: card for start, text in placed.items() for i, card in enumerate(cards(text))
    }
    rest = iter(card for card in DECK if card not in fixed.values())
    return Deal(tuple(fixed[i] if i in fixed else next(rest) for i in range(52)))


def staged(rules, tableau, stock="", wastes=("",), pass_number=1):
    """A referee and a position that holds only the named cards."""
    position = Position(
        sum(1 << slot for slot in tableau), cards(stock), tuple(map(cards, wastes)), pass_number
    )
    return Referee(rules, deal_with(tableau)), position


def played(rules, deal, moves):
    game = Game(
        Rules.named(rules) if isinstance(rules, str) else rules,
        Deal.numbered(deal) if isinstance(deal, int) else deal,
    )
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def wander(game, steps, seed, eager=False):
    """Play random legal moves; if eager, turn the stock only when nothing can be removed."""
    chance = random.Random(seed)
    for _ in range(steps):
        moves = game.legal_moves()
        if not moves:
            break
        game.play(chance.choice((eager and [move for move in moves if move.cards]) or moves))
    return game


def with_unseen_in_order(game, order):
    """The same moves, on a deal whose unseen cards lie in another order."""
    unseen, others = set(order), iter(order)
    deal = Deal(tuple(next(others) if card in unseen else card for card in game.deal.cards))
    return played(game.rules, deal, game.moves)


@cache
def a_win(name="classic", **house):
    """The first winnable deal's number, and a line that wins it."""
    lines = ((n, solve(played(Rules.named(name, **house), n, [])).moves) for n in count(1))
    return next((number, list(map(str, line))) for number, line in lines if line)


def first_match(game):
    """Take the first legal move until the game is over."""
    while game.status == "playing":
        game.play(game.legal_moves()[0])
    return game


@cache
def a_loss(name="classic"):
    """A winnable deal's number, and moves that leave it stuck."""
    winnable = (n for n in count(1) if solve(played(name, n, [])).moves)
    ends = (first_match(played(name, number, [])) for number in winnable)
    game = next(game for game in ends if game.status == "stuck")
    return game.deal.number, list(map(str, game.moves))


def command(*arguments, text="", prefix=(), **options):
    """Run the real command."""
    line = [*prefix, *COMMAND, *map(str, arguments)]
    return subprocess.run(
        line, input=text, capture_output=True, encoding="utf-8", timeout=200, **options
    )


def ask(*arguments, text=""):
    """Like `command`, without the cost of a process and of loading the solver into it."""
    line, output, errors = ["pyramid-solitaire", *map(str, arguments)], io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode())))
    with (
        patch.multiple(sys, argv=line, stdin=stdin),
        redirect_stdout(output),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return subprocess.CompletedProcess(
        line, ending.value.code, output.getvalue(), errors.getvalue()
    )


def answers(*arguments, text=""):
    """Each line that the command prints with --json."""
    return list(map(json.loads, ask(*arguments, "--json", text=text).stdout.splitlines()))


def legal(game):
    return sorted(map(str, game.legal_moves()))


house_rules = st.fixed_dictionaries(
    {},
    optional={
        "passes": st.sampled_from([1, 2, 3, 5, None]),
        "overlap": st.booleans(),
        "open_stock": st.booleans(),
        "face_down": st.booleans(),
        "goal": st.sampled_from(["tableau", "deck"]),
    },
)


def with_house_rules(name, house):
    """Overlap cannot go with face down, so it wins."""
    if house.get("overlap", Rules.named(name).overlap):
        house = {**house, "face_down": False}
    return Rules.named(name, **house)


rule_sets = st.builds(with_house_rules, st.sampled_from(list(GAMES)), house_rules)
games = st.builds(
    lambda rules, number, steps, seed: wander(Game(rules, Deal.numbered(number)), steps, seed),
    rule_sets,
    st.integers(1, 2**31 - 1),
    st.integers(0, 120),
    st.integers(0, 1000),
)

anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=12)
    | st.sampled_from(
        ["\ud800", "\0", "0001-01-01", "9999-12-31", "giza", "Kh", "a" * 5000, 10**30]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)
