"""One line of a deal file, as fields."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import unquote_plus

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.variants.layouts import LAYOUTS
from pyramid_solitaire.notation.grammar.counters import COUNTER
from pyramid_solitaire.notation.grammar.labels import PILES, Label, bare_label_length, read_label
from pyramid_solitaire.notation.tokens import (
    GAP,
    SYMBOL,
    Token,
    is_prose,
    tokens_in,
    with_suits_joined,
)

_SMALLEST_TABLEAU = min(layout.size for layout in LAYOUTS.values())

#: Unicode's playing cards run spades, hearts, diamonds, clubs, with a Knight after the Jack.
_PICTURES = {0x1F0D0 - 16 * (card & 3) + card.rank + (card.rank > 11): f" {card} " for card in DECK}
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_MARKDOWN = re.compile(r"\*\*(\w[^*]*(?<! ))\*\*|^[-*] (?=\**[a-z]{3})", re.I)
_LINK = re.compile(r"(?:https?://|\bwww\.)[^\s>]+", re.I)
_FIGURE = re.compile(
    r"\b(?:19|20)\d\d([-/.])\d\d?\1\d\d?\b|\b\d\d?([-/.])\d\d?\2(?:19|20)\d\d\b"
    r"|^\d\d?/\d\d?/\d\d$|\b(?:deal|game)(?: ?(?:#|no\.?|number))? ?(?:\d+\b|[:=] ?\d+$)"
    r"|^(?:cards )?(?:left|remaining|removed|cleared) ?[:=] ?\d+$"
    r"|\b(?:score|points|time|elapsed|seconds|moves?|undos?|hints?|streak|stars|seed|version"
    r"""|difficulty|wins)(?:[ _]?(?:used|made|count))?[ :=,;|"']*"""
    r"\d+(?:,\d{3}|(?:[:./]|[hm] ?)\d+)*[ms]?(?![\w+])",
    re.I,
)
_BRACKETS = re.compile(r"\(([^()]*)\)")
_REMARK = r"\([^()]*\)|(?:^#|#(?!\d+ ?[:.)-])|//).*"
_JOINED = r"""[^\s,;:|/"'\[\]]"""
_WORD = re.compile(
    rf"{_REMARK}|[:=/|;\]]|(?:[^\W_]|{SYMBOL}|\?)+|(?<!{_JOINED})(?:{GAP})(?!{_JOINED})"
)
_LINE_NUMBER = re.compile(r"#?(\d{1,9})[.):] ")
_COLONS, _ROW_ENDS = {":", "="}, {"/", "|", ";", "]"}


class Field(NamedTuple):
    """The places from one label to the next. A note's words are its label's text."""

    line: int
    label: Label
    tokens: tuple[Token, ...] = ()


def fields_in(text: str, line: int) -> list[Field]:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_PICTURES))
    text = _LINK.sub(_deal_in_link, _MARKDOWN.sub(r"\1", " ".join(text.split())))
    counters = [Field(line, Label(counter, "counter")) for counter in COUNTER.findall(text)]
    text = _BRACKETS.sub(_row_in_brackets, _FIGURE.sub(" ", COUNTER.sub(" ", text))).strip()
    numbered = _LINE_NUMBER.match(text)
    words = with_suits_joined(_WORD.findall(text, numbered.end() if numbered else 0))
    parts = [part for row in _rows(words) for piece in _labelled(row) for part in _parts(*piece)]
    if numbered and parts and not parts[0][0].text:
        parts[0] = read_label(numbered[1]), parts[0][1]
    if sum(token.suit is not None for _, tokens in parts for token in tokens) == len(DECK):
        # Beside a whole deck, a number is another column, such as a result.
        parts = [(label, [t for t in tokens if not t.text.isdigit()]) for label, tokens in parts]
    columns = count(1)
    return [
        Field(line, label, tuple(Token(*token[:3], line, next(columns)) for token in tokens))
        for label, tokens in parts
    ] + counters


def _tokens(words: list[str]) -> list[Token]:
    return [token for word in words for token in tokens_in(word)]


def _plain(words: list[str]) -> list[str]:
    """Without remarks and marks."""
    return [word for word in words if word[0] not in "(#/:=|;]"]


def _holds_a_tableau(words: list[str]) -> bool:
    return sum(token.rank > 0 for token in _tokens(words)) >= _SMALLEST_TABLEAU


