"""Cards as someone has laid them out, right or wrong: what is wrong, or the game that they make."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from pyramid_solitaire.core.cards import DECK, SUITS, Card, card_of, rank_label
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.layouts import bits
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.core.wording import counted, listed, quoted, some
from pyramid_solitaire.notation.tokens import UNKNOWN, Token


class Mistake(NamedTuple):
    text: str
    places: tuple[int, ...] = ()  #: indexes into the spread's tokens


@dataclass(frozen=True)
class Spread:
    tableau: tuple[Token, ...]
    stock: tuple[Token, ...] = ()  #: in the order that it is drawn
    wastes: tuple[tuple[Token, ...], ...] = ()  #: each pile from bottom to top
    #: None for a fresh deal, which needs all 52 cards. In mid-play the rest have been removed.
    pass_number: int | None = None

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return (*self.tableau, *self.stock, *chain(*self.wastes))

    @cached_property
    def suited(self) -> bool:
        """Whether most cards have suits, so that mistakes can be told in them."""
        cards = [token for token in self.tokens if token.rank]
        return 2 * sum(token.suit is not None for token in cards) > len(cards) or not cards

    @cached_property
    def absent(self) -> Counter[int]:
        """How many cards of each rank appear nowhere; below 0 where there are too many."""
        ranks = Counter(token.rank for token in self.tokens)
        return Counter({rank: 4 - ranks[rank] for rank in range(1, 14)})


def card_mistakes(spread: Spread) -> list[Mistake]:
    """Words that are no card, and cards that appear too often. Blanks are passed over."""
    places = defaultdict(list)
    faces = Counter((token.rank, token.suit) for token in spread.tokens)
    for index, token in enumerate(spread.tokens):
        rank, suit = token.rank, token.suit
        if token.text == UNKNOWN:
            places[f'"{UNKNOWN}" is a card not seen, and every card must be known'].append(index)
        elif not rank:
            if not (token.is_blank or (token.is_gone and spread.pass_number is not None)):
                places[f"{quoted(token.text)} is not a card"].append(index)
        elif suit is not None and (times := faces[rank, suit]) > 1:
            often = "twice" if times == 2 else f"{times} times"
            places[f"{_spelled(spread, rank, suit)} appears {often}"].append(index)
        elif spread.absent[rank] < 0 and (suit is None or not spread.suited):
            times = 4 - spread.absent[rank]
            places[f"{_spelled(spread, rank)} appears {times} times, not 4"].append(index)
    return [Mistake(text, tuple(where)) for text, where in places.items()]


def missing_cards(spread: Spread) -> list[Mistake]:
    """What a fresh deal lacks."""
    names = [name for rank in range(1, 14) for name in _absent_names(spread, rank)]
    return [Mistake(f"{some(names)} {'is' if len(names) == 1 else 'are'} missing")] if names else []


def impossibilities(spread: Spread, rules: Rules) -> Iterator[Mistake]:
    """Why no play could have led to a position whose cards are all well spelled."""
    if not 1 <= (number := spread.pass_number or 0) <= (rules.passes or number):
        most = f"this game has {counted(rules.passes, 'pass', 'passes')}" if rules.passes else ""
        yield Mistake(f"there is no pass {number}: {most if number else 'the first is pass 1'}")
    piled, most_piled = len(spread.tokens) - rules.layout.size, len(DECK) - rules.layout.size
    if piled > most_piled:
        yield Mistake(f"the stock and waste hold {piled} cards, but were dealt only {most_piled}")
    if hidden := [
        at for at, t in enumerate(spread.tokens) if t.is_gone and at >= rules.layout.size
    ]:
        yield Mistake("every card of the stock and the waste must be known", tuple(hidden))
        return
    lying = _lying(spread)
    for slot, token in enumerate(spread.tableau):
        if token.is_gone and (over := rules.layout.covered_by[slot] & lying):
            cards = listed(spread.tableau[index].text for index in bits(over))
            yield Mistake(f"the card under {cards} cannot have gone", (slot,))
    yield from _unpaired(spread, rules.pairing.sole_partner)


def _unpaired(spread: Spread, partners: Sequence[int]) -> Iterator[Mistake]:
    absent = spread.absent
    for rank in range(1, 14):
        partner = partners[rank]
        if partner and (absent[rank] % 2 if partner == rank else absent[rank] > absent[partner]):
            name, other = _spelled(spread, rank), _spelled(spread, partner)
            gone = counted(absent[rank], "card") + f" of rank {name}"
            if spread.suited and len(names := _absent_names(spread, rank)) == absent[rank]:
                gone = listed(names)
            why = f"only {absent[partner]} of rank {other}" if absent[partner] else f"no {other} is"
            why = "they leave in twos" if partner == rank else why
            verb = "is" if absent[rank] == 1 else "are"
            yield Mistake(f"{gone} {verb} missing, but {why}, so the missing cards do not pair off")


def _absent_names(spread: Spread, rank: int) -> list[str]:
    if not spread.suited:
        return [_spelled(spread, rank)] * spread.absent[rank]
    given = [token.suit for token in spread.tokens if token.rank == rank]
    suits = [suit for suit in range(4) if suit not in given]
    return [_spelled(spread, rank, suit) for suit in suits if len(suits) > given.count(None)]


def _spelled(spread: Spread, rank: int, suit: int | None = None) -> str:
    """A rank or a card, spelled as the spread spells others of that rank and that suit."""
    tokens = spread.tokens
    ranks = (t.text if t.suit is None else t.text[:-1] for t in tokens if t.rank == rank)
    suits = (t.text[-1] for t in tokens if t.suit == suit)
    return next(ranks, rank_label(rank)) + ("" if suit is None else next(suits, SUITS[suit]))


def _lying(spread: Spread) -> int:
    return sum(1 << slot for slot, token in enumerate(spread.tableau) if not token.is_gone)


def settle(spread: Spread) -> tuple[Deal, Position | None]:
    """The deal in a spread with no mistakes, and its position unless no move has been made.

    Suits are made up where none were given, and so are the places where removed cards lay.
    """
    given = {(token.rank, token.suit) for token in spread.tokens}
    spare = [card for card in DECK if (card.rank, card & 3) not in given]

    bare = {token.rank for token in spread.tokens if token.rank and token.suit is None}
    suited = sum(card.rank in bare for card in spare) == len(bare)  # each has one suit left

    def card(token: Token) -> Card:
        if token.suit is not None:
            return card_of(token.rank, token.suit)
        return spare.pop([other.rank for other in spare].index(token.rank))

    lying = iter([card(token) for token in spread.tokens if token.rank])
    tableau = [spare.pop() if token.is_gone else next(lying) for token in spread.tableau]
    stock = tuple(islice(lying, len(spread.stock)))
    wastes = tuple(tuple(islice(lying, len(pile))) for pile in spread.wastes)
    deal = Deal((*tableau, *spare, *chain(*wastes), *stock), suited=suited)
    position = Position(_lying(spread), stock, wastes, spread.pass_number or 1)
    is_fresh = position.cards_left == len(DECK) and not any(wastes) and position.pass_number == 1
    return deal, None if is_fresh else position
