"""The solver's own process, so that neither compiling nor searching ever delays a move."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from pyramid_solitaire.play.errors import NotReadyError
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.compiler import fastest_kernels
from pyramid_solitaire.solver.processes import SPAWN, ignore_interrupts, starting_children

_Result = TypeVar("_Result")

MOST_WAITING = 6
#: The time limit for plain Python, which stands in while the kernels compile.
STAND_IN_SECONDS = 2.0
_PAGE_FIRST_SECONDS = 1.5

_table_revision: Any = None


def _start_worker(revision: Any) -> None:
    global _table_revision
    _table_revision = revision
    ignore_interrupts()
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _warm_up() -> None:
    # Loading is heavy, so the page gets a moment to ask for the table first.
    patience = Budget().within(_PAGE_FIRST_SECONDS)
    while not _table_revision.value and not patience.is_over:
        time.sleep(0.05)
    fastest_kernels()


def _work(job: Callable[[Budget], _Result], seconds: float, revision: int | None) -> _Result:
    def table_moved_on() -> bool:
        return revision is not None and _table_revision.value != revision

    return job(Budget(cancelled=table_moved_on).within(seconds))


class Worker:
    def __init__(self) -> None:
        self._revision = SPAWN.RawValue("q", 0)
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._lock = threading.RLock()
        self._pool: ProcessPoolExecutor | None = None
        self._warmed: Future[None] | None = None

    def start(self) -> None:
        """Start the process and have it load the kernels. Returns at once."""
        with self._lock, starting_children():
            self._pool = ProcessPoolExecutor(1, SPAWN, _start_worker, (self._revision,))
            self._warmed = self._pool.submit(_warm_up)

    def stop(self) -> None:
        with self._lock:
            pool, self._pool, self._warmed = self._pool, None, None
            if pool:
                # The executor has no public way to end a process in mid-task before Python 3.14.
                for process in list(pool._processes.values()):
                    process.terminate()
                pool.shutdown(cancel_futures=True)

    def _replace(self, broken: ProcessPoolExecutor | None) -> None:
        with self._lock:
            if broken and broken is self._pool:
                self.stop()
                self.start()

    @property
    def ready(self) -> bool:
        warmed = self._warmed
        return warmed is not None and warmed.done()

    def follow(self, revision: int) -> None:
        """Drop work for any other revision of the table."""
        self._revision.value = revision

    def run(
        self,
        job: Callable[[Budget], _Result],
        seconds: float,
        revision: int | None = None,
        stand_in: bool = False,
    ) -> _Result:
        """A job's result. With `stand_in`, plain Python does it here until the process is ready."""
        if not self._places.acquire(blocking=False):
            raise NotReadyError("The solver is busy")
        try:
            try:
                with self._lock:
                    pool = self._pool if self.ready else None
                    answer = pool.submit(_work, job, seconds, revision) if pool else None
                if answer:
                    return answer.result()
            except (BrokenProcessPool, CancelledError):
                self._replace(pool)
            if stand_in:
                return job(Budget(plain=True).within(min(seconds, STAND_IN_SECONDS)))
            raise NotReadyError("The solver is still warming up")
        finally:
            self._places.release()
