"""The tableau as a bit mask."""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, lowest, popcount


@kernel
def index_tableau(m: Words) -> None:
    """Build the tables that depend only on the rules and the tableau's ranks."""
    size = m[at.TABLEAU_SIZE]
    for rank in range(14):
        m[at.TABLEAU_OF + rank] = 0
    for slot in range(size):
        m[at.TABLEAU_OF + m[at.TABLEAU_RANK + slot]] |= 1 << slot
        table = at.COVERS + (slot >> 3) * 256
        bit = 1 << (slot & 7)
        beneath = 0
        for other in range(slot):
            beneath |= (m[at.COVERED_BY + other] >> slot & 1) << other
        for byte in range(bit):
            m[table + bit + byte] = m[table + byte] | beneath
    index_compatible(m)
    m[at.CLASSES] = 0
    for rank in range(1, 14):
        if m[at.PARTNER + rank] >= rank:
            m[at.CLASS_RANK + m[at.CLASSES]] = rank
            m[at.CLASSES] += 1


@kernel
def lies_on(m: Words, slot: int) -> int:
    return m[at.COVERS + (slot >> 3) * 256 + (1 << (slot & 7))]


@kernel
def index_compatible(m: Words) -> None:
    """A card never pairs with one that waits for it, except directly and by the overlap rule."""
    for slot in range(m[at.TABLEAU_SIZE]):
        deeper = 0
        direct = lies_on(m, slot)
        while direct:
            deeper |= m[at.BENEATH + lowest(direct)]
            direct &= direct - 1
        m[at.BENEATH + slot] = deeper | lies_on(m, slot)
        barred = deeper if m[at.OVERLAP] else m[at.BENEATH + slot]
        partners = m[at.TABLEAU_OF + m[at.PARTNER + m[at.TABLEAU_RANK + slot]]]
        partners &= ~barred & ((1 << slot) - 1)
        m[at.COMPATIBLE + slot] = partners
        while partners:
            m[at.COMPATIBLE + lowest(partners)] |= 1 << slot
            partners &= partners - 1


@kernel
def uncovered(m: Words, tableau: int) -> int:
    covered = (
        m[at.COVERS + (tableau & 255)]
        | m[at.COVERS + 256 + (tableau >> 8 & 255)]
        | m[at.COVERS + 512 + (tableau >> 16 & 255)]
        | m[at.COVERS + 768 + (tableau >> 24 & 255)]
    )
    if tableau >> 32:
        for byte in range(4, 7):
            covered |= m[at.COVERS + 256 * byte + (tableau >> 8 * byte & 255)]
    return tableau & ~covered


@kernel
def mates(m: Words, tableau: int, free: int, slot: int) -> int:
    """The tableau cards that pair with an uncovered one. Each pair is found from one end only."""
    partners = m[at.TABLEAU_OF + m[at.PARTNER + m[at.TABLEAU_RANK + slot]]] & tableau
    found = partners & free & ((1 << slot) - 1)
    if m[at.OVERLAP]:
        under = partners & lies_on(m, slot)
        while under:
            if m[at.COVERED_BY + lowest(under)] & tableau == 1 << slot:
                found |= under & -under
            under &= under - 1
    return found


@kernel
def tally(m: Words, masks: int, cards: int) -> int:
    """Count a mask's cards by rank. `masks` is TABLEAU_OF or TALON_OF."""
    counts = 0
    for rank in range(1, 14):
        counts |= popcount(m[masks + rank] & cards) << 4 * rank
    return counts


@kernel
def count(counts: int, rank: int) -> int:
    return counts >> 4 * rank & 15
