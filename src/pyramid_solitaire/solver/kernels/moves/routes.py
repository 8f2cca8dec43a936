"""Turning the stock over one waste pile, until the cursor is where it is wanted.

A route is a way to do that, or NEVER. The lesser of two routes is the shorter.

    | turns: 1.. | recycles: 0 |
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import third_of
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import NEVER, cursor_of, phase_of, spare_recycles


@kernel
def route_of(draws: int, recycles: int) -> int:
    return (draws + recycles) << 1 | recycles


@kernel
def turns_on(route: int) -> int:
    return route >> 1


@kernel
def recycles_on(route: int) -> int:
    return route & 1


@kernel
def draws_of_three(cards: int) -> int:
    """The last may be short."""
    return third_of(cards + 2)


@kernel
def is_whole_draws(cards: int) -> bool:
    return cards == 3 * third_of(cards)


@kernel
def draws_to_pass(m: Words, cards: int) -> int:
    return cards if m[cells.DRAW] == 1 else draws_of_three(cards)


@kernel
def route_to(m: Words, size: int, phase: int, target: int) -> int:
    """The shortest route that brings the cursor to `target`, in a talon of `size` cards."""
    cursor = cursor_of(phase)
    if m[cells.DRAW] == 1:
        if target >= cursor:
            return route_of(target - cursor, 0)
        return route_of(size - cursor + target, 1) if spare_recycles(phase) else NEVER
    if target >= cursor and (is_whole_draws(target - cursor) or target == size):
        return route_of(draws_of_three(target - cursor), 0)
    if spare_recycles(phase) and is_whole_draws(target):
        return route_of(draws_of_three(size - cursor) + third_of(target), 1)
    return NEVER


@kernel
def phase_after(m: Words, phase: int, route: int, cursor: int) -> int:
    spent = 0 if m[cells.ENDLESS] else recycles_on(route)
    return phase_of(spare_recycles(phase) - spent, cursor)
