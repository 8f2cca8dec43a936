"""The fields of one deal or position: the game that they give, or one message.

A fresh deal checks itself, since it has each card once, so stray words and numbers can be told
from it. A position does not: a card that was passed over would count as removed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.deal import UNKNOWN, Deal
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.rules import GAMES, Rules
from pyramid_solitaire.core.wording import MOST_NAMED, joined, quoted, some, tr, trn
from pyramid_solitaire.notation.arranging import MisfitError, arrange, tokens_of, unknown_label
from pyramid_solitaire.notation.grammar.counters import pass_number
from pyramid_solitaire.notation.grammar.labels import PASSES, PILES, REDEALS, Label
from pyramid_solitaire.notation.grammar.lines import Field
from pyramid_solitaire.notation.spread import (
    Mistake,
    Spread,
    card_mistakes,
    impossibilities,
    missing_cards,
    settle,
)
from pyramid_solitaire.notation.tokens import BLANK, SYMBOL, Token, read_token

SIZE = len(DECK)
USUAL = Rules.named()

_NO_PILES = f"if the stock or waste has cards, list them, with {UNKNOWN} for each that is not known"

_OF_PASSES = re.compile(rf"\b(?:{PASSES}|{REDEALS}|re-?(?:cycled|dealt|shuffled))\b", re.I)
_PERHAPS_OF_PASSES = re.compile(
    r"\b(?:rounds?|through|deals|turned|laps?|trips?|(?:last|final) time)\b", re.I
)
_OF_PLAY = re.compile(r"moves:.*\bdraw|draw three|goal:.*\b(?:all|deck|52)\b", re.I)
_OF_ORDER = re.compile(
    r"\b(?:revers|backward|upside|diagonal|right to left|bottom(?: row| card)? (?:first|up|to)\b"
    r"|from (?:the )?bottom|top(?: card)? last|waste.* top (?:first|to|down)\b)",
    re.I,
)


@dataclass(frozen=True)
class Reading:
    line: int | None  #: where it begins
    spread: Spread | None = None  #: as near as the cards could be laid out
    problem: str | None = None  #: one message for everything that is wrong
    misfit: str | None = None  #: the part of that which is about lines and labels, not cards
    rules: Rules = USUAL

    def start(self) -> tuple[Deal, Position | None]:
        """The deal, and the position if it is in mid-play. Raises `DealError`."""
        if self.problem or self.spread is None:
            raise DealError(self.problem)
        return settle(self.spread, self.rules)


def refusal(message: str, line: int | None = None) -> Reading:
    return Reading(line, problem=message, misfit=message)


def judge(fields: list[Field], rules: Rules | None) -> Reading:
    """Without rules it must be a fresh deal, in the shape of any game."""
    notes = [field for field in fields if field.label.part == "note"]
    unread = [
        tr("line {line} ({text})", line=str(note.line), text=quoted(note.label.text))
        for note in notes
    ]
    not_read = tr("Not read as cards: {lines}", lines=some(unread)) if unread else None
    if not tokens_of(fields) and not any(field.label.part == "waste" for field in fields):
        return refusal(
            joined(". ", tr("No cards found: a deal is 52 cards, like Qd Th Kd 5s"), not_read)
        )
    fields, gone = _without_gone(_with_piles_counted(fields))
    fields, in_play = _fresh_or_in_play(fields)
    in_play |= bool(gone)
    tokens = tokens_of(fields)
    numbers = [token.line for token in tokens] or [field.line for field in fields]
    first, last = min(numbers), max(numbers)
    lines = f"on line {first}" if first == last else f"on lines {first} to {last}"
    if first == last and len(tokens) >= 2 * SIZE:
        many = trn(
            "Line {line} has {count} card, but a deal has 52: give each deal a line of its own",
            "Line {line} has {count} cards, but a deal has 52: give each deal a line of its own",
            len(tokens),
            line=str(first),
        )
        return refusal(many, first)
    if in_play and rules is None:
        return refusal(f"The cards {lines} are a game in mid-play: read it with Game.parse", first)
    spread: Spread | None
    try:
        spread, misfit = _laid_out(fields, rules, in_play), None
    except DealError as error:
        spread, misfit = error.nearest if isinstance(error, MisfitError) else None, str(error)
    if spread and not misfit and (stock := _unwritten_stock(spread, fields)[len(gone) :]):
        spread, tokens = replace(spread, stock=stock), tokens + stock
    spread = spread and replace(spread, gone=gone)

    faults = _card_faults(Spread(tokens + gone, pass_number=1 if in_play else None))
    if faults and not in_play and first == last:
        # As in a link. The other verdicts reach only the commands and the library.
        verdict = tr("The deal on line {line} is not a whole deck", line=str(first))
    elif faults and not in_play:
        verdict = f"The deal {lines} is not a whole deck"
    elif faults or misfit:
        verdict = f"The {'position' if in_play else 'deal'} {lines} "
        verdict += "cannot be read" if in_play else "does not fit the game"
    else:
        verdict = f"The position {lines} is impossible"
        if spread and spread.pass_number is not None:
            faults = _placed(spread, impossibilities(spread, rules or USUAL))
            if faults and spread.wastes and not spread.piled:
                faults.append(_NO_PILES)
    faults += [misfit] if misfit else []
    is_short = not in_play and len(tokens) < SIZE
    problem = joined(
        ". ", joined(": ", verdict, joined("; ", *faults)), not_read if is_short else None
    )
    return Reading(first, spread, problem if faults else None, misfit, rules or USUAL)


def _without_gone(fields: list[Field]) -> tuple[list[Field], tuple[Token, ...]]:
    """The fields of the table, and the cards that are listed as gone."""
    table: list[Field] = []
    gone: list[Field] = []
    runs_on = False
    for field in fields:
        part = field.label.part
        if part == "gone" and field.label.size is None:
            # Unless the tableau has been given, it is what the next lines hold.
            runs_on = any(f.tokens and f.label.part not in PILES for f in table)
            gone.append(field)
        else:
            runs_on &= part is None
            (gone if runs_on else table).append(field)
    return table, tuple(token for token in tokens_of(gone) if not token.is_gone)


def _unwritten_stock(spread: Spread, fields: list[Field]) -> tuple[Token, ...]:
    """Beside an untouched tableau, a stock that is not written is one that has not been seen."""
    is_untouched = not any(token.is_gone or token.is_blank for token in spread.tableau)
    is_said_empty = spread.pass_number and any(field.label.part == "stock" for field in fields)
    if spread.stock or is_said_empty or not is_untouched or any(f.label.size for f in fields):
        return ()
    return (Token(UNKNOWN),) * (SIZE - len(spread.tokens))


def _card_faults(written: Spread) -> list[str]:
    """What is wrong with the cards themselves, wherever they lie."""
    count = len(written.tokens)
    blanks = tuple(index for index, token in enumerate(written.tokens) if token.is_blank)
    mistakes = card_mistakes(written) + [
        Mistake(tr("{text} is not a card", text=quoted(BLANK)), blanks)
    ] * bool(blanks)
    if written.pass_number is not None:
        return _placed(written, mistakes)
    miscount = [trn("it has {count} card, not 52", "it has {count} cards, not 52", count)] * (
        count != SIZE
    )
    return _placed(written, mistakes) + miscount + _placed(written, missing_cards(written))


def _is_suited(fields: list[Field]) -> bool:
    return Spread(tokens_of(fields)).suited


def _only(fields: Iterable[Field], keep: Callable[[Token], bool]) -> list[Field]:
    return [field._replace(tokens=tuple(filter(keep, field.tokens))) for field in fields]


def _with_piles_counted(fields: list[Field]) -> list[Field]:
    """`Stock: 12 cards` gives a pile's size, and so does `Stock: 12` among cards with suits."""
    others = [field for field in fields if not is_numbers([field])]
    count = re.compile(r"(\d\d?)(?:cards?)" + "?" * _is_suited(others))

    def counted_pile(field: Field) -> Field:
        size = count.fullmatch("".join(token.text for token in field.tokens))
        if size is None or field.label.part not in (*PILES, "gone", "unclear"):
            return field
        return Field(field.line, field.label._replace(size=int(size[1])))

    return list(map(counted_pile, fields))


