"""Each pattern in a sentence, as it stands and as a move brings it about."""

from typing import NamedTuple

from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.core.wording import tr, trn


class Facts(NamedTuple):
    pattern: Pattern
    reachable: int  #: how many partners the stranded cards have between them
    stranded: str
    partners: str
    taken: str

    @property
    def cards(self) -> dict[str, str]:
        return {"stranded": self.stranded, "partners": self.partners, "taken": self.taken}


def sole_partner(facts: Facts) -> str:
    # Translators: in this file each value is a card's label, or a list such as "5♦ and 8♠".
    # {stranded} are the cards that cannot be paired. Here both values are single cards.
    return tr("The {partners} is the only partner that the {stranded} can reach.", **facts.cards)


def covers_all(facts: Facts) -> str:
    return tr("The {stranded} lies over or under every partner that it has left.", **facts.cards)


def as_it_stands(facts: Facts) -> str:
    """Why a position is lost."""
    cards = facts.cards
    return {
        Pattern.ONLY_PARTNER: tr("The {stranded} has no partner left that it can reach.", **cards),
        Pattern.TOO_FEW_PARTNERS: trn(
            "The {stranded} can reach only {count} partner between them.",
            "The {stranded} can reach only {count} partners between them.",
            facts.reachable,
            **cards,
        ),
        Pattern.BLOCKED: tr(
            "The {stranded} block each other, by covering the partners that they need.", **cards
        ),
        Pattern.BURIED: tr(
            "The {stranded} has no partner to come, with the {partners} buried in the waste.",
            **cards,
        ),
        Pattern.OUT_OF_PASSES: tr(
            "The passes run out before the {stranded} can meet a partner.", **cards
        ),
        Pattern.NEVER_TURNS_UP: tr("No partner for the {stranded} can turn up.", **cards),
    }[facts.pattern]


def after_taking(facts: Facts) -> str:
    """Why a removal loses."""
    cards = facts.cards
    return {
        Pattern.ONLY_PARTNER: tr(
            "Taking the {taken} leaves the {stranded} no partner that it can reach.", **cards
        ),
        Pattern.TOO_FEW_PARTNERS: trn(
            "Taking the {taken} leaves the {stranded} only {count} partner between them.",
            "Taking the {taken} leaves the {stranded} only {count} partners between them.",
            facts.reachable,
            **cards,
        ),
        Pattern.BLOCKED: tr(
            "Taking the {taken} leaves the {stranded} covering each other's partners.", **cards
        ),
        Pattern.BURIED: tr(
            "Taking the {taken} strands the {stranded}, with the {partners} buried in the waste.",
            **cards,
        ),
        Pattern.OUT_OF_PASSES: tr(
            "Taking the {taken} leaves the {stranded} no partner before the passes run out.",
            **cards,
        ),
        Pattern.NEVER_TURNS_UP: tr(
            "Taking the {taken} leaves the {stranded} no partner that ever turns up.", **cards
        ),
    }[facts.pattern]


def after_turning(facts: Facts) -> str:
    """Why a draw or a recycle loses. It changes no card's partners, so only these can arise."""
    cards = facts.cards
    return {
        Pattern.BURIED: tr(
            "Turning the stock strands the {stranded}, with the {partners} buried in the waste.",
            **cards,
        ),
        Pattern.OUT_OF_PASSES: tr(
            "Turning the stock lets the last chance to pair the {stranded} go by.", **cards
        ),
        Pattern.NEVER_TURNS_UP: tr(
            "Turning the stock leaves the {stranded} no partner that ever turns up.", **cards
        ),
    }[facts.pattern]
