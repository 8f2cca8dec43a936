"""The patterns, each with its argument. They are tried from the plainest on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from pyramid_solitaire.coach.patterns.ties import Links, Ties, linked, mask_of
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.variants.layouts import bits


class Pattern(StrEnum):
    """These names are public, and are stored with players' records."""

    ONLY_PARTNER = "only-partner"
    TOO_FEW_PARTNERS = "too-few-partners"
    BLOCKED = "blocked"
    BURIED = "buried"
    OUT_OF_PASSES = "out-of-passes"
    NEVER_TURNS_UP = "never-turns-up"


@dataclass(frozen=True)
class Proof:
    """A win needs the `stranded` cards removed, and they cannot all be. Sets of cards are masks."""

    pattern: Pattern
    stranded: int
    partners: int  #: theirs, which are too few or out of reach
    others: int = 0  #: any more cards that it takes to see why


def prove_lost(referee: Referee, position: Position, unseen: Sequence[Card]) -> Proof | None:
    """A proof that holds wherever the unseen cards lie. None does not mean that it can be won."""
    ties = Ties(referee, position, unseen)
    if proof := _too_few(ties) or _in_order(ties, ties.partners) or _once_claimed(ties):
        return proof
    skips_cards = ties.rules.draw > ties.rules.wastes
    if skips_cards and not unseen and referee.status(position) is Status.STUCK:
        return _never_turns_up(ties, referee, position)
    return None


def prove_stuck(referee: Referee, position: Position) -> Proof:
    """The reason that a stuck game is lost. There always is one."""
    unseen = referee.view(position).unseen
    proof = prove_lost(referee, position, unseen)
    return proof or _never_turns_up(Ties(referee, position, unseen), referee, position)


def _once_claimed(ties: Ties) -> Proof | None:
    """A proof that shows only when each card with a single partner has been given it."""
    unclaimed = _unclaimed(ties)
    if unclaimed == ties.partners or not (proof := _in_order(ties, unclaimed)):
        return None
    claimed = linked(ties.partners, proof.stranded) & ~linked(unclaimed, proof.stranded)
    return replace(proof, others=proof.others | claimed | linked(unclaimed, claimed))


def _in_order(ties: Ties, partners: Links) -> Proof | None:
    return _blocked(ties, partners) or _buried(ties, partners) or _out_of_passes(ties, partners)


# Counting


def _too_few(ties: Ties) -> Proof | None:
    """Each needy card takes a partner of its own, which lies neither over nor under it."""
    short = _shortage(ties.partners, ties.needy)
    if not short:
        return None
    pattern = Pattern.ONLY_PARTNER if short.bit_count() == 1 else Pattern.TOO_FEW_PARTNERS
    within_reach = linked(ties.partners, short)
    by_rank = linked({card: ties.matches(card) for card in bits(short)}, short)
    return Proof(pattern, short, within_reach, by_rank & ~within_reach)


def _shortage(partners: Links, needy: int) -> int:
    """Needy cards that have fewer partners between them than they number; 0 if there are none.

    Partners are handed out one card at a time, and an earlier card is asked to take another if
    it can. When that fails, the cards that were asked are such a set (Hall's theorem).
    """
    holders: dict[int, int] = {}
    tried = 0

    def provide(card: int) -> bool:
        nonlocal tried
        for partner in bits(partners[card]):
            if not tried >> partner & 1:
                tried |= 1 << partner
                if partner not in holders or provide(holders[partner]):
                    holders[partner] = card
                    return True
        return False

    for card in sorted(bits(needy), key=lambda card: partners[card].bit_count()):
        tried = 0
        if not provide(card):
            return 1 << card | mask_of(holders[partner] for partner in bits(tried))
    return 0


def _unclaimed(ties: Ties) -> Links:
    """The partners that are left when a card that has only one is given it."""
    partners = dict(ties.partners)
    waiting = ties.needy
    while sole := [card for card in bits(waiting) if partners[card].bit_count() == 1]:
        card, partner = sole[0], partners[sole[0]].bit_length() - 1
        waiting &= ~(1 << card)
        for rival in bits(partners[partner] & ~(1 << card)):
            partners[rival] &= ~(1 << partner)
        partners[partner] = 1 << card
    return partners


