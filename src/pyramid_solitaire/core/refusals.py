"""Why the referee refused a move. A reason is drawn from the view, so it gives nothing away."""

from pyramid_solitaire.core.cards import Card, rank_label
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.view import UNSEEN, View
from pyramid_solitaire.core.wording import listed


def why_refused(view: View, move: Move) -> str:
    """The reason against an illegal move, in a game that is not yet won."""
    if move.kind != "remove":
        return _why_no_turn(view, move)
    if len(move.cards) not in (1, 2):
        return "A move removes one card or two"
    if len(set(move.cards)) < len(move.cards):
        return "A card cannot pair with itself"
    obstacles = (_why_out_of_reach(view, card, move) for card in move.cards)
    return next(filter(None, obstacles), None) or _why_no_match(view, move.cards)


def _why_no_turn(view: View, move: Move) -> str:
    if not view.wastes:
        return "This game has no stock"
    if not view.stock and not any(view.wastes):
        return "The stock and the waste are both empty"
    if move.kind == "recycle" and view.stock:
        return "The stock still has cards: draw them before you recycle"
    if view.pass_number == view.rules.passes:
        return "The stock is spent: that was the last pass"
    return "The stock is empty: recycle the waste first"


def _why_out_of_reach(view: View, card: Card, move: Move) -> str | None:
    name = view.name(card)
    if card in view.tableau:
        over = view.covering(view.tableau.index(card))
        if not over or (view.rules.overlap and len(over) == 1 and over[0] in move.cards):
            return None
        covering = listed(f"the {view.name(each)}" for each in over)
        return f"The {name} is still covered by {covering}"
    for pile in view.wastes:
        if card in pile:
            top = pile[-1]
            return None if card == top else f"The {name} is under the {view.name(top)} in the waste"
    if view.rules.open_stock and card in view.stock[:1]:
        return None
    if card in view.unseen and view.stock.count(UNSEEN) < len(view.unseen):
        return f"The {name} has not turned up yet"
    if card in view.stock or card in view.unseen:
        return f"The {name} is still in the stock"
    return f"The {name} has already been removed"


def _why_no_match(view: View, cards: tuple[Card, ...]) -> str:
    pairing = view.rules.pairing
    high, *others = sorted((card.rank for card in cards), reverse=True)
    partners = pairing.partners[high]
    wanted = " or ".join(map(_a, partners))
    if not others:
        return f"The {view.name(cards[0])} cannot go alone: it pairs with {wanted}"
    if not partners:
        return "A King goes alone"
    label, low = rank_label(high), others[0]
    if partners == (high,):
        return f"A {label} pairs only with another {label}"
    if high + partners[0] == pairing.total:
        return f"{label} and {rank_label(low)} make {high + low}, not {pairing.total}"
    return f"{label} and {rank_label(low)} do not pair: {label} pairs with {wanted}"


def _a(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_label(rank)}"
