"""A deal's lines, laid out as a game's tableau, stock and waste."""

from collections.abc import Sequence
from itertools import chain, repeat

from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.core.wording import counted, quoted
from pyramid_solitaire.notation.rows import (
    HOW_TO_MARK_GAPS,
    Line,
    MisfitError,
    find_rows,
    row_lengths,
)
from pyramid_solitaire.notation.scanner import PILES, Label, Segment
from pyramid_solitaire.notation.spread import Spread
from pyramid_solitaire.notation.tokens import BLANK, GONE, Token

_STOCK = 0  #: as a pile's number; the waste piles count from 1


def arrange(segments: Sequence[Segment], rules: Rules, in_play: bool) -> Spread:
    """Lay out what was written. Raises `MisfitError` rather than guess."""
    lines = _lines(segments, in_play)
    if not rules.wastes and not in_play:
        # What would be another game's stock is this one's last rows.
        stock_lines = [
            Line(line.tokens, line.number) for line in lines if line.under.part == "stock"
        ]
        lines = [line for line in lines if line.under.part != "stock"] + stock_lines
    rows, rest = find_rows(lines, rules.layout, in_play)
    stock, *wastes = _piles(rest, rules, in_play)
    lengths = row_lengths(rules.layout)
    if in_play and any(line.label.part in PILES for line in rest):
        rows += [Line((Token(GONE),) * length) for length in lengths[len(rows) :]]

    tableau: list[Token] = []
    for length, row in zip(lengths, chain(rows, repeat(Line(()))), strict=False):
        tableau += (row.tokens + (Token(BLANK),) * length)[:length]
        stock += tuple(token for token in row.tokens[length:] if token.rank)
    pass_number = _pass_number(segments) if in_play else None
    spread = Spread(tuple(tableau), stock, tuple(wastes), pass_number)
    if (in_play or any(row.number for row in rows)) and (misfit := _misfit(rows, lengths, in_play)):
        raise MisfitError(misfit, spread)
    return spread


def _lines(segments: Sequence[Segment], in_play: bool) -> list[Line]:
    lines: list[Line] = []
    under = Label()
    for number, label, tokens in segments:
        follows_stock = under.part == "stock" and lines[0].under.part != "stock"
        if label.part == "other" and tokens and (in_play or follows_stock):
            raise MisfitError(
                f"{quoted(label.text)} on line {number} is not a label that can be read: "
                "use Row, Stock, Waste or Pass, and leave out removed cards"
            )
        if label.part in ("tableau", *PILES):
            under = label
        elif label.part == "row" and under.part != "tableau":
            under = Label()
        if lines and _is_more_of_row(label, lines[-1]):
            before = lines.pop()
            label, tokens = label if label.text else before.label, before.tokens + tokens
        if tokens or label.part in ("row", *PILES):
            lines.append(Line(tokens, number, label, under))
    return lines


def _is_more_of_row(label: Label, line: Line) -> bool:
    """As the cards below "Row 3" are, and "Row 3 card 2" after "Row 3 card 1"."""
    if line.label.part != "row" or not label.text:
        return line.label.part == "row" and not line.tokens
    return (label.part, label.number) == ("row", line.label.number) and label.text > line.label.text


def _misfit(rows: list[Line], lengths: list[int], in_play: bool) -> str | None:
    """The first row that is missing, or of the wrong length."""
    for number, (row, length) in enumerate(zip(rows, lengths, strict=False), 1):
        if len(row.tokens) != length:
            where = f" on line {row.number}" if row.number else ""
            misfit = f"row {number}{where} has {counted(len(row.tokens), 'card')}, not {length}"
            if row.label.part == "row" and number == 1 and len(row.tokens) == lengths[-1]:
                return f"{misfit} (rows count from the top)"
            return misfit + HOW_TO_MARK_GAPS * (in_play and len(row.tokens) < length)
    return f"row {len(rows) + 1} is missing" if len(rows) < len(lengths) else None


def _piles(lines: list[Line], rules: Rules, in_play: bool) -> list[tuple[Token, ...]]:
    """The stock and then each waste pile, from the lines that are not rows."""
    piles: list[list[Token]] = [[] for _ in range(1 + rules.wastes)]
    ways = [1] * len(piles)
    has_stock_label = any(line.label.part == "stock" for line in lines)
    for line in lines:
        pile, cards = _pile_and_cards(line, rules)
        if not cards:
            continue
        if line.under.part not in PILES and has_stock_label:
            raise MisfitError(
                f"line {cards[0].line} is neither a row of the {rules.layout.noun} nor a pile"
            )
        if pile is None or pile >= len(piles) or (in_play and not rules.wastes):
            raise MisfitError(f"line {cards[0].line} does not fit this game: {_piles_of(rules)}")
        if in_play and line.label.part in PILES and piles[pile]:
            label = quoted(line.label.text)
            raise MisfitError(f"{label} is given twice, the second time on line {line.number}")
        piles[pile] += cards
        if line.under.part in PILES and line.under.first == ("bottom" if pile == _STOCK else "top"):
            ways[pile] = -1
    return [tuple(cards[::way]) for cards, way in zip(piles, ways, strict=True)]


def _pile_and_cards(line: Line, rules: Rules) -> tuple[int | None, list[Token]]:
    """The pile is None if the line does not say which of several it is."""
    cards = [token for token in line.tokens if not token.is_gone]
    if line.under.part != "waste":
        return _STOCK, cards
    if line.under.number is not None or rules.wastes == 1:
        return 1 if line.under.number is None else line.under.number or None, cards
    # With no colon, as in a spreadsheet, the pile's number looks like its first card.
    if cards and line.label.part == "waste" and cards[0].text in ("1", "2", "3"):
        return int(cards[0].text), cards[1:]
    return None, cards


def _piles_of(rules: Rules) -> str:
    if rules.wastes > 1:
        return f'its waste piles are "Waste 1:" to "Waste {rules.wastes}:"'
    return "it has one waste pile" if rules.wastes else "it has no stock and no waste"


def _pass_number(segments: Sequence[Segment]) -> int:
    passes = [segment for segment in segments if segment.label.part == "pass"]
    for line, label, _ in passes:
        if label.number is None:
            raise MisfitError(f'{quoted(label.text)} on line {line} needs a number, like "Pass: 2"')
        if label.number != passes[0].label.number:
            raise MisfitError(f"the pass is given twice, the second time on line {line}")
    return next((segment.label.number or 0 for segment in passes), 1)
