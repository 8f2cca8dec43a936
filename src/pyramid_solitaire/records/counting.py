"""Counts and times that only rise, and never past what can be stored."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

#: The most that any stored count or time may be.
MAX_MS = 10**13


def one_more(count: int) -> int:
    return min(count + 1, MAX_MS)


def now_ms() -> int:
    return min(time.time_ns() // 1_000_000, MAX_MS)


def next_moment(last_ms: int) -> int:
    """Now, or just after the last moment if that was set by a clock that runs ahead."""
    return max(now_ms(), one_more(last_ms))


@dataclass(frozen=True)
class Tally:
    """How often each sitting has played a game, and how much of that had been when it was ended.

    A sitting is one run of the app. This is a version vector: it tells, with no clock, whether a
    game was played somewhere that its ending did not know of.
    """

    plays: Mapping[str, int] = field(default_factory=dict)
    at_end: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return any(count > self.at_end.get(sitting, 0) for sitting, count in self.plays.items())

    def played_in(self, sitting: str) -> "Tally":
        return Tally({**self.plays, sitting: one_more(self.plays.get(sitting, 0))}, self.at_end)

    def ended(self) -> "Tally":
        return Tally(self.plays, self.plays)