def _deal_in_link(link: re.Match[str]) -> str:
    """The parts of a link that hold a deal, and those that say more about it."""
    parts = list(map(unquote_plus, re.split("[/?&#]", link[0])))
    deals = [part for part in parts if _holds_a_tableau(_WORD.findall(part))]
    named = [
        part for part in parts if re.match(r"(?:stock|waste\d?)=", part) or COUNTER.match(part)
    ]
    return " ; ".join(part for part in parts if part in deals + named) if deals else "link"


def _row_in_brackets(brackets: re.Match[str]) -> str:
    words = _plain(_WORD.findall(brackets[1]))
    return brackets[0] if brackets[1].isdigit() or is_prose(words) else f"[{brackets[1]}]"


def _rows(words: list[str]) -> list[list[str]]:
    """A mark such as "/" parts rows, unless it is what parts the cards."""

    def split(marks: set[str]) -> list[list[str]]:
        return [list(row) for is_mark, row in groupby(words, marks.__contains__) if not is_mark]

    def parts_rows(mark: str) -> bool:
        rows = (_plain(row) for row in split({mark}) if not is_prose(_plain(row)))
        return sum(sum(token.rank > 0 for token in _tokens(row)) > 1 for row in rows) > 1

    rows = split(set(filter(parts_rows, _ROW_ENDS.intersection(words))))
    return [[word for word in row if word not in _ROW_ENDS] for row in rows]


def _labelled(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each label that ends in a colon, with the words after it. The first may be empty."""
    label: list[str] = []
    rest: list[str] = []
    piece: list[str] = []
    for word in words:
        if word not in _COLONS:
            piece.append(word)
            continue
        start = _label_start(piece, is_first=not (label or rest))
        rest += piece[:start]
        if piece[start:]:
            yield label, rest
            label, rest = piece[start:], []
        piece = []
    yield label, rest + piece


def _label_start(words: list[str], is_first: bool) -> int:
    """Where the label begins, in what stands before a colon. A colon may also part cards."""
    tokens = [tokens_in(word)[0] for word in words]
    start = next((at for at, token in enumerate(tokens) if token.is_word), len(words))
    if is_first and (is_prose(words) or not any(token.rank for token in tokens)):
        return 0
    return start


def _parts(label_words: list[str], words: list[str]) -> Iterator[tuple[Label, list[Token]]]:
    """A label with its places, or a note; and then any remark that the label did not take up."""
    remarks = [word.strip("()") for word in label_words + words if not _plain([word])]
    name, words = _plain(label_words), _plain(words)
    whole, has_colon = " ".join(name + words), bool(name)
    if not has_colon:
        name, words = _without_colon(words, remarks)
    label = read_label(" ".join(name), " ".join(remarks))
    # "Board 2 of 3" begins as a label does.
    is_title = not has_colon and any(t.is_word for t in _tokens(words)) and is_prose(name + words)
    is_part = label.part in ("row", "gone", *PILES) and not is_title
    is_number = label.part and "".join(words[:1]).isdigit() and not words[1:]
    if label.part == "aside" and not _holds_a_tableau(words):
        yield Label(whole, "aside"), []
    elif is_part or label.part == "unclear":
        yield label, _tokens(words)
    elif is_title or is_prose(words) or (is_number and not _holds_a_tableau(words)):
        yield Label(f"{label.text}: {' '.join(words)}" if has_colon else whole, "note"), []
    elif words or label.part:
        yield label, _tokens(words)
    if not (label.first and label.part in ("tableau", *PILES)):
        yield from ((Label(remark, "aside"), []) for remark in remarks if remark)


def _without_colon(words: list[str], remarks: list[str]) -> tuple[list[str], list[str]]:
    """A label that opens a line, or stands alone in its remark, and the line's other words."""
    if length := bare_label_length(words):
        return words[:length], words[length:]
    for remark in remarks:
        name = _plain(_WORD.findall(remark.lstrip("#/")))
        if name and bare_label_length(name) == len(name):
            return name, words
    cards = [token for token in _tokens(words[1:]) if not token.is_gone]
    if cards and words[0].isdecimal() and all(token.suit is not None for token in cards):
        return words[:1], words[1:]  # a number before cards with suits is that of their line
    return [], words
