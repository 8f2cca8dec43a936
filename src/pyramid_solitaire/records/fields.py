"""A saved game as plain fields, which the database and an export hold alike."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from pyramid_solitaire.core.cards import Card, parse_card
from pyramid_solitaire.core.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import Rules, rules_from_data, rules_to_data
from pyramid_solitaire.records.lines import deal_from_text, line_from
from pyramid_solitaire.records.saved import (
    MAX_BOARDS,
    MAX_MOVES,
    MAX_MS,
    MAX_RESTARTS,
    Run,
    SavedGame,
    Source,
    Win,
)

#: Earlier than this, some systems cannot give a local date.
FIRST_MS = 10**9

GameId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
_Count = Annotated[int, Meta(ge=0, le=MAX_MS)]
_Cards = Annotated[str, Meta(max_length=300)]
_Line = Annotated[str, Meta(max_length=8 * MAX_MOVES)]
_Attempts = Annotated[list[_Line], Meta(max_length=MAX_RESTARTS)]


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
    restarted: _Attempts = []
    unrestarted: _Attempts = []
    start: StartFields | None = None
    challenge: RunFields | None = None


def _text(items: Iterable[Card]) -> str:
    return " ".join(map(str, items))


def to_fields(game: SavedGame) -> GameFields:
    win, start, run = game.win, game.start, game.run
    return GameFields(
        id=game.id,
        rules=rules_to_data(game.rules),
        cards=str(game.deal),
        number=game.deal.number,
        source=game.source,
        day=game.day,
        moves=" ".join(game.moves),
        cursor=game.cursor,
        elapsed_ms=game.elapsed_ms,
        hints=game.hints,
        undos=game.undos,
        assisted=game.assisted,
        started_ms=game.started_ms,
        win=WinFields(" ".join(win.line), win.elapsed_ms) if win else None,
        in_progress=game.in_progress,
        changed_ms=game.changed_ms,
        restarted=list(map(" ".join, game.restarted)),
        unrestarted=list(map(" ".join, game.unrestarted)),
        start=_start_fields(start) if start else None,
        challenge=_run_fields(run) if run else None,
    )


def from_fields(given: GameFields) -> SavedGame:
    """Raises `PyramidError` for fields that make no game. Its moves are not replayed."""
    rules = rules_from_data(given.rules)
    moves = line_from(given.moves)
    if not given.cursor <= len(moves) <= MAX_MOVES:
        raise PyramidError(f"its cursor is past its moves, or it has over {MAX_MOVES:,} of them")
    return SavedGame(
        rules=rules,
        deal=deal_from_text(given.cards, given.number),
        source=given.source,
        day=given.day,
        id=given.id,
        moves=moves,
        cursor=given.cursor,
        elapsed_ms=given.elapsed_ms,
        hints=given.hints,
        undos=given.undos,
        assisted=given.assisted,
        started_ms=given.started_ms,
        win=Win(line_from(given.win.moves), given.win.elapsed_ms) if given.win else None,
        in_progress=given.in_progress,
        # With no time of its own, it is given the earliest that it could have been left at.
        changed_ms=given.changed_ms or min(MAX_MS, (given.started_ms or 0) + given.elapsed_ms),
        restarted=tuple(map(line_from, given.restarted)),
        unrestarted=tuple(map(line_from, given.unrestarted)),
        start=_start_from(given.start) if given.start else None,
        run=_run_from(rules, given.challenge) if given.challenge else None,
    )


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
    return Run(challenge, tuple(map(line_from, given.past)), given.lost)
