"""Lines of play, kept in notation: a long one is then read, compared and stored at C speed."""

from collections.abc import Iterable
from functools import lru_cache

from pyramid_solitaire.core.cards import DECK, parse_card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.points import cards_in_play

Line = tuple[str, ...]

_CARDS = {str(card): card for card in DECK}
_TURNS = {str(DRAW), str(RECYCLE)}


@lru_cache(maxsize=4096)
def _notation(word: str) -> str:
    return str(Move.parse(word))


def line_of(moves: Iterable[Move]) -> Line:
    return tuple(map(str, moves))


def line_from(text: str) -> Line:
    """Raises `NotationError`."""
    return tuple(map(_notation, text.split()))


def begins_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start


def deal_from_text(cards: str, number: int | None, suited: bool = True) -> Deal:
    """A deal in exact notation, far faster than reading it as a person's."""
    dealt = tuple(_CARDS.get(word) or parse_card(word) for word in cards.split())
    return Deal(dealt, number, suited)


def removed_in(line: Line) -> list[str]:
    """The cards that a line removes, in order."""
    return [card for move in line if move not in _TURNS for card in move.split("+")]


def outline_after(referee: Referee, line: Line) -> Position:
    """Where a legal line ends, without replaying it, and with its waste counted as stock.

    That is enough for a score or a win, which ask only what is left and in which pass.
    """
    start, gone = referee.start, {_CARDS[card] for card in removed_in(line)}
    emptied = (slot for card in gone if (slot := referee.slot(start, card)) is not None)
    talon = cards_in_play(referee, start._replace(tableau=0))
    return Position(
        start.tableau - sum(1 << slot for slot in emptied),
        tuple(card for card in talon if card not in gone),
        (),
        start.pass_number + line.count(str(RECYCLE)),
    )
