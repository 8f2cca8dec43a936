"""One line of a deal file, without its comments and notes, and with its cards spelled one way."""

import re
import unicodedata
from urllib.parse import unquote_plus

from pyramid_solitaire.core.cards import DECK, RANKS
from pyramid_solitaire.notation.tokens import GAP, SUIT, SYMBOL, tokens_in

_RANK_WORDS = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_RANK_OF_WORD = dict(zip(_RANK_WORDS.split("|"), RANKS, strict=True))
_RANK = "(?:1[0-3]?|[2-9atjqk])"

#: Unicode's playing cards run spades, hearts, diamonds, clubs, with a Knight after the Jack.
_PICTURES = {0x1F0D0 - 16 * (card & 3) + card.rank + (card.rank > 11): f" {card} " for card in DECK}

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
_NUMBERED = re.compile(r"\b(deal|game|row|waste)(?: ?# ?)?(?=\d)", re.I)
_LINK_OR_COMMENT = re.compile(r"((?:https?://|\bwww\.)\S+)|(?:^#|#(?!\d+ ?[:.)-])|//).*", re.I)
_ASIDE = re.compile(
    r"\b(?:19|20)\d\d([-/.])\d\d?\1\d\d?\b|\b\d\d?([-/.])\d\d?\2(?:19|20)\d\d\b"
    r"|(?<!row )\b\d\d? cards?\b",
    re.I,
)
_NOTE = re.compile(r"\([^()]{0,200}\)")
_LABEL_BEFORE = re.compile(r"(?:stock|deck|waste|pile|pyramid|tableau)(?: \d)? ?$", re.I)
_SPELLED = re.compile(rf"\b({_RANK_WORDS}|{_RANK}) (?:of )?(club|diamond|heart|spade)s?\b", re.I)
_SPACED_SUIT = re.compile(rf"(?<![^\W_])({_RANK})[ _-]({SUIT})(?![^\W_])", re.I)
_SUIT_FIRST = re.compile(rf"({SYMBOL}) ?({_RANK})", re.I)
_APART = r"""[^\s,;:|"'\[\]]"""
_WORD = re.compile(rf"(?:[^\W_]|{SYMBOL}|\?)+|(?<!{_APART})(?:{GAP})(?!{_APART})")

#: Fewer than any tableau or stock at the start, and more than any other part of a link.
_CARDS_IN_A_LINK = 20


def words(text: str) -> list[str]:
    """The words in a text, and the marks for gone cards. All else only separates them."""
    return _WORD.findall(text)


def _holds_a_deal(part: str) -> bool:
    cards = sum(token.rank > 0 for word in words(part) for token in tokens_in(word))
    return cards >= _CARDS_IN_A_LINK


def _deal_in_link(match: re.Match[str]) -> str:
    """The parts of a link that give a deal, with their names as labels. A comment has none."""
    parts = list(map(unquote_plus, re.split("[/?&#]", match[1] or "")))
    if not any(map(_holds_a_deal, parts)):
        return match[1] and "link"
    wanted = re.compile(r"(?:stock|waste\d?|pass)=", re.I)
    return " ".join(part for part in parts if _holds_a_deal(part) or wanted.match(part))


def _without_note(match: re.Match[str]) -> str:
    """Brackets that hold words are a note. In a label its words stay: they may give an order."""
    tokens = [token for word in words(match[0]) for token in tokens_in(word)]
    cards = sum(token.rank > 0 for token in tokens)
    language = [token.text for token in tokens if token.is_language]
    line, (start, end) = match.string, match.span()
    in_label = line.startswith((":", " :"), end) or _LABEL_BEFORE.search(
        line, max(0, start - 12), start
    )
    if cards >= 7 or (cards and not language and not (in_label and match[0][1:-1].isdigit())):
        return match[0]
    return f" {' '.join(language)} " if in_label else " "


def _spell_short(match: re.Match[str]) -> str:
    return _RANK_OF_WORD.get(match[1].lower(), match[1]) + match[2][0]


def _has_suits_first(text: str) -> bool:
    """Whether every suit symbol has a rank after it, and the first has none just before it."""
    before, *after = re.split(SYMBOL, text)
    return len(_SUIT_FIRST.findall(text)) == len(after) and not before[-1:].isalnum()


def tidy(text: str) -> str:
    """Drop comments, dates and notes, and write every card as its rank followed by its suit."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_PICTURES))
    text = _NUMBERED.sub(r"\1 ", " ".join(text.split()))
    text = _SPELLED.sub(_spell_short, _LINK_OR_COMMENT.sub(_deal_in_link, text))
    text = _NOTE.sub(_without_note, _ASIDE.sub(" ", text))
    if _has_suits_first(text):
        text = _SUIT_FIRST.sub(r"\2\1 ", text)
    return _SPACED_SUIT.sub(r"\1\2", text).strip()
