"""Helpers shared by the tests."""

import random
from pathlib import Path

import pytest
from hypothesis import strategies as st

from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire.core.cards import DECK, parse_card
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.rules import GAMES

ROOT = Path(__file__).parents[1]


def shared(path):
    """A file of outside reference data, which is not part of the project."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"the outside reference data ../shared/{path} is not here")
    return found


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


def legal(game):
    return sorted(map(str, game.legal_moves()))


house_rules = st.fixed_dictionaries(
    {},
    optional={
        "passes": st.sampled_from([1, 2, 3, 5, None]),
        "overlap": st.booleans(),
        "open_stock": st.booleans(),
        "goal": st.sampled_from(["tableau", "deck"]),
    },
)
rule_sets = st.builds(
    lambda name, house: Rules.named(name, **house), st.sampled_from(list(GAMES)), house_rules
)
games = st.builds(
    lambda rules, number, steps, seed: wander(Game(rules, Deal.numbered(number)), steps, seed),
    rule_sets,
    st.integers(1, 2**31 - 1),
    st.integers(0, 120),
    st.integers(0, 1000),
)
