"""A saved game as plain fields, which the database and an export hold alike."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from pyramid_solitaire.core.cards import Card, parse_card
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.variants.rules import Rules, rules_from_data, rules_to_data
from pyramid_solitaire.records.attempts import MAX_MOVES, Attempt, Attempts
from pyramid_solitaire.records.counting import MAX_MS, Tally
from pyramid_solitaire.records.lines import Line, deal_from_text, line_from
from pyramid_solitaire.records.saved import MAX_BOARDS, Run, SavedGame, Source, Win

#: Earlier than this, some systems cannot give a local date.
FIRST_MS = 10**9

GameId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
_Count = Annotated[int, Meta(ge=0, le=MAX_MS)]
_Cards = Annotated[str, Meta(max_length=300)]
_Line = Annotated[str, Meta(max_length=8 * MAX_MOVES)]
_Plays = dict[Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")], _Count]


class _Fields(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class WinFields(_Fields):
    moves: _Line
    elapsed_ms: _Count


class StartFields(_Fields):
    tableau: _Count
    stock: _Cards
    wastes: list[_Cards]
    pass_number: _Count


class RunFields(_Fields):
    kind: Kind
    level: Level
    goal: _Count
    rank: int | None
    deals: _Count
    boards: Annotated[list[int], Meta(max_length=MAX_BOARDS)]
    past: Annotated[list[_Line], Meta(max_length=MAX_BOARDS)]
    lost: bool


class GameFields(_Fields):
    id: GameId
    rules: dict[str, str | int | bool | None]
    cards: _Cards
    number: _Count | None
    source: Source
    day: date | None
    moves: _Line
    cursor: _Count
    elapsed_ms: _Count
    hints: _Count
    undos: _Count
    assisted: bool
    started_ms: Annotated[int, Meta(ge=FIRST_MS, le=MAX_MS)] | None
    win: WinFields | None
    # The first version of the export has none of the rest.
    in_progress: bool = False
    changed_ms: _Count | None = None
    restarted: list[_Line] = []
    unrestarted: list[_Line] = []
    start: StartFields | None = None
    challenge: RunFields | None = None
    # The second has none of these.
    ended_ms: _Count | None = None
    suited: bool = True
    restarts: _Count = 0
    clean: bool = False
    attempt: _Count | None = None
    other_attempts: list[tuple[_Count, _Count, _Count]] = []  #: number, `played_ms` and cursor
    plays: _Plays = {}
    plays_at_end: _Plays = {}
    spare: list[Annotated[list[_Line], Meta(min_length=1, max_length=MAX_BOARDS + 1)]] = []


def _text(items: Iterable[Card]) -> str:
    return " ".join(map(str, items))


def to_fields(game: SavedGame) -> GameFields:
    win, start, run, attempts = game.win, game.start, game.run, game.attempts
    others = attempts.earlier + attempts.later
    return GameFields(
        id=game.id,
        rules=rules_to_data(game.rules),
        cards=_text(game.deal.cards),
        number=game.deal.number,
        source=game.source,
        day=game.day,
        moves=" ".join(attempts.current.moves),
        cursor=attempts.current.cursor,
        elapsed_ms=game.elapsed_ms,
        hints=game.hints,
        undos=game.undos,
        assisted=game.assisted,
        started_ms=game.started_ms,
        win=WinFields(" ".join(win.line), win.elapsed_ms) if win else None,
        in_progress=game.in_progress,
        changed_ms=attempts.current.played_ms,
        restarted=[" ".join(attempt.moves) for attempt in attempts.earlier],
        unrestarted=[" ".join(attempt.moves) for attempt in attempts.later],
        start=_start_fields(start) if start else None,
        challenge=_run_fields(run) if run else None,
        ended_ms=game.ended_ms,
        suited=game.deal.suited,
        restarts=game.restarts,
        clean=win is not None and win.clean,
        attempt=attempts.current.number,
        other_attempts=[(each.number, each.played_ms, each.cursor) for each in others],
        plays=dict(sorted(game.tally.plays.items())),
        plays_at_end=dict(sorted(game.tally.at_end.items())),
        spare=[list(map(" ".join, path)) for path in game.spare],
    )


def from_fields(given: GameFields) -> SavedGame:
    """Raises `PyramidError` for fields that make no game. Its moves are not replayed."""
    rules, win = rules_from_data(given.rules), given.win
    game = SavedGame(
        rules=rules,
        deal=deal_from_text(given.cards, given.number, given.suited),
        source=given.source,
        day=given.day,
        id=given.id,
        attempts=_attempts_from(given),
        elapsed_ms=given.elapsed_ms,
        hints=given.hints,
        undos=given.undos,
        restarts=given.restarts,
        assisted=given.assisted,
        started_ms=given.started_ms,
        ended_ms=given.ended_ms,
        win=Win(_line(win.moves), win.elapsed_ms, given.clean) if win else None,
        in_progress=given.in_progress,
        tally=Tally(given.plays, given.plays_at_end),
        spare=tuple(tuple(map(_line, path)) for path in given.spare),
        start=_start_from(given.start) if given.start else None,
        run=_run_from(rules, given.challenge) if given.challenge else None,
    )
    if game.begun and not given.plays:
        _fill_in_version_3(game)
    elif game.tally.is_open and not (game.in_progress or game.is_over):
        game.tally = game.tally.ended()
    return game


def _line(text: str) -> Line:
    line = line_from(text)
    if len(line) > MAX_MOVES:
        raise PyramidError(f"it has a line of over {MAX_MOVES:,} moves")
    return line


def _attempts_from(given: GameFields) -> Attempts:
    here = len(given.restarted)
    lines = list(map(_line, (*given.restarted, given.moves, *given.unrestarted)))
    # Without marks of their own, the others are numbered in order, as played long ago.
    marks = list(given.other_attempts) or [
        (index, 0, len(line)) for index, line in enumerate(lines) if index != here
    ]
    if len(marks) != len(lines) - 1:
        raise PyramidError('"other_attempts" does not match "restarted" and "unrestarted"')
    # With no time of its own, it is given the earliest that it could have been left at.
    played_ms = given.changed_ms or min(MAX_MS, (given.started_ms or 0) + given.elapsed_ms)
    marks.insert(here, (here if given.attempt is None else given.attempt, played_ms, given.cursor))
    attempts = tuple(
        Attempt(number, line, ms, cursor)
        for line, (number, ms, cursor) in zip(lines, marks, strict=True)
    )
    if any(attempt.cursor > len(attempt.moves) for attempt in attempts):
        raise PyramidError("its cursor is past its moves")
    return Attempts(attempts[here], attempts[:here], attempts[here + 1 :])


def _fill_in_version_3(game: SavedGame) -> None:
    """Work out what versions 1 and 2 did not store, alike on every device."""
    attempts = game.attempts
    game.restarts = len(attempts.all) - 1
    if game.win:
        game.win = replace(game.win, clean=game.is_unaided)
    # A count that each move, Undo, Restart and new board raised, in one nameless sitting.
    lines = (*(game.run.past if game.run else ()), *(each.moves for each in attempts.earlier))
    plays = sum(len(line) + 1 for line in (*lines, game.line)) + 2 * game.undos
    game.tally = Tally({"": min(plays, MAX_MS)})
    if not game.unfinished:
        game.tally = game.tally.ended()
    if game.win or not game.unfinished:
        game.ended_ms = game.ended_ms or attempts.current.played_ms


def _start_fields(start: Position) -> StartFields:
    wastes = list(map(_text, start.wastes))
    return StartFields(start.tableau, _text(start.stock), wastes, start.pass_number)


def _start_from(given: StartFields) -> Position:
    stock, *wastes = (tuple(map(parse_card, pile.split())) for pile in (given.stock, *given.wastes))
    return Position(given.tableau, stock, tuple(wastes), given.pass_number)


def _run_fields(run: Run) -> RunFields:
    set_as = run.challenge
    return RunFields(
        kind=set_as.kind,
        level=set_as.level,
        goal=set_as.goal,
        rank=set_as.rank,
        deals=set_as.deals,
        boards=list(set_as.boards),
        past=list(map(" ".join, run.past)),
        lost=run.lost,
    )


def _run_from(rules: Rules, given: RunFields) -> Run:
    challenge = Challenge(
        rules, given.kind, given.level, given.goal, given.rank, given.deals, tuple(given.boards)
    )
    return Run(challenge, tuple(map(_line, given.past)), given.lost)
