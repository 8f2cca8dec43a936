"""Simple play: take any match at random, and turn the stock only when there is none."""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, raw
from pyramid_solitaire.solver.kernels.states import expand, index_talon, is_won, tally_talon

#: Three piles with unlimited passes could go round for ever.
MOST_STEPS = 200


def play_out(memory: Words, games: int) -> tuple[int, int]:
    """Play the root so many times, with no pruning set. Returns wins, and removals in all."""
    m = raw(memory)
    index_talon(m)
    wins = removals = 0
    chance = 1
    for _ in range(games):
        state = at.ROOT
        for _ in range(MOST_STEPS):
            tableau, a, b, time = m[state], m[state + 1], m[state + 2], m[state + 3]
            if is_won(m, tableau, a, b):
                wins += 1
                break
            choices = list_soonest(m, expand(m, tableau, a, b, time, tally_talon(m, a, b)))
            if not choices:
                break
            chance = chance * 48271 % 2147483647
            state = m[at.ORDER + chance % choices]
            if m[state + 4] >> 6 & 63 != at.NOWHERE:
                removals += 1
    return wins, removals


@kernel
def list_soonest(m: Words, children: int) -> int:
    """Write the children that take the fewest turns to ORDER, and count them."""
    fewest, found = 128, 0
    for index in range(children):
        child = at.CHILDREN + at.CHILD_WORDS * index
        turns = m[child + 4] >> 12
        if turns < fewest:
            fewest, found = turns, 0
        if turns == fewest:
            m[at.ORDER + found] = child
            found += 1
    return found
