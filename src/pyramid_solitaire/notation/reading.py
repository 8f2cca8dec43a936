"""What was written for one deal or position: the game that it gives, or one message."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import GAMES, Rules
from pyramid_solitaire.core.wording import MOST_NAMED, counted, listed, quoted, some
from pyramid_solitaire.notation.arranging import arrange
from pyramid_solitaire.notation.rows import MisfitError, row_lengths
from pyramid_solitaire.notation.scanner import Segment
from pyramid_solitaire.notation.spread import (
    Mistake,
    Spread,
    card_mistakes,
    impossibilities,
    missing_cards,
    settle,
)
from pyramid_solitaire.notation.tokens import Token, read_token

SIZE = len(DECK)

_SPEAKS_OF_PASSES = re.compile(r"\b(pass|round|redeals?|recycles|cycle)\b(?![^(]*\))", re.I)


@dataclass(frozen=True)
class Reading:
    line: int | None  #: where it begins
    spread: Spread | None = None  #: as near as the cards could be laid out
    problem: str | None = None  #: one message for everything that is wrong
    misfit: str | None = None  #: the part of that which is about lines and labels, not cards

    def start(self) -> tuple[Deal, Position | None]:
        """The deal, and the position if it is in mid-play. Raises `DealError`."""
        if self.problem or self.spread is None:
            raise DealError(self.problem)
        return settle(self.spread)


def refusal(message: str, line: int | None = None) -> Reading:
    return Reading(line, problem=message, misfit=message)


def tokens_of(segments: Iterable[Segment]) -> list[Token]:
    return [token for segment in segments for token in segment.tokens]


def card_count(segments: Iterable[Segment]) -> int:
    return sum(not token.is_gone for token in tokens_of(segments))


def _only(segments: Iterable[Segment], keep: Callable[[Token], bool]) -> list[Segment]:
    return [segment._replace(tokens=tuple(filter(keep, segment.tokens))) for segment in segments]


def _is_numbers(segment: Segment) -> bool:
    return not segment.label.part and all(token.text.isdigit() for token in segment.tokens)


def _digit_by_digit(segment: Segment) -> Segment:
    tokens = [
        read_token(text)._replace(line=token.line, column=token.column)
        for token in segment.tokens
        for text in (token.text if token.text.isdigit() else [token.text])
    ]
    return segment._replace(tokens=tuple(tokens))


def _senses(segments: list[Segment]) -> Iterator[list[Segment]]:
    """The ways to take a fresh deal's words, of which at most one gives 52 cards."""
    yield segments
    yield (segments := _only(segments, lambda token: not token.is_language))
    if sum(token.suit is not None for token in tokens_of(segments)) >= SIZE - 4:
        # Among suited cards, a line with none is a date or a row of column numbers.
        lines = {token.line for token in tokens_of(segments) if token.suit is not None}
        yield _only(segments, lambda token: token.line in lines)
    else:
        yield segments[1:] if segments and _is_numbers(segments[0]) else segments
        yield segments[:-1] if segments and _is_numbers(segments[-1]) else segments
        # Where every rank is one character, 10 is an Ace and a ten, and 12 an Ace and a two.
        if any(token.text in ("0", "T", "t") for token in tokens_of(segments)):
            yield list(map(_digit_by_digit, segments))


def whole_deck(segments: list[Segment]) -> list[Segment] | None:
    """The segments as 52 cards, if they can be taken so. Dashes among those only separate them."""
    senses = _senses(_only(segments, lambda token: not token.is_gone))
    return next((sense for sense in senses if len(tokens_of(sense)) == SIZE), None)


def _in_terms_of_play(segments: list[Segment]) -> tuple[list[Segment], bool]:
    """The segments without what is no part of the game, and whether it is in mid-play."""
    if whole := whole_deck(segments):
        has_moved = any(
            (label.part == "waste" and tokens) or (label.part == "pass" and label.number != 1)
            for _, label, tokens in whole
        )
        return whole, has_moved or _has_waste_below_label(whole)
    tokens, cards = tokens_of(segments), card_count(segments)
    has_gaps = cards < len(tokens) and not (cards >= SIZE - 2 and len(tokens) > SIZE)
    if has_gaps or any(segment.label.part in ("waste", "pass") for segment in segments):
        if sum(token.suit is not None for token in tokens) > cards / 2:
            segments = list(dropwhile(_is_numbers, segments))
        return segments, True
    return _only(segments, lambda token: not token.is_gone), False


