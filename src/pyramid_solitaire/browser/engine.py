"""The app, as web/engine.js drives it: each call runs in steps, with a search between any two.

There is no event loop. A call is a coroutine that awaits nothing but the solver, so it is run by
hand until it answers or wants a search. What a step writes is then stored, or thrown away, whole.
"""

import pickle
import random
from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pyramid_solitaire.browser.journal import SiteApp
from pyramid_solitaire.browser.storage import BrowserStorage
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.api.calls import Answer, answer
from pyramid_solitaire.play.api.errors import NotReadyError
from pyramid_solitaire.solver.budget import Budget

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class _Search:
    job: bytes
    seconds: float
    revision: int | None

    def __await__(self) -> Generator["_Search", bytes | None, bytes | None]:
        return (yield self)


class WorkerSolver:
    """Hands each job to the search worker. A job waits for that to load, so it is always ready."""

    def __init__(self, follow: Callable[[int], None]) -> None:
        self._follow = follow

    def follow(self, revision: int) -> None:
        self._follow(revision)

    async def run(
        self, job: Callable[[Budget], _Result], seconds: float, *, revision: int | None = None
    ) -> _Result:
        outcome = await _Search(pickle.dumps(job), seconds, revision)
        if outcome is None:
            raise NotReadyError(tr("The solver stopped, perhaps for want of memory"))
        result: _Result | Exception = pickle.loads(outcome)
        if isinstance(result, Exception):
            raise result
        return result


class Engine:
    """Each step gives the call's `status` and `text`, or a search: `job`, `seconds`, `revision`."""

    def __init__(self, path: str, lasting: bool, follow: Callable[[int], None]) -> None:
        # Restored from a snapshot, the generator would deal the same cards on every visit.
        random.seed()
        self._storage = BrowserStorage(Path(path), lasting)
        self._solver = WorkerSolver(follow)
        self._app: SiteApp | None = None
        self._calls: dict[int, Coroutine[Any, Any, Answer]] = {}

    def begin(self, call: int, name: str, body: Any) -> dict[str, Any]:
        self._app = self._app or SiteApp(self._storage, self._solver)
        self._calls[call] = answer(self._app, name, body.to_bytes())
        return self.resume(call)

    def resume(self, call: int, outcome: Any = None) -> dict[str, Any]:
        """Go on with the outcome of the search that the last step asked for."""
        running = self._calls.pop(call)
        try:
            search: _Search = running.send(None if outcome is None else outcome.to_bytes())
        except StopIteration as finished:
            done: Answer = finished.value
            return {"status": int(done.status), "text": done.body(phrases=True).decode()}
        self._calls[call] = running
        return {"job": search.job, "seconds": search.seconds, "revision": search.revision}

    def drop(self, call: int) -> None:
        if running := self._calls.pop(call, None):
            running.close()

    def forget(self) -> None:
        """Keep nothing that was learnt from the file: it is about to be rewritten."""
        self._storage.disconnect()
        self._app = None
