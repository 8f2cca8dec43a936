"""A pattern as the player meets it: its name, the cards to ring, and one sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from pyramid_solitaire.coach.patterns import sentences
from pyramid_solitaire.coach.patterns.proofs import Pattern, Proof, prove_lost, prove_stuck
from pyramid_solitaire.coach.patterns.ties import Ties, cards_in, mask_of
from pyramid_solitaire.coach.wording import named
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee


@dataclass(frozen=True)
class Reason:
    """`cards` have all been seen, and the stranded ones come first."""

    pattern: Pattern
    cards: tuple[Card, ...]
    sentence: str


class Lookout:
    """Finds the patterns of one position and its moves, from the cards seen there.

    With `sees_all`, as in a puzzle, that is every card.
    """

    def __init__(self, referee: Referee, position: Position, sees_all: bool = False) -> None:
        self._referee = referee
        self._position = position
        self._unseen = () if sees_all else referee.view(position).unseen

    @cached_property
    def _ties(self) -> Ties:
        return Ties(self._referee, self._position, self._unseen)

    @cached_property
    def _loss(self) -> Proof | None:
        return prove_lost(self._referee, self._position, self._unseen)

    def why_lost(self) -> Reason | None:
        return self._as_it_stands(self._loss) if self._loss else None

    def why_stuck(self) -> Reason:
        return self._as_it_stands(prove_stuck(self._referee, self._position))

    def why_not(self, move: Move) -> Reason | None:
        """How a legal move strands a card. None too if one is stranded already.

        A card that the move would turn up counts as unseen.
        """
        referee, position = self._referee, self._position
        proof = prove_lost(referee, referee.apply(position, move), self._unseen)
        if proof is None or self._loss:
            return None
        is_alone = proof.pattern is Pattern.ONLY_PARTNER
        if is_alone and (reason := self._sole_partner(*cards_in(proof.stranded))):
            return reason
        wording = sentences.after_taking if move.cards else sentences.after_turning
        return self._reason(proof, wording, move.cards)

    def why_this_pair(self, move: Move) -> Reason | None:
        """That a removal gives a card its only partner, where there seem to be others."""
        ties = self._ties
        for card in move.cards:
            has_choice = ties.needy >> card & 1 and ties.matches(card).bit_count() > 1
            if has_choice and (reason := self._sole_partner(card)):
                return reason
        return None

    def stranding_moves(self) -> dict[Move, Reason]:
        """The legal moves to warn of."""
        reasons = {move: self.why_not(move) for move in self._referee.legal_moves(self._position)}
        return {move: reason for move, reason in reasons.items() if reason}

    def _sole_partner(self, card: Card) -> Reason | None:
        partners = self._ties.partners[card]
        if partners.bit_count() != 1:
            return None
        proof = Proof(Pattern.ONLY_PARTNER, 1 << card, partners, self._ties.matches(card))
        return self._reason(proof, sentences.sole_partner)

    def _as_it_stands(self, proof: Proof) -> Reason:
        if proof.pattern is Pattern.ONLY_PARTNER and proof.others:
            (card,) = cards_in(proof.stranded)
            if self._referee.slot(self._position, card) is not None:
                return self._reason(proof, sentences.covers_all)
        return self._reason(proof, sentences.as_it_stands)

    def _reason(
        self, proof: Proof, wording: Callable[[sentences.Facts], str], taken: Sequence[Card] = ()
    ) -> Reason:
        seen = ~mask_of(self._unseen)
        stranded, partners = cards_in(proof.stranded), cards_in(proof.partners & seen)
        deal = self._referee.deal
        names = (named(deal, cards) if cards else "" for cards in (stranded, partners, taken))
        facts = sentences.Facts(proof.pattern, proof.partners.bit_count(), *names)
        cards = (*stranded, *partners, *taken, *cards_in(proof.others & seen))
        return Reason(proof.pattern, tuple(dict.fromkeys(cards)), wording(facts))
