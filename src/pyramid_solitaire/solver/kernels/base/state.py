"""A position as the search sees it. The talon is the stock and the waste together.

    tableau     bit i: slot i still holds its card

With one waste pile the talon keeps its order: the waste from the bottom, then the stock.

    talon       bit i: talon card i is still in play
    talon_rest  0, but see `moves.loose_cards`

With three piles a recycle reorders the talon, so both words spell out ranks: see `moves.lanes`.
The phase is how far the stock has been turned:

    phase       | recycles to spare: 6..23 | cursor: 0..5 |

The cursor is the size of a single waste pile. With three piles it is 1 if the Kings in the stock
were put off in the pass before, and otherwise 0: see `moves.three_piles`.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel

PHASE_BITS = 24
CURSOR_BITS = 6

#: The cost of what cannot be done.
NEVER = 1 << 20


class State(NamedTuple):
    tableau: int
    talon: int
    talon_rest: int
    phase: int


@kernel
def read_state(m: Words, offset: int) -> State:
    return State(m[offset], m[offset + 1], m[offset + 2], m[offset + 3] & first_bits(PHASE_BITS))


@kernel
def write_state(m: Words, offset: int, state: State) -> None:
    m[offset], m[offset + 1], m[offset + 2], m[offset + 3] = state


@kernel
def with_tableau(state: State, tableau: int) -> State:
    return State(tableau, state.talon, state.talon_rest, state.phase)


@kernel
def phase_of(recycles: int, cursor: int) -> int:
    return recycles << CURSOR_BITS | cursor


@kernel
def cursor_of(phase: int) -> int:
    return phase & first_bits(CURSOR_BITS)


@kernel
def spare_recycles(phase: int) -> int:
    return phase >> CURSOR_BITS


@kernel
def waste_of(state: State) -> int:
    """The mask of a single waste pile."""
    stock = state.talon
    for _ in range(cursor_of(state.phase)):
        stock = without_lowest(stock)
    return state.talon ^ stock


@kernel
def is_won(m: Words, state: State) -> bool:
    return state.tableau == 0 and (state.talon | state.talon_rest == 0 or not m[cells.WHOLE_DECK])
