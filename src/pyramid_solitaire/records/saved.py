"""A saved game: what was dealt, how it was played, and where it stands."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.challenges import Challenge
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.records.attempts import Attempts
from pyramid_solitaire.records.counting import Tally, now_ms
from pyramid_solitaire.records.lines import Line, outline_after

MAX_BOARDS = 100  #: in one run at a challenge

#: Play from a game's start: a line for each board of a challenge, or else just one.
Path = tuple[Line, ...]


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
    clean: bool = False  #: no Hint, Undo or Restart came before it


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
    attempts: Attempts = field(default_factory=Attempts)
    elapsed_ms: int = 0
    hints: int = 0
    undos: int = 0
    restarts: int = 0
    assisted: bool = False
    started_ms: int | None = None  #: when it began to count: its first move, in Unix time
    ended_ms: int | None = None  #: when it was won, or else when it was last ended
    #: The first, which stands whatever is undone afterwards. In a run, the challenge's.
    win: Win | None = None
    in_progress: bool = False  #: on the table or set aside, as opposed to left for good
    tally: Tally = field(default_factory=Tally)
    #: Play that a merge could give no attempt to: a second win, or a challenge's other course.
    spare: tuple[Path, ...] = ()
    start: Position | None = None  #: if it was entered in mid-play
    run: Run | None = None

    @property
    def board_id(self) -> str:
        """Its id, with a mark for each later board of a run. `load_game` takes either."""
        return f"{self.id}.{len(self.run.past)}" if self.run and self.run.past else self.id

    @property
    def line(self) -> Line:
        """The attempt on the table."""
        return self.attempts.line

    @property
    def cursor(self) -> int:
        return self.attempts.current.cursor

    @property
    def referee(self) -> Referee:
        return Referee(self.rules, self.deal, self.start)

    @property
    def begun(self) -> bool:
        moved = self.attempts.can_undo or self.attempts.can_redo
        return moved or bool(self.run and (self.run.past or self.run.lost))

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
    def is_unaided(self) -> bool:
        return not (self.hints or self.undos or self.restarts or self.assisted)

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

    def note_win(self) -> None:
        """The line on the table wins. Only the first to do so counts."""
        if self.win is None:
            self.win, self.ended_ms = Win(self.line, self.elapsed_ms, self.is_unaided), now_ms()

    def note_end(self) -> None:
        """All its play so far is over: it was won, lost or left."""
        if self.tally.is_open and self.win is None:
            self.ended_ms = now_ms()
        self.tally = self.tally.ended()
