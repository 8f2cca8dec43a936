"""The labels of a deal file: which part of the game each one names."""

import re
from typing import Literal, NamedTuple

#: Beside the parts of the table there are:
#: "gone"     the cards that have been removed;
#: "counter"  a number of passes or redeals, or a rule, which `counters.py` reads;
#: "unclear"  a label that bears on the game, but does not say how;
#: "other"    a label that is not in this vocabulary;
#: "note"     words in place of cards;
#: "aside"    words that say they are no part of the game, such as a comment.
Part = Literal[
    "tableau", "row", "stock", "waste", "gone", "counter", "unclear", "other", "note", "aside"
]
PILES = ("stock", "waste")

PASSES = r"pass(?:es)?|cycles?"
REDEALS = r"(?:re-?(?:deal|cycle|set|shuffle|stock|fill)|flip|turnover)s?"

#: The first that is found in a label gives its part.
_PARTS: dict[Part, str] = {
    "unclear": rf"{PASSES}|{REDEALS}|discard\w*|foundations?|drawn|index|pointer"
    r"|cursor|diagonal|^col(?:umn)?|right to left",
    "gone": "gone|removed",
    "waste": r"waste(?:s|piles?)?",
    "stock": r"stock(?:pile)?|deck|talon|draw(?:pile)?|^pile$",
    "row": r"row(?= \d)",
    "tableau": "pyramid|tableau|triangle|board|layout|table|rows",
    "aside": "status|legal moves|title|name|player|author|date|notes?|comments?|result|source|id",
}
_NAMED = {part: re.compile(rf"\b(?:{names})\b") for part, names in _PARTS.items()}
_ORDER = re.compile(
    r"\b(top|next|newest|bottom|oldest)(?: row| card)? (?:(first|to \w+|down|up)|last)\b"
    r"|\bfrom (?:the )?(top|bottom)(?: up| down)?\b|\brevers\w*"
)
_AN_END = re.compile(r"\b(top|bottom|last|backwards?|upside)\b")
_FILLER = "the|my|piles?|cards?"
#: What may be a label without a colon after it.
_BARE = re.compile(
    rf"(?:(?:{_FILLER}|deal|game|(?:row|line|level|waste(?! )) ?\d+|{_PARTS['waste']}"
    rf"|{_PARTS['stock']}|{_PARTS['tableau']}|gone|{_ORDER.pattern}) )+"
)
_NUMBERED_LINE = re.compile(r"(?:(?:line|level|r|l) ?)?(\d{1,9})")
_COUNT = re.compile(r"\b(\d\d?) cards?\b")


class Label(NamedTuple):
    text: str = ""
    part: Part | None = None
    #: Of a row or a waste pile. With no part, it is the number that begins a line.
    number: int | None = None
    first: Literal["top", "bottom"] | None = None  #: which end it says is written first
    size: int | None = None  #: how many cards it says there are


def read_label(text: str, remark: str = "") -> Label:
    """A remark, in brackets or a comment, may add the order of the cards, or their number."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text).lower()
    if line := _NUMBERED_LINE.fullmatch(name):
        return Label(text, number=int(line[1]))
    if not re.sub(rf"\b(?:{_FILLER})\b", "", name).strip() and name != "pile":
        return Label()
    part: Part = next((part for part, names in _NAMED.items() if names.search(name)), "other")
    said = re.sub(r"\W+", " ", f"{name} {remark.lower()}{' cards' * remark.isdigit()}")
    if part in PILES and _AN_END.search(_ORDER.sub("", name)):
        part = "unclear"  # "Waste top" leaves out the cards beneath
    number = re.search(r"\b\d\d?\b", _COUNT.sub("", name) if part != "row" else name)
    size = _COUNT.search(said) if part in PILES else None
    return Label(
        text,
        part,
        int(number[0]) if number and part in ("row", "waste") else None,
        _first_end(said) if part != "row" else None,
        int(size[1]) if size else None,
    )


def _first_end(text: str) -> Literal["top", "bottom"] | None:
    if (order := _ORDER.search(text)) is None:
        return None
    end = order[1] or order[3] or "bottom"
    is_last = bool(order[1]) and not order[2]
    return "bottom" if (end in ("bottom", "oldest")) != is_last else "top"


def bare_label_length(words: list[str]) -> int:
    """How many words at the start make a label although no colon follows: "Stock", "Row 3"."""
    label = _BARE.match(" ".join(words).lower() + " ")
    return label[0].count(" ") if label else 0
