"""Proofs that a state is lost, or that some of its cards no longer matter."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest, popcount
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, cursor_of, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import (
    BURIED_CARDS,
    DRY_RUN,
    MATCHING,
    MIRROR,
    RELAXATION,
    uses,
)
from pyramid_solitaire.solver.kernels.base.tableau import partner_slots
from pyramid_solitaire.solver.kernels.base.tallies import covers, partners_of, tally_tableau
from pyramid_solitaire.solver.kernels.moves.one_pile import closed_up, waste_of
from pyramid_solitaire.solver.kernels.moves.steps import first_place
from pyramid_solitaire.solver.kernels.pruning.digging import after_digging_in_order
from pyramid_solitaire.solver.kernels.pruning.dry_run import dry_run
from pyramid_solitaire.solver.kernels.pruning.mirror import can_clear_talon
from pyramid_solitaire.solver.kernels.pruning.relaxation import can_clear, debts_of

#: The nodes of about one line from the deal to a win.
FIRST_TRY = 25


@kernel
def buried(m: Words, state: State) -> int:
    """The mask of the waste cards that can never be removed.

    BURIED_CARDS: in the last pass with one pile, a waste card goes only after all above it,
    and each of those takes a partner from the tableau or an open stock. From where partners
    run out, the rest of the pile might as well not be there.
    """
    if m[cells.PILES] != 1 or spare_recycles(state.phase) or not uses(m, BURIED_CARDS):
        return 0
    return after_digging_in_order(m, state, waste_of(state))


@kernel
def without_buried(m: Words, state: State) -> tuple[State, bool]:
    """A state less its buried cards, and whether the goal can do without them."""
    cards = buried(m, state) if cursor_of(state.phase) else 0
    if not cards:
        return state, True
    talon, phase = closed_up(m, state.talon ^ cards, 1), state.phase - popcount(cards)
    return State(state.tableau, talon, 0, phase), not m[cells.WHOLE_DECK]


@kernel
def lacks_partners(m: Words, tableau: int, changed: int) -> bool:
    """Whether some cards of a tableau with no talon have too few partners between them.

    MATCHING: each needs a compatible partner of its own. Only the ranks of the slots that have
    just `changed` are looked at.
    """
    while changed:
        rank = m[cells.TABLEAU_RANK + lowest(changed)]
        changed &= ~(m[cells.TABLEAU_OF + rank] | partner_slots(m, rank))
        alike = m[cells.TABLEAU_OF + rank] & tableau if m[cells.PARTNER + rank] else 0
        group = alike
        while group:
            partners, cards = 0, group
            while cards:
                partners |= m[cells.COMPATIBLE + lowest(cards)]
                cards &= cards - 1
            if popcount(partners & tableau) < popcount(group):
                return True
            group = (group - 1) & alike
    return False


@kernel
def fails_relaxed(m: Words, tableau: int, held: int, supply: int) -> bool:
    """RELAXATION: see that module."""
    # Where talon cards never meet and all must go, each needs a partner in the tableau.
    never_meet = m[cells.PILES] == 1 and not m[cells.OPEN_STOCK]
    if never_meet and m[cells.WHOLE_DECK] and not covers(held, partners_of(m, supply)):
        return True
    return not can_clear(m, tableau, debts_of(m, held, supply))


@kernel
def is_worth_a_dry_run(m: Words, state: State, step: int) -> bool:
    """With each pass to spare it takes longer and refutes less, and the first line oftener wins."""
    spare = spare_recycles(state.phase)
    return step == 0 or spare == 0 or (spare == 1 and m[cells.EXPANDED] >= FIRST_TRY)


@kernel
def is_hopeless(m: Words, state: State, supply: int, step: int) -> bool:
    """Whether an easier game is lost. With no stock, the relaxation would be the game itself."""
    tableau = state.tableau
    if not m[cells.PILES]:
        return uses(m, MATCHING) and lacks_partners(
            m, tableau, 1 << first_place(step) if step else tableau
        )
    held = tally_tableau(m, tableau)
    if uses(m, RELAXATION) and fails_relaxed(m, tableau, held, supply):
        return True
    if (
        m[cells.WHOLE_DECK]
        and m[cells.PILES] == 1
        and uses(m, MIRROR)
        and not can_clear_talon(m, state, held, supply)
    ):
        return True
    if not uses(m, DRY_RUN) or not is_worth_a_dry_run(m, state, step):
        return False
    return dry_run(m, state, held, supply).recycles == NEVER
