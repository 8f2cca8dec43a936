"""How often a player who takes any match at random wins Classic deals of each difficulty."""

import random
from functools import partial

from common import any_match, heading, played_out, row

from pyramid_solitaire import Game, Rules
from pyramid_solitaire.coach.deal_choice import Difficulty, choose_deal
from pyramid_solitaire.core.deal import Deal

DEALS = 1000


def wins_at_random(rules: Rules, deal: Deal, chance: random.Random) -> bool:
    return played_out(Game(rules, deal), partial(any_match, chance)).status == "won"


def main() -> None:
    kinds = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
    chance = random.Random(1)
    heading("Game", *kinds)
    rules = Rules.named()
    shares = []
    for kind in kinds:
        deals = (choose_deal(rules, kind, chance=chance) for _ in range(DEALS))
        shares.append(sum(wins_at_random(rules, deal, chance) for deal in deals) / DEALS)
    row(f"`{rules.name}`", *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    main()
