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
from pyramid_solitaire.solver.kernels.base.tableau import class_slots, partners_now, uncovered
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
        tableau = without_free_cards(m, tableau, debts)
        key = with_epoch(m, key_of(tableau, debts))
        known = m[memo_slot(key)]
        if known == key | CLEARS:
            remember_success(m, top)
            return True
        if known != key:
            m[top] = key | ENTERED
            top = push_relaxed_moves(m, top + 1, tableau, debts)
    return False


@kernel
def without_free_cards(m: Words, tableau: int, debts: int) -> int:
    """The cards of a class with no debt go as soon as they are uncovered."""
    indebted = 0
    for index in range(m[cells.CLASSES]):
        if debt_of(debts, index):
            indebted |= class_slots(m, m[cells.CLASS_RANK + index])
    while True:
        going = uncovered(m, tableau) & ~indebted
        if not going:
            return tableau
        tableau ^= going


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
