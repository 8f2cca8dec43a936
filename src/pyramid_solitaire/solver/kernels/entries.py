"""The kernels that Python may call. Every backend is built from this list."""

from collections.abc import Callable

from pyramid_solitaire.solver.kernels.base.primitives import Words
from pyramid_solitaire.solver.kernels.search import loop, playout
from pyramid_solitaire.solver.kernels.targets.search import advance_reach, begin_reach

#: It takes the buffer and a count. A backend knows it by its name, which must be its own.
EntryPoint = Callable[[Words, int], int]

ENTRY_POINTS: tuple[EntryPoint, ...] = (
    loop.prepare,
    loop.begin,
    loop.advance,
    playout.play_out,
    begin_reach,
    advance_reach,
)
