"""Cards as someone has laid them out, right or wrong: what is wrong, or the game that they make."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from pyramid_solitaire.core.cards import DECK, SUITS, Card, card_of, rank_label
from pyramid_solitaire.core.deal import UNKNOWN, Deal
from pyramid_solitaire.core.gone import could_have_gone, ways_to_have_gone
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.layouts import bits
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import listed, quoted, some, tr, trn
from pyramid_solitaire.notation.tokens import Token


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
    gone: tuple[Token, ...] = ()  #: the removed cards, if they are listed

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return (*self.tableau, *self.stock, *chain(*self.wastes))

    @cached_property
    def lying(self) -> int:
        """The mask of the slots whose card has not gone."""
        return sum(1 << slot for slot, token in enumerate(self.tableau) if not token.is_gone)

    @cached_property
    def piled(self) -> int:
        return len(self.tokens) - len(self.tableau)

    @cached_property
    def unknowns(self) -> int:
        return sum(token.is_unknown for token in self.tokens)

    @cached_property
    def removed(self) -> int:
        return len(DECK) - sum(not token.is_gone for token in self.tokens)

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
        if not rank:
            if not token.is_place or (token.is_gone and spread.pass_number is None):
                places[tr("{text} is not a card", text=quoted(token.text))].append(index)
        elif suit is not None and (times := faces[rank, suit]) > 1:
            places[_repeated(_spelled(spread, rank, suit), times)].append(index)
        elif spread.absent[rank] < 0 and (suit is None or not spread.suited):
            times = 4 - spread.absent[rank]
            text = trn(
                "{rank} appears {count} time, not 4",
                "{rank} appears {count} times, not 4",
                times,
                rank=_spelled(spread, rank),
            )
            places[text].append(index)
    return [Mistake(text, tuple(where)) for text, where in places.items()]


def _repeated(card: str, times: int) -> str:
    if times == 2:
        return tr("{card} appears twice", card=card)
    return trn("{card} appears {count} time", "{card} appears {count} times", times, card=card)


def missing_cards(spread: Spread) -> list[Mistake]:
    """What a fresh deal lacks. Where some cards are unknown, nothing can be said to be missing."""
    if spread.unknowns:
        return []
    names = [name for rank in range(1, 14) for name in _absent_names(spread, rank)]
    if not names:
        return []
    return [
        Mistake(trn("{cards} is missing", "{cards} are missing", len(names), cards=some(names)))
    ]


def impossibilities(spread: Spread, rules: Rules) -> Iterator[Mistake]:
    """Why no play could have led to a position whose cards are all well spelled."""
    if not 1 <= (number := spread.pass_number or 0) <= (rules.passes or number):
        yield Mistake(
            trn(
                "there is no pass {number}: this game has {count} pass",
                "there is no pass {number}: this game has {count} passes",
                rules.passes,
                number=number,
            )
            if number and rules.passes
            else tr("there is no pass {number}: the first is pass 1", number=number)
        )
    piled, most_piled = spread.piled, len(DECK) - rules.layout.size
    if piled > most_piled:
        yield Mistake(
            trn(
                "the stock and waste hold {count} card, but were dealt only {most}",
                "the stock and waste hold {count} cards, but were dealt only {most}",
                piled,
                most=most_piled,
            )
        )
        return
    if hidden := [
        at for at, t in enumerate(spread.tokens) if t.is_gone and at >= rules.layout.size
    ]:
        yield Mistake(
            tr("write ?? for a card of the stock or waste that is not known"), tuple(hidden)
        )
        return
    for slot, token in enumerate(spread.tableau):
        if token.is_gone and (over := rules.layout.covered_by[slot] & spread.lying):
            cards = listed(spread.tableau[index].text for index in bits(over))
            yield Mistake(tr("the card under {cards} cannot have gone", cards=cards), (slot,))
    if spread.gone and len(spread.gone) != spread.removed:
        yield Mistake(
            trn(
                "it lists {count} card as gone, but is {short} short of a deck: "
                "write ?? for each that is not known",
                "it lists {count} cards as gone, but is {short} short of a deck: "
                "write ?? for each that is not known",
                len(spread.gone),
                short=spread.removed,
            )
        )
    elif not (spread.unknowns or rules.pairing.has_choices):
        yield from _unpaired(spread, rules.pairing.sole_partner)
    elif not _pairs_off(spread, rules):
        yield Mistake(
            trn(
                "{count} card would have gone, but the missing cards do not pair off: "
                "check the cards, and how many the stock and the waste hold",
                "{count} cards would have gone, but the missing cards do not pair off: "
                "check the cards, and how many the stock and the waste hold",
                spread.removed,
            )
        )


def _pairs_off(spread: Spread, rules: Rules) -> bool:
    _, gone, spare = _named(spread)
    return could_have_gone(rules.pairing, gone, spare, spread.removed - len(gone))


def with_unknown_stock(spread: Spread, rules: Rules) -> Spread:
    """A position with as many unknown cards added to its stock as it could hold, if any can be."""
    room = len(DECK) - rules.layout.size - spread.piled
    longer = (
        replace(spread, stock=spread.stock + (Token(UNKNOWN),) * n) for n in range(room, 0, -1)
    )
    return next((each for each in longer if _pairs_off(each, rules)), spread)


def _unpaired(spread: Spread, partners: Sequence[int]) -> Iterator[Mistake]:
    absent = spread.absent
    for rank in range(1, 14):
        partner = partners[rank]
        if partner and (absent[rank] % 2 if partner == rank else absent[rank] > absent[partner]):
            yield Mistake(_why_unpaired(spread, rank, partner))


def _why_unpaired(spread: Spread, rank: int, partner: int) -> str:
    count, other = spread.absent[rank], _spelled(spread, partner)
    gone = trn(
        "{count} card of rank {rank}",
        "{count} cards of rank {rank}",
        count,
        rank=_spelled(spread, rank),
    )
    if spread.suited and len(names := _absent_names(spread, rank)) == count:
        gone = listed(names)
    if partner == rank:
        # Translators: {cards} is a list of cards, or such as "2 cards of rank 5".
        return trn(
            "{cards} is missing, but they leave in twos, so the missing cards do not pair off",
            "{cards} are missing, but they leave in twos, so the missing cards do not pair off",
            count,
            cards=gone,
        )
    if fewer := spread.absent[partner]:
        return trn(
            "{cards} is missing, but only {fewer} of rank {rank}, "
            "so the missing cards do not pair off",
            "{cards} are missing, but only {fewer} of rank {rank}, "
            "so the missing cards do not pair off",
            count,
            cards=gone,
            fewer=fewer,
            rank=other,
        )
    return trn(
        "{cards} is missing, but no {rank} is, so the missing cards do not pair off",
        "{cards} are missing, but no {rank} is, so the missing cards do not pair off",
        count,
        cards=gone,
        rank=other,
    )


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
    spelled = next(ranks, rank_label(rank)) + ("" if suit is None else next(suits, SUITS[suit]))
    # A label follows the page's court letters.
    label = rank_label(rank) if suit is None else card_of(rank, suit).label
    return label if spelled == label else spelled


def _named(spread: Spread) -> tuple[list[Card | None], list[Card], list[Card]]:
    """The card that each token names, the cards listed as gone, and the rest of the deck.

    Suits are made up where none were given.
    """
    tokens = spread.tokens + spread.gone
    given = {(token.rank, token.suit) for token in tokens}
    spare = [card for card in DECK if (card.rank, card & 3) not in given]

    def card(token: Token) -> Card:
        if token.suit is not None:
            return card_of(token.rank, token.suit)
        return spare.pop([other.rank for other in spare].index(token.rank))

    named = [card(token) if token.rank else None for token in spread.tokens]
    return named, [card(token) for token in spread.gone if token.rank], spare


def _worked_out(spread: Spread, rules: Rules) -> Spread:
    """An unknown that can only be one card is that card. Among bare ranks, one rank is enough."""
    _, gone, spare = _named(spread)
    ranks = {card.rank for card in spare}
    if spread.unknowns == 1:
        rests = ((card, [other for other in spare if other != card]) for card in spare)
        ranks = {
            c.rank for c, rest in rests if could_have_gone(rules.pairing, gone, rest, len(rest))
        }
    elif spread.suited or not spread.unknowns:
        return spread
    if len(ranks) > 1:
        return spread
    (rank,) = ranks

    def known(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
        return tuple(Token(rank_label(rank), rank) if t.is_unknown else t for t in tokens)

    wastes = tuple(map(known, spread.wastes))
    return replace(spread, tableau=known(spread.tableau), stock=known(spread.stock), wastes=wastes)


def _has_all_suits(spread: Spread) -> bool:
    """Whether each bare rank has only one suit left to be."""
    tokens = spread.tokens + spread.gone
    suits = Counter(token.rank for token in tokens if token.suit is not None)
    return all(suits[t.rank] == len(SUITS) - 1 for t in tokens if t.rank and t.suit is None)


def settle(spread: Spread, rules: Rules) -> tuple[Deal, Position | None]:
    """The deal in a spread with no mistakes, and its position unless no move has been made.

    Suits are made up where none were given, and so are the places of unknown and removed cards.
    """
    spread = _worked_out(spread, rules)
    named, gone, spare = _named(spread)
    unknown = frozenset(spare if spread.unknowns else ())
    if unknown:
        gone += next(ways_to_have_gone(rules.pairing, gone, spare, len(spare) - spread.unknowns))
    else:
        gone = sorted(gone + spare)
    stand_ins = iter([card for card in spare if card not in gone])
    places = zip(spread.tokens, named, strict=True)
    cards = iter([card or (gone.pop() if t.is_gone else next(stand_ins)) for t, card in places])
    tableau, stock, *wastes = (
        tuple(islice(cards, len(pile))) for pile in (spread.tableau, spread.stock, *spread.wastes)
    )
    deal = Deal((*tableau, *gone, *chain(*wastes), *stock), None, _has_all_suits(spread), unknown)
    position = Position(spread.lying, stock, tuple(wastes), spread.pass_number or 1)
    is_fresh = position.cards_left == len(DECK) and not any(wastes) and position.pass_number == 1
    return deal, None if is_fresh else position
