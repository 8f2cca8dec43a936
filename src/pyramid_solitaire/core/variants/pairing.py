"""Which cards go together. The referee, the solver, the help and the page all read these rows."""

from functools import cached_property
from itertools import pairwise, permutations, product
from typing import NamedTuple, Self

from pyramid_solitaire.core.cards import KING, SUITS, Card, card_of
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.wording import tr

_JACK, _QUEEN = 11, 12
_RANKS = range(1, KING + 1)


class Row(NamedTuple):
    """A pairing as it is declared. A rank that is left with no partner goes alone."""

    total: int | None  #: any two ranks that add up to this pair
    other_pairs: tuple[tuple[int, int], ...]  #: and so do these, the lower rank first
    rule: str  #: the one thing that a new player must know
    values: str  #: what the cards count for
    remark: str = ""  #: for a game's summary, if the pairing is not the usual one
    sign: str = ""  #: the same for its thumbnail


class Pairing(str):
    """A pairing equals its name, which is how it is stored and sent."""

    row: Row

    def __new__(cls, name: str, row: Row) -> Self:
        pairing = super().__new__(cls, name)
        pairing.row = row
        return pairing

    def __reduce__(self) -> tuple[type[Self], tuple[str, Row]]:
        return type(self), (str(self), self.row)

    @property
    def total(self) -> int | None:
        return self.row.total

    def pairs(self, rank: int, other: int) -> bool:
        ranks = min(rank, other), max(rank, other)
        return rank + other == self.row.total or ranks in self.row.other_pairs

    @cached_property
    def partners(self) -> tuple[tuple[int, ...], ...]:
        """By rank, the ranks that it pairs with. Index 0 is unused."""
        return ((), *(tuple(o for o in _RANKS if self.pairs(rank, o)) for rank in _RANKS))

    @cached_property
    def has_choices(self) -> bool:
        """Whether some rank pairs with more than one."""
        return any(len(ranks) > 1 for ranks in self.partners)

    @cached_property
    def sole_partner(self) -> tuple[int, ...]:
        """By rank, its one partner, or 0 if it goes alone. For code that assumes no more."""
        if self.has_choices:
            raise RulesError(f"With the pairing {self}, a rank has more than one partner")
        return tuple(ranks[0] if ranks else 0 for ranks in self.partners)

    def goes_alone(self, rank: int) -> bool:
        return not self.partners[rank]

    @cached_property
    def removals(self) -> tuple[tuple[int, ...], ...]:
        """The ranks of each kind of removal, lowest first: (1, 12), (2, 11) ... (13,)."""
        pairs = [(rank, other) for rank in _RANKS for other in self.partners[rank] if rank <= other]
        return tuple(sorted([*pairs, *((rank,) for rank in _RANKS if self.goes_alone(rank))]))

    @cached_property
    def matches(self) -> frozenset[tuple[Card, ...]]:
        """The cards of every removal, with each pair in both orders."""
        suits = range(len(SUITS))
        return frozenset(
            order
            for ranks in self.removals
            for cards in product(*([card_of(rank, suit) for suit in suits] for rank in ranks))
            if len(set(cards)) == len(cards)
            for order in permutations(cards)
        )


_ROWS = {
    "thirteen": Row(
        total=13,
        other_pairs=(),
        rule=tr("Pair uncovered cards that add up to 13. A King goes alone."),
        values=tr("Ace is 1, Jack 11, Queen 12 and King 13. Suits never matter."),
    ),
    "eleven": Row(
        total=11,
        other_pairs=((_JACK, _JACK), (_QUEEN, _QUEEN), (KING, KING)),
        rule=tr("Pair uncovered cards that add up to 11, or two Jacks, two Queens or two Kings."),
        values=tr("Ace is 1. Court cards pair with their like. Suits never matter."),
        remark=tr("Pairs make 11."),
        sign="11",
    ),
    "twelve": Row(
        total=12,
        other_pairs=((_QUEEN, KING),),
        rule=tr("Pair uncovered cards that add up to 12, or a Queen and a King."),
        values=tr("Ace is 1 and Jack 11. A Queen pairs with a King. Suits never matter."),
        remark=tr("Pairs make 12."),
        sign="12",
    ),
    "near": Row(
        total=None,
        other_pairs=(*((rank, rank) for rank in _RANKS), *pairwise(_RANKS)),
        rule=tr("Pair uncovered cards of the same rank, or one rank apart."),
        values=tr(
            "These are a few of the pairs. An Ace and a King do not pair. Suits never matter."
        ),
        remark=tr("Pairs are equal or one rank apart."),
        sign="±1",
    ),
}

PAIRINGS = {name: Pairing(name, row) for name, row in _ROWS.items()}
