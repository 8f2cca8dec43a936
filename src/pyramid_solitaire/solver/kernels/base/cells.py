"""The map of the buffer that kernels work in: each name is the offset of a cell or a table."""

_next = 0


def _words(count: int = 1) -> int:
    global _next
    _next += count
    return _next - count


#: No win needs this many recycles: at most 52 removals, and between two of them the order of
#: 24 cards repeats within 840 recycles, the greatest order of such a permutation.
MOST_RECYCLES = 2**16
#: A talon card has at most four partners in the tableau and shows at most twice in a pass.
MOST_CHILDREN = 512
MOST_COST = 2**14 - 1

STATE_WORDS = 4
CHILD_WORDS = STATE_WORDS + 1  # a state and the step that leads to it

# The rules and the tableau, written by `Searcher`.
IS_NEW_TABLEAU = _words()  # until the kernels have taken it in
GENERAL = _words()  # whether the game is one for the general search
DRAW = _words()
PILES = _words()
OPEN_STOCK = _words()
OVERLAP = _words()
WHOLE_DECK = _words()
TABLEAU_SIZE = _words()
PARTNER = _words(14)  # by rank; 0 for a rank that goes alone
PAIRS_WITH = _words(14)  # the same for the general search, as a mask of ranks
COVERED_BY = _words(52)  # by slot
TABLEAU_CARDS = _words(52)  # by slot

# The question, written by `Searcher` in this order.
IS_NEW_QUESTION = _words()  # until the kernels have taken it in
EXPANDED = _words()  # the nodes that it has taken so far
ALLOWANCE = _words()  # the most nodes that each of its searches may take up
PRUNING = _words()
SHORTEST = _words()  # whether it asks for the shortest win, or for any
CEILING = _words()  # the last queue; a shortest win must have fewer moves than this
LIMIT = _words()  # the most words that the budget allows
HEAD = _words()  # how many of the talon's cards keep their order
POSITION = _words(0)  # the rest of the question
RECYCLES = _words()  # those that are left, or MOST_RECYCLES
TABLEAU = _words()
PILE_SIZES = _words(3)
TALON_SIZE = _words()
TALON_CARDS = _words(52)  # each waste pile from the bottom, and then the stock
POSITION_WORDS = _words(0) - POSITION

# Derived from those.
TABLEAU_RANK = _words(52)  # by slot
TALON_RANK = _words(52)  # by talon card, with one pile
TAKERS = _words(52)  # by talon card, the slots that were dealt a partner for it
LONE_CARDS = _words()  # a mask of the talon cards that go without one
ENDLESS = _words()  # whether passes are unlimited, so that recycles are not counted
CLASSES = _words()  # how many there are: a class is a rank with its partner
CLASS_RANK = _words(8)  # the lower rank of each
PAIR_SUM = _words()  # what two different ranks add up to if they pair
OWN_PARTNERS = _words()  # a tally of the ranks that pair with themselves
TABLEAU_OF = _words(14)  # by rank, the mask of its slots
PARTNER_SLOTS = _words(14)  # and of its partner's
COMPATIBLE = _words(52)  # by slot, the partners that could ever be removed with it
BENEATH = _words(52)  # by slot, every slot that must wait for it
WITH_COVER = _words(52)  # by slot, itself and every slot that it must wait for
UNAIDED = _words()  # the slots that go alone, or by overlap with one that they lie on
SPARES = _words(52)  # by slot, a tally of the most talon cards left when it is uncovered
TALON_OF = _words(14)  # by rank, the mask of its talon cards
LIES_ON_BY_BYTE = _words(7 * 256)  # by byte of a tableau mask, the slots that those cards lie on
COMPATIBLE_BY_BYTE = _words(7 * 256)  # and those that they are compatible with
TALLY_BY_BYTE = _words(7 * 256)  # and their tally

# The search's registers.
CAPACITY = _words()  # the words that the buffer has now
USED = _words()  # the end of the arena
FREE = _words()  # the first of the discarded nodes
STORED = _words()  # how many nodes the table holds
HEADS = _words()  # where in the arena the table's chains start
HEAD_BITS = _words()  # there are two to the power of this many chains
FETCHED = _words()  # written by `table.fetch_early`, and of no use to anything
FLOOR = _words()  # the lowest queue that may hold a node
EXPANDED_BEFORE = _words()  # by the question's earlier searches
ALLOWED = _words()  # the nodes left of this search's ALLOWANCE
SLICE = _words()  # the nodes left until the next pause
ROUND = _words()  # of `search.verdict`, which keeps the next two while it plays an easier game
REAL_PRUNING = _words()
REAL_RECYCLES = _words()
EPOCH = _words()  # numbers the tableau, so that an earlier one's memos are not believed
CHILD_COUNT = _words()
LINE_LENGTH = _words()
PLAYOUT_REMOVALS = _words()

CHILDREN = _words(CHILD_WORDS * MOST_CHILDREN)
ORDER = _words(MOST_CHILDREN)  # scratch, a word for each child
STACK = _words(4096)  # 28 cards deep, with fewer than 128 moves from each
LINE = _words(MOST_RECYCLES)  # the steps of the answer, last first
QUEUES = _words(MOST_COST + 1)  # the newest node of each

# Larger tables save little, and push everything else out of the processor's cache.
MEMO_BITS = 14
MEMO = _words(1 << MEMO_BITS)  # of `relaxation`

INNER_PAIRS_BITS = 12
INNER_PAIRS = _words(2 << INNER_PAIRS_BITS)  # of `removals`: two words an entry

#: The general search maps these words for itself.
PLACES_WORDS = 22_000
PLACES = _words(PLACES_WORDS)

#: A target or a batch maps these words for itself. They last only as long as its question.
OWN_WORDS = 4096 + 2**15
OWN = _words(OWN_WORDS)

#: From here on the buffer grows as a search needs it.
ARENA = _words(0)
