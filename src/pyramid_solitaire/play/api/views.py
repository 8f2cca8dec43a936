"""What the page is told. Its types are generated from these.

Cards and moves are in notation, and no face-down card is included unless the player peeks.
"""

from datetime import date
from typing import Literal

from msgspec import Struct, field

from pyramid_solitaire.coach.deal_choice import Difficulty
from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.core.deal import MAX_DEAL_NUMBER
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.scoring.challenges import Kind, Level
from pyramid_solitaire.core.variants.rules import Goal
from pyramid_solitaire.play.settings import Settings
from pyramid_solitaire.records.exchange.importing import MAX_IMPORT_BYTES
from pyramid_solitaire.records.history.days import Result, Task
from pyramid_solitaire.records.history.statistics import Summary
from pyramid_solitaire.records.saved import Source
from pyramid_solitaire.solver.verdict import Verdict

# The rules


class RulesLabel(Struct):
    """`choice` names these rules in a request."""

    name: str
    title: str
    house: dict[str, str | int | bool | None]
    choice: dict[str, str]


class Option(Struct):
    value: str
    label: str


class HouseRuleView(Struct):
    """A field of the picker. A switch has two options: off, then on."""

    field: str
    label: str
    meaning: str
    is_switch: bool
    options: list[Option]
    value: str


class SlotView(Struct):
    x: float
    row: int
    block: int
    place: str


class Help(Struct):
    """How to play. Each of `pairs` is the ranks of a removal, such as "AQ" or "K"."""

    rules: list[str]
    values: str
    pairs: list[str]
    strategy: list[str]
    scoring: list[str]


class RulesView(RulesLabel):
    """`needs` says by rank what a card is waiting for. `win_rate` is of all deals, played
    perfectly, and `hardness` of the winnable ones, from 1 to 4; neither is known for house rules.
    Each of `other_arrangements` gives every slot another x, row and block to be drawn at."""

    layout: str
    pairing: str
    draw: int
    wastes: int
    passes: int | None
    overlap: bool
    open_stock: bool
    face_down: bool
    goal: Goal
    noun: str
    slots: list[SlotView]
    other_arrangements: list[list[list[float]]]
    row_points: list[int]
    summary: str
    recommended: str | None
    other_names: list[str]
    group: str
    pair_sign: str
    win_rate: float | None
    hardness: int | None
    instruction: str
    needs: dict[str, str]
    help: Help
    house_rules: list[HouseRuleView]


# The table


class Held(Struct):
    card: str
    covered_by: list[str]


class Board(Struct):
    """A position. `playable` is `available`, with any covered card that overlap lets go.

    `stock_order` starts at the next card, with `??` for each that has not been seen.
    `stuck_cards` are those that `why_stuck` is about, to be ringed.
    """

    status: Status
    tableau: list[Held | None]
    stock: int
    stock_top: str | None
    stock_order: list[str]
    wastes: list[list[str]]
    discard: list[str]
    available: list[str]
    playable: list[str]
    turn: Literal["draw", "recycle"] | None
    legal: list[str]
    pass_number: int = field(name="pass")
    moves: int
    last_move: str | None
    cards_left: int
    points: int
    paid_rows: list[int]
    par_score: int | None
    why_stuck: str | None
    stuck_cards: list[str]


class RankCount(Struct):
    """Where the four cards of a rank are, which anyone who has watched the game could tell."""

    rank: str
    tableau: int
    waste: int
    stock: int
    gone: int


class DealLabel(Struct):
    """Unless it is `suited`, its suits were made up, and are neither shown nor spoken."""

    number: int | None
    source: Source
    day: date | None
    winnable: bool
    suited: bool


class ChallengeView(Struct):
    """`progress` is `have` and `need` in words. `deals_left` includes the one in play."""

    title: str
    kind: Kind
    level: Level
    day: date | None
    have: int
    need: int
    progress: str
    deals_left: int
    board: int
    status: Literal["playing", "won", "lost"]


class WinView(Struct):
    """The attempt on the table, with a sentence for each record that it set."""

    moves: int
    elapsed_ms: int
    records: list[str]


class ParTotal(Struct):
    """The par scores of the latest games that were won or left, added up."""

    games: int
    total: int


class DayProgress(Struct):
    """`game` is the one in which the day's deal is in play, or else was played."""

    won: list[Task]
    game: str | None


class Today(Struct):
    """The daily deal in any game, and the streak across games.

    `progress` is of today, and of the day of a daily on the table. `own_rules` are then those of
    the game that the player left for it.
    """

    day: date
    result: Result
    streak: int
    progress: dict[date, DayProgress]
    own_rules: dict[str, str] | None


class Sharing(Struct):
    """`query` follows a host's address to open the same thing. `text` stands without it."""

    query: str | None
    text: str


class View(Struct):
    """The table. `id` changes whenever other cards are dealt, as for a challenge's next board.

    `under_way`: it has play in it that New deal would end. `counts_as_loss`: the records would
    then show a loss. `peek_marks`: peeking now would mark it assisted. `reviewed`: it was
    reviewed while stuck, so that playing on would.
    """

    id: str
    revision: int
    rules: RulesView
    deal: DealLabel
    board: Board
    tracker: list[RankCount]
    can_undo: bool
    can_redo: bool
    can_restart: bool
    elapsed_ms: int
    clock_runs: bool
    under_way: bool
    counts_as_loss: bool
    assisted: bool
    peek_marks: bool
    reviewed: bool
    set_aside: int
    parked: bool
    win: WinView | None
    par_total: ParTotal | None
    challenge: ChallengeView | None
    daily: Today
    sharing: Sharing
    settings: Settings
    notice: str | None = None  #: a sentence to show once, about what a link opened


