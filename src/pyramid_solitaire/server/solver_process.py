"""The solver's own process, so that no search ever delays a move."""

import asyncio
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple, TypeVar

from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.api.errors import NotReadyError
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.processes import SPAWN, end_pool, settle_as_child, starting_children

_Result = TypeVar("_Result")

MOST_WAITING = 6
_TRIES = 2


class _Ticket(NamedTuple):
    """A job is wanted for as long as its place, in memory that both processes see, shows this."""

    place: int
    number: int

    def is_withdrawn(self, places: Any) -> bool:
        return bool(places[self.place] != self.number)


class SolverProcess:
    """Runs jobs one at a time. Only `follow` may be called from outside the event loop."""

    def __init__(self) -> None:
        self._places = SPAWN.RawArray("q", MOST_WAITING)
        self._numbers = count(1)
        #: For each place that is taken, the revision at which its job was asked.
        self._asked_at: dict[int, int | None] = {}
        self._booking = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> None:
        """Start the process and have it load the kernels. Returns at once."""
        with starting_children():
            self._pool = ProcessPoolExecutor(1, SPAWN, _settle_in, (self._places,))
            self._pool.submit(_load_kernels)

    def stop(self) -> None:
        """End the process, and all work that is under way."""
        self._places[:] = [0] * MOST_WAITING
        self._end_process()

    def follow(self, revision: int) -> None:
        """Drop work that was asked at any other revision of the table."""
        with self._booking:
            for place, asked_at in self._asked_at.items():
                if asked_at not in (None, revision):
                    self._places[place] = 0

    async def run(
        self, job: Callable[[Budget], _Result], seconds: float, *, revision: int | None = None
    ) -> _Result:
        """A job's result. If the process has died, or dies of it, a new one has one more try."""
        with self._ticket(revision) as ticket:
            for _ in range(_TRIES):
                if not (pool := self._pool):
                    break
                try:
                    return await asyncio.wrap_future(pool.submit(_work, job, seconds, ticket))
                except BrokenProcessPool:
                    if pool is self._pool:
                        self._end_process()
                        self.start()
        raise NotReadyError(tr("The solver stopped, perhaps for want of memory"))

    @contextmanager
    def _ticket(self, revision: int | None) -> Iterator[_Ticket]:
        """Withdrawn when the block ends, so that a job stops once nobody waits for it."""
        place = next((free for free in range(MOST_WAITING) if free not in self._asked_at), None)
        if place is None:
            raise NotReadyError(tr("The solver is busy. Try again in a moment"))
        with self._booking:
            self._asked_at[place] = revision
            self._places[place] = number = next(self._numbers)
        try:
            yield _Ticket(place, number)
        finally:
            with self._booking:
                self._places[place] = 0
                del self._asked_at[place]

    def _end_process(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            end_pool(pool)


# The rest runs in the solver's process.

_parents_places: Any = None


def _settle_in(places: Any) -> None:
    global _parents_places
    _parents_places = places
    settle_as_child()
    if hasattr(os, "nice"):
        os.nice(5)


def _load_kernels() -> None:
    from pyramid_solitaire.solver.backends import fastest_backend

    fastest_backend()


def _work(job: Callable[[Budget], _Result], seconds: float, ticket: _Ticket) -> _Result:
    return job(Budget(cancelled=lambda: ticket.is_withdrawn(_parents_places)).within(seconds))
