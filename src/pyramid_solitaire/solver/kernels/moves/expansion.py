"""A state's children, whichever kind of talon it has."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.switches import FREE_PARTNERS, uses
from pyramid_solitaire.solver.kernels.base.tableau import uncovered
from pyramid_solitaire.solver.kernels.base.tallies import tally_pile
from pyramid_solitaire.solver.kernels.moves.children import add_tableau_steps, keep_to_one_card
from pyramid_solitaire.solver.kernels.moves.lanes import tally_three, whole_lanes
from pyramid_solitaire.solver.kernels.moves.loose_cards import add_loose_steps
from pyramid_solitaire.solver.kernels.moves.one_pile import add_one_pile_steps
from pyramid_solitaire.solver.kernels.moves.three_piles import add_three_pile_steps


@kernel
def tally_talon(m: Words, state: State) -> int:
    if m[cells.PILES] == 3:
        return tally_three(whole_lanes(state))
    return (tally_pile(m, state.talon) if state.talon else 0) + state.talon_rest


@kernel
def expand(m: Words, state: State, in_talon: int, due: int) -> int:
    """List a state's children and count them.

    `due` is the slots that may as well go sooner as later: for a win, all of them.
    """
    m[cells.CHILD_COUNT] = 0
    free = uncovered(m, state.tableau)
    if not add_tableau_steps(m, state, free, in_talon, due) and in_talon:
        if m[cells.PILES] == 3:
            add_three_pile_steps(m, state, free)
        else:
            add_one_pile_steps(m, state, free)
            if state.talon_rest:
                add_loose_steps(m, state, free)
    if uses(m, FREE_PARTNERS):
        keep_to_one_card(m, state, free)
    return m[cells.CHILD_COUNT]
