"""What a review concludes, and the sentence that says so."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.patterns.reasons import Reason
from pyramid_solitaire.coach.wording import named
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.wording import explained, tr


class Finding(StrEnum):
    WON = "won"
    WINNABLE = "winnable"
    NEVER = "never"
    SLIP = "slip"
    LUCK = "luck"
    UNKNOWN = "unknown"  #: a limit ran out


@dataclass(frozen=True)
class Review:
    """`branch`, `line`, `how_near` and the fewest moves serve this package, and are not public."""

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
    how_near: str = ""  #: where no win was possible, the player's line against the best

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
    slip = tr("Move {number} was a slip.", number=branch + 1)
    if found:
        reason = explained(slip, found.sentence)
        return Review(Finding.SLIP, reason, branch, line, found.pattern, found.cards)
    if could_tell():
        return Review(Finding.SLIP, explained(slip, _was_better(deal, line[0])), branch, line)
    reason = tr(
        "Move {number} was bad luck: it turned on cards that you had not seen.", number=branch + 1
    )
    return Review(Finding.LUCK, reason, branch, line)


def _was_better(deal: Deal, move: Move) -> str:
    if move.kind == "draw":
        return tr("By the cards you had seen, it was better to draw.")
    if move.kind == "recycle":
        return tr("By the cards you had seen, it was better to recycle the waste.")
    cards = named(deal, move.cards)
    if len(move.cards) == 1:
        return tr("By the cards you had seen, it was better to take the {card}.", card=cards)
    return tr("By the cards you had seen, it was better to pair the {cards}.", cards=cards)
