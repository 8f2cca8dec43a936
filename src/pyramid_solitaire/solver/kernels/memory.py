"""The map of the one buffer that kernels work in, and the bit layouts of what it holds.

A state is four integers. The talon is the stock and the waste together.

    tableau   bit i: slot i still holds its card

    With one waste pile the talon keeps its order: the waste from the bottom, then the stock.
    a         bit i: talon card i is still in play
    b         0

    With three piles a recycle reorders the talon, so its ranks are spelled out, a nibble each.
    Lane k is pile k (top lowest) above the stock cards that will fall on it (next lowest).
    a         | stock size: 48.. | lane 2, low half: 32..47  | lane 0: 0..31 |
    b                            | lane 2, high half: 32..47 | lane 1: 0..31 |

    time      | recycles to spare: 6..23 | cursor: 0..5 |
              The cursor is the size of a single waste pile, and 0 with three piles.

A step is some turns of the stock (draws and recycles) and then a removal:

    step      | turns: 12..18 | a place: 6..11 | another place, or NOWHERE: 0..5 |

A tally counts cards by rank, with rank r in bits 4r to 4r+3.
"""

_next = 0


def _words(count: int = 1) -> int:
    global _next
    _next += count
    return _next - count


# Places, after the tableau's slots.
WASTE_TOP = 52  # and 53, 54 for the other piles
STOCK_TOP = 55
NOWHERE = 63

# Pruning rules. Each is argued where it is applied, and can be switched off for tests.
RELAXATION = 1
FORCED_REMOVALS = 2
CATCHING_UP = 4
BURIED_CARDS = 8
STOCK_KINGS = 16
DRAW_BOUND = 32
ALL_PRUNING = 63

# What a slice of search ends with.
RUNNING = 0
WON = 1
EXHAUSTED = 2
FULL = 3

#: No win needs this many recycles: at most 52 removals, and between two of them the order of
#: 24 cards repeats within 840 recycles, the greatest order of such a permutation.
MOST_RECYCLES = 2**16

# The rules and the tableau, written from Python in this order.
DRAW = _words()
PILES = _words()
OPEN_STOCK = _words()
OVERLAP = _words()
WHOLE_DECK = _words()
ENDLESS = _words()  # recycles are not counted
TABLEAU_SIZE = _words()
PARTNER = _words(14)  # by rank; 0 for a rank that goes alone
COVERED_BY = _words(52)  # by slot
TABLEAU_RANK = _words(52)  # by slot

# The question, written from Python in this order.
PRUNING = _words()
CEILING = _words()  # 0 asks for any win; n asks for the shortest, if it is under n moves
LIMIT = _words()  # the end of the arena
ROOT = _words(4)
TALON_SIZE = _words()
TALON_RANK = _words(52)

# Derived from those.
CLASSES = _words()  # a class is a rank with its partner
CLASS_RANK = _words(8)  # the lower rank of each
TABLEAU_OF = _words(14)  # by rank, the mask of its slots
COMPATIBLE = _words(52)  # by slot, the partners that could ever be removed with it
BENEATH = _words(52)  # by slot, every slot that must wait for it
TALON_OF = _words(14)  # by rank, the mask of its talon cards
COVERS = _words(7 * 256)  # by byte of a tableau mask, the slots that those cards lie on

# The search's registers.
USED = _words()
FREE = _words()
STORED = _words()
HEAD_BITS = _words()
FLOOR = _words()
EXPANDED = _words()
EPOCH = _words()
CHILD_COUNT = _words()
LINE_LENGTH = _words()

CHILD_WORDS = 5  # a state and the step that leads to it
CHILDREN = _words(CHILD_WORDS * 512)
ORDER = _words(512)
UPCOMING = _words(52)
RELAX_STACK = _words(4096)
LINE = _words(MOST_RECYCLES)

MOST_COST = 2**14 - 1
QUEUES = _words(MOST_COST + 1)

MEMO_BITS = 16
MEMO = _words(1 << MEMO_BITS)

FIRST_HEAD_BITS = 10
LAST_HEAD_BITS = 22
HEADS = _words(1 << LAST_HEAD_BITS)

ARENA = _words(0)
