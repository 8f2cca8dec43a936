"""What a review concludes, and the sentence that says so."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.patterns.reasons import Reason
from pyramid_solitaire.coach.wording import order, sentence
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.moves import Move


class Finding(StrEnum):
    WON = "won"
    WINNABLE = "winnable"
    NEVER = "never"
    SLIP = "slip"
    LUCK = "luck"
    UNKNOWN = "unknown"  #: a limit ran out


@dataclass(frozen=True)
class Review:
    """`branch`, `line` and the fewest moves serve this package, and are not public."""

    finding: Finding
    reason: str
    #: `line` wins from the position after this many of the player's moves.
    branch: int = 0
    line: tuple[Move, ...] = ()
    pattern: Pattern | None = None  #: the one that the reason tells of, if any
    cards: tuple[Card, ...] = ()  #: those that the pattern is about
    #: After a win, the fewest moves known to win, and whether no win can have fewer.
    fewest_moves: int | None = None
    fewest_proven: bool = False

    @property
    def number(self) -> int | None:
        """Of the losing move, from 1."""
        return self.branch + 1 if self.finding in (Finding.SLIP, Finding.LUCK) else None

    @property
    def better(self) -> Move | None:
        """A move that would have won in the losing move's place."""
        return self.line[0] if self.number else None


def judge(
    deal: Deal,
    branch: int,
    line: tuple[Move, ...],
    found: Reason | None,
    could_tell: Callable[[], bool],
) -> Review:
    """A losing move is a slip if a pattern forbade it, or the player could tell some other way."""
    slip = f"move {branch + 1} was a slip"
    if found:
        reason = sentence(slip, found.clause)
        return Review(Finding.SLIP, reason, branch, line, found.pattern, found.cards)
    if could_tell():
        reason = sentence(
            slip, f"by the cards you had seen, it was better to {order(deal, line[0])}"
        )
        return Review(Finding.SLIP, reason, branch, line)
    reason = f"Move {branch + 1} was bad luck: it turned on cards that you had not seen."
    return Review(Finding.LUCK, reason, branch, line)
