"""The cards that every line to ENOUGH must remove, because of where they lie in the tableau."""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import hashed
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel
from pyramid_solitaire.solver.kernels.base.tableau import compatible_with
from pyramid_solitaire.solver.kernels.base.tallies import tally_tableau
from pyramid_solitaire.solver.kernels.pruning.clearing import partners_from_talon
from pyramid_solitaire.solver.kernels.pruning.relaxation import SLOTS
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.goal import loss_of


class Needs(NamedTuple):
    slots: int  #: a mask of those that must be emptied
    cards: int  #: their tally
    pairable: int  #: the tally of those that could leave together with another of them
    partners: int  #: a tally of the partners that they must have from the talon


@kernel
def needed_slots(m: Words, tableau: int, stuck: int) -> int:
    """A slot is needed if it would cost too much to leave it, with all that waits for it."""
    if m[goal.MUST_WIN]:
        return tableau
    needed = 0
    for slot in indexes(tableau & ~stuck):
        staying = stuck | 1 << slot | m[cells.BENEATH + slot]
        if staying & needed or loss_of(m, staying, tally_tableau(m, staying)) > m[goal.ENOUGH]:
            needed |= 1 << slot
    return needed


@kernel
def find_needs(m: Words, tableau: int, stuck: int) -> Needs:
    needed, others = needed_slots(m, tableau, stuck), tableau & ~stuck
    pairable = tally_tableau(m, needed & others & compatible_with(m, needed))
    return Needs(needed, tally_tableau(m, needed), pairable, partners_from_talon(m, needed, others))


@kernel
def needs_of(m: Words, tableau: int, stuck: int) -> Needs:
    # Without a talon the tableau may fill the key, but then it alone decides what is stuck.
    key = tableau | (stuck << SLOTS if m[cells.PILES] else 0)
    entry = goal.NEEDS + goal.NEEDS_WORDS * hashed(key, goal.NEEDS_BITS)
    if m[entry] != key:
        m[entry] = key
        m[entry + 1], m[entry + 2], m[entry + 3], m[entry + 4] = find_needs(m, tableau, stuck)
    return Needs(m[entry + 1], m[entry + 2], m[entry + 3], m[entry + 4])
