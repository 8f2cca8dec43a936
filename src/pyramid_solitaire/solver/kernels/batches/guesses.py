"""Which moves keep a win, under one guess after another at the order of the unseen cards.

Each move has a record, which holds the position after it. Record 0 holds the position itself.
Their unseen cards are in the order of UNSEEN, and a guess puts others in their places. It does
the same to the tableau's cards if any is FACE_DOWN, and leaves them so.
"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.moves.steps import (
    NOWHERE,
    WASTE_TOP,
    first_place,
    kings_of,
    second_place,
    turns_of,
)
from pyramid_solitaire.solver.kernels.search.question import is_new_question, take_in_tableau
from pyramid_solitaire.solver.kernels.search.verdict import pursue_verdict, start_verdict

MOST_GUESSES = 400
ENOUGH_WINNABLE = 80
#: The square of a lead, in standard deviations, that settles which of two moves is better.
CLEAR_LEAD = 4

DECK = 52
MOST_MOVES = 101  # every pair and King of the deck, and a turn of the stock

# A record. Python writes it as far as the end of its position.
PLACES = 0  # a mask of the places of the move's cards; a turn of the stock has none
IN_RUNNING = 1
POSITION = 2
KEEPS = POSITION + cells.POSITION_WORDS  # by winnable guess, whether the move keeps a win
RECORD_WORDS = KEEPS + ENOUGH_WINNABLE

# Written by Python in this order. The last two counts start at 0.
MOVES = cells.OWN
NODES_IN_ALL = MOVES + 1
BEST_ONLY = NODES_IN_ALL + 1  # whether a move that falls far behind leaves the running
FACE_DOWN = BEST_ONLY + 1
UNSEEN_COUNT = FACE_DOWN + 1
TRIED = UNSEEN_COUNT + 1
WINNABLE = TRIED + 1
UNSEEN = WINNABLE + 1
ORDERS = UNSEEN + DECK  # for one guess after another, an index of UNSEEN for each unseen card
RECORDS = ORDERS + DECK * MOST_GUESSES

MOVE = RECORDS + RECORD_WORDS * (1 + MOST_MOVES)  # the record that is being searched
GUESSED = MOVE + 1  # by card, the one that this guess puts in its place
DEALT = GUESSED + DECK  # by slot, its card before any guess
WINNABLE_GUESSES = DEALT + DECK  # their numbers

assert WINNABLE_GUESSES + ENOUGH_WINNABLE <= cells.OWN + cells.OWN_WORDS


def weigh_moves(m: Words, nodes: int) -> int:
    """Search on: each guess, and if it can be won, each move that is in doubt under it."""
    if is_new_question(m, nodes):
        for slot in range(m[cells.TABLEAU_SIZE]):
            m[DEALT + slot] = m[cells.TABLEAU_CARDS + slot]
        start_guess(m)
    while True:
        outcome = pursue_verdict(m)
        if outcome in outcomes.INTERRUPTIONS:
            return outcome
        if not start_next_search(m, outcome == outcomes.WON):
            return outcomes.COMPLETE


@kernel
def start_next_search(m: Words, won: bool) -> bool:
    """Given how the last one went. False if there is to be no other."""
    if won or m[MOVE] != 0:
        note_verdict(m, won)
        move = next_in_doubt(m)
        if move:
            start_move(m, move)
            return True
        count_winnable(m)
    m[TRIED] += 1
    if has_tried_enough(m):
        return False
    start_guess(m)
    return True


@kernel
def record_of(move: int) -> int:
    return RECORDS + RECORD_WORDS * move


@kernel
def start_guess(m: Words) -> None:
    for card in range(DECK):
        m[GUESSED + card] = card
    order = ORDERS + m[UNSEEN_COUNT] * m[TRIED]
    for index in range(m[UNSEEN_COUNT]):
        m[GUESSED + m[UNSEEN + index]] = m[UNSEEN + m[order + index]]
    if m[FACE_DOWN]:
        for slot in range(m[cells.TABLEAU_SIZE]):
            m[cells.TABLEAU_CARDS + slot] = m[GUESSED + m[DEALT + slot]]
        take_in_tableau(m)
    start_move(m, 0)


@kernel
def start_move(m: Words, move: int) -> None:
    m[MOVE] = move
    for word in range(cells.POSITION_WORDS):
        m[cells.POSITION + word] = m[record_of(move) + POSITION + word]
    for index in range(m[cells.TALON_SIZE]):
        m[cells.TALON_CARDS + index] = m[GUESSED + m[cells.TALON_CARDS + index]]
    start_verdict(m)


@kernel
def note_verdict(m: Words, won: bool) -> None:
    """A move's verdict is its own. The guess's own win speaks for each move that could open it."""
    if m[MOVE]:
        m[record_of(m[MOVE]) + KEEPS + m[WINNABLE]] = int(won)
        return
    for move in range(1, m[MOVES] + 1):
        record = record_of(move)
        keeps = m[record + IN_RUNNING] != 0 and could_open_line(m, m[record + PLACES])
        m[record + KEEPS + m[WINNABLE]] = int(keeps)


@kernel
def could_open_line(m: Words, places: int) -> bool:
    """Whether a legal move keeps the win that is in LINE.

    A removal within the tableau can be made sooner, since it only uncovers cards. It leaves the
    talon alone, so the first thing that the win does with the talon can come sooner too, unless
    Kings have to go first.
    """
    talon_touched = False
    for index in range(m[cells.LINE_LENGTH] - 1, -1, -1):
        step = m[cells.LINE + index]
        if first_place(step) < WASTE_TOP:
            if places == places_of(step):
                return True
        elif not talon_touched:
            talon_touched = True
            if turns_of(step):
                if not places:
                    return True
            elif not kings_of(step) and places == places_of(step):
                return True
    return False


@kernel
def places_of(step: int) -> int:
    """The mask for a step that removes something."""
    second = second_place(step)
    return 1 << first_place(step) | (0 if second == NOWHERE else 1 << second)


@kernel
def next_in_doubt(m: Words) -> int:
    """The next move that needs a search under this guess, or 0."""
    for move in range(m[MOVE] + 1, m[MOVES] + 1):
        if m[record_of(move) + IN_RUNNING] and not m[record_of(move) + KEEPS + m[WINNABLE]]:
            return move
    return 0


@kernel
def count_winnable(m: Words) -> None:
    m[WINNABLE_GUESSES + m[WINNABLE]] = m[TRIED]
    m[WINNABLE] += 1
    if m[BEST_ONLY]:
        drop_stragglers(m)


@kernel
def drop_stragglers(m: Words) -> None:
    """Give up the moves that are behind the leader by more than luck could well explain."""
    leader = leading_move(m)
    for move in range(1, m[MOVES] + 1):
        lost, gained = only_kept_by(m, leader, move), only_kept_by(m, move, leader)
        if (lost - gained) * (lost - gained) > CLEAR_LEAD * (lost + gained):
            m[record_of(move) + IN_RUNNING] = 0


@kernel
def leading_move(m: Words) -> int:
    """Of those in the running, the first that keeps most wins."""
    leader = 0
    for move in range(1, m[MOVES] + 1):
        if m[record_of(move) + IN_RUNNING] and (
            not leader or only_kept_by(m, move, leader) > only_kept_by(m, leader, move)
        ):
            leader = move
    return leader


@kernel
def only_kept_by(m: Words, move: int, other: int) -> int:
    """The guesses that one move keeps winnable, and another does not."""
    found = 0
    for guess in range(KEEPS, KEEPS + m[WINNABLE]):
        found += m[record_of(move) + guess] & ~m[record_of(other) + guess]
    return found


@kernel
def has_tried_enough(m: Words) -> bool:
    running = 0
    for move in range(1, m[MOVES] + 1):
        running += m[record_of(move) + IN_RUNNING]
    spent = m[cells.EXPANDED] >= m[NODES_IN_ALL] or m[TRIED] == MOST_GUESSES
    return spent or m[WINNABLE] == ENOUGH_WINNABLE or running == 1
