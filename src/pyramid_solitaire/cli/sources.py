"""The games that a command is asked about: from a number, a file or a screenshot."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from typing import cast

import typer

from pyramid_solitaire.cli.console import BAD_INPUT, tell
from pyramid_solitaire.cli.options import typed_path
from pyramid_solitaire.cli.screenshots import is_picture, read_screenshot, spread_in
from pyramid_solitaire.core.cards import parse_face
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import DealError, IllegalMoveError, PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move, split_moves
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import quoted, visible
from pyramid_solitaire.notation.reader import as_text, read_many
from pyramid_solitaire.notation.spread import settle

#: For JSON, or for a person.
Answer = dict[str, object] | str
_Start = Callable[[], tuple[Deal, Position | None]]


def _read_move(game: Game, text: str) -> Move:
    """A move in notation, or in ranks alone ("5+8") if only one legal move fits."""
    faces = [parse_face(part) for part in text.split("+")]
    ranks = sorted(face[0] for face in faces if face and face[1] is None)
    if len(ranks) != len(faces):
        return Move.parse(text)
    fits = [move for move in game.legal_moves() if sorted(c.rank for c in move.cards) == ranks]
    if len(fits) == 1:
        return fits[0]
    referee, position = game.referee, game.position
    choices = (f"{m} ({'; '.join(referee.place(position, c) for c in m.cards)})" for m in fits)
    raise IllegalMoveError(
        f"Say which: {' or '.join(choices)}" if fits else "No such removal is open"
    )


def _after_moves(game: Game, moves: str) -> Game:
    for number, text in enumerate(split_moves(moves), 1):
        try:
            game.play(_read_move(game, text))
        except PyramidError as error:
            raise PyramidError(f"Move {number}, {quoted(text)}: {error}") from None
    return game


def _note_skipped(number: int, text: str) -> None:
    tell(f"Line {number} ({quoted(text.strip())}) is not a deal, and was passed over")


def _starts(
    file: str | None, number: int | None, rules: Rules
) -> Iterator[tuple[int | None, _Start]]:
    """For each deal or position, its line in the file and the way to get it, which may raise."""
    if number is not None:
        if file is not None:
            raise PyramidError("Give a file or --deal, not both")
        yield None, lambda: (Deal.numbered(number), None)
        return
    if file is None and sys.stdin.isatty():
        raise PyramidError("Give a deal: --deal N, a file, or - for standard input")
    with opened(file or "-") as stream:
        if is_picture(stream):
            yield None, lambda: settle(spread_in(read_screenshot(stream, rules), rules), rules)
            return
        for reading in read_many(as_text(stream), rules, _note_skipped):
            yield reading.line, reading.start


@contextmanager
def opened(file: str) -> Iterator[BufferedReader]:
    """A file, or standard input for `-`."""
    try:
        with (
            nullcontext(sys.stdin.buffer) if file == "-" else typed_path(file).open("rb") as stream
        ):
            yield cast(BufferedReader, stream)
    except OSError as error:
        raise PyramidError(f"Cannot read {visible(file)}: {error.strerror}") from None


def answer_each(
    file: str | None,
    number: int | None,
    rules: Rules,
    moves: str,
    answer: Callable[[Game], Answer],
) -> None:
    """Print an answer for each deal. A bad one is reported, and the rest are still answered."""
    failed = answered = False
    for line, start in _starts(file, number, rules):
        try:
            game = _after_moves(Game(rules, *start()), moves)
            result = answer(game)
        except PyramidError as error:
            failed = True
            tell(error if line is None or isinstance(error, DealError) else f"Line {line}: {error}")
            continue
        if isinstance(result, dict):
            about = {"rules": rules.name, "number": game.deal.number, "line": line}
            print(json.dumps({**about, **result, "deal": str(game.deal)}))
        else:
            heading = f"Line {line}: " if line and (answered or failed) else ""
            print(f"{chr(10) * answered}{heading}{result}")
        answered = True
    if failed:
        raise typer.Exit(BAD_INPUT)
