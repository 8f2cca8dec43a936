"""Two copies of a game as one, with no move or result dropped.

`merged` is a join: commutative, associative and idempotent. So devices agree once each has had
the other's play, in whatever order and however often. Every part is a union, a maximum or a
minimum. The clocks choose which attempt lies on top and which of two wins counts, and never what
is kept.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from pyramid_solitaire.records.attempts import Attempt, Attempts
from pyramid_solitaire.records.counting import Tally
from pyramid_solitaire.records.lines import begins_with
from pyramid_solitaire.records.saved import Path, SavedGame

_Played = TypeVar("_Played", Attempt, Path)


def setting_of(game: SavedGame) -> object:
    """What no play changes, and so what any two copies of a game have in common."""
    return game.rules, game.source, game.day, game.run.challenge if game.run else game.deal


def merged(one: SavedGame, other: SavedGame) -> SavedGame:
    """Both have the same id and the same `setting_of`."""
    behind, ahead = sorted((one, other), key=_lead)
    game = replace(
        ahead,
        elapsed_ms=max(one.elapsed_ms, other.elapsed_ms),
        hints=max(one.hints, other.hints),
        undos=max(one.undos, other.undos),
        restarts=max(one.restarts, other.restarts),
        assisted=one.assisted or other.assisted,
        started_ms=min(_known(one.started_ms, other.started_ms), default=None),
        tally=Tally(
            _most(one.tally.plays, other.tally.plays), _most(one.tally.at_end, other.tally.at_end)
        ),
    )
    if not game.win:
        game.ended_ms = max(_known(one.ended_ms, other.ended_ms), default=None)
    if not game.run or _lead(behind) == _lead(ahead):
        game.attempts = _attempts_of_both(one.attempts, other.attempts)
        if behind.run and behind.run.lost:
            game.run = behind.run
    reachable = _paths(game)
    played = _furthest({*reachable, *_paths(behind), *one.spare, *other.spare}, _leads_to)
    game.spare = tuple(path for path in played if path not in reachable)
    game.in_progress = game.tally.is_open and not game.is_over
    return game


def _lead(game: SavedGame) -> tuple[object, ...]:
    """The greater gives the result: the first win, or the challenge that is further on."""
    win, past = game.win, game.run.past if game.run else ()
    won = (-(game.ended_ms or 0), -win.elapsed_ms, win.line, win.clean) if win else ()
    return won, len(past), past


def _known(*times: int | None) -> list[int]:
    return [time for time in times if time is not None]


def _most(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in sorted({*one, *other})}


def _attempts_of_both(one: Attempts, other: Attempts) -> Attempts:
    """The one played last lies on top, and Undo reaches the rest."""
    if one == other:
        return one
    kept = _furthest({*one.all, *other.all}, _is_old_copy)
    *earlier, current = sorted(kept, key=lambda attempt: attempt.played_ms)
    return Attempts(current, tuple(earlier))


def _paths(game: SavedGame) -> set[Path]:
    past = game.run.past if game.run else ()
    paths = {(*past, attempt.moves) for attempt in game.attempts.all}
    return paths | {(*past, game.win.line)} if game.win else paths


def _is_old_copy(attempt: Attempt, of: Attempt) -> bool:
    return attempt.number == of.number and begins_with(of.moves, attempt.moves)


def _leads_to(path: Path, longer: Path) -> bool:
    board = len(path) - 1
    return path[:board] == longer[:board] and begins_with(longer[board], path[board])


def _furthest(
    played: Iterable[_Played], gives_way: Callable[[_Played, _Played], bool]
) -> list[_Played]:
    """Those that no other goes on from. In sorted order, any that does comes straight after."""
    ordered = sorted(played)
    return [each for each, after in pairwise(ordered) if not gives_way(each, after)] + ordered[-1:]
