"""Simple play, as in `search.playout`. Some daily deals rest on it, so it can never change."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words
from pyramid_solitaire.solver.kernels.general.moves import list_moves
from pyramid_solitaire.solver.kernels.general.places import take_in_places, to_clear
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.steps import removals_of
from pyramid_solitaire.solver.kernels.search.playout import list_soonest, next_chance

#: With unlimited passes it could go round for ever.
MOST_MOVES = 400


def general_play_out(m: Words, games: int) -> int:
    """Play the root so many times. Counts the wins, and PLAYOUT_REMOVALS."""
    root = take_in_places(m)
    wins = m[cells.PLAYOUT_REMOVALS] = 0
    chance = 1
    for _ in range(games):
        state, moves = root, 0
        while state.tableau & to_clear(m) and moves < MOST_MOVES:
            choices = list_soonest(m, list_moves(m, state))
            if not choices:
                break
            chance = next_chance(chance)
            child = m[cells.ORDER + chance % choices]
            state, moves = child_state(m, child), moves + 1
            m[cells.PLAYOUT_REMOVALS] += removals_of(child_step(m, child))
        wins += int(not state.tableau & to_clear(m))
    return wins
