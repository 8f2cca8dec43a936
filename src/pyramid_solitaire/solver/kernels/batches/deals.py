"""The verdicts of many deals of one game. The question is the start of any deal of it."""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.search.question import is_new_question, take_in_tableau
from pyramid_solitaire.solver.kernels.search.verdict import pursue_verdict, start_verdict

MOST_DEALS = 500
DECK = 52

# Written by Python in this order. The three counts start at 0.
DEALS = cells.OWN
SEARCHED = DEALS + 1
WINNABLE = SEARCHED + 1
UNWINNABLE = WINNABLE + 1
CARDS = UNWINNABLE + 1  # one deck after another

assert CARDS + DECK * MOST_DEALS <= cells.OWN + cells.OWN_WORDS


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
    deck, size = CARDS + DECK * m[SEARCHED], m[cells.TABLEAU_SIZE]
    for slot in range(size):
        m[cells.TABLEAU_CARDS + slot] = m[deck + slot]
    for index in range(DECK - size):
        m[cells.TALON_CARDS + index] = m[deck + size + index]
    take_in_tableau(m)
    start_verdict(m)