def is_numbers(fields: list[Field]) -> bool:
    return all(token.text.isdigit() for token in tokens_of(fields))


def whole_deck(fields: list[Field]) -> list[Field] | None:
    """The fields as 52 cards, if they can be taken so. Dashes among those only separate them."""
    senses = _senses(_only(fields, lambda token: not (token.is_gone or token.is_word)))
    return next((sense for sense in senses if len(tokens_of(sense)) == SIZE), None)


def _senses(fields: list[Field]) -> Iterator[list[Field]]:
    """The ways to take a fresh deal's places."""
    yield fields
    if _is_suited(fields):
        # A line with no suit in it is a date, or a row of column numbers.
        lines = {token.line for token in tokens_of(fields) if token.suit is not None}
        yield _only(fields, lambda token: token.line in lines)
        return
    lines_of_cards = [field for field in fields if field.tokens]
    for edge in lines_of_cards[:1] + lines_of_cards[-1:]:
        if is_numbers([edge]) and not edge.label.part:
            yield [field for field in fields if field is not edge]
    # Where every rank is one character, 10 is an Ace and a ten, and 12 an Ace and a two.
    if any(token.text in ("0", "T", "t") for token in tokens_of(fields)):
        yield [field._replace(tokens=tuple(_digit_by_digit(field.tokens))) for field in fields]


