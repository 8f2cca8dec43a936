"""Moves, and the reasons for them, in a player's words."""

from collections.abc import Sequence

from pyramid_solitaire.coach.hints.odds import uncovered_by
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.wording import listed


def _the(cards: Sequence[Card]) -> str:
    return listed(f"the {card.label}" for card in cards)


def action(move: Move) -> str:
    """A move as an order, without its capital: "pair the 5♦ and the 8♠"."""
    if not move.cards:
        return "draw" if move.kind == "draw" else "recycle the waste"
    return f"{'pair' if len(move.cards) == 2 else 'take'} {_the(move.cards)}"


def order(move: Move) -> str:
    text = action(move)
    return text[0].upper() + text[1:]


def what_it_does(referee: Referee, position: Position, move: Move) -> str:
    """The move, and what anyone at the table can see that it achieves."""
    if not move.cards:
        if any(referee.removals(position)):
            return f"{order(move)}."
        return f"Nothing pairs just now, so {action(move)}."
    after = referee.apply(position, move)
    in_tableau = [card for card in move.cards if referee.slot(position, card) is not None]
    shown = [pile[-1] for pile in after.wastes if pile and pile not in position.wastes]
    if referee.is_won(after):
        effect = "that wins the game"
    elif uncovered := uncovered_by(referee, position, move):
        effect = f"that uncovers {_the(uncovered)}"
    elif len(move.cards) == 1:
        effect = "a King goes alone"
    elif len(in_tableau) == 2:
        effect = f"that clears two cards from the {referee.rules.layout.noun} at once"
    elif in_tableau:
        effect = f"that clears {_the(in_tableau)} from the {referee.rules.layout.noun}"
    elif shown:
        effect = f"that brings back {_the(shown)} in the waste"
    else:
        effect = "that leaves fewer cards to go through"
    return f"{order(move)}: {effect}."


def why_not(referee: Referee, position: Position, tempting: Move, plan: Sequence[Move]) -> str:
    """What a winning plan, which starts with another move, does with the cards of this one."""
    kept = [card for card in tempting.cards if card not in plan[0].cards]
    hidden = referee.view(position).unseen
    uses = []
    for move in plan:
        for card, partner in zip(move.cards, reversed(move.cards), strict=True):
            if card in kept and partner not in tempting.cards:
                slot = referee.slot(position, partner)
                uses.append((52 + (partner in hidden) if slot is None else slot, card, partner))
    if not uses:
        names = _the(kept)
        if len(kept) < len(tempting.cards):
            return f"Leave {names} where it is."
        if len(tempting.cards) == 1:
            return f"Leave {names} for now: taking it would change which cards turn up."
        return f"Leave {names} for now: pairing them would change which cards you can reach."
    # A partner high in the tableau makes the plainest reason.
    slot, card, partner = min(uses)
    layout = referee.rules.layout
    if partner in hidden:
        return f"Keep the {card.label} for a partner that is still to come in the stock."
    if slot < layout.size:
        row = layout.slots[slot].row
        where = f"in row {row + 1}" if row else "at the top"
    else:
        where = "in the stock" if partner in position.stock else "in the waste"
    return f"Keep the {card.label} for the {partner.label} {where}."
