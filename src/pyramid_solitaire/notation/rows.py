"""Which lines of a deal are the rows of its tableau: by their labels, or else by their lengths."""

from collections import Counter
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.layouts import Layout
from pyramid_solitaire.core.wording import counted, quoted
from pyramid_solitaire.notation.scanner import PILES, Label
from pyramid_solitaire.notation.spread import Spread
from pyramid_solitaire.notation.tokens import GONE, Token

#: Text wrapped at any width has no more than three lengths of short line. Rows have more.
_LENGTHS_OF_ROWS = 4
_LONGEST_ROW = 8

HOW_TO_MARK_GAPS = f": write {GONE} for each that has gone"


class MisfitError(Exception):
    """Lines that the layout cannot take with certainty."""

    def __init__(self, message: str, nearest: Spread | None = None) -> None:
        super().__init__(message)
        self.nearest = nearest  #: the rows as written, if they are only too long or short


class Line(NamedTuple):
    """A run of cards, with its own label and that of the pile or tableau that it stands under."""

    tokens: tuple[Token, ...]
    number: int = 0  #: 0 if it was cut from a longer run
    label: Label = Label()
    under: Label = Label()


def row_lengths(layout: Layout) -> list[int]:
    return list(Counter(slot.row for slot in layout.slots).values())


def find_rows(lines: list[Line], layout: Layout, in_play: bool) -> tuple[list[Line], list[Line]]:
    """The rows from the top, which may be too few or of the wrong length, and the other lines."""
    lengths = row_lengths(layout)
    rows = _numbered_rows(lines, lengths)
    if rows is None:
        labels = [line.under for line in lines if line.under.part == "tableau"]
        way = -1 if any(label.first == "bottom" for label in labels) else 1
        rows = _shaped_rows(lines, lengths[::way], layout)
        if rows is None:
            rows, lines = _running_rows(lines, lengths[::way], layout, in_play)
        rows = rows[::way]
    rest = [line for line in lines if line not in rows]
    loose = [line.number for line in rest if line.number and line.under.part not in PILES]
    if loose and rows and loose[0] < rows[0].number < loose[-1]:
        raise MisfitError(f"lines {loose[0]} and {loose[-1]} could each begin the stock: label it")
    return rows, rest


def _numbered_rows(lines: list[Line], lengths: list[int]) -> list[Line] | None:
    """The rows in the order of their numbers. A bare number counts only if every row fits."""
    numbered = [
        (line.label.number, line)
        for line in lines
        if line.label.part in ("row", None) and line.label.number is not None
    ]
    numbered.sort(key=lambda pair: pair[0])
    rows = [line for _, line in numbered[: len(lengths)]]
    if not any(line.label.part == "row" for line in lines):
        return rows if [len(row.tokens) for row in rows] == lengths else None
    first = min(numbered[0][0], 1)
    for expected, (number, line) in enumerate(numbered, first):
        if number < expected:
            raise MisfitError(f"row {number} is given twice, the second time on line {line.number}")
        if number > expected:
            raise MisfitError(f"there is no row {expected} before {quoted(line.label.text)}")
        if number - first >= len(lengths) and len(line.tokens) <= _LONGEST_ROW:
            raise MisfitError(
                f"line {line.number} is row {number}, but this game has {len(lengths)}"
            )
    return rows


def _shaped_rows(lines: list[Line], lengths: list[int], layout: Layout) -> list[Line] | None:
    """The run of lines that are as long as the rows, or nearly. None if nothing looks like rows."""
    free = [line for line in lines if line.under.part not in PILES]
    free = free or [line for line in lines if line.label.part not in PILES]
    sizes = [len(line.tokens) for line in free]
    runs = [sizes[start : start + len(lengths)] for start in range(len(sizes))]
    if lengths in runs:
        start = runs.index(lengths)
        end = start + len(lengths)
        if sizes[end:] and sizes[end] == lengths[-1] + 1 < _LONGEST_ROW:
            raise MisfitError(
                f"line {free[end].number} looks like another row, but this {layout.noun} has only "
                f"{len(lengths)}: choose another game, or label the stock"
            )
        return free[start:end]
    if len({size for size in sizes if size <= _LONGEST_ROW}) < _LENGTHS_OF_ROWS:
        return None
    if sizes[:-1] == lengths[: len(sizes) - 1] and sizes[-1] > _LONGEST_ROW + 1:
        return None  # the last rows run on into the stock
    rows = [line for line in free if len(line.tokens) <= _LONGEST_ROW + 1][: len(lengths)]
    steps = sum((b > a) - (b < a) for a, b in pairwise(len(row.tokens) for row in rows))
    if steps * (lengths[1] - lengths[0]) < 0:
        raise MisfitError(
            f"from line {rows[0].number} the rows run from {len(rows[0].tokens)} to "
            f"{counted(len(rows[-1].tokens), 'card')}, the wrong way up for a {layout.noun}, and "
            'may be diagonals. Label the rows, with "Row 1:" for the top one'
        )
    return rows


def _running_rows(
    lines: list[Line], lengths: list[int], layout: Layout, in_play: bool
) -> tuple[list[Line], list[Line]]:
    """Rows cut from cards that run on from line to line, and the lines that are left."""
    piles = [line for line in lines if line.under.part in PILES]
    free = [line for line in lines if line.under.part not in PILES]
    if not in_play and not (free and any(line.tokens for line in piles)):
        cut = _leading_stock(lines, len(DECK) - layout.size)
        piles, free = lines[:cut], lines[cut:]
    tokens = tuple(chain(*(line.tokens for line in free)))
    ends = list(accumulate(lengths))
    is_short = len(tokens) < layout.size and not (in_play and len(tokens) in ends)
    if piles and (is_short or len(tokens) > layout.size):
        raise MisfitError(
            f"the {layout.noun} has {counted(len(tokens), 'card')}, not {layout.size}"
            + HOW_TO_MARK_GAPS * in_play
        )
    *rows, left = (Line(tokens[start:end]) for start, end in pairwise([0, *ends, None]))
    return [row for row in rows if row.tokens], piles + [left] * bool(left.tokens)


def _leading_stock(lines: list[Line], size: int) -> int:
    """How many lines at the start are the stock: by its label, or as the first of two lines."""
    ends = list(accumulate(len(line.tokens) for line in lines))
    if not size or size not in ends or ends[-1] != len(DECK):
        return 0
    # "Deck" may as well mean all 52 cards.
    is_labelled = lines[0].label.part == "stock" and lines[0].label.text.lower() != "deck"
    return ends.index(size) + 1 if is_labelled or len(set(ends) - {0}) == 2 else 0