def _digit_by_digit(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        for text in token.text if token.text.isdigit() else [token.text]:
            yield Token(*read_token(text)[:3], token.line, token.column)


def _fresh_or_in_play(fields: list[Field]) -> tuple[list[Field], bool]:
    """The fields without what is no part of the game, and whether it is in mid-play."""
    tokens = tokens_of(fields)
    if whole := whole_deck(fields):
        notes = [Field(t.line, Label(t.text, "note")) for t in tokens if t.is_word]
        return whole + notes, any(_cards_under(f, whole) for f in whole if f.label.part == "waste")
    has_gaps = any(token.is_gone for token in tokens) and len(tokens) <= SIZE
    if not has_gaps and not any(field.label.part == "waste" or _is_pass(field) for field in fields):
        return _only(fields, lambda token: not token.is_gone), False
    top = [field for field in fields if field.tokens][:1]
    if _is_suited(fields) and is_numbers(top) and tokens_of(top)[1:] and not top[0].label.part:
        fields.remove(top[0])  # the numbers of a spreadsheet's columns
    return fields, True


def _is_pass(field: Field) -> bool:
    return field.label.part == "counter" and _OF_PASSES.search(field.label.text) is not None


def _cards_under(field: Field, fields: list[Field]) -> bool:
    below = [line for line in fields[fields.index(field) + 1 :][:1] if not line.label.part]
    return any(not token.is_gone for token in field.tokens or tokens_of(below))


def _laid_out(fields: list[Field], rules: Rules | None, in_play: bool) -> Spread:
    counters = [(f.line, f.label.text) for f in fields if f.label.part == "counter"]
    number = pass_number(counters, rules, in_play)
    _check_words(fields, in_play, knows_pass=number is not None or not (rules or USUAL).wastes)
    number = 1 if number is None else number
    # Unlabelled rows of seven are never taken for a triangle, which is a pyramid upside down.
    has_labels = any(field.label.part == "row" for field in fields)
    if not rules and (has_labels or all(len(field.tokens) != 7 for field in fields)):
        for game in GAMES.values():
            with suppress(DealError):
                return arrange(fields, game.rules, None if number == 1 else number)
    return arrange(fields, rules or USUAL, number if in_play or number != 1 else None)


def _check_words(fields: list[Field], in_play: bool, knows_pass: bool) -> None:
    """Refuse whatever was not understood, and could bear on the game."""
    after_cards, numbers_matter = False, not (knows_pass and _is_suited(fields))
    for field in fields:
        line, (text, part, *_), tokens = field
        after_cards |= bool(tokens)
        if part == "unclear" and _OF_PASSES.search(text):
            raise DealError(
                tr(
                    '{text} on line {line} needs a number, like "Pass: 2"',
                    text=quoted(text),
                    line=str(line),
                )
            )
        if part in ("unclear", "gone") and (field.label.size or _cards_under(field, fields)):
            raise unknown_label(field)
        if part not in ("note", "aside", "other"):
            continue
        if _OF_ORDER.search(text):
            raise DealError(
                tr(
                    "{text} on line {line} may give an order: label it, "
                    'like "Stock, bottom first:"',
                    text=quoted(text),
                    line=str(line),
                )
            )
        of_passes = _OF_PASSES.search(text) or (in_play and _PERHAPS_OF_PASSES.search(text))
        if of_passes and not knows_pass and (in_play or part != "aside"):
            raise DealError(
                tr('line {line} may give the pass: write it like "Pass: 2"', line=str(line))
            )
        # A title above the cards may have a number in it. Elsewhere that may be a rank or a pass.
        is_figure = after_cards or re.search(r":| \d$", text)
        is_title = part == "aside" or not (numbers_matter and is_figure)
        cards = [read_token(word) for word in re.findall(rf"(?:\w|{SYMBOL})+", text)]
        cards = [card for card in cards if card.rank and card.text not in ("a", "as", "ad", "ah")]
        is_card = any(card.suit is not None or not is_title for card in cards)
        is_exempt = part == "other" or re.match(r"(?i)legal.moves|#|//", text)
        if _OF_PLAY.match(text) or (in_play and is_card and not is_exempt):
            raise DealError(
                tr(
                    "{text} on line {line} may bear on the game: label it, or take it out",
                    text=quoted(text),
                    line=str(line),
                )
            )


def _placed(spread: Spread, mistakes: Iterable[Mistake]) -> list[str]:
    """Mistakes in words, each with the lines on which it stands."""
    parts = []
    for text, places in mistakes:
        tokens = [spread.tokens[index] for index in places]
        where = [
            tr("line {line} card {number}", line=str(token.line), number=str(token.column))
            for token in tokens
            if token.line
        ]
        parts.append(
            tr("{mistake} ({places})", mistake=text, places=some(where)) if where else text
        )
    if len(parts) > MOST_NAMED:
        parts[MOST_NAMED:] = [
            trn("{count} more mistake", "{count} more mistakes", len(parts) - MOST_NAMED)
        ]
    return parts
