"""A position, drawn for a terminal."""

from collections.abc import Sequence
from itertools import groupby

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import card_name
from pyramid_solitaire.core.game import Game

_CELL = 4


def board(game: Game) -> str:
    """The tableau, then the waste and the whole stock: the command hides nothing."""
    position = game.position
    rules, deal = game.rules, game.deal

    def names(cards: Sequence[Card]) -> str:
        return " ".join(card_name(deal, card) for card in cards) or "empty"

    lines = [rules.title + (f", deal {deal.number}" if deal.number else ""), ""]
    for _, slots in groupby(enumerate(rules.layout.slots), key=lambda item: item[1].row):
        line = ""
        for index, slot in slots:
            name = card_name(deal, deal.cards[index]) if position.tableau >> index & 1 else ". "
            line = line.ljust(int(slot.x * _CELL)) + name.rjust(_CELL - 1)
        lines.append(line.rstrip())
    if rules.wastes:
        lines += ["", f"Stock, next first: {names(position.stock)}"]
        for number, pile in enumerate(position.wastes, 1):
            label = f"Waste {number}" if rules.wastes > 1 else "Waste"
            lines.append(f"{label}, top first: {names(pile[::-1])}")
        lines.append(f"Pass {position.pass_number} of {rules.passes or 'unlimited'}")
    return "\n".join(lines)
