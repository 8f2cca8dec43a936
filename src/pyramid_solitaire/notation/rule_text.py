"""The rules in a player's words. The page shows these sentences, and writes none of its own."""

from pyramid_solitaire.core.cards import KING, RANKS, rank_label
from pyramid_solitaire.core.scoring.points import PAR_BONUS, PAR_GAMES, REMOVAL_POINTS, row_points
from pyramid_solitaire.core.variants.rules import (
    GAMES,
    Goal,
    Rules,
    house_rules,
    is_scored_against_par,
)
from pyramid_solitaire.core.wording import counted, listed

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank) or rank_label(rank)


def a_rank(rank: int) -> str:
    """A rank with its article: "an Ace", "a 7", "an 8"."""
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def a_partner(rules: Rules, rank: int) -> str:
    """What a rank pairs with: "an Ace", or with several, "a 6, a 7 or an 8"."""
    *others, last = map(a_rank, rules.pairing.partners[rank])
    return f"{', '.join(others)} or {last}" if others else last


def pairing_rule(rules: Rules) -> str:
    """The one thing that a new player must know."""
    return rules.pairing.row.rule


def card_values(rules: Rules) -> str:
    return rules.pairing.row.values


def pairs(rules: Rules) -> list[str]:
    """Each removal by its ranks, such as "AQ" and "K". With choices, just one for a rank."""
    shown: list[tuple[int, ...]] = []
    for ranks in sorted(rules.pairing.removals, key=lambda ranks: (ranks[0], -ranks[-1])):
        if not any(set(ranks) & set(earlier) for earlier in shown):
            shown.append(ranks)
    missed = (rank for rank in range(1, KING + 1) if not any(rank in ranks for ranks in shown))
    shown += [(rank, rules.pairing.partners[rank][0]) for rank in list(missed)]
    return ["".join(RANKS[rank - 1] for rank in ranks) for ranks in shown]


def needs(rules: Rules, rank: int) -> str:
    """What a selected card is waiting for: "Queen (12) needs an Ace"."""
    partners, name = rules.pairing.partners[rank], rank_name(rank)
    if not partners:
        return f"A {name} goes alone"
    if partners == (rank,):
        return f"{name} needs another {name}"
    counts = rank in _RANK_NAMES and rank + partners[0] == rules.pairing.total
    return f"{name}{f' ({rank})' if counts else ''} needs {a_partner(rules, rank)}"


def summary(rules: Rules) -> str:
    """A game in a line, true to its house rules."""
    if rules.name in GAMES and not house_rules(rules):
        return GAMES[rules.name].summary
    goal = "all 52 cards" if rules.goal is Goal.DECK else f"the {rules.layout.noun}"
    passes = counted(rules.passes, "pass", "passes") if rules.passes else "unlimited passes"
    stock = f"in {passes} of {'an open' if rules.open_stock else 'the'} stock"
    sentences = {
        f"Clear {goal} {stock if rules.wastes else 'with no stock'}.": True,
        rules.pairing.row.remark: bool(rules.pairing.row.remark),
        "Draw onto three waste piles.": rules.wastes > 1,
        "Draw three at a time.": rules.draw > rules.wastes,
        "A card may pair with one that it alone covers.": rules.overlap,
        "Covered cards lie face down.": rules.face_down,
    }
    return " ".join(sentence for sentence, holds in sentences.items() if holds)


def how_to_play(rules: Rules) -> list[str]:
    if rules.goal is Goal.DECK or not rules.wastes:
        goal = "Win by removing all 52 cards."
    else:
        goal = f"Win by clearing the {rules.layout.noun}. Cards may be left in the stock and waste."
    points = [
        goal,
        pairing_rule(rules),
        "Select one card and then the other, or drag them together.",
    ]
    if rules.overlap:
        points.append("An uncovered card may also pair with a card that it alone covers.")
    if rules.face_down:
        points.append("A covered card lies face down, and turns up when it is uncovered.")
    if len(rules.layout.block_rows) > 1:
        points.append("A card is covered only by those that lie on it.")
    return points + _stock_rules(rules)


def _stock_rules(rules: Rules) -> list[str]:
    if not rules.wastes:
        if rules.face_down:
            return ["There is no stock."]
        return ["There is no stock: every card is in view from the start."]
    if rules.wastes > 1:
        turned = (
            "one card onto each of the three waste piles. "
            "Their top cards can be played, also with each other"
        )
    else:
        count = "one card" if rules.draw == 1 else "three cards"
        turned = f"{count} onto the waste. Only the top waste card can be played"
    points = [f"Select {'Draw' if rules.open_stock else 'the stock'} to turn {turned}."]
    if rules.open_stock:
        points.append(
            "The top card of the stock is face up. "
            "It can be played where it lies, with the tableau or the waste."
        )
    if rules.passes == 1:
        return [*points, "You go through the stock only once."]
    passes = f"{rules.passes:,} passes in all" if rules.passes else "unlimited passes"
    order = (
        "the cards come round in the same order" if rules.wastes == 1 else "the piles are stacked"
    )
    return [
        *points,
        f"When the stock is empty, select it to recycle the waste. You have {passes}.",
        f"Recycling does not shuffle: {order}.",
    ]


def scoring(rules: Rules) -> list[str]:
    """What earns points, and in a game that has one, the par score."""
    pays = row_points(rules.layout)
    blocks = rules.layout.blocks
    paying = max(blocks, key=lambda block: len(block.rows)).name if blocks else ""
    rows = listed([str(pay) for pay in pays if pay])
    sentences = {
        f"Each removal earns {REMOVAL_POINTS} points.": True,
        f"Emptying a row earns more. From the top row down, they pay {rows}.": True,
        "The rows below those pay nothing.": not all(pays) and not paying,
        f"Only the rows of the {paying} pay.": bool(paying),
        "Time and passes cost no points, and Undo takes back what a move earned.": True,
    }
    points = [sentence for sentence, holds in sentences.items() if holds]
    return points + _par_rules() if is_scored_against_par(rules) else points


def _par_rules() -> list[str]:
    first, second, third = PAR_BONUS.values()
    return [
        f"The par score is {first} for a win in the first pass, {second} in the second and "
        f"{third} in the third. Win or lose, each card left takes one off.",
        f"You make par if your last {PAR_GAMES} games add up to zero or more.",
    ]


def strategy(rules: Rules) -> list[str]:
    tips = [
        "Before you take a match, look at what it uncovers, "
        "and at which other card may need the same partner.",
        "Keep both sides open, so that you always have several cards to play.",
    ]
    if rules.pairing.goes_alone(KING) and rules.draw > 1:
        tips.append(
            f"Take free Kings from the {rules.layout.noun} at once. "
            "One taken from the waste changes which cards turn up in the next pass."
        )
    elif rules.pairing.goes_alone(KING):
        tips.append("Take free Kings at once: they can only be in the way.")
    if rules.face_down:
        tips.append("Of two matches, prefer the one that turns up more cards.")
    if rules.pairing.has_choices:
        tips.append("Spend Aces and Kings early: they have the fewest partners.")
    if rules.wastes:
        tips.append(
            "Keep track of the partners that are still in the stock. There are four of each rank."
        )
    return [*tips, "Relaxed is the game to learn on: it has as many passes as you like."]
