"""What the player has seen. Whatever works from a view cannot give a hidden card away."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, groupby

from pyramid_solitaire.core.cards import DECK, Card, rank_label
from pyramid_solitaire.core.deal import UNKNOWN, Deal
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.layouts import bits
from pyramid_solitaire.core.variants.rules import Rules


class Unseen(StrEnum):
    """Stands in for a card that has never been face up."""

    CARD = UNKNOWN


UNSEEN = Unseen.CARD
_GONE = "--"


@dataclass(frozen=True, repr=False)
class View:
    """A position, less what has not been seen. `str(view)` writes it, with `??` for those cards.

    Games that differ only in where their unseen cards lie have equal views.
    """

    rules: Rules
    tableau: tuple[Card | Unseen | None, ...]  #: by slot; None where the card has gone
    stock: tuple[Card | Unseen, ...]  #: in the order that it is drawn
    wastes: tuple[tuple[Card | Unseen, ...], ...]  #: each pile from bottom to top
    pass_number: int
    #: The cards that `??` may stand for, sorted, as anyone could work out. In a game that was read
    #: without its gone cards, those are among them.
    unseen: tuple[Card, ...]
    suited: bool = field(default=True, compare=False)

    @property
    def gone(self) -> list[Card]:
        """The cards that are known to have been removed."""
        elsewhere = {*self.tableau, *self.stock, *chain(*self.wastes), *self.unseen}
        return [card for card in DECK if card not in elsewhere]

    @property
    def unseen_gone(self) -> int:
        """How many of the unseen cards have been removed."""
        return len(self.unseen) - [*self.tableau, *self.stock, *chain(*self.wastes)].count(UNSEEN)

    def gone_as_written(self) -> list[str]:
        """Beside unseen cards, those that have gone do not follow from the rest, and are listed."""
        gone = self.gone if self.unseen else []
        return [*map(self._written, gone), *[UNKNOWN] * self.unseen_gone] if gone else []

    def name(self, card: Card | Unseen) -> str:
        """A card in the terms that the deal was given in."""
        if card is UNSEEN:
            return UNKNOWN
        return card.label if self.suited else rank_label(card.rank)

    def covering(self, slot: int) -> list[Card | Unseen]:
        """The cards that lie directly on a slot."""
        over = (self.tableau[index] for index in bits(self.rules.layout.covered_by[slot]))
        return [card for card in over if card is not None]

    @property
    def has_face_down(self) -> bool:
        """Whether an unseen card may be in the tableau, and not just in the stock."""
        return UNSEEN in self.tableau

    def __str__(self) -> str:
        slots = zip(self.rules.layout.slots, self.tableau, strict=True)
        rows = groupby(slots, key=lambda slot: slot[0].row)
        lines = [self._line("", (card for _, card in row)) for _, row in rows]
        if self.wastes:
            lines.append(self._line("Stock:", self.stock))
            for number, pile in enumerate(self.wastes, 1):
                label = f"Waste {number}:" if len(self.wastes) > 1 else "Waste:"
                lines.append(self._line(label, pile))
            lines.append(f"Pass: {self.pass_number}")
        if gone := self.gone_as_written():
            lines.append(" ".join(["Gone:", *gone]))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<View of {self.rules.title}, {len(self.unseen)} unseen>"

    def _line(self, label: str, cards: Iterable[Card | Unseen | None]) -> str:
        return " ".join([label, *map(self._written, cards)]).strip()

    def _written(self, card: Card | Unseen | None) -> str:
        if card is None:
            return _GONE
        return rank_label(card.rank) if isinstance(card, Card) and not self.suited else str(card)


def view_of(rules: Rules, deal: Deal, position: Position) -> View:
    hidden = set(never_face_up(rules, deal, position))

    def shown(card: Card) -> Card | Unseen:
        return UNSEEN if card in hidden else card

    dealt = enumerate(deal.cards[: rules.layout.size])
    return View(
        rules,
        tuple([shown(card) if position.tableau >> slot & 1 else None for slot, card in dealt]),
        tuple(map(shown, position.stock)),
        tuple([tuple(map(shown, pile)) for pile in position.wastes]),
        position.pass_number,
        tuple(sorted(hidden)),
        deal.suited,
    )


def never_face_up(rules: Rules, deal: Deal, position: Position) -> list[Card]:
    """The one statement of what is unseen, in the order that it lies.

    That is any card that is covered and face down, and then the stock of the first pass, less an
    open top card. A deal with unknown cards says for itself which they are; any that have gone come
    last.
    """
    if deal.unknown:
        dealt = [deal.cards[slot] for slot in bits(position.tableau)]
        cards = dict.fromkeys(chain(dealt, position.stock, *position.wastes, DECK))
        return [card for card in cards if card in deal.unknown]
    stock = position.stock[rules.open_stock :] if position.pass_number == 1 else ()
    lying = bits(position.tableau if rules.face_down else 0)
    covered = (slot for slot in lying if rules.layout.covered_by[slot] & position.tableau)
    return [*(deal.cards[slot] for slot in covered), *stock]