# Order


def _blocked(ties: Ties, partners: Links) -> Proof | None:
    """Cards whose partners all lie under one another: none of them can be the first to go."""
    knot = _smallest_knot(ties, partners, ties.under)
    return Proof(Pattern.BLOCKED, knot, linked(partners, knot)) if knot.bit_count() > 1 else None


def _buried(ties: Ties, partners: Links) -> Proof | None:
    """The same in the last pass, when a waste card too holds down those beneath it."""
    in_waste = ties.under_in_waste()
    knot = _smallest_knot(ties, partners, ties.under | in_waste) if in_waste else 0
    buried = linked(in_waste, knot)
    for card in bits(knot & ties.needy):
        if partners[card] & buried:
            return Proof(Pattern.BURIED, 1 << card, partners[card] & buried, knot ^ 1 << card)
    return None


def _smallest_knot(ties: Ties, partners: Links, under: Links) -> int:
    """A knot that holds a needy card and has no card to spare; 0 if there is none."""
    knot = _knot(ties, partners, under, mask_of(card for card in under if card in partners))
    if not knot & ties.needy:
        return 0
    # The cards that lie deepest are let go first, so those that are named are easy to see.
    for card in sorted(bits(knot), key=lambda card: -ties.over.get(card, 0).bit_count()):
        if (rest := _knot(ties, partners, under, knot & ~(1 << card))) & ties.needy:
            knot = rest
    return knot


def _knot(ties: Ties, partners: Links, under: Links, cards: int) -> int:
    """The most of these cards that have every partner beneath one of their number."""
    while True:
        held, before = linked(under, cards), cards
        for card in bits(cards):
            overlapped = partners[card] & ties.overlapped.get(card, 0)
            if partners[card] & ~held or (
                overlapped and overlapped & ~linked(under, cards & ~(1 << card))
            ):
                cards &= ~(1 << card)
        if cards == before:
            return cards


# Time


def _never_turns_up(ties: Ties, referee: Referee, stuck: Position) -> Proof:
    """No turning of the stock brings a removal, so no free card has a partner to come."""
    card = next(iter(referee.available(stuck) or stuck.stock))
    return Proof(Pattern.NEVER_TURNS_UP, 1 << card, ties.matches(card))


def _out_of_passes(ties: Ties, partners: Links) -> Proof | None:
    """Turn the stock to its end, as if no partner were ever used up. What stays even so, stays.

    Cards are turned singly, which shows all that turning them in threes does.
    """
    if ties.rules.wastes != 1 or ties.recycles is None:
        return None
    talon, drawn = ties.wastes[0] + ties.stock, len(ties.wastes[0])
    gone = 0
    for recycled in range(ties.recycles + 1):
        before = gone
        for turned in range(0 if recycled else drawn, len(talon) + 1):
            face_up = mask_of(talon[turned : turned + ties.rules.open_stock])
            gone = _clear(ties, partners, gone, talon[:turned], ties.unseen | face_up)
            if not ties.needy & ~gone:
                return None
        if recycled and gone == before:
            break

    def plainness(card: int) -> tuple[bool, bool]:
        is_free = card in ties.over and not ties.over[card] & ~gone
        return is_free, bool(partners[card] & ties.talon)

    card = max(bits(ties.needy & ~gone), key=plainness)
    return Proof(Pattern.OUT_OF_PASSES, 1 << card, partners[card])


def _clear(ties: Ties, partners: Links, gone: int, waste: list[int], at_hand: int) -> int:
    """`gone`, with all that could go before the next draw. Those cards still serve as partners."""

    def can_go(card: int, showing: int) -> bool:
        if card not in partners or partners[card] & showing:
            return True
        beneath = partners[card] & ties.overlapped.get(card, 0)
        return any(ties.over[partner] & ~gone == 1 << card for partner in bits(beneath))

    while True:
        showing = at_hand | mask_of(card for card, over in ties.over.items() if not over & ~gone)
        for card in reversed(waste):
            showing |= 1 << card
            if not gone >> card & 1:
                break
        going = mask_of(card for card in bits(showing & ~gone) if can_go(card, showing))
        if not going:
            return gone
        gone |= going
