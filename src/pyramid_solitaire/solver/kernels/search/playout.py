"""Simple play: take any match at random, and turn the stock only when there is none."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import NEVER, is_won
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.expansion import expand, tally_talon
from pyramid_solitaire.solver.kernels.moves.steps import removals_of, turns_of
from pyramid_solitaire.solver.kernels.search.question import take_in_question, take_in_tableau

#: Three piles with unlimited passes could go round for ever.
MOST_STEPS = 200


def play_out(m: Words, games: int) -> int:
    """Play the root so many times, with no pruning set. Counts the wins, and PLAYOUT_REMOVALS."""
    take_in_tableau(m)
    root = take_in_question(m, False)
    wins = m[cells.PLAYOUT_REMOVALS] = 0
    chance = 1
    for _ in range(games):
        state = root
        for _ in range(MOST_STEPS):
            if is_won(m, state):
                wins += 1
                break
            choices = list_soonest(m, expand(m, state, tally_talon(m, state), state.tableau))
            if not choices:
                break
            chance = next_chance(chance)
            child = m[cells.ORDER + chance % choices]
            state = child_state(m, child)
            m[cells.PLAYOUT_REMOVALS] += removals_of(child_step(m, child))
    return wins


@kernel
def next_chance(chance: int) -> int:
    """Park and Miller's random numbers."""
    return chance * 48271 % 2147483647


@kernel
def list_soonest(m: Words, children: int) -> int:
    """Write the children that take the fewest turns to ORDER, and count them."""
    fewest, found = NEVER, 0
    for child in range(children):
        turns = turns_of(child_step(m, child))
        if turns < fewest:
            fewest, found = turns, 0
        if turns == fewest:
            m[cells.ORDER + found] = child
            found += 1
    return found
