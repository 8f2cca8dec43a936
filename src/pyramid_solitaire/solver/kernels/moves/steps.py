"""A step is some turns of the stock (draws and recycles) and then, as a rule, a removal.

    | Kings: 19..21 | turns: 12..18 | a place: 6..11 | another place, or NOWHERE: 0..5 |

A place is a tableau slot or one of those below. The Kings are any that lie on the cards to be
removed, and go first: see `three_piles`.
"""

from functools import cache

from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import kernel

WASTE_TOP = 52  # and 53, 54 for the other piles
STOCK_TOP = 55  # and 56, 57 for the cards beneath it
NOWHERE = 63

PLACE_BITS, TURN_BITS = 6, 7
STEP_BITS = 22


@kernel
def step_of(turns: int, first: int, second: int) -> int:
    return (turns << PLACE_BITS | first) << PLACE_BITS | second


@kernel
def with_kings(turns: int, kings: int) -> int:
    """What `step_of` takes for its turns, if some Kings must go too."""
    return kings << TURN_BITS | turns


@kernel
def turns_of(step: int) -> int:
    return step >> 2 * PLACE_BITS & first_bits(TURN_BITS)


@kernel
def kings_of(step: int) -> int:
    return step >> (2 * PLACE_BITS + TURN_BITS)


@kernel
def first_place(step: int) -> int:
    return step >> PLACE_BITS & first_bits(PLACE_BITS)


@kernel
def second_place(step: int) -> int:
    return step & first_bits(PLACE_BITS)


@cache
def parts_of(step: int) -> tuple[int, int, int, int]:
    """For Python: the Kings, the turns and the two places."""
    return kings_of(step), turns_of(step), first_place(step), second_place(step)


@kernel
def removals_of(step: int) -> int:
    """1, or 0 for a step that only turns the stock. Kings in the way are not counted."""
    return int(first_place(step) != NOWHERE)


@kernel
def moves_of(step: int) -> int:
    return turns_of(step) + kings_of(step) + removals_of(step)
