"""Writing a state's children, and the steps that need no talon card."""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.tableau import count, mates


@kernel
def step_of(turns: int, first: int, second: int) -> int:
    return turns << 12 | first << 6 | second


@kernel
def add_child(m: Words, tableau: int, a: int, b: int, time: int, step: int) -> None:
    child = at.CHILDREN + at.CHILD_WORDS * m[at.CHILD_COUNT]
    m[child] = tableau
    m[child + 1] = a
    m[child + 2] = b
    m[child + 3] = time
    m[child + 4] = step
    m[at.CHILD_COUNT] += 1


@kernel
def add_talon_card(
    m: Words, tableau: int, free: int, rank: int, a: int, b: int, time: int, step: int
) -> None:
    """Add each way to remove one available talon card. `a`, `b` and `time` are without it."""
    partner = m[at.PARTNER + rank]
    if not partner:
        add_child(m, tableau, a, b, time, step | at.NOWHERE)
    slots = free & m[at.TABLEAU_OF + partner]
    while slots:
        add_child(m, tableau ^ slots & -slots, a, b, time, step | lowest(slots))
        slots &= slots - 1


@kernel
def add_tableau_steps(
    m: Words, tableau: int, free: int, a: int, b: int, time: int, talon: int
) -> bool:
    """Add the removals within the tableau. True if one is forced, and so is the only child.

    These removals leave the talon alone, so making them before any turn of the stock loses
    nothing, and they are offered only then.

    FORCED_REMOVALS: every win removes an uncovered King. Likewise, if the only cards left of
    a class are all uncovered, every win pairs them with each other. Doing so at once takes
    the same number of moves and only uncovers cards sooner.
    """
    forcing = m[at.PRUNING] & at.FORCED_REMOVALS
    cards = free
    while cards:
        slot = lowest(cards)
        cards &= cards - 1
        rest = tableau ^ 1 << slot
        rank = m[at.TABLEAU_RANK + slot]
        partner = m[at.PARTNER + rank]
        if not partner:
            if forcing:
                m[at.CHILD_COUNT] = 0
            add_child(m, rest, a, b, time, step_of(0, slot, at.NOWHERE))
            if forcing:
                return True
        others = mates(m, tableau, free, slot)
        if not others:
            continue
        hidden = (m[at.TABLEAU_OF + rank] | m[at.TABLEAU_OF + partner]) & tableau & ~free
        forced = forcing != 0 and hidden + count(talon, rank) + count(talon, partner) == 0
        if forced:
            m[at.CHILD_COUNT] = 0
        while others:
            add_child(m, rest ^ others & -others, a, b, time, step_of(0, slot, lowest(others)))
            if forced:
                return True
            others &= others - 1
    return False
