"""The least loss that a state could come to, were its talon always at hand.

This is the game of `pruning.relaxation`, played for the target. Its answer depends on the same
key, the tableau and the debts, and is an *outlook*:

    | stuck: 22..49 | row loss: 11..21 | loss: 0..10 |

The loss is the least of any ending, and the row loss the least `tableau_loss` of any. The stuck
slots are those that no ending empties.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits, hashed
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel
from pyramid_solitaire.solver.kernels.base.switches import RELAXATION, uses
from pyramid_solitaire.solver.kernels.base.tableau import lies_on, uncovered
from pyramid_solitaire.solver.kernels.base.tallies import (
    count,
    excess,
    goes_alone,
    partners_of,
    tally_tableau,
    total,
)
from pyramid_solitaire.solver.kernels.pruning.relaxation import (
    can_clear,
    debt_of,
    debts_of,
    key_of,
    parts_of_key,
    push_relaxed_moves,
    without_free_cards,
)
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.goal import loss_of, pair_loss, tableau_loss

#: A frame of the stack: a key, its best outlook so far, and the frame below. Its moves follow.
KEY, BEST, BELOW = 0, 1, 2
FRAME_WORDS = 3

LOSS_BITS = 11


class Outlook(NamedTuple):
    loss: int
    row_loss: int
    stuck: int


@kernel
def packed(outlook: Outlook) -> int:
    return (outlook.stuck << LOSS_BITS | outlook.row_loss) << LOSS_BITS | outlook.loss


@kernel
def unpacked(word: int) -> Outlook:
    field = first_bits(LOSS_BITS)
    return Outlook(word & field, word >> LOSS_BITS & field, word >> 2 * LOSS_BITS)


@kernel
def better_of(word: int, other: int) -> int:
    one, two = unpacked(word), unpacked(other)
    return packed(
        Outlook(min(one.loss, two.loss), min(one.row_loss, two.row_loss), one.stuck & two.stuck)
    )


@kernel
def memo_entry(key: int) -> int:
    return goal.OUTLOOKS + goal.OUTLOOK_WORDS * hashed(key, goal.OUTLOOK_BITS)


@kernel
def talon_cards_meet(m: Words) -> bool:
    return m[cells.OPEN_STOCK] != 0 or m[cells.PILES] == 3


@kernel
def ending_here(m: Words, tableau: int, debts: int) -> int:
    """The outlook if no more of the tableau goes, and the talon is used up as far as it can be."""
    in_tableau = tally_tableau(m, tableau)
    row_loss = tableau_loss(m, tableau)
    if talon_cards_meet(m):
        return packed(Outlook(row_loss + pair_loss(m, in_tableau), row_loss, tableau))
    # Each tableau card then holds back a pair of its own, but for those owed to each other.
    removals = total(in_tableau & m[goal.PAYING])
    for index in range(m[cells.CLASSES]):
        if count(m[goal.PAYING], m[cells.CLASS_RANK + index]):
            removals -= debt_of(debts, index)
    return packed(Outlook(row_loss + m[goal.PAIR_PAY] * removals, row_loss, tableau))


@kernel
def best_ending(m: Words, tableau: int, debts: int) -> int:
    """Depth first over keys, with a frame on the stack for each that is not yet settled."""
    frame, top = 0, cells.STACK
    while True:
        tableau = without_free_cards(m, tableau, debts)
        key = key_of(tableau, debts)
        entry = memo_entry(key)
        if m[entry] == key:
            found = m[entry + 1]
        else:
            found = ending_here(m, tableau, debts)
            m[top + KEY], m[top + BEST], m[top + BELOW] = key, found, frame
            frame, top = top, push_relaxed_moves(m, top + FRAME_WORDS, tableau, debts)
        frame, top, found = hand_down(m, frame, top, found)
        if not frame:
            return found
        top -= 1
        tableau, debts = parts_of_key(m[top])


@kernel
def hand_down(m: Words, frame: int, top: int, found: int) -> tuple[int, int, int]:
    """Give a frame an outlook. One with no moves left is settled, and hands its best on down."""
    while frame:
        found = m[frame + BEST] = better_of(m[frame + BEST], found)
        if top > frame + FRAME_WORDS:
            break
        entry = memo_entry(m[frame + KEY])
        m[entry], m[entry + 1] = m[frame + KEY], found
        frame, top = m[frame + BELOW], frame
    return frame, top, found


@kernel
def without_stock(m: Words, tableau: int) -> Outlook:
    """With no talon the relaxation would be the whole search. Here partners never run out."""
    shown = 0
    while True:
        free = uncovered(m, tableau)
        shown |= free
        going = 0
        for slot in indexes(free):
            near = shown | (lies_on(m, slot) & tableau if m[cells.OVERLAP] else 0)
            if goes_alone(m, m[cells.TABLEAU_RANK + slot]) or m[cells.COMPATIBLE + slot] & near:
                going |= 1 << slot
        if not going:
            loss = loss_of(m, tableau, tally_tableau(m, tableau))
            return Outlook(loss, tableau_loss(m, tableau), tableau)
        tableau ^= going


@kernel
def outlook_of(m: Words, tableau: int, in_tableau: int, in_talon: int) -> Outlook:
    if not uses(m, RELAXATION):
        return Outlook(0, 0, 0)
    if not m[cells.PILES]:
        return without_stock(m, tableau)
    debts = max(0, debts_of(m, in_tableau, in_talon))
    stranded = 0
    if not talon_cards_meet(m):
        stranded = pair_loss(m, excess(partners_of(m, in_talon), in_tableau))
    if can_clear(m, tableau, debts):
        return Outlook(stranded, 0, 0)
    loss, row_loss, stuck = unpacked(best_ending(m, tableau, debts))
    return Outlook(loss + stranded, row_loss, stuck)
