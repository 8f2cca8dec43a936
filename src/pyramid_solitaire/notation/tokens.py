"""The words of a deal file, and the cards that they spell."""

import re
from functools import lru_cache
from typing import NamedTuple

from pyramid_solitaire.core.cards import RANKS, SUIT_SYMBOLS, SUITS, SYMBOLS_TO_LETTERS
from pyramid_solitaire.core.deal import UNKNOWN

GONE = "--"  #: the place of a tableau card that has gone
BLANK = "?"  #: and that of a card which has yet to be entered

SYMBOL = f"[{SUIT_SYMBOLS}♧♢♡♤]"
GAP = r"--?|\.\.?|__?|[–—]|\*\*|xx?|null|none|empty"

_RANK = "1[0-3]|[0-9atjqk]"
_SUIT = f"[cdhs]|{SYMBOL}"
_RANK_OF = {
    **{letter.lower(): rank for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, 14)},
    "0": 10,
}
#: Bube, Valet, Dame and Roi. They need a suit symbol, since D is also diamonds.
_COURTS = {"b": 11, "v": 11, "d": 12, "r": 13}
_NAMES = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_LETTER_OF = dict(zip(_NAMES.split("|"), RANKS, strict=True))

_GAP = re.compile(GAP, re.I)
_SUIT_LAST = re.compile(rf"((?:{_RANK})(?:{_SUIT})|[bvdr]{SYMBOL}|\?\?)", re.I)
_SUIT_FIRST = re.compile(rf"((?:{_SUIT})(?:{_RANK})|{SYMBOL}[bvdr])", re.I)
_RUN_OF_RANKS = re.compile("[0-9atjqk]+", re.I)
_NO_RUN = re.compile(r"(?!1[0-3]$)\d\d+|at")
_LONE_RANK = re.compile(f"{_RANK}|[bvr]|{_NAMES}", re.I)
_LONE_SUIT = re.compile(f"{_SUIT}|(?:club|diamond|heart|spade)s?", re.I)
_SLIP = re.compile(rf".|(?:{_RANK}).|.(?:{_SUIT})|\d+(?:{_SUIT})|\?+", re.I)


class Token(NamedTuple):
    """What stands in one card's place, as it was spelled. Rank 0 marks anything but a card."""

    text: str
    rank: int = 0
    suit: int | None = None
    line: int = 0
    column: int = 0  #: which place on its line, from 1

    @property
    def is_gone(self) -> bool:
        return not self.rank and _GAP.fullmatch(self.text) is not None

    @property
    def is_blank(self) -> bool:
        return self.text in ("", BLANK)

    @property
    def is_unknown(self) -> bool:
        return self.text == UNKNOWN

    @property
    def is_place(self) -> bool:
        return bool(self.rank) or self.is_gone or self.is_blank or self.is_unknown

    @property
    def is_word(self) -> bool:
        """Whether it is language: neither a place, nor within one character of a card."""
        return not (self.is_place or _SLIP.fullmatch(self.text))


def read_token(text: str) -> Token:
    """One card: a rank as a letter or as 1 to 13, with 0 for ten, and perhaps a suit after it."""
    plain = text.translate(SYMBOLS_TO_LETTERS).lower()
    if plain in _RANK_OF:
        return Token(text, _RANK_OF[plain])
    ranks = _RANK_OF if text[-1:].isascii() else _RANK_OF | _COURTS
    if plain[:-1] in ranks and plain[-1] in SUITS:
        return Token(text, ranks[plain[:-1]], SUITS.index(plain[-1]))
    return Token(text)


@lru_cache(maxsize=1024)
def tokens_in(word: str) -> tuple[Token, ...]:
    """The cards in a word: one, a run without separators, or none (a single bad token)."""
    whole = read_token(word)
    if whole.rank:
        return (whole,)
    if _RUN_OF_RANKS.fullmatch(word):
        return tuple(map(read_token, re.findall("10|.", word)))
    if not _SUIT_FIRST.sub("", word):
        return tuple(read_token(card[1:] + card[0]) for card in _SUIT_FIRST.findall(word))
    run = tuple(read_token(text) for text in _SUIT_LAST.split(word) if text)
    # A run may hold a slip with more than two cards to it, so "4th" and "thanks" are not runs.
    cards = sum(token.suit is not None or token.is_unknown for token in run)
    return run if cards > 2 * (len(run) - cards) else (whole,)


def with_suits_joined(words: list[str]) -> list[str]:
    """Make one word of a rank and a suit that stand apart: `J s`, `s 11`, `Jack of spades`."""
    if not any(map(_LONE_SUIT.fullmatch, words)):
        return words
    words = [word for word in words if word.lower() != "of"]
    suits = [at for at, word in enumerate(words) if _LONE_SUIT.fullmatch(word)]
    ranks = {at for at, word in enumerate(words) if _LONE_RANK.fullmatch(word)}
    side = 1 if all(at + 1 in ranks for at in suits) else -1
    for at in suits:
        if at + side in ranks:
            rank = words[at + side]
            if read_token(card := _LETTER_OF.get(rank.lower(), rank) + words[at][0]).rank:
                words[at], words[at + side] = card, ""
    return list(filter(None, words))


def is_prose(words: list[str]) -> bool:
    """Whether the places among some words fail to outnumber the language, or even the slips."""
    # Beside language, "2026" and "at" are not runs of ranks.
    tokens = [token for word in words if not _NO_RUN.fullmatch(word) for token in tokens_in(word)]
    language = sum(token.is_word for token in tokens)
    places = sum(token.is_place for token in tokens)
    return 0 < language >= places or len(tokens) - places > max(places, 1)
