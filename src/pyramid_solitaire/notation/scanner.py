"""One line of a deal file: which of its words are cards, and which are titles and labels."""

import re
from itertools import count, takewhile
from typing import Literal, NamedTuple

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.notation.tidying import tidy, words
from pyramid_solitaire.notation.tokens import Token, tokens_in

#: "other" is a label that names none of these, such as "Discard".
Part = Literal["tableau", "row", "stock", "waste", "pass", "other"]
PILES = ("stock", "waste")


class Label(NamedTuple):
    text: str = ""
    part: Part | None = None
    #: Of a row, a waste pile or the pass. With no part, it is a number that begins a line.
    number: int | None = None
    first: Literal["top", "bottom"] | None = None  #: which end it says is written first


class Segment(NamedTuple):
    """The places on a line from one label to the next."""

    line: int
    label: Label
    tokens: tuple[Token, ...]


_PARTS: dict[Part, str] = {
    "waste": r"wastes?(?: ?piles?)?",
    "row": "row",
    "stock": "stock|stockpile|deck|talon|draw",
    "tableau": "pyramid|tableau|triangle|board|layout|table",
}
_PART = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{part}>{names})' for part, names in _PARTS.items())})(?![a-z])", re.I
)
_LABEL_WORD = re.compile(rf"{'|'.join(_PARTS.values())}|pile|cards|line|level|deal|game", re.I)
_NUMBERED_WORD = re.compile("row|line|level|deal|game", re.I)
_ROW_NUMBER = re.compile(r"(?:(?:line|level|r|l) ?)?(\d\d?)", re.I)
_LIST_NUMBER = re.compile(r"^#?(\d{1,9})[.):] ")
_FIRST_END = re.compile(
    r"\b(top|next|newest|bottom|oldest)(?: row| card)? (?:(first|to|down|up)|last)\b"
    r"|\bfrom (?:the )?(top|bottom)\b|\brevers",
    re.I,
)
_PASS = re.compile(
    r"""(?:^["']?pass(?![a-z])|\bpass["']? ?(?=[:=]))[\s:=,;"']*"""
    r"(\d{1,9}(?![\w.]\w)(?: ?(?:of|/) ?\w+)?|(?<=[:=]).*|(?<=[:=] ).*)",
    re.I,
)
_FIGURE = re.compile(r"(?!top\b|pass\b)[a-z ]{3,30}(?:[:=] ?|\d\d?:)\d+(?:,\d{3}|[/.:-]\d+)*", re.I)
_ROW_END = re.compile(r"[/|;\]]")
_NOTHING = ("empty", "none")

#: No title holds this many cards; the longest row of a pyramid does.
_MANY = 7


def _tokens(text: list[str]) -> list[Token]:
    return [token for word in text for token in tokens_in(word)]


def _is_language(word: str) -> bool:
    return tokens_in(word)[0].is_language


def _is_prose(text: list[str]) -> bool:
    if language := sum(map(_is_language, text)):
        # Beside words, a few digits are one number and not a run of ranks.
        runs = (word for word in text if not (word.isdigit() and 2 < len(word) < 20))
        cards = sum(token.rank > 0 for token in _tokens(list(runs)))
        return cards < _MANY or cards < 2 * language
    tokens = [token for token in _tokens(text) if not (token.is_gone or token.is_blank)]
    return 2 * sum(token.rank > 0 for token in tokens) < len(tokens) <= _MANY


def _first_end(text: str) -> Literal["top", "bottom"] | None:
    if (match := _FIRST_END.search(text)) is None:
        return None
    end = (match[1] or match[3] or "bottom").lower()
    is_last = bool(match[1]) and not match[2]
    return "bottom" if (end in ("bottom", "oldest")) != is_last else "top"


def _label(text: list[str]) -> Label:
    whole = " ".join(text)
    if row := _ROW_NUMBER.fullmatch(whole):
        return Label(whole, number=int(row[1]))
    named = {match.lastgroup for match in _PART.finditer(whole)}
    digits = re.search(r"(?<!\d)\d\d?(?!\d)", whole)
    number = int(digits[0]) if digits else None
    if "waste" in named:
        return Label(whole, "waste", number, _first_end(whole))
    if "stock" in named or whole.lower() == "pile":
        return Label(whole, "stock", None, _first_end(whole))
    if "row" in named and number is not None:
        return Label(whole, "row", number)
    if "tableau" in named:
        return Label(whole, "tableau", None, _first_end(whole))
    return Label(whole, "other" if text else None)


