"""What a host supplies to run the solver: somewhere that a search cannot hold up a move."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from pyramid_solitaire.solver.budget import Budget

_Result = TypeVar("_Result")


class Solver(Protocol):
    def follow(self, revision: int) -> None:
        """Drop the work that was asked for at any other revision of the table."""

    async def run(
        self, job: Callable[[Budget], _Result], seconds: float, *, revision: int | None = None
    ) -> _Result:
        """A job's result, or its error. Both it and they must survive pickling.

        Raises `NotReadyError` if the solver is busy, or stops. It is never awaited inside a
        transaction.
        """
