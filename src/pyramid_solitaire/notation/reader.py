"""A text's deals and positions: one in any arrangement, or many, one after another."""

import io
import json
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import TextIO

from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.notation.reading import (
    SIZE,
    Reading,
    card_count,
    read,
    refusal,
    tokens_of,
    whole_deck,
)
from pyramid_solitaire.notation.rows import row_lengths
from pyramid_solitaire.notation.scanner import Segment, scan

MAX_LINE = 65_536

#: More than any stock or tableau with a stock: a line this long was meant as a whole deal.
_LONG_LINE = 40
#: Past these, what has been gathered cannot be one deal.
_MOST_CARDS = 2 * SIZE
_MOST_PIECES = 8 * SIZE


def as_text(stream: io.BufferedReader) -> TextIO:
    """Bytes of an older code page become U+FFFD, which can only spoil titles and suit symbols."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "replace")


def _lines(text: TextIO) -> Iterator[tuple[int, str | None]]:
    """Lines with their numbers. One over `MAX_LINE` is None, given before its end is read."""
    numbers = count(1)
    pieces = iter(partial(text.readline, MAX_LINE + 1), "")
    for piece in pieces:
        if piece.endswith("\n") or len(piece) <= MAX_LINE:
            yield from ((next(numbers), line) for line in piece.splitlines())
        else:
            yield next(numbers), None
            next((rest for rest in pieces if rest.endswith("\n")), None)


def _begins_another(pending: list[Segment], line: list[Segment], rules: Rules | None) -> bool:
    """Whether a line that follows a gap belongs to the next deal or position."""
    _, label, tokens = line[0]
    if label.part in ("waste", "pass"):
        return False
    if card_count(pending) >= SIZE:
        has_more = tokens or label.part in ("tableau", "stock")
        return bool(has_more and (whole_deck(pending) or not whole_deck(pending + line)))
    # A position has no set length. It ends with its waste or pass, or with no stock at 52 places.
    places = len(tokens_of(pending))
    if rules is None or places < rules.layout.size:
        return False
    has_ended = pending[-1].label.part in ("waste", "pass") if rules.wastes else places == SIZE
    is_top_row = len(tokens) == row_lengths(rules.layout)[0] and label.part != "stock"
    return has_ended and (is_top_row or label.part == "tableau")


def read_many(
    text: TextIO, rules: Rules | None = None, on_skip: Callable[[int, str], None] | None = None
) -> Iterator[Reading]:
    """Every deal in a text, as soon as it is complete. There is always at least one reading.

    `on_skip` hears of each line of words that stands among one-line deals.
    """
    pending: list[Segment] = []
    skipped: deque[tuple[int, str]] = deque(maxlen=3)
    after_gap = one_to_a_line = any_read = False

    def flush() -> Iterator[Reading]:
        nonlocal any_read
        if not _is_heading(pending, one_to_a_line):
            any_read = True
            yield read(list(pending), rules, skipped)
            skipped.clear()
        pending.clear()

    for number, words in _lines(text):
        if words is None:
            yield refusal(f"Line {number} is over the limit of {MAX_LINE:,} characters", number)
            if one_to_a_line:
                continue
            return  # nothing so far suggests that this is a file of deals at all
        line = scan(words, number)
        if not line:
            after_gap = True
            if line is None and one_to_a_line and on_skip:
                on_skip(number, words)
            elif line is None:
                skipped.append((number, words))
            continue
        cards, before = card_count(line), card_count(pending)
        if cards >= SIZE or (cards >= _LONG_LINE and before + cards > SIZE):
            one_to_a_line = True
            if before:
                yield from flush()
        elif after_gap and pending and _begins_another(pending, line, rules):
            yield from flush()
        if cards > _MOST_CARDS:
            any_read = True
            many = f"Line {number} has {cards:,} cards, but a deal has {SIZE}"
            yield refusal(f"{many}: give each deal a line of its own", number)
            continue
        pending += line
        after_gap = not cards and not line[0].label.part
        pieces = len(pending) + len(tokens_of(pending))
        if one_to_a_line or card_count(pending) > _MOST_CARDS or pieces > _MOST_PIECES:
            yield from flush()
    yield from flush()
    if not any_read:
        yield read([], rules, skipped)


def _is_heading(segments: list[Segment], among_lines: bool) -> bool:
    """Whether these are no attempt at a deal: labels, a rule, or numbers beside one-line deals."""
    tokens = tokens_of(segments)
    if any(label.part == "pass" and label.number != 1 for _, label, _ in segments):
        return False
    if among_lines:
        return len(tokens) < _LONG_LINE and all(t.text.isdigit() or t.is_gone for t in tokens)
    return all(token.is_gone for token in tokens) and len({t.line for t in tokens}) < 2


def read_one(text: str | bytes, rules: Rules | None = None) -> Reading:
    """The one deal or position in a text. A second one is a problem."""
    stream = (
        io.StringIO(text, newline=None)
        if isinstance(text, str)
        else as_text(io.BufferedReader(io.BytesIO(text)))
    )
    first, *others = islice(read_many(stream, rules), 2)
    if not others or first.problem:
        return first
    return refusal(f"There is more on line {others[0].line}, after a whole deal: give one deal")
