"""An easier game, in which only the head of a talon keeps its order. The rest is loose.

LOCKED_HEAD: drawn in threes, the first two cards never show while the third is there, however
many passes there are, and so many deals are lost in their first few cards. No later card changes
how those fall, except by showing the last of them or pairing with it in an open stock. So a real
win is also a win where the later cards are always at hand, with a talon of just the head and
unlimited passes. A loss there is a proof.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import highest_bit
from pyramid_solitaire.solver.kernels.base.primitives import Words, highest, kernel, popcount
from pyramid_solitaire.solver.kernels.base.state import State, phase_of
from pyramid_solitaire.solver.kernels.base.tallies import count, one
from pyramid_solitaire.solver.kernels.moves.children import add_child, add_talon_card
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, STOCK_TOP, WASTE_TOP, step_of


@kernel
def add_loose_steps(m: Words, state: State, free: int) -> None:
    tableau, head, loose, phase = state
    for rank in range(1, 14):
        if count(loose, rank):
            after = State(tableau, head, loose - one(rank), phase_of(1, 0))
            add_talon_card(m, after, free, rank, 0, STOCK_TOP)
    if head and m[cells.OPEN_STOCK]:
        partner = m[cells.PARTNER + m[cells.TALON_RANK + highest(head)]]
        if partner and count(loose, partner):
            rest = head ^ highest_bit(head)
            after = State(tableau, rest, loose - one(partner), phase_of(1, popcount(rest)))
            add_child(m, after, step_of(0, WASTE_TOP, STOCK_TOP))
    if not tableau | head:
        # What is left of the deck pairs off.
        add_child(m, State(0, 0, 0, phase), step_of(0, NOWHERE, NOWHERE))
