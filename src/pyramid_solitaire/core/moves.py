"""Moves and their notation: `draw`, `recycle`, `Kh`, `5d+8s`."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from pyramid_solitaire.core.cards import Card, parse_card
from pyramid_solitaire.core.errors import NotationError
from pyramid_solitaire.core.wording import quoted


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A draw, a recycle, or the removal of one or two cards. `str(move)` is its notation."""

    kind: Literal["draw", "recycle", "remove"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move in any letter case, with a pair in either order."""
        if len(text) > 40:
            raise _not_a_move(text)
        return _parse(text)

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) or self.kind

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
RECYCLE = Move("recycle")


@cache
def removal(*cards: Card) -> Move:
    return Move("remove", tuple(sorted(cards, key=str)))


def _not_a_move(text: str) -> NotationError:
    return NotationError(
        f"{quoted(text)} is not a move: write draw, recycle, a card like Kh, or a pair like 5d+8s"
    )


@lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    word = text.strip().lower()
    if word in ("draw", "recycle"):
        return DRAW if word == "draw" else RECYCLE
    parts = word.split("+")
    if len(parts) > 2:
        raise _not_a_move(text)
    try:
        return removal(*(parse_card(part.strip()) for part in parts))
    except NotationError:
        raise _not_a_move(text) from None


def split_moves(text: str) -> list[str]:
    """The moves in a list separated by spaces, commas or semicolons."""
    words = " ".join(re.findall(r"[^\s,;]+", text))
    return re.sub(r" ?\+ ?", "+", words).split()
