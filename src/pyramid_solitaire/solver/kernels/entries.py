"""The kernels that Python may call: one for each kind of question. The module exports these."""

from collections.abc import Callable

from pyramid_solitaire.solver.kernels.base.primitives import Words
from pyramid_solitaire.solver.kernels.batches.deals import survey_deals
from pyramid_solitaire.solver.kernels.batches.guesses import weigh_moves
from pyramid_solitaire.solver.kernels.general.playout import general_play_out
from pyramid_solitaire.solver.kernels.general.search import general_shortest_win, general_target
from pyramid_solitaire.solver.kernels.search.loop import find_shortest_win
from pyramid_solitaire.solver.kernels.search.playout import play_out
from pyramid_solitaire.solver.kernels.search.verdict import find_win
from pyramid_solitaire.solver.kernels.targets.search import reach_target

#: It takes the buffer and a count. A backend knows it by its name, which must be its own.
#: For a search the count is a slice of nodes, and the result one of the `outcomes`.
EntryPoint = Callable[[Words, int], int]

ENTRY_POINTS: tuple[EntryPoint, ...] = (
    find_win,
    find_shortest_win,
    reach_target,
    weigh_moves,
    survey_deals,
    play_out,
    general_shortest_win,
    general_target,
    general_play_out,
)
