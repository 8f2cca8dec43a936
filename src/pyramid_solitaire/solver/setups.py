"""A rule set as the kernels hold it: which search takes it, and the pruning rules sound for it."""

from array import array
from functools import lru_cache
from typing import NamedTuple

from pyramid_solitaire.core.cards import KING
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.rules import Goal, Rules
from pyramid_solitaire.solver.kernels.base import cells, switches
from pyramid_solitaire.solver.kernels.moves import lanes
from pyramid_solitaire.solver.kernels.pruning import relaxation

#: The pruning rules that the general search has, in the forms that `kernels.general` argues.
GENERAL_PRUNING = (
    switches.FORCED_KINGS
    | switches.FORCED_PAIRS
    | switches.IDLE_CARDS
    | switches.MATCHING
    | switches.RELAXATION
    | switches.BURIED_CARDS
)


class Setup(NamedTuple):
    words: "array[int]"  #: the cells before the tableau's cards
    for_any_win: int  #: the flags of the pruning rules
    for_shortest_win: int  #: from the deal; see also `too_late_for`


@lru_cache(maxsize=64)
def setup_for(rules: Rules, general: bool = False) -> Setup:
    """For the tuned search if that takes the game, unless the `general` one is asked for."""
    if general or not _fits_tuned_search(rules):
        return Setup(_words(rules, general=True), GENERAL_PRUNING, GENERAL_PRUNING)
    sound = switches.ALL & ~_unsound(rules)
    any_win = sound & ~(switches.KINGS_DRAWN_ONCE | switches.DRAW_BOUND)
    if rules.passes is None:
        any_win &= ~switches.DRY_RUN  # it could never run out of passes
    shortest = sound & ~(switches.HIDDEN_KINGS | switches.DRY_RUN)  # its bound makes a dry run
    if rules.goal is Goal.DECK:
        shortest &= ~switches.KINGS_PUT_OFF  # its bound takes every card of the stock to be drawn
    return Setup(_words(rules, general=False), any_win, shortest)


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
        switches.FREE_PARTNERS: rules.wastes == 0,
        switches.LOCKED_HEAD: rules.draw == 3 and rules.wastes == 1,
        switches.DRY_RUN: rules.wastes == 1,
    }
    return sum(rule for rule, holds in conditions.items() if not holds)


def _words(rules: Rules, general: bool) -> "array[int]":
    words = array("q", [0]) * cells.TABLEAU_CARDS
    words[cells.GENERAL] = general
    words[cells.DRAW] = rules.draw
    words[cells.PILES] = rules.wastes
    words[cells.OPEN_STOCK] = rules.open_stock
    words[cells.OVERLAP] = rules.overlap
    words[cells.WHOLE_DECK] = rules.goal is Goal.DECK
    words[cells.TABLEAU_SIZE] = rules.layout.size
    for rank, partners in enumerate(rules.pairing.partners):
        words[cells.PARTNER + rank] = max(partners, default=0)
        words[cells.PAIRS_WITH + rank] = sum(1 << partner for partner in partners)
    for slot, over in enumerate(rules.layout.covered_by):
        words[cells.COVERED_BY + slot] = over
    return words


def _fits_tuned_search(rules: Rules) -> bool:
    """It needs a small tableau, dealt from beneath, and pairs that make one odd total."""
    layout, pairing = rules.layout, rules.pairing
    if pairing.has_choices or (rules.wastes and layout.size > relaxation.SLOTS):
        return False
    if any(over & ((1 << slot) - 1) for slot, over in enumerate(layout.covered_by)):
        return False
    total, partners = pairing.total or 0, pairing.sole_partner
    beyond = (rank for rank in range(total, KING + 1) if partners[rank] != rank)
    return total % 2 == 1 and total <= KING and all(r == KING and not partners[r] for r in beyond)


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
