"""Why the referee refused a move. A reason is drawn from the view, so it gives nothing away."""

from pyramid_solitaire.core.cards import Card, rank_label
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.view import UNSEEN, View
from pyramid_solitaire.core.wording import either, tr


def why_refused(view: View, move: Move) -> str:
    """The reason against an illegal move, in a game that is not yet won."""
    if move.kind != "remove":
        return _why_no_turn(view, move)
    if len(move.cards) not in (1, 2):
        return tr("A move removes one card or two")
    if len(set(move.cards)) < len(move.cards):
        return tr("A card cannot pair with itself")
    obstacles = (_why_out_of_reach(view, card, move) for card in move.cards)
    return next(filter(None, obstacles), None) or _why_no_match(view, move.cards)


def _why_no_turn(view: View, move: Move) -> str:
    if not view.wastes:
        return tr("This game has no stock")
    if not view.stock and not any(view.wastes):
        return tr("The stock and the waste are both empty")
    if move.kind == "recycle" and view.stock:
        return tr("The stock still has cards: draw them before you recycle")
    if view.pass_number == view.rules.passes:
        return tr("The stock is spent: that was the last pass")
    return tr("The stock is empty: recycle the waste first")


def _why_out_of_reach(view: View, card: Card, move: Move) -> str | None:
    name = view.name(card)
    if card in view.tableau:
        over = view.covering(view.tableau.index(card))
        if not over or (view.rules.overlap and len(over) == 1 and over[0] in move.cards):
            return None
        first, *others = map(view.name, over)
        if not others:
            return tr("The {card} is still covered by the {other}", card=name, other=first)
        return tr(
            "The {card} is still covered by the {first} and the {second}",
            card=name,
            first=first,
            second=others[0],
        )
    for pile in view.wastes:
        if card in pile:
            top = pile[-1]
            return (
                None
                if card == top
                else tr("The {card} is under the {top} in the waste", card=name, top=view.name(top))
            )
    if view.rules.open_stock and card in view.stock[:1]:
        return None
    if card in view.unseen and view.stock.count(UNSEEN) < len(view.unseen):
        return tr("The {card} has not turned up yet", card=name)
    if card in view.stock or card in view.unseen:
        return tr("The {card} is still in the stock", card=name)
    return tr("The {card} has already been removed", card=name)


def _why_no_match(view: View, cards: tuple[Card, ...]) -> str:
    pairing = view.rules.pairing
    high, *others = sorted((card.rank for card in cards), reverse=True)
    partners = pairing.partners[high]
    if not others:
        # Translators: {ranks} is a rank or a choice of ranks, such as "8" or "9, 10 or J".
        return tr(
            "The {card} cannot go alone: it pairs with any {ranks}",
            card=view.name(cards[0]),
            ranks=either(map(rank_label, partners)),
        )
    if not partners:
        return tr("A King goes alone")
    rank, other = rank_label(high), rank_label(others[0])
    if partners == (high,):
        return tr("A {rank} pairs only with another {rank}", rank=rank)
    if high + partners[0] == pairing.total:
        return tr(
            "{rank} and {other} make {sum}, not {total}",
            rank=rank,
            other=other,
            sum=high + others[0],
            total=pairing.total,
        )
    return tr(
        "{rank} and {other} do not pair: {rank} pairs with any {ranks}",
        rank=rank,
        other=other,
        ranks=either(map(rank_label, partners)),
    )
