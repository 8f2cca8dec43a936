"""The tables that the kernels can hold. Every named game fits, with any house rules."""

from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.solver.kernels.moves import three_piles
from pyramid_solitaire.solver.kernels.pruning import relaxation


def check_rules(rules: Rules) -> None:
    layout = rules.layout
    if rules.wastes and layout.size > relaxation.SLOTS:
        raise RulesError(
            f"The solver takes a tableau of at most {relaxation.SLOTS} cards beside a stock, "
            f"not {layout.size}"
        )
    if any(over & ((1 << slot) - 1) for slot, over in enumerate(layout.covered_by)):
        raise RulesError("The solver needs a layout that deals each card before those on top of it")


def check_three_piles(position: Position) -> None:
    most, stock = three_piles.LANE_CARDS, len(position.stock)
    if 3 * max(map(len, position.wastes)) + stock <= 3 * most:
        return
    for lane, pile in enumerate(position.wastes):
        if (height := len(pile) + three_piles.falling_on(lane, stock)) > most:
            raise RulesError(
                f"Waste {lane + 1} would reach {height} cards in this pass. "
                f"The solver takes at most {most} in each of three piles"
            )
