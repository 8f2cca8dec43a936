"""The verdicts of many shuffles of one game. The question is the start of any deal of it."""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import Words, highest, kernel
from pyramid_solitaire.solver.kernels.search.question import is_new_question, take_in_tableau
from pyramid_solitaire.solver.kernels.search.verdict import pursue_verdict, start_verdict

MOST_DEALS = 250
DECK = 52

#: A deal's random numbers, of 32 bits each. A shuffle takes about 76, and more than these less
#: than once in 10**24.
DRAWS = 192
DRAW_BITS = 32

# Written by Python in this order. The three counts start at 0.
DEALS = cells.OWN
SEARCHED = DEALS + 1
WINNABLE = SEARCHED + 1
UNWINNABLE = WINNABLE + 1
CARDS = UNWINNABLE + 1  # of the deal that is being searched
CHANCE = CARDS + DECK  # the draws for one deal after another, two in a word, the first low

assert CHANCE + DRAWS // 2 * MOST_DEALS <= cells.OWN + cells.OWN_WORDS


def survey_deals(m: Words, nodes: int) -> int:
    """Search on, and count the deals by their verdicts."""
    if is_new_question(m, nodes):
        start_deal(m)
    while True:
        outcome = pursue_verdict(m)
        if outcome in outcomes.INTERRUPTIONS:
            return outcome
        m[WINNABLE] += int(outcome == outcomes.WON)
        m[UNWINNABLE] += int(outcome == outcomes.EXHAUSTED)
        m[SEARCHED] += 1
        if m[SEARCHED] == m[DEALS]:
            return outcomes.COMPLETE
        start_deal(m)


@kernel
def start_deal(m: Words) -> None:
    shuffle(m)
    size = m[cells.TABLEAU_SIZE]
    for slot in range(size):
        m[cells.TABLEAU_CARDS + slot] = m[CARDS + slot]
    for index in range(DECK - size):
        m[cells.TALON_CARDS + index] = m[CARDS + size + index]
    take_in_tableau(m)
    start_verdict(m)


@kernel
def shuffle(m: Words) -> None:
    """Fisher and Yates's, taking the draws just as Python's `random.shuffle` would."""
    for card in range(DECK):
        m[CARDS + card] = card
    last = DECK - 1
    for draw in range(DRAWS * m[SEARCHED], DRAWS * (m[SEARCHED] + 1)):
        number = m[CHANCE + (draw >> 1)] >> DRAW_BITS * (draw & 1) & first_bits(DRAW_BITS)
        other = number >> (DRAW_BITS - 1 - highest(last + 1))
        if other <= last:
            m[CARDS + last], m[CARDS + other] = m[CARDS + other], m[CARDS + last]
            last -= 1
            if not last:
                return