class GameInProgress(Struct):
    id: str
    on_the_table: bool
    rules: RulesLabel
    deal: DealLabel
    challenge: ChallengeView | None
    stuck: bool
    moves: int
    cards_left: int
    elapsed_ms: int
    changed_ms: int
    counts_as_loss: bool


class GamesInProgress(Struct):
    """The latest first."""

    games: list[GameInProgress]


class Setup(Struct):
    version: str
    games: list[RulesView]
    settings: Settings
    notice: str | None
    max_import_bytes: int = MAX_IMPORT_BYTES
    max_deal_number: int = MAX_DEAL_NUMBER
    solver_ready: bool = True  #: always; an older page, still open, may look at it


# Advice


class HintView(Struct):
    """`cards` are those that the reason's pattern is about, to be ringed."""

    view: View
    move: str | None
    reason: str
    pattern: Pattern | None = None
    cards: list[str] = []
    quick: bool = False  #: never; an older page, still open, may look at it


class MoveWarning(Struct):
    """How a move would strand a card, if it would. `cards` are to be ringed."""

    reason: str | None = None
    pattern: Pattern | None = None
    cards: list[str] = []


class GuideStep(Struct):
    """`move` is None where the guide has nothing to point at."""

    move: str | None


class Peek(Struct, omit_defaults=True):
    """`message` is the answer in words. In a challenge the verdict is about its goal.

    `frames` run from the deal, through the moves made, to the end of the solution.
    """

    view: View
    verdict: Verdict
    message: str
    move: str | None = None
    reason: str | None = None
    undone: int | None = None
    frames: list[Board] | None = None


class ReviewView(Struct):
    """`better_frames` leave the player's `frames` after `branch` moves. `lost_at_branch` if the
    move made there threw the game away, and `better` would not have. `cards` are those that the
    summary's pattern is about, to be ringed in the frame at `branch`."""

    view: View
    id: str
    rules: RulesView
    deal: DealLabel
    finding: str
    title: str
    summary: str
    pattern: Pattern | None
    cards: list[str]
    branch: int
    lost_at_branch: bool
    better: str | None
    frames: list[Board]
    better_label: str
    better_summary: str
    better_frames: list[Board]


class FewestMoves(Struct):
    """The shortest win found for the deal on the table, which has been won."""

    moves: int
    proven: bool


# Records


class PastGame(Struct):
    id: str
    deal: DealLabel
    started_ms: int | None
    result: Literal["won", "lost", "playing"]
    moves: int
    points: int
    elapsed_ms: int
    assisted: bool
    clean: bool  #: won with no Hint, Undo, Restart or peek


class PuzzleStanding(Struct):
    """`run` is the rated puzzles solved since the last miss."""

    rating: int
    tried: int
    run: int
    best_run: int


class SlipPeriod(Struct):
    start: date
    games: int
    slips: int


class PatternCount(Struct):
    """With no `pattern`, the slips that none explains."""

    pattern: Pattern | None
    title: str
    slips: int


class Slips(Struct):
    """Of the `games` that have been looked through, in the periods of `progress`, and by pattern,
    the commonest first. `due` counts those of any game that wait as puzzles."""

    games: int
    slips: int
    periods: list[SlipPeriod]
    patterns: list[PatternCount]
    due: int


class Records(Summary):
    """`unreadable` counts the games that `recent` had to leave out."""

    name: str
    title: str
    house: dict[str, str | int | bool | None]
    par_total: ParTotal | None
    recent: list[PastGame]
    unreadable: int
    rule_sets: list[RulesLabel]
    slips: Slips
    puzzles: PuzzleStanding


class CalendarDay(Struct):
    """`deal` is of the game asked about, and `any_deal` the best of all games."""

    deal: Result
    any_deal: Result
    challenges: dict[str, Result]


class Month(Struct):
    """Each day's deal and challenges count one each. `next_at` wins bring the next badge."""

    won: int
    possible: int
    badge: Literal["bronze", "silver", "gold", "perfect"] | None
    next_at: int | None


class Calendar(Struct):
    """`played` has the days with anything played, and `months` those days' months, as YYYY-MM,
    and this one. `days` says for the game asked about whether a day's deal was won."""

    today: date
    first_day: date
    streak: int
    days: dict[date, bool]
    played: dict[date, CalendarDay]
    months: dict[str, Month]


class DayView(Struct):
    """A day's deal in one game, its puzzle, and its results to share."""

    day: date
    game: str
    difficulty: Difficulty | None
    deal: Result
    puzzle: Result
    sharing: Sharing


class DailyChallenge(Struct):
    title: str
    kind: Kind
    level: Level
    result: Result


class DailyChallenges(Struct):
    day: date
    rules: RulesLabel
    challenges: list[DailyChallenge]


class ExportView(Struct):
    file_name: str
    text: str
    games: int
    unreadable: int
    message: str


class ImportView(Struct):
    added: int
    updated: int
    known: int
    message: str
