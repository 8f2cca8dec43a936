"""Why Hint chose a move, in one sentence."""

from collections.abc import Sequence

from pyramid_solitaire.coach.hints.odds import uncovered_by
from pyramid_solitaire.coach.patterns.reasons import Lookout, Reason
from pyramid_solitaire.coach.wording import named, order
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.wording import explained, tr, trn


def pattern_behind(lookout: Lookout, move: Move, moves: Sequence[Move]) -> Reason | None:
    """The pattern that rules out the move's rivals. `moves` has the most tempting first.

    Only a proof may tell the player to keep a card, so the next hint cannot go back on it.
    """
    if not move.cards:
        return lookout.why_not(moves[0]) if move != moves[0] else None
    if len(move.cards) == 1:
        return None
    ahead = moves[: moves.index(move)]
    rivals = (m for m in moves if m in ahead or not m.cards or set(m.cards) & set(move.cards))
    reasons = (lookout.why_not(rival) for rival in rivals if rival != move)
    return lookout.why_this_pair(move) or next(filter(None, reasons), None)


def why_turn(referee: Referee, position: Position, turn: Move, passed_over: Move) -> str:
    """For turning the stock past a removal that no pattern rules out."""
    cards, count = named(referee.deal, passed_over.cards), len(passed_over.cards)
    if all(referee.slot(position, card) is not None for card in passed_over.cards):
        because = trn(
            "The {cards} can wait until you have seen more.",
            "The {cards} can wait until you have seen more.",
            count,
            cards=cards,
        )
    else:
        because = tr("That keeps a better chance than taking the {cards}.", cards=cards)
    return explained(order(referee.deal, turn), because)


def what_it_does(referee: Referee, position: Position, move: Move) -> str:
    """The move, and what anyone at the table can see that it achieves."""
    if move.cards:
        return explained(order(referee.deal, move), _effect(referee, position, move))
    if any(referee.removals(position)):
        return order(referee.deal, move)
    if move.kind == "draw":
        return tr("Nothing pairs just now, so draw.")
    return tr("Nothing pairs just now, so recycle the waste.")


def _effect(referee: Referee, position: Position, move: Move) -> str:
    deal, after = referee.deal, referee.apply(position, move)
    in_tableau = [card for card in move.cards if referee.slot(position, card) is not None]
    if referee.is_won(after):
        return tr("That wins the game.")
    unseen = referee.view(position).unseen
    if uncovered := [card for card in uncovered_by(referee, position, move) if card not in unseen]:
        return tr("That uncovers the {cards}.", cards=named(deal, uncovered))
    if len(move.cards) == 1:
        return tr("A King goes alone.")
    if len(in_tableau) == 2:
        return tr("That clears two cards from the tableau at once.")
    if in_tableau:
        return tr("That clears the {card} from the tableau.", card=named(deal, in_tableau))
    if shown := [pile[-1] for pile in after.wastes if pile and pile not in position.wastes]:
        return tr("That brings back the {cards} in the waste.", cards=named(deal, shown))
    return tr("That leaves fewer cards to go through.")
