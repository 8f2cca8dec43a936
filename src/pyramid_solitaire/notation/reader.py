"""A text's deals and positions: one in any arrangement, or many, one after another."""

import io
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import TextIO

from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.rules import Rules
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
    return refusal(f"There is more on line {others[0].line}, after a whole deal: give one deal")


def read_many(
    text: TextIO, rules: Rules | None = None, on_skip: Callable[[int, str], None] | None = None
) -> Iterator[Reading]:
    """Every deal in a text. There is always at least one reading.

    From a pipe, a one-line deal is given at once, since its writer may be waiting for the answer.
    `on_skip` hears of each line of words that stands among one-line deals.
    """
    deals = _Deals(rules, on_skip, is_piped=not text.seekable())
    try:
        for number, line in _with_json_read(_lines(text)):
            yield from deals.take(number, line)
        yield from deals.finish()
    except DealError as error:
        yield refusal(str(error), deals.line)


def _lines(text: TextIO) -> _Lines:
    """Lines with their numbers. One over `MAX_LINE` is None, given before its end is read."""
    numbers = count(1)
    pieces = iter(partial(text.readline, MAX_LINE + 1), "")
    for piece in pieces:
        if _NOT_TEXT.search(piece):
            raise DealError("This is not a text file: a deal is 52 cards, like Qd Th Kd 5s")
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
                limit = f" within {MAX_JSON:,} characters" if more else ""
                raise DealError(f"The bracket on line {first} is not closed{limit}")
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


def _cards(fields: list[Field]) -> int:
    return sum(not (token.is_gone or token.is_word) for token in tokens_of(fields))


class _Deals:
    """Gathers lines into deals."""

    def __init__(
        self, rules: Rules | None, on_skip: Callable[[int, str], None] | None, is_piped: bool
    ) -> None:
        self._rules, self._on_skip, self._is_piped = rules, on_skip, is_piped
        self._deal: list[Field] = []
        #: Lines without cards since a blank one. They go with whatever cards come next.
        self._ahead: list[Field] = []
        self._after_blank = self._one_to_a_line = self._any_given = False
        self.line = 0

    def take(self, number: int, text: str | None) -> Iterator[Reading]:
        """Any deals that this line completes. Raises `DealError` if it is no use reading on."""
        self.line = number
        if text == END_OF_DEAL:
            yield from self._give(with_ahead=True)
        elif text is None:
            too_long = f"Line {number} is over the limit of {MAX_LINE:,} characters"
            if not self._one_to_a_line:
                raise DealError(too_long)
            yield from self._give()
            yield refusal(too_long, number)
        elif _BLANK.fullmatch(text) or not (line := fields_in(text, number)):
            self._after_blank = True
        elif (cards := _cards(line)) > 2 * SIZE:
            many = f"Line {number} has {cards:,} cards, but a deal has {SIZE}"
            yield from self._give()
            self._any_given = True
            yield refusal(f"{many}: give each deal a line of its own", number)
        elif self._one_to_a_line and self._is_only_words(line):
            if self._on_skip and any(field.label.part == "note" for field in line):
                self._on_skip(number, text)
            self._ahead = [*self._ahead[-1:], *(field._replace(tokens=()) for field in line)]
        else:
            yield from self._add(line)

    def finish(self) -> Iterator[Reading]:
        self._deal += self._ahead
        if not self._any_given or any(f.label.part == "counter" for f in self._deal):
            yield judge(self._deal, self._rules)
        else:
            yield from self._give()

    def _add(self, line: list[Field]) -> Iterator[Reading]:
        has_places = bool(tokens_of(line))
        if has_places and self._begins_another(line):
            yield from self._give()
        self._ahead += line
        is_heading = line[0].label.part in ("note", "aside", "other")
        if has_places or self._ends_this_one(line) or not (self._after_blank or is_heading):
            self._deal += self._ahead
            self._ahead, self._after_blank = [], False
        self._after_blank |= is_heading and not has_places
        self._one_to_a_line |= _cards(line) >= SIZE
        if len(self._deal) + len(self._ahead) > MAX_FIELDS or _cards(self._deal) > 4 * SIZE:
            first = (self._deal + self._ahead)[0].line
            raise DealError(f"Lines {first} to {self.line} are too much for one deal of 52 cards")
        if self._is_piped and _cards(line) >= SIZE and not line[0].label.part:
            yield from self._give()

    def _give(self, with_ahead: bool = False) -> Iterator[Reading]:
        if with_ahead:
            self._deal, self._ahead = self._deal + self._ahead, []
        if _cards(self._deal) or len({token.line for token in tokens_of(self._deal)}) > 1:
            deal, self._deal, self._any_given = self._deal, [], True
            yield judge(deal, self._rules)

    def _is_only_words(self, line: list[Field]) -> bool:
        """Among one-line deals: a heading, a rule or a stray number."""
        tokens = tokens_of(line)
        are_numbers = all(token.text.isdigit() or token.is_gone for token in tokens)
        has_label = any(f.label.part not in (None, "note", "aside", "other") for f in line)
        return not has_label and len(tokens) < SIZE / 2 and are_numbers

    def _ends_this_one(self, line: list[Field]) -> bool:
        part = line[0].label.part
        is_first_counter = part == "counter" and all(f.label.part != part for f in self._deal)
        return part in ("waste", "unclear") or is_first_counter

    def _begins_another(self, line: list[Field]) -> bool:
        deal, cards = self._deal, _cards(self._deal)
        if not tokens_of(deal) or self._ends_this_one(line):
            return False
        if _cards(line) >= SIZE:
            return not is_numbers(deal) or cards > SIZE / 2
        # A line with most of a deck is followed by the rest of it, or else by another deal.
        is_one_line = len({token.line for token in tokens_of(deal)}) == 1
        if is_one_line and (cards >= SIZE or min(cards, _cards(line)) > SIZE / 2):
            return True
        if not self._after_blank:
            return False
        if cards >= SIZE:
            return bool(whole_deck(deal) or not whole_deck(deal + line))
        return self._rules is not None and _is_next_position(deal, line[0], self._rules)


def _is_next_position(deal: list[Field], field: Field, rules: Rules) -> bool:
    """A position has no set length. Its waste or pass ends it, or else its 52nd place."""
    last = deal[-1]
    has_tableau = any(f.tokens and f.label.part not in ("stock", "waste") for f in deal)
    has_ended = last.label.part == "counter" or (last.label.part == "waste" and bool(last.tokens))
    is_top_row = len(field.tokens) == row_lengths(rules.layout)[0] and field.label.part != "stock"
    has_ended = has_ended if rules.wastes else len(tokens_of(deal)) == SIZE
    return has_tableau and has_ended and (is_top_row or field.label.part == "tableau")