def _split_label(text: list[str], is_first: bool) -> tuple[list[str], list[str]]:
    """Split what stands before a colon into cards and the label that follows them."""
    cards = list(takewhile(lambda word: not _is_language(word), text))
    if not is_first:
        return cards, text[len(cards) :]
    tokens = _tokens(cards)
    if len(cards) < len(text):
        return (cards, text[len(cards) :]) if len(tokens) >= _MANY else ([], text)
    return (text, []) if all(token.rank for token in tokens) else ([], text)


def _split_bare_label(text: list[str]) -> tuple[list[str], list[str]]:
    """Split a label with no colon, like "Stock" or "Row 3", from the cards after it."""
    opening = text[0].lower() if text else ""
    if opening in PILES or (_PART.match(opening) and _first_end(" ".join(text))):
        label = list(takewhile(_is_language, text))
        rest = text[len(label) :]
        return (label, rest) if not any(map(_is_language, rest)) else ([], text)
    end = 0
    while end < len(text) and _LABEL_WORD.fullmatch(text[end]):
        is_numbered = (
            _NUMBERED_WORD.fullmatch(text[end]) and "".join(text[end + 1 : end + 2]).isdigit()
        )
        end += 2 if is_numbered else 1
    rest = text[end:]
    is_row = end > 1 and opening == "row"
    # "Pyramid 2" and "Game As" are titles.
    return (text[:end], rest) if is_row or not rest or len(_tokens(rest)) >= _MANY else ([], text)


def _labelled_words(text: str) -> list[tuple[Label, list[str]]]:
    found: list[tuple[Label, list[str]]] = [(Label(), [])]
    if listed := _LIST_NUMBER.match(text):
        found, text = [(Label(listed[1], number=int(listed[1])), [])], text[listed.end() :]
    *labelled, last = map(words, re.split("[:=]", text))
    for index, piece in enumerate(labelled):
        cards, label = _split_label(piece, is_first=index == 0)
        found[-1][1].extend(cards)
        if label:
            found.append((_label(label), []))
    label, cards = _split_bare_label(last)
    if label:
        found.append((_label(label), []))
    found[-1][1].extend(cards)
    return [(label, text) for label, text in found if text or label.part not in (None, "other")]


def _rows_on_a_line(text: str) -> list[str]:
    """A whole tableau on one line may have its rows parted by a stronger mark than its cards."""
    rows = _ROW_END.split(text)
    sizes = [len(_tokens(words(row))) for row in rows]
    has_rows = sum(sizes) > 3 * _MANY and sum(size > 2 for size in sizes) > 1
    return rows if has_rows else [text]


def _with_row_number(label: Label, text: list[str]) -> tuple[Label, list[str]]:
    """A number before cards with suits is the number of their row."""
    if not label.text and len(text) > 1 and text[0].isdecimal() and len(text[0]) < 10:
        cards = [token for token in _tokens(text[1:]) if not token.is_gone]
        if cards and all(token.suit is not None for token in cards):
            return Label(text[0], number=int(text[0])), text[1:]
    return label, text


def scan(text: str, line: int) -> list[Segment] | None:
    """The labels and cards on a line; None for a title. A mistyped card is a token of rank 0."""
    text = tidy(text)
    if text.lower().startswith("legal moves"):
        return []
    if _FIGURE.fullmatch(text) and not _PART.search(text):
        return None
    passes = []
    if found := _PASS.search(text):
        number = re.match(r"\d{1,9}(?![\w.]\w)", found[1])
        label = Label(found[0].strip(), "pass", int(number[0]) if number else None)
        passes.append(Segment(line, label, ()))
        text = text[: found.start()] + " " + text[found.end() :]
    labelled = [part for row in _rows_on_a_line(text) for part in _labelled_words(row)]
    is_named = any(label.part in ("row", *PILES) for label, _ in labelled)
    if not is_named and _is_prose([word for _, text in labelled for word in text]):
        return passes or None
    labelled[:1] = [_with_row_number(*part) for part in labelled[:1]]
    parts = [
        (label, _tokens([word for word in text if word.lower() not in _NOTHING]))
        for label, text in labelled
    ]
    if sum(token.suit is not None for _, tokens in parts for token in tokens) == len(DECK):
        # Beside a whole deal, all else is another column: a name, a date or a result.
        parts = [(label, [t for t in tokens if t.suit is not None]) for label, tokens in parts]
    columns = count(1)
    return [
        Segment(line, label, tuple(Token(*token[:3], line, next(columns)) for token in tokens))
        for label, tokens in parts
    ] + passes
