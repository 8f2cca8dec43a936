"""A puzzle's cards in a few letters, for a link. A released code always opens the same cards.

    tableau _ stock _ each waste pile _ pass        as in  sBt__D_3

A card is a letter, from `A` for `Ac` in the order of `DECK` through `Z` and `a` to `z` for `Ks`.
The tableau has `-` for a card that has gone, and stops at its last card. The stock is in the
order that it is drawn, and a pile from the bottom up. The rules travel beside the code.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase

from pyramid_solitaire.coach.puzzles.puzzle import NoPuzzleError, Puzzle, puzzle_of
from pyramid_solitaire.core.cards import DECK, Card
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.view import View
from pyramid_solitaire.core.wording import joined, quoted, tr
from pyramid_solitaire.notation.reader import read_one
from pyramid_solitaire.solver.budget import UNLIMITED, Budget

_GONE = "-"
_CARDS = dict(zip(ascii_uppercase + ascii_lowercase, DECK, strict=True))
_LETTERS: dict[object, str] = {card: letter for letter, card in _CARDS.items()} | {None: _GONE}
_CODE = re.compile(r"[A-Za-z-]{0,52}(_[A-Za-z]{0,52}){1,4}_[0-9]{1,4}")


def code_of(puzzle: Puzzle) -> str:
    return code_at(puzzle.game())


def code_at(game: Game) -> str:
    """Of a game's position, with every card on show."""
    position, dealt = game.position, game.deal.cards[: game.rules.layout.size]
    tableau = (card if position.tableau >> slot & 1 else None for slot, card in enumerate(dealt))
    piles = map(_letters, (position.stock, *position.wastes))
    return "_".join([_letters(tableau).rstrip(_GONE), *piles, str(position.pass_number)])


def puzzle_from_code(rules: Rules, code: str, budget: Budget = UNLIMITED) -> Puzzle:
    return puzzle_of(game_from_code(rules, code), budget)


def game_from_code(rules: Rules, code: str) -> Game:
    """Raises `NoPuzzleError` for a code that is damaged, or belongs to other rules."""
    damaged = tr("{code} is not a puzzle of {game}", code=quoted(code), game=rules.title)
    if not _CODE.fullmatch(code):
        raise NoPuzzleError(joined(": ", damaged, tr("it may have been cut short")))
    slots, stock, *wastes, pass_number = code.split("_")
    if len(slots) > rules.layout.size or len(wastes) != rules.wastes or (stock and not wastes):
        raise NoPuzzleError(joined(": ", damaged, tr("its cards do not fit that game")))
    tableau = tuple(map(_CARDS.get, slots.ljust(rules.layout.size, _GONE)))
    view = View(rules, tableau, _cards(stock), tuple(map(_cards, wastes)), int(pass_number), ())
    try:
        return Game(rules, *read_one(str(view), rules).start())
    except DealError as error:
        raise NoPuzzleError(joined(". ", damaged, str(error))) from None


def _letters(cards: Iterable[object]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def _cards(letters: str) -> tuple[Card, ...]:
    return tuple(_CARDS[letter] for letter in letters)
