"""A deal's fields, laid out as a game's tableau, stock and waste: by labels, or else by lengths."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise, repeat

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.variants.layouts import LAYOUTS, Layout
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import joined, quoted, tr, trn
from pyramid_solitaire.notation.grammar.labels import PILES, Label
from pyramid_solitaire.notation.grammar.lines import Field
from pyramid_solitaire.notation.spread import Spread
from pyramid_solitaire.notation.tokens import BLANK, GONE, Token
from pyramid_solitaire.notation.writer import row_lengths

_OF_THE_TABLE = ("tableau", "row", *PILES)
_MARK_GAPS = tr("write {gap} for each that has gone", gap=GONE)


class MisfitError(DealError):
    """Rows that are only too long or too short. `nearest` has them as they were written."""

    def __init__(self, message: str, nearest: Spread) -> None:
        super().__init__(message)
        self.nearest = nearest


def tokens_of(fields: Sequence[Field]) -> tuple[Token, ...]:
    return tuple(token for field in fields for token in field.tokens)


def arrange(fields: Sequence[Field], rules: Rules, pass_number: int | None) -> Spread:
    """Lay out a position, or with no pass a fresh deal. Raises `DealError` rather than guess."""
    in_play, layout = pass_number is not None, rules.layout
    free, piles = _sorted_by_label(fields, rules, in_play)
    is_bottom_up = any(f.label.part == "tableau" and f.label.first == "bottom" for f in fields)
    rows, rest = _numbered_rows(free, layout) or _rows_by_length(
        free, layout, -1 if is_bottom_up else 1, in_play, bool(piles)
    )
    if rest and (
        any(p.label.part == "stock" and p.tokens for p in piles) or (in_play and rest[1:])
    ):
        line = rest[-1].tokens[0].line
        raise DealError(
            tr("line {line} is neither a row of the tableau nor a pile: label it", line=str(line))
        )
    stock, *wastes = _piles(
        [Field(0, Label(part="stock"), tokens_of(rest)), *piles], rules, in_play
    )
    _check_headings(
        fields, [rows[0].tokens] if in_play and rows else [stock, *(r.tokens for r in rows)]
    )

    lengths = row_lengths(layout)
    if in_play and (piles or not rules.wastes):
        rows += [Field(0, Label(), (Token(GONE),) * length) for length in lengths[len(rows) :]]
    tableau: list[Token] = []
    for length, row in zip(lengths, chain(rows, repeat(Field(0, Label()))), strict=False):
        tableau += (row.tokens + (Token(BLANK),) * length)[:length]
        stock += tuple(token for token in row.tokens[length:] if token.rank or token.is_unknown)
    spread = Spread(tuple(tableau), stock, tuple(wastes), pass_number)
    if (in_play or any(row.line for row in rows)) and (misfit := _misfit(rows, lengths, in_play)):
        raise MisfitError(misfit, spread)
    return spread


def _sorted_by_label(
    fields: Sequence[Field], rules: Rules, in_play: bool
) -> tuple[list[Field], list[Field]]:
    """The lines that are under no pile's label, and the piles, each with the lines below it."""
    named = [field for field in fields if field.tokens or field.label.part in _OF_THE_TABLE]
    if not named:
        return [], []
    parts = [field.label.part for field in named]
    is_only_label = not in_play and not {"tableau", "row"} & {*parts}
    is_reversed = any(field.label.first == "bottom" for field in named)
    is_deck = named[0].label.text.lower() == "deck" and not is_reversed
    if is_deck and (is_only_label or "stock" in parts[1:]):
        named[0], parts[0] = named[0]._replace(label=Label()), None  # it is all 52, not the stock
    # Where piles come first and the tableau has no label, nothing but their length ends them.
    piles_lead = parts[0] in PILES and not {"tableau", "row"} & {*parts}
    free: list[Field] = []
    piles: list[Field] = []
    under = None
    for field in named:
        part = field.label.part
        if part in PILES:
            piles.append(field)
            under = piles
        elif part == "row":
            if free and _is_more_of_row(field.label, free[-1].label):
                field = field._replace(tokens=free.pop().tokens + field.tokens)
            free.append(field)
            under = None if field.tokens else free
        elif part == "tableau" or not under or (piles_lead and _is_full(piles, rules, in_play)):
            free += [field] * bool(field.tokens)
            under = None
        else:
            under[-1] = under[-1]._replace(tokens=under[-1].tokens + field.tokens)
            under = piles if under is piles else None
    if not (in_play or is_reversed or (rules.wastes and free)):
        # What would be another game's stock is this one's last rows, or the label is of them all.
        free, piles = [*free, *[Field(0, Label(), tokens_of(piles))] * bool(tokens_of(piles))], []
    return _in_order_of_numbers(free), piles


