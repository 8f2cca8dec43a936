"""Each try at a puzzle, as a row that never changes. Ratings and runs are derived from them."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pyramid_solitaire.records.counting import MAX_MS
from pyramid_solitaire.records.fields import GameId
from pyramid_solitaire.records.history.days import Result

Code = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,130}\Z")]
Rating = Annotated[int, Meta(ge=0, le=4000)]


class PuzzleOrigin(StrEnum):
    """Where a puzzle came from."""

    SEED = "seed"
    DAILY = "daily"
    LINK = "link"
    SLIP = "slip"
    LESSON = "lesson"

    @property
    def is_rated(self) -> bool:
        """The others come with their answer as good as told."""
        return self not in (PuzzleOrigin.SLIP, PuzzleOrigin.LESSON)


class PuzzleTry(Struct, frozen=True, forbid_unknown_fields=True):
    """The database and an export hold it alike."""

    id: GameId
    tried_ms: Annotated[int, Meta(ge=0, le=MAX_MS)]
    rules: dict[str, str | int | bool | None]
    code: Code
    origin: PuzzleOrigin
    day: date | None  #: if it was the puzzle of that day
    rating: Rating
    solved: bool  #: with no wrong move, and no answer shown


def entry_of(tried: PuzzleTry) -> str:
    return msgspec.json.encode(tried, order="deterministic").decode()


def add_try(db: Connection, tried: PuzzleTry) -> bool:
    """Whether it is new. Of two with one id, as in an edited file, every device keeps the same."""
    is_new = not db.execute("SELECT 1 FROM puzzles WHERE id = ?", (tried.id,)).fetchone()
    db.execute(
        "INSERT INTO puzzles VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET entry = excluded.entry"
        " WHERE excluded.entry < entry OR NOT json_valid(entry)",
        (tried.id, entry_of(tried)),
    )
    return is_new


def all_tries(db: Connection) -> list[PuzzleTry]:
    return _read(db.execute("SELECT entry FROM puzzles"))


def _read(rows: Iterable[tuple[str]]) -> list[PuzzleTry]:
    """The oldest first, alike on every device. One that cannot be read costs only itself."""
    decode, tries = msgspec.json.Decoder(PuzzleTry).decode, []
    for (entry,) in rows:
        with suppress(msgspec.MsgspecError, TypeError):
            tries.append(decode(entry))
    return sorted(tries, key=lambda tried: (tried.tried_ms, tried.id))


def rated_results(tries: Iterable[PuzzleTry]) -> list[tuple[int, bool]]:
    """The puzzle's rating and whether it was solved, for each try that counts: a puzzle's first."""
    firsts: dict[str, PuzzleTry] = {}
    for tried in tries:
        firsts.setdefault(tried.code, tried)
    return [(each.rating, each.solved) for each in firsts.values() if each.origin.is_rated]


def daily_puzzle_results(
    db: Connection, first: date = date.min, last: date = date.max
) -> dict[date, Result]:
    """Each day whose puzzle has been tried. It is won if the first try solved it."""
    rows = db.execute(
        "SELECT entry FROM puzzles"
        " WHERE json_valid(entry) AND json_extract(entry, '$.day') BETWEEN ? AND ?",
        (first.isoformat(), last.isoformat()),
    )
    latest_first = reversed(_read(rows))
    return {each.day: "won" if each.solved else "tried" for each in latest_first if each.day}