def _has_waste_below_label(segments: list[Segment]) -> bool:
    after = list(dropwhile(lambda segment: segment.label.part != "waste", segments))
    return any(segment.tokens and not segment.label.part for segment in after[1:2])


def _arranged(segments: list[Segment], rules: Rules | None, in_play: bool) -> Spread:
    """Without rules, the usual pyramid is tried first, and then the layouts that cannot be it."""
    if rules:
        return arrange(segments, rules, in_play)
    usual = Rules.named()
    try:
        return arrange(segments, usual, in_play)
    except MisfitError:
        has_labels = any(segment.label.part == "row" for segment in segments)
        longest_row = max(row_lengths(usual.layout))
        if has_labels or all(len(segment.tokens) != longest_row for segment in segments):
            for other in {game.rules.layout: game.rules for game in GAMES.values()}.values():
                with suppress(MisfitError):
                    return arrange(segments, other, in_play)
        raise


def read(
    segments: list[Segment], rules: Rules | None, skipped: Sequence[tuple[int, str]] = ()
) -> Reading:
    """`skipped` are the lines nearby that were taken for titles."""
    unread = [f"line {number} ({quoted(text.strip())})" for number, text in skipped]
    note = f". Not read as cards: {listed(unread)}" if unread else ""
    if not segments:
        return refusal(f"No cards found: a deal is 52 cards, like Qd Th Kd 5s{note}")
    segments, in_play = _in_terms_of_play(segments)
    tokens = tokens_of(segments)
    numbers = [token.line for token in tokens] or [segment.line for segment in segments]
    first, last = min(numbers), max(numbers)
    lines = f"on line {first}" if first == last else f"on lines {first} to {last}"
    if in_play and rules is None:
        return refusal(f"The cards {lines} are a game in mid-play: read it with Game.parse", first)

    spread: Spread | None
    try:
        spread, misfit = _arranged(segments, rules, in_play), None
    except MisfitError as error:
        spread, misfit = error.nearest, str(error)
    if in_play and not any(segment.label.part == "pass" for segment in segments):
        for number, text in skipped:
            if _SPEAKS_OF_PASSES.search(text):
                misfit = misfit or f'line {number} may give the pass: write it like "Pass: 2"'

    as_written = Spread(tuple(tokens), pass_number=1 if in_play else None)
    parts = _placed(as_written, card_mistakes(as_written))
    parts += _placed(as_written, _blanks(as_written))
    if rules and in_play:
        if spread and not (parts or misfit):
            parts = _placed(spread, impossibilities(spread, rules))
        verdict = f"The position {lines} {'cannot be read' if misfit else 'is impossible'}"
    else:
        if len(tokens) != SIZE:
            parts.append(f"it has {counted(len(tokens), 'card')}, not {SIZE}")
        parts += _placed(as_written, missing_cards(as_written))
        verdict = f"The deal {lines} {'is not a whole deck' if parts else 'does not fit the game'}"
    if misfit:
        parts.append(misfit)
    is_short = bool(misfit) if in_play else len(tokens) < SIZE
    problem = f"{verdict}: {'; '.join(parts)}{note if is_short else ''}" if parts else None
    return Reading(first, spread, problem, misfit)


def _blanks(spread: Spread) -> list[Mistake]:
    places = tuple(index for index, token in enumerate(spread.tokens) if token.is_blank)
    return [Mistake('"?" is not a card', places)] if places else []


def _placed(spread: Spread, mistakes: Iterable[Mistake]) -> list[str]:
    """Mistakes in words, each with the lines on which it stands."""
    parts = []
    for text, places in mistakes:
        tokens = [spread.tokens[index] for index in places]
        where = [f"line {token.line} card {token.column}" for token in tokens if token.line]
        parts.append(f"{text} ({some(where)})" if where else text)
    if len(parts) > MOST_NAMED:
        parts[MOST_NAMED:] = [counted(len(parts) - MOST_NAMED, "more mistake")]
    return parts
