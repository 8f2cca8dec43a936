"""The one authority on what is legal: a rule set applied to the positions of a deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import combinations
from typing import NoReturn

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move, removal
from pyramid_solitaire.core.position import Piles, Position
from pyramid_solitaire.core.refusals import why_refused
from pyramid_solitaire.core.variants.layouts import bits
from pyramid_solitaire.core.variants.rules import Goal, Rules
from pyramid_solitaire.core.view import View, never_face_up, view_of
from pyramid_solitaire.core.wording import tr

#: Makes a `Position` without the Python call in its constructor. Replaying its line is much of an
#: easy verdict's time.
_new = tuple.__new__


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    STUCK = "stuck"


class Referee:
    """`start` is where play begins: the fresh deal, unless a later position is given."""

    def __init__(self, rules: Rules, deal: Deal, start: Position | None = None) -> None:
        self.rules = rules
        self.deal = deal
        size = rules.layout.size
        self._no_waste = ((),) * rules.wastes
        self.start = start or Position((1 << size) - 1, deal.cards[size:], self._no_waste, 1)
        self._slots = dict(zip(deal.cards[:size], range(size), strict=True))
        self._matches = rules.pairing.matches
        if deal.unknown:
            self._matches = frozenset(filter(deal.unknown.isdisjoint, self._matches))
        self._covered_by = rules.layout.covered_by
        self._whole_deck = rules.goal is Goal.DECK

    def view(self, position: Position) -> View:
        """What the player has seen of a position."""
        return view_of(self.rules, self.deal, position)

    def guess(self, position: Position, unseen: Sequence[Card]) -> tuple["Referee", Position]:
        """A game that looks the same, with its unseen cards in this order, the tableau's first.

        Its referee is this one unless a tableau card has changed places.
        """
        swaps = dict(zip(never_face_up(self.rules, self.deal, position), unseen, strict=True))
        guessed = position._replace(stock=tuple([swaps.get(c, c) for c in position.stock]))
        if self.deal.unknown:
            wastes = tuple(tuple([swaps.get(c, c) for c in pile]) for pile in position.wastes)
            guessed = guessed._replace(wastes=wastes)
        if all(swaps[card] == card for card in swaps.keys() & self._slots.keys()):
            return self, guessed
        cards = tuple([swaps.get(card, card) for card in self.deal.cards])
        return Referee(self.rules, replace(self.deal, cards=cards, number=None), guessed), guessed

    def slot(self, position: Position, card: Card) -> int | None:
        """The card's tableau slot, if it lies there."""
        slot = self._slots.get(card)
        return slot if slot is not None and position.tableau >> slot & 1 else None

    def covering(self, position: Position, slot: int) -> list[Card]:
        """The cards that lie directly on a slot."""
        return [self.deal.cards[i] for i in bits(self._covered_by[slot] & position.tableau)]

    def tops(self, position: Position) -> list[Card]:
        """The available cards outside the tableau."""
        cards = [pile[-1] for pile in position.wastes if pile]
        if self.rules.open_stock and position.stock:
            cards.append(position.stock[0])
        return cards

    def available(self, position: Position) -> list[Card]:
        tableau = position.tableau
        free = [self.deal.cards[i] for i in bits(tableau) if not self._covered_by[i] & tableau]
        return free + self.tops(position)

    def place(self, position: Position, card: Card) -> str:
        """Where a card that is still in play lies, in a player's words."""
        if (slot := self.slot(position, card)) is not None:
            return self.rules.layout.place(slot)
        for number, pile in enumerate(position.wastes, 1):
            if card in pile:
                # Translators: where a card lies, as in "Q♦ (waste 2)".
                return (
                    tr("waste {number}", number=number) if len(position.wastes) > 1 else tr("waste")
                )
        return tr("stock")

    def is_won(self, position: Position) -> bool:
        return not position.tableau and not (self._whole_deck and position.cards_left)

    def removals(self, position: Position) -> Iterator[Move]:
        """The legal removals: lone cards, then pairs, then pairs that overlap."""
        available = self.available(position)
        candidates = [*combinations(available, 1), *combinations(available, 2)]
        if self.rules.overlap:
            for slot in bits(position.tableau):
                candidates += [(self.deal.cards[slot], on) for on in self.covering(position, slot)]
        for cards in filter(self._matches.__contains__, candidates):
            if self._without(position, cards):
                yield removal(*cards)

    def turn(self, position: Position) -> Move | None:
        """What selecting the stock does: draw, recycle, or nothing once it is spent."""
        if position.stock:
            return DRAW
        if any(position.wastes) and position.pass_number != self.rules.passes:
            return RECYCLE
        return None

    def legal_moves(self, position: Position) -> list[Move]:
        if self.is_won(position):
            return []
        turn = self.turn(position)
        return [*self.removals(position), *([turn] if turn else [])]

    def status(self, position: Position) -> Status:
        if self.is_won(position):
            return Status.WON
        if position.pass_number == 1:
            # Looking ahead here would give away the unseen stock.
            is_alive = self.turn(position) or self._may_remove(position)
            return Status.PLAYING if is_alive else Status.STUCK
        tried = set()
        while not self._may_remove(position):
            tried.add((position.stock, position.wastes))
            turn = self.turn(position)
            if turn is None:
                return Status.STUCK
            position = self.apply(position, turn)
            if (position.stock, position.wastes) in tried:
                return Status.STUCK
        return Status.PLAYING

    def _may_remove(self, position: Position) -> bool:
        """Whether there is a removal, or an unknown card that might make one."""
        unknown = self.deal.unknown
        return any(self.removals(position)) or bool(
            unknown and unknown & {*self.available(position)}
        )

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises `IllegalMoveError` with the reason."""
        if move.kind == "draw":
            return self.draw(position)
        if move.kind == "recycle":
            return self.recycle(position)
        return self.remove(position, move)

    def draw(self, position: Position, times: int = 1) -> Position:
        """The position after one draw or a run of them. Raises as `apply` does."""
        tableau, stock, wastes, pass_number = position
        each = self.rules.draw
        count = times * each
        if len(stock) <= count - each or (not tableau and self.is_won(position)):
            self._refuse(position, DRAW)
        if len(wastes) == 1:
            wastes = (wastes[0] + stock[:count],)
        else:
            first, second, third = wastes
            wastes = (first + stock[:count:3], second + stock[1:count:3], third + stock[2:count:3])
        return _new(Position, (tableau, stock[count:], wastes, pass_number))

    def recycle(self, position: Position) -> Position:
        """The position after a recycle. Raises as `apply` does."""
        if self.turn(position) is not RECYCLE or self.is_won(position):
            self._refuse(position, RECYCLE)
        tableau, _, wastes, pass_number = position
        return _new(Position, (tableau, sum(wastes[::-1], ()), self._no_waste, pass_number + 1))

    def remove(self, position: Position, move: Move) -> Position:
        """The position after a removal. Raises as `apply` does."""
        return self._without(position, move.cards) or self._refuse(position, move)

    def _without(self, position: Position, cards: tuple[Card, ...]) -> Position | None:
        """The one test of a removal: the position after it, or None if it is illegal.

        Each card must be available before the move, and not just once the other has gone.
        """
        before, undrawn, piles, pass_number = position
        if cards not in self._matches or (not before and self.is_won(position)):
            return None
        tableau, stock, wastes = before, undrawn, piles
        for card in cards:
            slot = self._slots.get(card)
            if slot is not None and before >> slot & 1:
                over = self._covered_by[slot] & before
                if over and not self._overlaps(over, cards):
                    return None
                tableau ^= 1 << slot
                continue
            for pile in piles:
                if pile and pile[-1] == card:
                    wastes = (pile[:-1],) if len(piles) == 1 else _without_top(wastes, pile)
                    break
            else:
                if not (self.rules.open_stock and undrawn and undrawn[0] == card):
                    return None
                stock = undrawn[1:]
        return _new(Position, (tableau, stock, wastes, pass_number))

    def _overlaps(self, over: int, cards: tuple[Card, ...]) -> bool:
        """Whether the only card on top is the other one of the pair, and the rules allow it."""
        alone = over.bit_count() == 1
        return self.rules.overlap and alone and self.deal.cards[over.bit_length() - 1] in cards

    def _refuse(self, position: Position, move: Move) -> NoReturn:
        if self.is_won(position):
            raise IllegalMoveError(tr("The game is already won"))
        raise IllegalMoveError(why_refused(self.view(position), move))


def _without_top(wastes: Piles, pile: tuple[Card, ...]) -> Piles:
    left = list(wastes)
    left[wastes.index(pile)] = pile[:-1]
    return tuple(left)
