"""A challenge: a rule set, a fixed series of boards, a goal and a number of deals.

Clearing a board brings the next one free. Giving one up keeps what was earned on it, and spends
a deal. The challenge is won the moment its goal is met, and lost when the last deal is spent.
"""

from dataclasses import dataclass
from enum import StrEnum

from pyramid_solitaire.core.cards import KING, RANKS
from pyramid_solitaire.core.deal import MAX_DEAL_NUMBER, Deal
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.targets import Target, value_in_words, value_of
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import quoted, tr, trn

#: The step between the numbers of the boards after the chosen ones. It never changes.
_STRIDE = 1_327_217_885


class Kind(StrEnum):
    BOARDS = "boards"
    POINTS = "points"
    RANK = "rank"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Challenge:
    rules: Rules
    kind: Kind
    level: Level
    goal: int  #: how many boards, points or cards of the rank
    rank: int | None  #: only for `Kind.RANK`
    deals: int
    boards: tuple[int, ...]  #: deal numbers

    def __post_init__(self) -> None:
        if self.goal < 1 or self.deals < 1 or not self.boards:
            raise RulesError("A challenge needs a goal, a deal and a board")
        if self.rank not in (range(1, KING + 1) if self.kind == Kind.RANK else [None]):
            raise RulesError(f"A {self.kind} challenge cannot have the rank {quoted(self.rank)}")
        for number in self.boards:
            if not 1 <= number <= MAX_DEAL_NUMBER:
                raise RulesError(
                    tr("There is no deal {text} to be a challenge's board", text=quoted(number))
                )

    def board(self, index: int) -> Deal:
        """A board, counting from 0. The series goes on for ever past the chosen `boards`."""
        beyond = index - len(self.boards) + 1
        if beyond <= 0:
            return Deal.numbered(self.boards[index])
        return Deal.numbered((self.boards[-1] - 1 + beyond * _STRIDE) % MAX_DEAL_NUMBER + 1)

    @property
    def target(self) -> Target | None:
        """What counts on each board; None if only clearing it does."""
        if self.kind == Kind.BOARDS:
            return None
        return Target(RANKS[self.rank - 1] if self.rank else "points")

    def earned(self, referee: Referee, position: Position) -> int:
        """What one board adds toward the goal, if it ends at this position."""
        target = self.target
        return value_of(target, referee, position) if target else int(referee.is_won(position))

    def amount(self, value: int) -> str:
        """So much of the goal, in words: "3 boards", "2,400 points", "12 Aces"."""
        target = self.target
        return (
            value_in_words(target, value)
            if target
            else trn("{count} board", "{count} boards", value)
        )

    @property
    def title(self) -> str:
        """The goal in words: "Earn 2,400 points in 2 deals"."""
        amount = self.amount(self.goal)
        if self.kind == Kind.BOARDS:
            # Translators: a challenge's title. {amount} is such as "3 boards", "450 points" or
            # "12 Aces". If those would need another case, set them after a colon.
            return trn(
                "Clear {amount} in {count} deal",
                "Clear {amount} in {count} deals",
                self.deals,
                amount=amount,
            )
        if self.kind == Kind.POINTS:
            return trn(
                "Earn {amount} in {count} deal",
                "Earn {amount} in {count} deals",
                self.deals,
                amount=amount,
            )
        return trn(
            "Remove {amount} in {count} deal",
            "Remove {amount} in {count} deals",
            self.deals,
            amount=amount,
        )
