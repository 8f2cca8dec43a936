"""A saved game: its rules, cards and moves, and what the records make of them."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from pyramid_solitaire.core.challenges import Challenge
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.points import par_score, points
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.records.lines import Line, outline_after

MAX_MOVES = 5_000  #: in one line of play
MAX_RESTARTS = 20  #: that Undo can still take back
MAX_BOARDS = 100  #: in one run at a challenge
MAX_MS = 10**13


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Source(StrEnum):
    """How a deal was chosen."""

    ANY = "any"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"
    NUMBERED = "numbered"
    ENTERED = "entered"
    PRACTICE = "practice"  #: begun part of the way through, and never counted
    CHALLENGE = "challenge"  #: a board of one, which the ordinary records leave out


@dataclass(frozen=True)
class Win:
    line: Line
    elapsed_ms: int


@dataclass(frozen=True)
class Run:
    """One try at a challenge. The game that holds it is the board in play."""

    challenge: Challenge
    past: tuple[Line, ...] = ()  #: how each earlier board was played
    lost: bool = False  #: the board in play was given up, with the last deal

    def banked(self) -> tuple[int, int]:
        """What the earlier boards earned, and the deals that they left, the present one too."""
        earned, deals = 0, self.challenge.deals - self.lost
        for index, line in enumerate(self.past):
            referee = Referee(self.challenge.rules, self.challenge.board(index))
            end = outline_after(referee, line)
            earned += self.challenge.earned(referee, end)
            deals -= not referee.is_won(end)
        return earned, deals


@dataclass
class SavedGame:
    rules: Rules
    deal: Deal
    source: Source
    day: date | None = None  #: of a daily deal or a daily challenge
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    moves: Line = ()  #: those past the cursor have been undone
    cursor: int = 0
    elapsed_ms: int = 0
    hints: int = 0
    undos: int = 0
    assisted: bool = False
    started_ms: int | None = None  #: when it began to count: its first move, in Unix time
    #: The first, which stands whatever is undone afterwards. In a run, the challenge's.
    win: Win | None = None
    in_progress: bool = False  #: on the table or set aside, as opposed to left for good
    #: When it was last played or ended, which orders two copies of it. Merely opening it, or
    #: setting it aside, must not make an old copy pass for the later one.
    changed_ms: int = 0
    restarted: tuple[Line, ...] = ()  #: attempts that Restart ended, the latest last
    unrestarted: tuple[Line, ...] = ()  #: attempts whose Restart was undone, the next one first
    start: Position | None = None  #: if it was entered in mid-play
    run: Run | None = None

    @property
    def board_id(self) -> str:
        """Its id, with a mark for each later board of a run. `load_game` takes either."""
        return f"{self.id}.{len(self.run.past)}" if self.run and self.run.past else self.id

    @property
    def line(self) -> Line:
        """The attempt on the table."""
        return self.moves[: self.cursor]

    @property
    def played(self) -> Line:
        """The moves that the records judge it by: its win, or those up to where it was left.

        A game that was left just after a restart still has its moves, past the cursor.
        """
        return self.win.line if self.win else self.moves[: self.cursor or None]

    @property
    def referee(self) -> Referee:
        return Referee(self.rules, self.deal, self.start)

    @property
    def points(self) -> int:
        referee = self.referee
        return points(referee, outline_after(referee, self.played))

    @property
    def par_score(self) -> int:
        referee = self.referee
        return par_score(referee, outline_after(referee, self.played))

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.restarted or (self.run and self.run.past))

    @property
    def is_over(self) -> bool:
        """Whether it stands at a win, or its challenge is decided."""
        if self.run:
            return self.run.lost or self.win is not None
        referee = self.referee
        return self.win is not None and referee.is_won(outline_after(referee, self.line))

    @property
    def unfinished(self) -> bool:
        """Whether there is play in it that the player may come back to."""
        return self.in_progress and self.begun and not self.is_over

    @property
    def is_recorded(self) -> bool:
        """Whether it is kept once it has been left."""
        return self.started_ms is not None or (self.run is not None and self.begun)

    @property
    def counts_as_loss(self) -> bool:
        """Whether the records would show a loss if it were left now."""
        return self.started_ms is not None and self.win is None

    @property
    def peek_marks(self) -> bool:
        """Whether a look at the stock would make it an assisted game."""
        settled = self.assisted or self.win is not None or self.is_over
        return self.in_progress and not settled and self.source is not Source.PRACTICE

    def replay(self, line: Iterable[str] | None = None) -> Game:
        """The game at its cursor, or after some other moves. Raises `IllegalMoveError`."""
        game = Game(self.rules, self.deal, self.start)
        for move in self.line if line is None else line:
            game.play(move)
        return game

    def touch(self) -> None:
        self.changed_ms = max(now_ms(), self.changed_ms + 1)

    # Restarts are steps in the history like any move: Undo and Redo pass through them.

    def go_on(self, line: Line) -> None:
        """Make this the attempt on the table, forgetting whatever had been undone."""
        self.moves, self.cursor, self.unrestarted = line, len(line), ()

    @property
    def can_undo(self) -> bool:
        return bool(self.cursor or self.restarted)

    @property
    def can_redo(self) -> bool:
        return bool(self.cursor < len(self.moves) or self.unrestarted)

    def undo(self) -> None:
        if not self.cursor:
            self.unrestarted = (self.moves, *self.unrestarted)
            self.moves, self.restarted = self.restarted[-1], self.restarted[:-1]
        self.cursor = self.cursor - 1 if self.cursor else len(self.moves)

    def redo(self) -> None:
        if self.cursor < len(self.moves):
            self.cursor += 1
        else:
            self.restarted = (*self.restarted, self.moves)
            self.moves, self.unrestarted = self.unrestarted[0], self.unrestarted[1:]
            self.cursor = 0

    def restart(self) -> None:
        if self.cursor:
            self.restarted = (*self.restarted, self.line)[-MAX_RESTARTS:]
            self.cursor, self.unrestarted = 0, ()
