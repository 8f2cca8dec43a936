"""Could the tableau be cleared, were some talon cards always at hand?

A real win uses each talon card at most once, so it is also a win here: a "no" is a proof.

With the talon at hand, all that matters of it is, for each class, the *debt*: how many pairs
must be made within the tableau because the talon is short of partners. Making more than that
never helps, since two talon cards could take such a pair instead. So a card of a class with
no debt goes as soon as it is uncovered, and the answer depends on this key alone:

    | can be cleared: 62 | epoch: 52..61 | debts, 3 bits a class: 28..51 | tableau: 0..27 |
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits, hashed
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel, popcount
from pyramid_solitaire.solver.kernels.base.tableau import (
    class_slots,
    compatible_with,
    partners_now,
    uncovered,
)
from pyramid_solitaire.solver.kernels.base.tallies import (
    count,
    covers,
    excess,
    in_whole_pairs,
    partners_of,
)

SLOTS = 28
DEBT_BITS = 3
EPOCH_SHIFT = 52
EPOCHS = 1023

#: In the memo: this key can be cleared.
CLEARS = 1 << 62
#: On the stack: the keys that this one leads to lie above it.
ENTERED = 1 << 62
#: In place of debts: the tableau has too few pairs to pay them.
UNPAYABLE = -1


@kernel
def key_of(tableau: int, debts: int) -> int:
    return tableau | debts << SLOTS


@kernel
def parts_of_key(key: int) -> tuple[int, int]:
    return key & first_bits(SLOTS), key >> SLOTS


@kernel
def with_epoch(m: Words, key: int) -> int:
    return key | m[cells.EPOCH] << EPOCH_SHIFT


@kernel
def one_debt(index: int) -> int:
    """A debt of one pair, for a class by its index."""
    return 1 << DEBT_BITS * index


@kernel
def debt_of(debts: int, index: int) -> int:
    return debts >> DEBT_BITS * index & first_bits(DEBT_BITS)


@kernel
def debts_for(m: Words, paired: int) -> int:
    """The debts that stand for a tally of cards which pair with each other."""
    debts = 0
    for index in range(m[cells.CLASSES]):
        rank = m[cells.CLASS_RANK + index]
        halved = count(m[cells.OWN_PARTNERS], rank)  # 1 if a pair is two of this rank
        debts += (count(paired, rank) >> halved) * one_debt(index)
    return debts


@kernel
def debts_of(m: Words, in_tableau: int, in_talon: int) -> int:
    """The debts of a tableau and a talon, or UNPAYABLE."""
    short = excess(partners_of(m, in_tableau), in_talon)
    if not short:
        return 0
    paired = in_whole_pairs(m, short, partners_of(m, short))
    return debts_for(m, paired) if covers(in_tableau, paired) else UNPAYABLE


@kernel
def can_clear(m: Words, tableau: int, debts: int) -> bool:
    if debts <= 0:
        return debts != UNPAYABLE
    key = with_epoch(m, key_of(tableau, debts))
    entry = memo_slot(key)
    if m[entry] & ~CLEARS != key:
        m[entry] = key | CLEARS * search_keys(m, tableau, debts)
    return m[entry] != key


@kernel
def search_keys(m: Words, tableau: int, debts: int) -> bool:
    """Depth first, for a key with no debts."""
    m[cells.STACK] = key_of(tableau, debts)
    top = cells.STACK + 1
    while top > cells.STACK:
        top -= 1
        if m[top] & ENTERED:  # and every key that it leads to has failed
            remember(m, m[top] ^ ENTERED, 0)
            continue
        tableau, debts = parts_of_key(m[top])
        if not debts:
            remember_success(m, top)
            return True
        # Only a card that could help to pay a debt has any reason to stay.
        tableau = cleared_but_for(m, tableau, indebted(m, debts) & compatible_with(m, tableau))
        key = with_epoch(m, key_of(tableau, debts))
        known = m[memo_slot(key)]
        if known == key | CLEARS:
            remember_success(m, top)
            return True
        if known != key:
            m[top] = key | ENTERED
            top = push_useful_moves(m, top + 1, tableau, debts)
    return False


@kernel
def without_free_cards(m: Words, tableau: int, debts: int) -> int:
    """The cards of a class with no debt go as soon as they are uncovered."""
    return cleared_but_for(m, tableau, indebted(m, debts))


@kernel
def indebted(m: Words, debts: int) -> int:
    """The slots of the classes that have a debt."""
    slots = 0
    for index in range(m[cells.CLASSES]):
        if debt_of(debts, index):
            slots |= class_slots(m, m[cells.CLASS_RANK + index])
    return slots


@kernel
def cleared_but_for(m: Words, tableau: int, staying: int) -> int:
    """The cards that stay, and those that they cover."""
    while True:
        going = uncovered(m, tableau) & ~staying
        if not going:
            return tableau
        tableau ^= going


@kernel
def push_useful_moves(m: Words, top: int, tableau: int, debts: int) -> int:
    """Like `push_relaxed_moves`, where only clearing the whole tableau counts.

    No move is of use if a debt can no longer be paid. A debt of one pair is best paid at once,
    which frees the rest of its class.
    """
    free, paid = uncovered(m, tableau), 0
    able = tableau & compatible_with(m, tableau)
    for index in range(m[cells.CLASSES]):
        debt, rank = debt_of(debts, index), m[cells.CLASS_RANK + index]
        if debt and not has_pairs(m, able, rank, debt):
            return top
        if debt == 1 and can_pair_now(m, tableau, free, rank):
            paid += one_debt(index)
    if not paid:
        return push_relaxed_moves(m, top, tableau, debts)
    m[top] = key_of(tableau, debts - paid)
    return top + 1


@kernel
def has_pairs(m: Words, slots: int, rank: int, pairs: int) -> bool:
    """Whether some slots hold cards enough for so many pairs of a rank with its partner."""
    alike = popcount(slots & m[cells.TABLEAU_OF + rank])
    if rank == m[cells.PARTNER + rank]:
        return alike >= 2 * pairs
    return min(alike, popcount(slots & m[cells.TABLEAU_OF + m[cells.PARTNER + rank]])) >= pairs


@kernel
def can_pair_now(m: Words, tableau: int, free: int, rank: int) -> bool:
    partners = 0
    for slot in indexes(free & class_slots(m, rank)):
        partners |= partners_now(m, tableau, free, slot)
    return partners != 0


@kernel
def push_relaxed_moves(m: Words, top: int, tableau: int, debts: int) -> int:
    """Stack the keys that one removal leads to. Those that pay a debt go on top, to come first."""
    free = uncovered(m, tableau)
    top = push_pairs_with_talon(m, top, tableau, free, debts)
    return push_inner_pairs(m, top, tableau, free, debts)


@kernel
def push_pairs_with_talon(m: Words, top: int, tableau: int, free: int, debts: int) -> int:
    """A card may take a talon card if enough of its rank stay to pay the debt."""
    for index in range(m[cells.CLASSES]):
        debt = debt_of(debts, index)
        if debt:
            low = m[cells.CLASS_RANK + index]
            must_stay = 2 * debt if low == m[cells.PARTNER + low] else debt
            for slot in indexes(free & class_slots(m, low)):
                rest = tableau ^ 1 << slot
                if popcount(rest & m[cells.TABLEAU_OF + m[cells.TABLEAU_RANK + slot]]) >= must_stay:
                    m[top] = key_of(rest, debts)
                    top += 1
    return top


@kernel
def push_inner_pairs(m: Words, top: int, tableau: int, free: int, debts: int) -> int:
    for index in range(m[cells.CLASSES]):
        if debt_of(debts, index):
            for slot in indexes(free & class_slots(m, m[cells.CLASS_RANK + index])):
                for other in indexes(partners_now(m, tableau, free, slot)):
                    m[top] = key_of(tableau ^ 1 << slot ^ 1 << other, debts - one_debt(index))
                    top += 1
    return top


@kernel
def memo_slot(key: int) -> int:
    """The memo holds whole keys, so a collision only evicts."""
    return cells.MEMO + hashed(key, cells.MEMO_BITS)


@kernel
def remember(m: Words, key: int, answer: int) -> None:
    m[memo_slot(key)] = key | answer


@kernel
def remember_success(m: Words, top: int) -> None:
    """Every key on the way to one that can be cleared can be too."""
    for below in range(cells.STACK, top):
        if m[below] & ENTERED:
            remember(m, m[below] ^ ENTERED, CLEARS)


@kernel
def forget_relaxations(m: Words) -> None:
    """Retire every memo entry by starting a new epoch."""
    m[cells.EPOCH] = m[cells.EPOCH] % EPOCHS + 1
    if m[cells.EPOCH] == EPOCHS:
        for index in range(1 << cells.MEMO_BITS):
            m[cells.MEMO + index] = 0
        for index in range(2 << cells.INNER_PAIRS_BITS):
            m[cells.INNER_PAIRS + index] = 0
        m[cells.EPOCH] = 1
