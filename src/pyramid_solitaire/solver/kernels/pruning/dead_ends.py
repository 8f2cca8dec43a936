"""Which proofs that a state is lost are tried, cheapest first."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import next_subset
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest, popcount
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import (
    DRY_RUN,
    MATCHING,
    MIRROR,
    RELAXATION,
    uses,
)
from pyramid_solitaire.solver.kernels.base.tableau import class_slots, compatible_with
from pyramid_solitaire.solver.kernels.base.tallies import (
    covers,
    goes_alone,
    partners_of,
    tally_tableau,
)
from pyramid_solitaire.solver.kernels.moves.steps import first_place
from pyramid_solitaire.solver.kernels.pruning.dry_run import dry_run
from pyramid_solitaire.solver.kernels.pruning.mirror import can_clear_talon
from pyramid_solitaire.solver.kernels.pruning.relaxation import can_clear, debts_of

#: The nodes of about one line from the deal to a win.
FIRST_TRY = 25


@kernel
def lacks_partners(m: Words, tableau: int, changed: int) -> bool:
    """Whether some cards of a tableau with no talon have too few partners between them.

    MATCHING: each needs a compatible partner of its own. Only the ranks of the slots that have
    just `changed` are looked at.
    """
    while changed:
        rank = m[cells.TABLEAU_RANK + lowest(changed)]
        changed &= ~class_slots(m, rank)
        group = alike = 0 if goes_alone(m, rank) else m[cells.TABLEAU_OF + rank] & tableau
        while group:
            if popcount(compatible_with(m, group) & tableau) < popcount(group):
                return True
            group = next_subset(group, alike)
    return False


@kernel
def fails_relaxed(m: Words, tableau: int, in_tableau: int, in_talon: int) -> bool:
    """RELAXATION: see `relaxation`."""
    # Where talon cards never meet and all must go, each needs a partner in the tableau.
    never_meet = m[cells.PILES] == 1 and not m[cells.OPEN_STOCK]
    if never_meet and m[cells.WHOLE_DECK] and not covers(in_tableau, partners_of(m, in_talon)):
        return True
    return not can_clear(m, tableau, debts_of(m, in_tableau, in_talon))


@kernel
def is_worth_a_dry_run(m: Words, state: State, step: int) -> bool:
    """With each pass to spare it takes longer and refutes less.

    The root, whose step is 0, always has one. With one pass to spare, other states wait for the
    first line to fail, since that often wins.
    """
    spare = spare_recycles(state.phase)
    expanded = m[cells.EXPANDED] - m[cells.EXPANDED_BEFORE]
    return step == 0 or spare == 0 or (spare == 1 and expanded >= FIRST_TRY)


@kernel
def is_hopeless(m: Words, state: State, in_talon: int, step: int) -> bool:
    """Whether an easier game is lost. With no stock, the relaxation would be the game itself."""
    tableau = state.tableau
    if not m[cells.PILES]:
        changed = 1 << first_place(step) if step else tableau
        return uses(m, MATCHING) and lacks_partners(m, tableau, changed)
    in_tableau = tally_tableau(m, tableau)
    if uses(m, RELAXATION) and fails_relaxed(m, tableau, in_tableau, in_talon):
        return True
    has_mirror = m[cells.WHOLE_DECK] != 0 and m[cells.PILES] == 1 and uses(m, MIRROR)
    if has_mirror and not can_clear_talon(m, state, in_tableau, in_talon):
        return True
    if not uses(m, DRY_RUN) or not is_worth_a_dry_run(m, state, step):
        return False
    return dry_run(m, state, in_tableau, in_talon).recycles == NEVER
