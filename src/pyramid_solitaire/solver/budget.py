"""What a search may spend."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

MEMORY_LIMIT_MB = 300


@dataclass(frozen=True)
class Budget:
    deadline: float = math.inf  #: on the `time.monotonic` clock
    nodes: float = math.inf  #: for each search; unlike time, the same on every machine
    memory_mb: float = MEMORY_LIMIT_MB
    cancelled: Callable[[], bool] | None = None
    #: Run as plain Python, which is slow, but checks every index.
    plain: bool = False

    def within(self, seconds: float | None) -> "Budget":
        """This budget, ending no more than so many seconds from now."""
        if seconds is None:
            return self
        return replace(self, deadline=min(self.deadline, time.monotonic() + seconds))

    def with_nodes(self, nodes: float) -> "Budget":
        return replace(self, nodes=min(self.nodes, nodes))

    @property
    def is_over(self) -> bool:
        return time.monotonic() >= self.deadline or bool(self.cancelled and self.cancelled())


UNLIMITED = Budget()
