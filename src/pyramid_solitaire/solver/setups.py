"""A rule set as the kernels hold it: whether it fits, and the pruning rules sound for it."""

from array import array
from functools import lru_cache
from typing import NamedTuple

from pyramid_solitaire.core.cards import KING
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import Goal, Rules
from pyramid_solitaire.solver.kernels.base import cells, switches
from pyramid_solitaire.solver.kernels.moves import lanes
from pyramid_solitaire.solver.kernels.pruning import relaxation


class Setup(NamedTuple):
    words: "array[int]"  #: the cells before the tableau's cards
    for_any_win: int  #: the flags of the pruning rules
    for_shortest_win: int  #: from the deal; see also `too_late_for`


@lru_cache(maxsize=64)
def setup_for(rules: Rules) -> Setup:
    """Raises `RulesError` for rules that do not fit."""
    _check_fit(rules)
    sound = switches.ALL & ~_unsound(rules)
    any_win = sound & ~(switches.KINGS_DRAWN_ONCE | switches.DRAW_BOUND)
    if rules.passes is None:
        any_win &= ~switches.DRY_RUN  # it could never run out of passes
    shortest = sound & ~(switches.HIDDEN_KINGS | switches.DRY_RUN)  # its bound makes a dry run
    if rules.goal is Goal.DECK:
        shortest &= ~switches.KINGS_PUT_OFF  # its bound takes every card of the stock to be drawn
    return Setup(_words(rules), any_win, shortest)


def too_late_for(position: Position) -> int:
    """The rules that decide what becomes of a King as it is drawn, if one has been already."""
    late = 0
    for pile in position.wastes:
        if any(card.rank == KING for card in pile):
            late |= switches.KINGS_DRAWN_ONCE
        if any(card.rank == KING for card in pile[:-1]):
            late |= switches.KINGS_PUT_OFF
    return late


def _unsound(rules: Rules) -> int:
    """The rules whose arguments do not hold here. The kernels check the others' conditions."""
    lone_kings, tableau_goal = rules.pairing.goes_alone(KING), rules.goal is Goal.TABLEAU
    singly = rules.draw == 1
    conditions = {
        switches.HIDDEN_KINGS: lone_kings and singly,
        switches.KINGS_DRAWN_ONCE: lone_kings and singly and tableau_goal and not rules.open_stock,
        switches.KINGS_PUT_OFF: lone_kings and rules.wastes == 3,
        switches.LOCKED_HEAD: rules.draw == 3 and rules.wastes == 1,
        switches.DRY_RUN: rules.wastes == 1,
    }
    return sum(rule for rule, holds in conditions.items() if not holds)


def _words(rules: Rules) -> "array[int]":
    words = array("q", [0]) * cells.TABLEAU_CARDS
    words[cells.IS_NEW_TABLEAU] = True
    words[cells.DRAW] = rules.draw
    words[cells.PILES] = rules.wastes
    words[cells.OPEN_STOCK] = rules.open_stock
    words[cells.OVERLAP] = rules.overlap
    words[cells.WHOLE_DECK] = rules.goal is Goal.DECK
    words[cells.TABLEAU_SIZE] = rules.layout.size
    for rank, partner in enumerate(rules.pairing.sole_partner):
        words[cells.PARTNER + rank] = partner
    for slot, over in enumerate(rules.layout.covered_by):
        words[cells.COVERED_BY + slot] = over
    return words


def _check_fit(rules: Rules) -> None:
    """Every named game fits, with any house rules."""
    layout = rules.layout
    if rules.wastes and layout.size > relaxation.SLOTS:
        raise RulesError(
            f"The solver takes a tableau of at most {relaxation.SLOTS} cards beside a stock, "
            f"not {layout.size}"
        )
    if any(over & ((1 << slot) - 1) for slot, over in enumerate(layout.covered_by)):
        raise RulesError("The solver needs a layout that deals each card before those on top of it")
    total = rules.pairing.total or 0
    partners = enumerate(rules.pairing.sole_partner)
    if total % 2 == 0 or any(rank >= total and other not in (0, rank) for rank, other in partners):
        raise RulesError(f"The solver does not take the pairing {rules.pairing}")


def check_three_piles(position: Position) -> None:
    most, stock = lanes.LANE_CARDS, len(position.stock)
    if 3 * max(map(len, position.wastes)) + stock <= 3 * most:
        return
    for lane, pile in enumerate(position.wastes):
        if (height := len(pile) + lanes.falling_on(lane, stock)) > most:
            raise RulesError(
                f"Waste {lane + 1} would reach {height} cards in this pass. "
                f"The solver takes at most {most} in each of three piles"
            )
