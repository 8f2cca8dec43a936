"""Could the tableau be cleared, were some talon cards always at hand?

A real win uses each talon card at most once, so it is also a win here: a "no" is a proof.

With the talon at hand, all that matters of it is, for each class, the *debt*: how many pairs
must be made within the tableau because the talon is short of partners. Making more than that
never helps, since two talon cards could take such a pair instead. So a card of a class with
no debt goes as soon as it is uncovered, and the answer depends on this key alone:

    | can be cleared: 62 | epoch: 52..61 | debts, 3 bits a class: 28..51 | tableau: 0..27 |
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    kernel,
    lowest,
    popcount,
    scramble,
)
from pyramid_solitaire.solver.kernels.base.tableau import mates, uncovered
from pyramid_solitaire.solver.kernels.base.tallies import count, covers, excess, partners_of

SLOTS = 28
CLEARS = 1 << 62
ENTERED = 1 << 62  # on the stack: this key's children lie above it
EPOCHS = 1023


@kernel
def key_of(tableau: int, debts: int) -> int:
    return tableau | debts << SLOTS


@kernel
def one_debt(index: int) -> int:
    return 1 << 3 * index


@kernel
def debt_of(debts: int, index: int) -> int:
    return debts >> 3 * index & 7


@kernel
def forget_relaxations(m: Words) -> None:
    """Retire every memo entry by starting a new epoch."""
    m[cells.EPOCH] = m[cells.EPOCH] % EPOCHS + 1
    if m[cells.EPOCH] == EPOCHS:
        for index in range(1 << cells.MEMO_BITS):
            m[cells.MEMO + index] = 0
        for index in range(2 << cells.PAIRINGS_BITS):
            m[cells.PAIRINGS + index] = 0
        m[cells.EPOCH] = 1


@kernel
def debts_for(m: Words, paired: int) -> int:
    """The debts that stand for a tally of cards which pair with each other."""
    # The classes are Ace to 6 where pairs make 13; Ace to 5, Jack, Queen and King for 11.
    debts = 0
    for index in range(5):
        debts += count(paired, index + 1) * one_debt(index)
    if not m[cells.OWN_PARTNERS]:
        return debts + count(paired, 6) * one_debt(5)
    for index in range(5, 8):
        debts += (count(paired, index + 6) >> 1) * one_debt(index)
    return debts


@kernel
def debts_of(m: Words, held: int, supply: int) -> int:
    """The debts of a tableau and a talon, given as tallies; -1 if some cannot be paid."""
    short = excess(partners_of(m, held), supply)
    if not short:
        return 0
    paired = short + excess(partners_of(m, short), short)
    paired += paired & m[cells.OWN_PARTNERS]
    return debts_for(m, paired) if covers(held, paired) else -1


@kernel
def memo_slot(key: int) -> int:
    return cells.MEMO + (scramble(key) >> (63 - cells.MEMO_BITS))


@kernel
def without_free_cards(m: Words, tableau: int, debts: int) -> int:
    indebted = 0
    for index in range(m[cells.CLASSES]):
        if debt_of(debts, index):
            low = m[cells.CLASS_RANK + index]
            indebted |= m[cells.TABLEAU_OF + low] | m[cells.TABLEAU_OF + m[cells.PARTNER + low]]
    while True:
        going = uncovered(m, tableau) & ~indebted
        if not going:
            return tableau
        tableau ^= going


@kernel
def push_relaxed_moves(m: Words, top: int, tableau: int, debts: int) -> int:
    free = uncovered(m, tableau)
    for paying in range(2):  # pairs that pay a debt go on top, to be tried first
        for index in range(m[cells.CLASSES]):
            debt = debt_of(debts, index)
            if not debt:
                continue
            low = m[cells.CLASS_RANK + index]
            high = m[cells.PARTNER + low]
            cards = free & (m[cells.TABLEAU_OF + low] | m[cells.TABLEAU_OF + high])
            while cards:
                slot = lowest(cards)
                cards &= cards - 1
                rest = tableau ^ 1 << slot
                if paying:
                    others = mates(m, tableau, free, slot)
                    while others:
                        m[top] = key_of(rest ^ others & -others, debts - one_debt(index))
                        top += 1
                        others &= others - 1
                else:
                    alike = popcount(rest & m[cells.TABLEAU_OF + m[cells.TABLEAU_RANK + slot]])
                    if alike >= (2 * debt if low == high else debt):
                        m[top] = key_of(rest, debts)
                        top += 1
    return top


@kernel
def can_clear(m: Words, tableau: int, debts: int) -> bool:
    """The memo holds whole keys, so a collision only evicts."""
    if debts <= 0:
        return debts == 0
    key = key_of(tableau, debts) | m[cells.EPOCH] << 52
    entry = memo_slot(key)
    if m[entry] & ~CLEARS != key:
        m[entry] = key | CLEARS * search_keys(m, tableau, debts)
    return m[entry] != key


@kernel
def search_keys(m: Words, tableau: int, debts: int) -> bool:
    """Depth first, for a key with no debts."""
    epoch = m[cells.EPOCH] << 52
    m[cells.RELAX_STACK] = key_of(tableau, debts)
    top = cells.RELAX_STACK + 1
    while top > cells.RELAX_STACK:
        top -= 1
        entry = m[top]
        if entry & ENTERED:
            m[memo_slot(entry ^ ENTERED)] = entry ^ ENTERED
            continue
        debts = entry >> SLOTS
        if debts:
            tableau = without_free_cards(m, entry & ((1 << SLOTS) - 1), debts)
            key = key_of(tableau, debts) | epoch
            known = m[memo_slot(key)]
            if known == key:
                continue
            if known != key | CLEARS:
                m[top] = key | ENTERED
                top = push_relaxed_moves(m, top + 1, tableau, debts)
                continue
        for below in range(cells.RELAX_STACK, top):
            if m[below] & ENTERED:
                key = m[below] ^ ENTERED
                m[memo_slot(key)] = key | CLEARS
        return True
    return False