def _is_full(piles: list[Field], rules: Rules, in_play: bool) -> bool:
    if in_play or piles[-1].label.part == "waste":
        return bool(piles[-1].tokens) or not in_play
    return len(tokens_of(piles)) == len(DECK) - rules.layout.size


def _is_more_of_row(label: Label, before: Label) -> bool:
    """As "Row 3 card 2" is, after "Row 3 card 1"."""
    return (before.part, before.number) == ("row", label.number) and label.text > before.text


def _in_order_of_numbers(lines: list[Field]) -> list[Field]:
    numbered = [line for line in lines if line.label.number is not None]
    ordered = iter(sorted(numbered, key=lambda line: line.label.number or 0))
    return [line if line.label.number is None else next(ordered) for line in lines]


def _numbered_rows(lines: list[Field], layout: Layout) -> tuple[list[Field], list[Field]] | None:
    """The lines that are labelled as rows, if any are, and the others."""
    rows, lengths = [line for line in lines if line.label.part == "row"], row_lengths(layout)
    if not rows:
        return None
    for expected, row in enumerate(rows, min(rows[0].label.number or 0, 1)):
        number = row.label.number or 0
        if number < expected:
            raise DealError(
                tr(
                    "row {number} is given twice, the second time on line {line}",
                    number=str(number),
                    line=str(row.line),
                )
            )
        if number > expected:
            raise DealError(
                tr(
                    "there is no row {expected} before {text}",
                    expected=str(expected),
                    text=quoted(row.label.text),
                )
            )
    for row in rows[len(lengths) :]:
        if len(row.tokens) != len(DECK) - layout.size:  # which is the stock, as a last row
            number = row.label.number or 0
            raise DealError(
                tr(
                    "line {line} is row {number}, but this game has {rows}",
                    line=str(row.line),
                    number=str(number),
                    rows=len(lengths),
                )
            )
    del rows[len(lengths) :]
    return rows, [line for line in lines if line not in rows]


def _rows_by_length(
    lines: list[Field], layout: Layout, way: int, in_play: bool, has_piles: bool
) -> tuple[list[Field], list[Field]]:
    """The rows from the top, which may be too few or of the wrong length, and the other lines."""
    lengths, sizes = row_lengths(layout)[::way], [len(line.tokens) for line in lines]
    for start in range(len(lines)):
        end = start + len(lengths)
        if sizes[start:end] == lengths:
            _check_around_rows(lines[:start], lines[end:], layout)
            return lines[start:end][::way], lines[:start] + lines[end:]
    if sizes == [len(DECK) - layout.size, layout.size] and not in_play:
        lines, sizes = lines[::-1], sizes[::-1]
    ends = list(accumulate(lengths))
    # Wrapped text has few lengths of line. Rows that are amiss still have most of the game's.
    are_rows = 2 * len(set(sizes) & set(lengths)) > len(set(lengths))
    if are_rows and sizes[:-1] == lengths[: len(sizes) - 1]:
        are_rows = sum(sizes) < layout.size  # or else the last rows run on into the stock
    if are_rows or (in_play and sum(sizes) < layout.size and {*accumulate(sizes)} - {*ends}):
        rows = [line for line in lines if len(line.tokens) <= max(lengths) + 1][: len(lengths)]
        _check_way_up(rows, lengths)
        return rows[::way], [line for line in lines if line not in rows]
    tokens = tokens_of(lines)
    if has_piles and len(tokens) < layout.size and not (in_play and len(tokens) in ends):
        short = trn(
            "the tableau has {count} card, not {size}",
            "the tableau has {count} cards, not {size}",
            len(tokens),
            size=layout.size,
        )
        raise DealError(joined(": ", short, _MARK_GAPS if in_play else None))
    *rows, rest = (Field(0, Label(), tokens[a:b]) for a, b in pairwise([0, *ends, None]))
    return [row for row in rows if row.tokens][::way], [rest] * bool(rest.tokens)


def _check_around_rows(before: list[Field], after: list[Field], layout: Layout) -> None:
    if before and after:
        first, last = before[0].line, after[-1].line
        raise DealError(
            tr(
                "lines {first} and {last} could each begin the stock: label it",
                first=str(first),
                last=str(last),
            )
        )
    lengths = row_lengths(layout)
    with_next = [*lengths, *(len(line.tokens) for line in after[:1])]
    if after and any(with_next == row_lengths(other) for other in LAYOUTS.values()):
        raise DealError(
            tr(
                "line {line} looks like another row, but this game has only {rows}: choose "
                "another game, or label the stock",
                line=str(after[0].line),
                rows=len(lengths),
            )
        )


