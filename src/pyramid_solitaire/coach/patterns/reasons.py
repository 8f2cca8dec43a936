"""A pattern as the player meets it: its name, the cards to ring, and one sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyramid_solitaire.coach.patterns.proofs import Pattern, Proof, prove_lost, prove_stuck
from pyramid_solitaire.coach.patterns.ties import Ties, cards_in, mask_of
from pyramid_solitaire.coach.wording import sentence, the
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.wording import counted

_SOLE_PARTNER = "{partners} is the only partner that {stranded} can reach"
_COVERS_ALL = "{stranded} lies over or under every partner that it has left"

#: Why a position is lost.
_AS_IT_STANDS = {
    Pattern.ONLY_PARTNER: "{stranded} has no partner left that it can reach",
    Pattern.TOO_FEW_PARTNERS: "{stranded} can reach only {count} between them",
    Pattern.BLOCKED: "{stranded} block each other, by covering the partners that they need",
    Pattern.BURIED: "{stranded} has no partner to come, with {partners} buried in the waste",
    Pattern.OUT_OF_PASSES: "the passes run out before {stranded} can meet a partner",
    Pattern.NEVER_TURNS_UP: "no partner for {stranded} can turn up",
}
#: Why a removal loses.
_AFTER_TAKING = {
    Pattern.ONLY_PARTNER: "taking {taken} leaves {stranded} no partner that it can reach",
    Pattern.TOO_FEW_PARTNERS: "taking {taken} leaves {stranded} only {count} between them",
    Pattern.BLOCKED: "taking {taken} leaves {stranded} covering each other's partners",
    Pattern.BURIED: "taking {taken} strands {stranded}, with {partners} buried in the waste",
    Pattern.OUT_OF_PASSES: "taking {taken} leaves {stranded} no partner before the passes run out",
    Pattern.NEVER_TURNS_UP: "taking {taken} leaves {stranded} no partner that ever turns up",
}
#: Why a draw or a recycle loses. It changes no card's partners, so only these can arise.
_AFTER_TURNING = {
    Pattern.BURIED: "turning the stock strands {stranded}, with {partners} buried in the waste",
    Pattern.OUT_OF_PASSES: "turning the stock lets the last chance to pair {stranded} go by",
    Pattern.NEVER_TURNS_UP: "turning the stock leaves {stranded} no partner that ever turns up",
}


@dataclass(frozen=True)
class Reason:
    """`cards` have all been seen, and the stranded ones come first."""

    pattern: Pattern
    cards: tuple[Card, ...]
    clause: str  #: the sentence without its capital and stop, to follow a colon

    @property
    def sentence(self) -> str:
        return sentence(self.clause)


class Lookout:
    """Finds the patterns of one position and its moves, from the cards seen there.

    With `sees_all`, as in a puzzle, that is every card.
    """

    def __init__(self, referee: Referee, position: Position, sees_all: bool = False) -> None:
        self._referee = referee
        self._position = position
        self._unseen = () if sees_all else referee.view(position).unseen

    def why_lost(self) -> Reason | None:
        proof = prove_lost(self._referee, self._position, self._unseen)
        return self._as_it_stands(proof) if proof else None

    def why_stuck(self) -> Reason:
        return self._as_it_stands(prove_stuck(self._referee, self._position))

    def why_not(self, move: Move) -> Reason | None:
        """How a legal move strands a card. None too if one is stranded already.

        A card that the move would turn up counts as unseen.
        """
        referee, position = self._referee, self._position
        proof = prove_lost(referee, referee.apply(position, move), self._unseen)
        if proof is None or prove_lost(referee, position, self._unseen):
            return None
        if proof.pattern is Pattern.ONLY_PARTNER:
            ties = Ties(referee, position, self._unseen)
            if reason := self._sole_partner(ties, *cards_in(proof.stranded)):
                return reason
        wording = _AFTER_TAKING if move.cards else _AFTER_TURNING
        return self._reason(proof, wording[proof.pattern], move.cards)

    def why_this_pair(self, move: Move) -> Reason | None:
        """That a removal gives a card its only partner, where there seem to be others."""
        ties = Ties(self._referee, self._position, self._unseen)
        for card in move.cards:
            has_choice = ties.needy >> card & 1 and ties.matches(card).bit_count() > 1
            if has_choice and (reason := self._sole_partner(ties, card)):
                return reason
        return None

    def stranding_moves(self) -> dict[Move, Reason]:
        """The legal moves to warn of."""
        reasons = {move: self.why_not(move) for move in self._referee.legal_moves(self._position)}
        return {move: reason for move, reason in reasons.items() if reason}

    def _sole_partner(self, ties: Ties, card: Card) -> Reason | None:
        partners = ties.partners[card]
        if partners.bit_count() != 1:
            return None
        proof = Proof(Pattern.ONLY_PARTNER, 1 << card, partners, ties.matches(card))
        return self._reason(proof, _SOLE_PARTNER)

    def _as_it_stands(self, proof: Proof) -> Reason:
        if proof.pattern is Pattern.ONLY_PARTNER and proof.others:
            (card,) = cards_in(proof.stranded)
            if self._referee.slot(self._position, card) is not None:
                return self._reason(proof, _COVERS_ALL)
        return self._reason(proof, _AS_IT_STANDS[proof.pattern])

    def _reason(self, proof: Proof, wording: str, taken: Sequence[Card] = ()) -> Reason:
        seen = ~mask_of(self._unseen)
        stranded, partners = cards_in(proof.stranded), cards_in(proof.partners & seen)
        named = {"stranded": stranded, "partners": partners, "taken": taken}
        clause = wording.format(
            count=counted(proof.partners.bit_count(), "partner"),
            **{name: the(self._referee.deal, cards) for name, cards in named.items() if cards},
        )
        cards = (*stranded, *partners, *taken, *cards_in(proof.others & seen))
        return Reason(proof.pattern, tuple(dict.fromkeys(cards)), clause)
