"""The tableau as a mask of slots, and the tables that answer questions about it."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel
from pyramid_solitaire.solver.kernels.base.tallies import goes_alone, one, rank_of


@kernel
def uncovered(m: Words, tableau: int) -> int:
    """Its result is always called `free`."""
    return tableau & ~look_up(m, cells.LIES_ON_BY_BYTE, tableau)


@kernel
def lies_on(m: Words, slot: int) -> int:
    """The slots that a card covers directly."""
    return m[entries_for(cells.LIES_ON_BY_BYTE, slot) + (1 << (slot & 7))]


@kernel
def compatible_with(m: Words, slots: int) -> int:
    """The slots that could ever be removed along with one of these."""
    return look_up(m, cells.COMPATIBLE_BY_BYTE, slots)


@kernel
def partner_slots(m: Words, rank: int) -> int:
    """The slots that were dealt a partner for a rank."""
    return m[cells.PARTNER_SLOTS + rank]


@kernel
def class_slots(m: Words, rank: int) -> int:
    """The slots that were dealt a rank or its partner."""
    return m[cells.TABLEAU_OF + rank] | partner_slots(m, rank)


@kernel
def partners_now(m: Words, tableau: int, free: int, slot: int) -> int:
    """The tableau cards that pair with an uncovered one. Each pair is found from one end only."""
    partners = partner_slots(m, m[cells.TABLEAU_RANK + slot]) & tableau
    found = partners & free & first_bits(slot)
    if m[cells.OVERLAP]:
        for other in indexes(partners & lies_on(m, slot)):
            if m[cells.COVERED_BY + other] & tableau == 1 << slot:
                found |= 1 << other
    return found


@kernel
def look_up(m: Words, table: int, slots: int) -> int:
    """The union of some slots' masks. The table has 256 entries for each byte of slots."""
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
def entries_for(table: int, slot: int) -> int:
    return table + (slot >> 3) * 256


@kernel
def enter(m: Words, table: int, slot: int, mask: int) -> None:
    """Give a slot its mask in a table for `look_up`, after all the lower slots."""
    entries, bit = entries_for(table, slot), 1 << (slot & 7)
    for byte in range(bit):
        m[entries + bit + byte] = m[entries + byte] | mask


@kernel
def index_tableau(m: Words) -> None:
    """Build the tables that depend only on the rules and the tableau's ranks."""
    index_ranks(m)
    index_lies_on(m)
    index_cover(m)
    index_compatible(m)
    index_unaided(m)
    index_classes(m)


@kernel
def index_ranks(m: Words) -> None:
    for rank in range(14):
        m[cells.TABLEAU_OF + rank] = 0
    for slot in range(m[cells.TABLEAU_SIZE]):
        rank = m[cells.TABLEAU_RANK + slot] = rank_of(m[cells.TABLEAU_CARDS + slot])
        m[cells.TABLEAU_OF + rank] |= 1 << slot
        entries, bit = entries_for(cells.TALLY_BY_BYTE, slot), 1 << (slot & 7)
        for byte in range(bit):
            m[entries + bit + byte] = m[entries + byte] + one(rank)
    for rank in range(14):
        m[cells.PARTNER_SLOTS + rank] = m[cells.TABLEAU_OF + m[cells.PARTNER + rank]]


@kernel
def index_lies_on(m: Words) -> None:
    """The table for `uncovered`, which suits any layout."""
    size = m[cells.TABLEAU_SIZE]
    for slot in range(size):
        m[cells.ORDER + slot] = 0
    for slot in range(size):
        for upper in indexes(m[cells.COVERED_BY + slot]):
            m[cells.ORDER + upper] |= 1 << slot
    for slot in range(size):
        enter(m, cells.LIES_ON_BY_BYTE, slot, m[cells.ORDER + slot])


@kernel
def index_cover(m: Words) -> None:
    """A card is dealt before those that lie on it, so one sweep each way finds all the cover."""
    size = m[cells.TABLEAU_SIZE]
    for slot in range(size):
        under = lies_on(m, slot)
        m[cells.BENEATH + slot] = under | union_of(m, cells.BENEATH, under)
    for slot in range(size - 1, -1, -1):
        cover = union_of(m, cells.WITH_COVER, m[cells.COVERED_BY + slot])
        m[cells.WITH_COVER + slot] = 1 << slot | cover


@kernel
def union_of(m: Words, by_slot: int, slots: int) -> int:
    """The union of some slots' masks, from a table with one for each slot."""
    masks = 0
    for slot in indexes(slots):
        masks |= m[by_slot + slot]
    return masks


@kernel
def index_compatible(m: Words) -> None:
    """A card never pairs with one that waits for it, except directly and by the overlap rule."""
    for slot in range(m[cells.TABLEAU_SIZE]):
        barred = m[cells.BENEATH + slot]
        if m[cells.OVERLAP]:
            barred = union_of(m, cells.BENEATH, lies_on(m, slot))
        earlier = partner_slots(m, m[cells.TABLEAU_RANK + slot]) & ~barred & first_bits(slot)
        m[cells.COMPATIBLE + slot] = earlier
        for other in indexes(earlier):
            m[cells.COMPATIBLE + other] |= 1 << slot
    for slot in range(m[cells.TABLEAU_SIZE]):
        enter(m, cells.COMPATIBLE_BY_BYTE, slot, m[cells.COMPATIBLE + slot])


@kernel
def index_unaided(m: Words) -> None:
    m[cells.UNAIDED] = 0
    for slot in range(m[cells.TABLEAU_SIZE]):
        overlaps = m[cells.COMPATIBLE + slot] & lies_on(m, slot)
        if overlaps or goes_alone(m, m[cells.TABLEAU_RANK + slot]):
            m[cells.UNAIDED] |= 1 << slot


@kernel
def index_classes(m: Words) -> None:
    m[cells.CLASSES] = m[cells.OWN_PARTNERS] = 0
    m[cells.PAIR_SUM] = 1 + m[cells.PARTNER + 1]  # an Ace and its partner
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner >= rank:
            m[cells.CLASS_RANK + m[cells.CLASSES]] = rank
            m[cells.CLASSES] += 1
        if partner == rank:
            m[cells.OWN_PARTNERS] += one(rank)