def _check_way_up(rows: list[Field], lengths: list[int]) -> None:
    growth = sum((b > a) - (b < a) for a, b in pairwise(len(row.tokens) for row in rows))
    if growth * (lengths[1] - lengths[0]) < 0:
        raise DealError(
            trn(
                "from line {line} the rows run from {first} to {count} card, the wrong way up, "
                'and may be diagonals. Label the rows, with "Row 1:" for the top one',
                "from line {line} the rows run from {first} to {count} cards, the wrong way up, "
                'and may be diagonals. Label the rows, with "Row 1:" for the top one',
                len(rows[-1].tokens),
                line=str(rows[0].line),
                first=len(rows[0].tokens),
            )
        )


def _check_headings(fields: Sequence[Field], runs: Sequence[Sequence[Token]]) -> None:
    """Words that are not understood may head one of these runs of cards, but never part one."""
    starts, heading = {run[0] for run in runs if run}, None
    for field in fields:
        if field.label.part in ("other", "note"):
            heading = field
        elif field.label.part in _OF_THE_TABLE:
            heading = None
        if heading and field.tokens and field.tokens[0] not in starts:
            raise unknown_label(heading)
        heading = None if field.tokens else heading


def unknown_label(field: Field) -> DealError:
    # Translators: a deal's text has English labels, so keep Row, Stock, Waste, Gone and Pass, here
    # and wherever they are quoted. In notation/, a message in lower case may follow a colon.
    return DealError(
        tr(
            "{text} on line {line} is not a label that can be read: use Row, Stock, "
            "Waste, Gone or Pass",
            text=quoted(field.label.text),
            line=str(field.line),
        )
    )


def _misfit(rows: list[Field], lengths: list[int], in_play: bool) -> str | None:
    """The first row that is missing, or of the wrong length."""
    for number, (row, length) in enumerate(zip(rows, lengths, strict=False), 1):
        if len(row.tokens) != length:
            values = {"number": number, "line": str(row.line), "length": length}
            misfit = (
                trn(
                    "row {number} on line {line} has {count} card, not {length}",
                    "row {number} on line {line} has {count} cards, not {length}",
                    len(row.tokens),
                    **values,
                )
                if row.line
                else trn(
                    "row {number} has {count} card, not {length}",
                    "row {number} has {count} cards, not {length}",
                    len(row.tokens),
                    **values,
                )
            )
            if row.label.part == "row" and number == 1 and len(row.tokens) == lengths[-1]:
                return joined(" ", misfit, tr("(rows count from the top)"))
            return joined(
                ": ", misfit, _MARK_GAPS if in_play and len(row.tokens) < length else None
            )
    return tr("row {number} is missing", number=len(rows) + 1) if len(rows) < len(lengths) else None


def _piles(fields: list[Field], rules: Rules, in_play: bool) -> list[tuple[Token, ...]]:
    """The stock as it is drawn, and then each waste pile from the bottom up."""
    piles: list[tuple[Token, ...]] = [()] * (1 + rules.wastes)
    sizes = []
    for line, label, tokens in fields:
        # Dashes only mark a pile as empty, or part its cards. XX would be a card face down.
        cards = tuple(t for t in tokens if not t.is_gone or _may_be_hidden(t, len(tokens)))
        pile = 0 if label.part == "stock" else label.number or int(rules.wastes == 1) or None
        if pile is None and cards and cards[0].text in ("1", "2", "3"):
            pile, cards = int(cards[0].text), cards[1:]  # "Waste,2,…" in a spreadsheet
        if pile is None or pile >= len(piles) or (in_play and not rules.wastes):
            if cards:
                raise DealError(
                    tr(
                        "line {line} does not fit this game: {reason}",
                        line=str(cards[0].line),
                        reason=_piles_of(rules),
                    )
                )
            continue
        if in_play and cards and piles[pile]:
            raise DealError(
                tr(
                    "{text} is given twice, the second time on line {line}",
                    text=quoted(label.text),
                    line=str(line),
                )
            )
        piles[pile] += cards[:: -1 if label.first == ("top" if pile else "bottom") else 1]
        sizes += [(line, label, pile)] * (label.size is not None)
    for line, label, pile in sizes:
        if label.size != len(piles[pile]):
            raise DealError(
                trn(
                    "{text} on line {line} counts {count} card, but lists {listed}",
                    "{text} on line {line} counts {count} cards, but lists {listed}",
                    label.size or 0,
                    text=quoted(label.text),
                    line=str(line),
                    listed=len(piles[pile]),
                )
            )
    return piles


def _may_be_hidden(gap: Token, among: int) -> bool:
    return gap.text[0] in "xX*" or (gap.text.isalpha() and among > 1)


def _piles_of(rules: Rules) -> str:
    if rules.wastes > 1:
        return tr('its waste piles are "Waste 1:" to "Waste {wastes}:"', wastes=rules.wastes)
    return tr("it has one waste pile") if rules.wastes else tr("it has no stock and no waste")
