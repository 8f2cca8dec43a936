"""The tableau as a bit mask."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.base.tallies import one, rank_of


@kernel
def index_tableau(m: Words) -> None:
    """Build the tables that depend only on the rules and the tableau's ranks."""
    size = m[cells.TABLEAU_SIZE]
    for rank in range(14):
        m[cells.TABLEAU_OF + rank] = 0
    for slot in range(size):
        rank = m[cells.TABLEAU_RANK + slot] = rank_of(m[cells.TABLEAU_CARDS + slot])
        m[cells.TABLEAU_OF + rank] |= 1 << slot
        beneath = 0
        for other in range(slot):
            beneath |= (m[cells.COVERED_BY + other] >> slot & 1) << other
        enter(m, cells.COVERS, slot, beneath)
    index_compatible(m)
    index_mates(m)
    index_cones(m)
    index_classes(m)


@kernel
def enter(m: Words, table: int, slot: int, mask: int) -> None:
    """Give a slot its mask in a table for `look_up`, after all the lower slots."""
    entries, bit = table + (slot >> 3) * 256, 1 << (slot & 7)
    for byte in range(bit):
        m[entries + bit + byte] = m[entries + byte] | mask


@kernel
def look_up(m: Words, table: int, slots: int) -> int:
    """The union of some slots' masks, a byte of slots at a time."""
    masks = (
        m[table + (slots & 255)]
        | m[table + 256 + (slots >> 8 & 255)]
        | m[table + 512 + (slots >> 16 & 255)]
        | m[table + 768 + (slots >> 24 & 255)]
    )
    if slots >> 32:
        for byte in range(4, 7):
            masks |= m[table + 256 * byte + (slots >> 8 * byte & 255)]
    return masks


@kernel
def index_classes(m: Words) -> None:
    m[cells.CLASSES] = m[cells.OWN_PARTNERS] = 0
    m[cells.PAIR_SUM] = 1 + m[cells.PARTNER + 1]
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner >= rank:
            m[cells.CLASS_RANK + m[cells.CLASSES]] = rank
            m[cells.CLASSES] += 1
        if partner == rank:
            m[cells.OWN_PARTNERS] += one(rank)


@kernel
def partner_slots(m: Words, rank: int) -> int:
    """The slots that were dealt a partner for a rank."""
    return m[cells.TABLEAU_OF + m[cells.PARTNER + rank]]


@kernel
def lies_on(m: Words, slot: int) -> int:
    """The slots that a card covers directly."""
    return m[cells.COVERS + (slot >> 3) * 256 + (1 << (slot & 7))]


@kernel
def index_compatible(m: Words) -> None:
    """A card never pairs with one that waits for it, except directly and by the overlap rule."""
    for slot in range(m[cells.TABLEAU_SIZE]):
        deeper = 0
        direct = lies_on(m, slot)
        while direct:
            deeper |= m[cells.BENEATH + lowest(direct)]
            direct &= direct - 1
        m[cells.BENEATH + slot] = deeper | lies_on(m, slot)
        barred = deeper if m[cells.OVERLAP] else m[cells.BENEATH + slot]
        partners = partner_slots(m, m[cells.TABLEAU_RANK + slot])
        partners &= ~barred & ((1 << slot) - 1)
        m[cells.COMPATIBLE + slot] = partners
        while partners:
            m[cells.COMPATIBLE + lowest(partners)] |= 1 << slot
            partners &= partners - 1


@kernel
def index_mates(m: Words) -> None:
    m[cells.UNAIDED] = 0
    for slot in range(m[cells.TABLEAU_SIZE]):
        compatible = m[cells.COMPATIBLE + slot]
        enter(m, cells.MATES, slot, compatible)
        if compatible & lies_on(m, slot) or not m[cells.PARTNER + m[cells.TABLEAU_RANK + slot]]:
            m[cells.UNAIDED] |= 1 << slot


@kernel
def index_cones(m: Words) -> None:
    for slot in range(m[cells.TABLEAU_SIZE] - 1, -1, -1):
        cone, over = 1 << slot, m[cells.COVERED_BY + slot]
        while over:
            cone |= m[cells.CONE + lowest(over)]
            over &= over - 1
        m[cells.CONE + slot] = cone


@kernel
def uncovered(m: Words, tableau: int) -> int:
    return tableau & ~look_up(m, cells.COVERS, tableau)


@kernel
def compatible_with(m: Words, slots: int) -> int:
    return look_up(m, cells.MATES, slots)


@kernel
def mates(m: Words, tableau: int, free: int, slot: int) -> int:
    """The tableau cards that pair with an uncovered one. Each pair is found from one end only."""
    partners = partner_slots(m, m[cells.TABLEAU_RANK + slot]) & tableau
    found = partners & free & ((1 << slot) - 1)
    if m[cells.OVERLAP]:
        under = partners & lies_on(m, slot)
        while under:
            if m[cells.COVERED_BY + lowest(under)] & tableau == 1 << slot:
                found |= under & -under
            under &= under - 1
    return found
