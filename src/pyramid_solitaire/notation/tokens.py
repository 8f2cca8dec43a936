"""One word of a deal file: the cards that it spells, if any."""

import re
from functools import lru_cache
from typing import NamedTuple

from pyramid_solitaire.core.cards import RANKS, SUIT_SYMBOLS, SUITS, SYMBOLS_TO_LETTERS

GONE = "--"  #: how the place of a tableau card that has gone is written
BLANK = "?"  #: and that of a card which has yet to be entered

SYMBOL = f"[{SUIT_SYMBOLS}♧♢♡♤]"
SUIT = f"(?:[cdhs]|{SYMBOL})"
GAP = r"--?|\.\.?|__?|[–—]"

_RANK_OF = {
    **{letter.lower(): rank for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, 14)},
    "0": 10,
}
_GAP = re.compile(GAP)
_SUITED_CARD = re.compile(rf"((?:1[0-3]|[0-9atjqk]){SUIT})", re.I)
_RUN_OF_RANKS = re.compile("[0-9atjqk]+", re.I)
_SHORT_WORDS = "am|an|be|by|do|go|i|if|in|is|it|me|my|no|of|ok|on|or|pm|so|to|up|us|we"
_LANGUAGE = re.compile(rf"[^\W\d_]{{3}}|[^\W\x00-\x7f]|\d{{3}}|^({_SHORT_WORDS})$", re.I)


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
    def is_language(self) -> bool:
        """Whether it is plainly a word, and not a mistyped card."""
        return not self.rank and _LANGUAGE.search(self.text) is not None


@lru_cache(maxsize=1024)
def read_token(text: str) -> Token:
    """One card: a rank as a letter or as 1 to 13, with 0 for ten, and perhaps a suit."""
    plain = text.translate(SYMBOLS_TO_LETTERS).lower()
    if plain in _RANK_OF:
        return Token(text, _RANK_OF[plain])
    if plain[:-1] in _RANK_OF and plain[-1] in SUITS:
        return Token(text, _RANK_OF[plain[:-1]], SUITS.index(plain[-1]))
    return Token(text)


def tokens_in(word: str) -> list[Token]:
    """The cards in a word: one, a run without separators, or none (a single bad token)."""
    whole = read_token(word)
    if whole.rank:
        return [whole]
    if _RUN_OF_RANKS.fullmatch(word):
        return list(map(read_token, re.findall("10|.", word)))
    pieces = [read_token(text) for text in _SUITED_CARD.split(word) if text]
    cards = sum(piece.suit is not None for piece in pieces)
    # A run may hold a typo, but "4th" and "Thursday" are not runs.
    if cards == len(pieces) or (cards >= 3 and cards >= 0.7 * len(pieces)):
        return pieces
    return [whole]
