"""The one authority on what is legal: a rule set applied to the positions of a deal."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations

from pyramid_solitaire.core.cards import RANK_OF, Card, rank_label
from pyramid_solitaire.core.deal import Deal, card_name
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.layouts import bits
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move, removal
from pyramid_solitaire.core.position import Fields, Piles, Position
from pyramid_solitaire.core.rules import PARTNERS, Goal, Pairing, Rules
from pyramid_solitaire.core.wording import listed


def _without_top(wastes: Piles, pile: tuple[Card, ...]) -> Piles:
    if len(wastes) == 1:
        return (pile[:-1],)
    left = list(wastes)
    left[wastes.index(pile)] = pile[:-1]
    return tuple(left)


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    STUCK = "stuck"


class Referee:
    """`start` is where play begins: the fresh deal, unless a later position is given."""

    def __init__(self, rules: Rules, deal: Deal, start: Position | None = None) -> None:
        self.rules = rules
        self.deal = deal
        self.partners = PARTNERS[rules.pairing]
        size = rules.layout.size
        self._no_waste = ((),) * rules.wastes
        self.start = start or Position((1 << size) - 1, deal.cards[size:], self._no_waste, 1)
        self._slots = {card: slot for slot, card in enumerate(deal.cards[:size])}
        self._covered_by = rules.layout.covered_by
        self._whole_deck = rules.goal is Goal.DECK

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
                return f"waste {number}" if len(position.wastes) > 1 else "waste"
        return "stock"

    def is_won(self, position: Position) -> bool:
        return not position.tableau and not (self._whole_deck and position.cards_left)

    def removals(self, position: Position) -> Iterator[Move]:
        partners = self.partners
        available = self.available(position)
        yield from (removal(card) for card in available if not partners[card.rank])
        for first, second in combinations(available, 2):
            if partners[first.rank] == second.rank:
                yield removal(first, second)
        if self.rules.overlap:
            for slot in bits(position.tableau):
                under, over = self.deal.cards[slot], self.covering(position, slot)
                if len(over) == 1 and over[0] in available and partners[under.rank] == over[0].rank:
                    yield removal(under, over[0])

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
            return Status.PLAYING if self.legal_moves(position) else Status.STUCK
        tried = set()
        while not any(self.removals(position)):
            tried.add((position.stock, position.wastes))
            turn = self.turn(position)
            if turn is None:
                return Status.STUCK
            position = self.apply(position, turn)
            if (position.stock, position.wastes) in tried:
                return Status.STUCK
        return Status.PLAYING

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises `IllegalMoveError` with the reason."""
        if move.kind == "draw":
            return Position._make(self.draw(position))
        if move.kind == "recycle":
            return Position._make(self.recycle(position))
        return Position._make(self.remove(position, move.cards))

    def draw(self, position: Fields, times: int = 1) -> Fields:
        """The position after one draw or a run of them. Raises as `apply` does."""
        tableau, stock, wastes, pass_number = position
        if not tableau:
            self._refuse_if_won(position)
        each = self.rules.draw
        count = times * each
        if len(stock) <= count - each:
            if (stock or any(wastes)) and pass_number != self.rules.passes:
                raise IllegalMoveError("The stock is empty: recycle the waste first")
            raise IllegalMoveError(self._why_spent(position))
        if len(wastes) == 1:
            wastes = (wastes[0] + stock[:count],)
        else:
            first, second, third = wastes
            wastes = (first + stock[:count:3], second + stock[1:count:3], third + stock[2:count:3])
        return tableau, stock[count:], wastes, pass_number

    def _refuse_if_won(self, position: Fields) -> None:
        if self.is_won(Position(*position)):
            raise IllegalMoveError("The game is already won")

    def recycle(self, position: Fields) -> Fields:
        """The position after a recycle. Raises as `apply` does."""
        tableau, stock, wastes, pass_number = position
        if not tableau:
            self._refuse_if_won(position)
        if stock:
            raise IllegalMoveError("The stock still has cards: draw them before you recycle")
        if not self.turn(Position._make(position)):
            raise IllegalMoveError(self._why_spent(position))
        return tableau, sum(wastes[::-1], ()), self._no_waste, pass_number + 1

    def _why_spent(self, position: Fields) -> str:
        _, stock, wastes, _ = position
        if not wastes:
            return "This game has no stock"
        if not (stock or any(wastes)):
            return "The stock and the waste are both empty"
        return "The stock is spent: that was the last pass"

    def remove(self, position: Fields, cards: tuple[Card, ...]) -> Fields:
        """The position after the removal of a card or a pair. Raises as `apply` does."""
        tableau, stock, wastes, pass_number = position
        if not tableau:
            self._refuse_if_won(position)
        if len(cards) == 2:
            first, second = cards
            if first == second:
                raise IllegalMoveError("A card cannot pair with itself")
            matched = self.partners[RANK_OF[first]] == RANK_OF[second]
        elif len(cards) == 1:
            matched = not self.partners[RANK_OF[cards[0]]]
        else:
            raise IllegalMoveError("A move removes one card or two")
        # Each card must be available before the move, not just once the other has gone.
        before, undrawn, piles = tableau, stock, wastes
        for card in cards:
            slot = self._slots.get(card)
            if slot is not None and before >> slot & 1:
                over = self._covered_by[slot] & before
                if over and not self._overlaps(over, cards):
                    covering = listed(map(self._the, self.covering(Position(*position), slot)))
                    raise IllegalMoveError(f"The {self._name(card)} is still covered by {covering}")
                tableau ^= 1 << slot
                continue
            for pile in piles:
                if pile and pile[-1] == card:
                    wastes = _without_top(wastes, pile)
                    break
            else:
                if not (self.rules.open_stock and undrawn[:1] == (card,)):
                    raise IllegalMoveError(self._why_out_of_reach(Position(*position), card))
                stock = stock[1:]
        if not matched:
            raise IllegalMoveError(self._why_no_match(cards))
        return tableau, stock, wastes, pass_number

    def _overlaps(self, over: int, cards: tuple[Card, ...]) -> bool:
        """Whether the only card on top is the other one of the pair, and the rules allow it."""
        alone = over.bit_count() == 1
        return self.rules.overlap and alone and self.deal.cards[over.bit_length() - 1] in cards

    def _why_out_of_reach(self, position: Position, card: Card) -> str:
        if card in position.stock:
            return f"The {self._name(card)} is still in the stock"
        for pile in position.wastes:
            if card in pile:
                return f"The {self._name(card)} is under {self._the(pile[-1])} in the waste"
        return f"The {self._name(card)} has already been removed"

    def _why_no_match(self, cards: tuple[Card, ...]) -> str:
        ranks = sorted((card.rank for card in cards), reverse=True)
        high = rank_label(ranks[0])
        partner = self.partners[ranks[0]]
        if len(cards) == 1:
            article = "an" if partner in (1, 8) else "a"
            name = self._name(cards[0])
            return f"The {name} cannot go alone: it pairs with {article} {rank_label(partner)}"
        if not partner:
            return "A King goes alone"
        if partner == ranks[0]:
            return f"A {high} pairs only with another {high}"
        total = 13 if self.rules.pairing is Pairing.THIRTEEN else 11
        return f"{high} and {rank_label(ranks[1])} make {sum(ranks)}, not {total}"

    def _name(self, card: Card) -> str:
        return card_name(self.deal, card)

    def _the(self, card: Card) -> str:
        return f"the {self._name(card)}"
