"""A game's attempts, and Undo and Redo through them. A Restart is a step like any move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pyramid_solitaire.records.counting import next_moment, one_more
from pyramid_solitaire.records.lines import Line, begins_with

MAX_MOVES = 5_000  #: in one line of play
MAX_RESTARTS = 20  #: that Undo can still take back


class Attempt(NamedTuple):
    """One line of play from the deal."""

    #: Two lines with one number are copies of one attempt, so the longer can stand for both.
    number: int = 0
    moves: Line = ()  #: those past the cursor have been undone
    played_ms: int = 0  #: when it was last played, which is later than any attempt before
    cursor: int = 0


@dataclass(frozen=True)
class Attempts:
    current: Attempt = field(default_factory=Attempt)
    earlier: tuple[Attempt, ...] = ()  #: that Undo goes back to, the latest last
    later: tuple[Attempt, ...] = ()  #: that Redo returns to, the next one first

    @classmethod
    def of(cls, line: Line) -> "Attempts":
        return cls(Attempt(moves=line, cursor=len(line)))

    @property
    def all(self) -> tuple[Attempt, ...]:
        return *self.earlier, self.current, *self.later

    @property
    def line(self) -> Line:
        """The moves that lead to the position on the table."""
        return self.current.moves[: self.current.cursor]

    @property
    def can_undo(self) -> bool:
        return bool(self.current.cursor or self.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.current.cursor < len(self.current.moves) or self.later)

    def go_on(self, line: Line) -> "Attempts":
        """With this line on the table, and whatever had been undone forgotten."""
        number, moves, *_ = self.current
        if line != moves and begins_with(moves, line):
            number = self._new_number  # or a merge would take it for an old copy of those moves
        return self._playing(Attempt(number, line, cursor=len(line)), self.earlier, ())

    def go_to(self, cursor: int) -> "Attempts":
        """Undone or redone to so many moves."""
        return self._playing(self.current._replace(cursor=cursor), self.earlier, self.later)

    def undo(self) -> "Attempts":
        if self.current.cursor:
            return self.go_to(self.current.cursor - 1)
        last = self.earlier[-1]
        at_its_end = last._replace(cursor=len(last.moves))
        return self._playing(at_its_end, self.earlier[:-1], (self.current, *self.later))

    def redo(self) -> "Attempts":
        if self.current.cursor < len(self.current.moves):
            return self.go_to(self.current.cursor + 1)
        at_its_start = self.later[0]._replace(cursor=0)
        return self._playing(at_its_start, (*self.earlier, self.current), self.later[1:])

    def restart(self) -> "Attempts":
        """Back at the deal. Redo makes the same moves again, and Undo takes the Restart back."""
        kept = self.earlier[len(self.earlier) >= MAX_RESTARTS :]
        ended = self.current._replace(moves=self.line)
        return self._playing(Attempt(self._new_number, self.current.moves), (*kept, ended), ())

    @property
    def _new_number(self) -> int:
        return one_more(max(attempt.number for attempt in self.all))

    def _playing(
        self, attempt: Attempt, earlier: tuple[Attempt, ...], later: tuple[Attempt, ...]
    ) -> "Attempts":
        now = next_moment(self.current.played_ms)
        return Attempts(attempt._replace(played_ms=now), earlier, later)
