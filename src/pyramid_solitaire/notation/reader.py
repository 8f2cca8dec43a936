"""A text's deals and positions: one in any arrangement, or many, one after another."""

import io
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import TextIO

from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import quoted, tr
from pyramid_solitaire.notation.arranging import tokens_of
from pyramid_solitaire.notation.grammar.json_values import END_OF_DEAL, lines_in_json
from pyramid_solitaire.notation.grammar.lines import Field, fields_in
from pyramid_solitaire.notation.judging import SIZE, Reading, is_numbers, judge, refusal, whole_deck
from pyramid_solitaire.notation.writer import row_lengths

MAX_LINE = 65_536  #: characters
MAX_JSON = 16 * MAX_LINE  #: characters in one value
MAX_FIELDS = 500  #: lines and labels in one deal

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19]")
_BLANK = re.compile(r"[\s,;]*")

_Lines = Iterator[tuple[int, str | None]]


def as_text(stream: io.BufferedReader) -> TextIO:
    """Bytes of an older code page become U+FFFD, which can only spoil titles and suit symbols."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "replace")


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
    return refusal(
        tr(
            "There is more on line {line}, after a whole deal: give one deal",
            line=str(others[0].line),
        )
    )


def read_many(
    text: TextIO, rules: Rules | None = None, on_skip: Callable[[int, str], None] | None = None
) -> Iterator[Reading]:
    """Every deal in a text. There is always at least one reading.

    From a pipe, a one-line deal is given at once, since its writer may be waiting for the answer.
    `on_skip` hears of each line of words that stands among one-line deals.
    """
    deals, number = _Deals(rules, is_piped=not text.seekable()), None
    try:
        for number, words in _with_json_read(_lines(text)):
            if words == END_OF_DEAL:
                yield from deals.end()
            elif words is None:
                too_long = tr(
                    "Line {line} is over the limit of {limit} characters",
                    line=str(number),
                    limit=MAX_LINE,
                )
                if not deals.one_to_a_line:  # nothing suggests that this is a file of deals
                    raise DealError(too_long)
                yield from deals.end()
                yield refusal(too_long, number)
            else:
                line = [] if _BLANK.fullmatch(words) else fields_in(words, number)
                if on_skip and deals.one_to_a_line and line and line[0].label.part == "note":
                    on_skip(number, words)
                yield from deals.add(line)
        yield from deals.finish()
    except DealError as error:
        yield refusal(str(error), number)


def _lines(text: TextIO) -> _Lines:
    """Lines with their numbers. One over `MAX_LINE` is None, given before its end is read."""
    numbers = count(1)
    pieces = iter(partial(text.readline, MAX_LINE + 1), "")
    was_blank = False
    for piece in pieces:
        is_repeat, was_blank = was_blank and piece == "\n", piece == "\n"
        if is_repeat:
            next(numbers)  # a run of blank lines says no more than one
            continue
        if _NOT_TEXT.search(piece):
            raise DealError(tr("This is not a text file: a deal is 52 cards, like Qd Th Kd 5s"))
        if piece.endswith("\n") or len(piece) <= MAX_LINE:
            yield from ((next(numbers), line) for line in piece.splitlines())
        else:
            yield next(numbers), None
            next((rest for rest in pieces if rest.endswith("\n")), None)


def _with_json_read(lines: _Lines) -> _Lines:
    """A JSON value gives way to the lines that it means. Other text in brackets stays as it is."""
    for first, line in lines:
        if not line or not line.lstrip("\ufeff \t").startswith(("{", "[")):
            yield first, line
            continue
        held, depth, size = [(first, line.lstrip("\ufeff"))], _depth(line), 0
        while depth > 0:
            number, more = next(lines, (first, None))
            if more is None or (size := size + len(more) + 1) > MAX_JSON:
                raise DealError(
                    tr(
                        "The bracket on line {line} is not closed within {limit} characters",
                        line=str(first),
                        limit=MAX_JSON,
                    )
                    if more
                    else tr("The bracket on line {line} is not closed", line=str(first))
                )
            held.append((number, more))
            depth += _depth(more)
        try:
            meant = lines_in_json("\n".join(text for _, text in held))
        except (ValueError, RecursionError):
            yield from held
        else:
            yield from ((first, text) for text in meant)


def _depth(line: str) -> int:
    bare = re.sub(r'"[^"]*"', "", line)
    return sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))


class _Deals:
    """Gathers lines into deals."""

    def __init__(self, rules: Rules | None, is_piped: bool) -> None:
        self._rules, self._is_piped = rules, is_piped
        self._deal: list[Field] = []
        #: Lines without cards since a gap. They go with whatever cards come next.
        self._ahead: list[Field] = []
        self._after_gap = self._any_given = False
        self.one_to_a_line = False

    def add(self, line: list[Field]) -> Iterator[Reading]:
        """Any deals that a line completes. Raises `DealError` if it is no use reading on."""
        part = line[0].label.part if line else None
        has_places = any(field.tokens for field in line)
        if has_places and self._begins_another(line):
            yield from self._give()
        self._ahead += line
        self._after_gap |= not has_places and part in (None, "note", "aside", "other")
        if has_places or self._ends_this_one(part) or not self._after_gap:
            self._deal += self._ahead
            self._ahead, self._after_gap = [], False
        if len(held := self._deal + self._ahead) > MAX_FIELDS:
            raise DealError(
                tr("From line {line} there is too much for one deal", line=str(held[0].line))
            )
        if _cards(line) >= SIZE:
            self.one_to_a_line = True
            if self._is_piped and part in (None, "other"):
                yield from self._give()

    def end(self) -> Iterator[Reading]:
        self._deal += self._ahead
        self._ahead = []
        yield from self._give()

    def finish(self) -> Iterator[Reading]:
        yield from self.end()
        if not self._any_given:
            yield judge(self._deal, self._rules)
        elif late := [field for field in self._deal if field.label.part == "counter"]:
            where = f"{quoted(late[0].label.text)} on line {late[0].line}"
            yield refusal(f"{where} came after its deal was answered: put it first", late[0].line)

    def _give(self) -> Iterator[Reading]:
        has_rows = len({token.line for token in tokens_of(self._deal)}) > 1
        is_stray = self.one_to_a_line and self._any_given and _is_stray(self._deal)
        if (_cards(self._deal) or has_rows) and not is_stray:
            deal, self._deal, self._any_given = self._deal, [], True
            yield judge(deal, self._rules)

    def _ends_this_one(self, part: str | None) -> bool:
        is_first_counter = part == "counter" and all(f.label.part != part for f in self._deal)
        return part in ("waste", "gone", "unclear") or is_first_counter

    def _begins_another(self, line: list[Field]) -> bool:
        deal = self._deal
        if _cards(line) >= SIZE:
            return not _is_stray(deal)
        if self._ends_this_one(line[0].label.part) or (self.one_to_a_line and _is_stray(line)):
            return False
        # A line with most of a deck is followed by the rest of it, or else by another deal.
        cards, is_one_line = _cards(deal), len({field.line for field in deal if field.tokens}) == 1
        if is_one_line and (cards >= SIZE or min(cards, _cards(line)) > SIZE / 2):
            return True
        if not (cards and self._after_gap):
            return False
        if cards >= SIZE:
            return bool(whole_deck(deal) or not whole_deck(deal + line))
        return self._rules is not None and _is_next_position(deal, line[0], self._rules)


def _cards(fields: list[Field]) -> int:
    return sum(bool(t.rank) or not (t.is_gone or t.is_word) for t in tokens_of(fields))


def _is_stray(fields: list[Field]) -> bool:
    """Whether these are a few numbers, which beside one-line deals are no attempt at one."""
    return is_numbers(fields) and _cards(fields) < SIZE / 2


def _is_next_position(deal: list[Field], field: Field, rules: Rules) -> bool:
    """A position has no set length. Its waste or pass ends it, or else its 52nd place."""
    last = deal[-1]
    has_tableau = any(f.tokens and f.label.part not in ("stock", "waste") for f in deal)
    has_ended = last.label.part == "counter" or (
        last.label.part in ("waste", "gone") and bool(last.tokens)
    )
    is_top_row = len(field.tokens) == row_lengths(rules.layout)[0] and field.label.part != "stock"
    has_ended = has_ended if rules.wastes else len(tokens_of(deal)) == SIZE
    return has_tableau and has_ended and (is_top_row or field.label.part == "tableau")
