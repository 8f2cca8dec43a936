"""What the page asks about puzzles, and is told."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.play.api.requests import Request, RulesChoice, Word
from pyramid_solitaire.play.api.views import Board, DealLabel, PuzzleStanding, RulesView, Sharing
from pyramid_solitaire.records.attempts import MAX_MOVES
from pyramid_solitaire.records.fields import GameId
from pyramid_solitaire.records.history.puzzles import Code, PuzzleOrigin, Rating


class PuzzleRequest(Request, kw_only=True):
    """The first of `link`, `day` and `lesson` that is given. Otherwise one of the player's slips,
    if `slip` asks and any but `after` is due, or else a new puzzle of `game`."""

    link: Annotated[str, Meta(max_length=2000)] | None = None
    day: date | None = None
    lesson: Pattern | None = None
    slip: bool = False
    after: Code | None = None
    game: Word = "classic"


class PuzzleTicket(Request, kw_only=True):
    """Names one try at a puzzle. The page hands it back."""

    id: GameId
    rules: RulesChoice
    code: Code
    origin: PuzzleOrigin
    day: date | None
    rating: Rating


class PuzzleMoves(Request, kw_only=True):
    ticket: PuzzleTicket
    moves: Annotated[list[Word], Meta(max_length=MAX_MOVES)]


class PuzzleResult(Request, kw_only=True):
    ticket: PuzzleTicket
    solved: bool


class WrongMove(Struct):
    """`title` names the pattern that it falls into, if any, and `cards` are those to ring."""

    title: str | None
    reason: str
    cards: list[str]


class PuzzleStep(Struct):
    """A position with its whole stock on show, and the right move. That is played for the
    player, unless there are `wrong` ones to choose from."""

    board: Board
    move: str | None
    wrong: dict[str, WrongMove]


class PuzzleView(Struct):
    """`steps` run to the win. It is `rated` if this try will move the player's rating."""

    ticket: PuzzleTicket
    title: str
    task: str
    rules: RulesView
    deal: DealLabel
    steps: list[PuzzleStep]
    rated: bool
    standing: PuzzleStanding
    sharing: Sharing
    next_lesson: Pattern | None


class RatingChange(Struct):
    standing: PuzzleStanding
    points: int


class LessonLabel(Struct):
    pattern: Pattern
    title: str
    idea: str
    solved: bool


class Lessons(Struct):
    lessons: list[LessonLabel]


class SlipSearch(Struct):
    """`judged` is false once every finished game has been looked through."""

    judged: bool
