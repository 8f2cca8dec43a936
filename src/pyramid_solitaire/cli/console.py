"""Printing safely, on a console of any encoding."""

import codecs
import io
import sys
from collections.abc import Sequence

from pyramid_solitaire.core.cards import SUIT_SYMBOLS, SUITS
from pyramid_solitaire.core.wording import visible

BAD_INPUT = 2
INTERRUPTED = 130

_PLAINER = dict(zip(SUIT_SYMBOLS, SUITS, strict=True))


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAINER.get(c, "?") for c in error.object[error.start : error.end]), error.end


def make_streams_safe() -> None:
    """Where a stream cannot show a suit symbol it gets the suit's letter, and never an error."""
    codecs.register_error("pyramid-plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pyramid-plainer", line_buffering=True)


def tell(message: object) -> None:
    """A message, as opposed to an answer. No file name in it can send the terminal a code."""
    print(*map(visible, str(message).split("\n")), sep="\n", file=sys.stderr)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Aligned columns that never wrap or cut a name, so that they can be copied and searched."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(f"{cell!s:{width}}" for cell, width in zip(row, widths, strict=True)).rstrip()
        )
