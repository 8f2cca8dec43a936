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
from pyramid_solitaire.core.wording import either, joined, listed, tr, trc, trn

_RANK_NAMES = {
    1: trc("rank", "Ace"),
    11: trc("rank", "Jack"),
    12: trc("rank", "Queen"),
    13: trc("rank", "King"),
}
# Translators: each of these thirteen is the {partner} in "{rank} needs {partner}".
_PARTNERS = (
    trc("partner", "an Ace"),
    trc("partner", "a 2"),
    trc("partner", "a 3"),
    trc("partner", "a 4"),
    trc("partner", "a 5"),
    trc("partner", "a 6"),
    trc("partner", "a 7"),
    trc("partner", "an 8"),
    trc("partner", "a 9"),
    trc("partner", "a 10"),
    trc("partner", "a Jack"),
    trc("partner", "a Queen"),
    trc("partner", "a King"),
)

#: By what the tableau is called.
_CLEAR = {"pyramid": tr("Clear the pyramid."), "triangle": tr("Clear the triangle.")}
_WIN_BY = {
    "pyramid": tr("Win by clearing the pyramid."),
    "triangle": tr("Win by clearing the triangle."),
}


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
    partners, name = rules.pairing.partners[rank], _RANK_NAMES.get(rank) or rank_label(rank)
    if not partners:
        return tr("A King goes alone")
    if partners == (rank,):
        return tr("{rank} needs another {rank}", rank=name)
    partner = either(_PARTNERS[each - 1] for each in partners)
    if rank in _RANK_NAMES and rank + partners[0] == rules.pairing.total:
        return tr("{rank} ({value}) needs {partner}", rank=name, value=rank, partner=partner)
    return tr("{rank} needs {partner}", rank=name, partner=partner)


def summary(rules: Rules) -> str:
    """A game in a line, true to its house rules."""
    if rules.name in GAMES and not house_rules(rules):
        return GAMES[rules.name].summary
    goal = _CLEAR.get(rules.layout.noun, tr("Clear the tableau."))
    sentences = {
        tr("Clear all 52 cards.") if rules.goal is Goal.DECK else goal: True,
        _passes(rules): True,
        rules.pairing.row.remark: bool(rules.pairing.row.remark),
        tr("Draw onto three waste piles."): rules.wastes > 1,
        tr("Draw three at a time."): rules.draw > rules.wastes,
        tr("A card may pair with one that it alone covers."): rules.overlap,
        tr("Covered cards lie face down."): rules.face_down,
    }
    return joined(" ", *(sentence for sentence, holds in sentences.items() if holds))


def _passes(rules: Rules) -> str:
    if not rules.wastes:
        return tr("There is no stock.")
    if rules.passes is None:
        return (
            tr("Unlimited passes of an open stock.")
            if rules.open_stock
            else tr("Unlimited passes of the stock.")
        )
    if rules.open_stock:
        return trn(
            "{count} pass of an open stock.", "{count} passes of an open stock.", rules.passes
        )
    return trn("{count} pass of the stock.", "{count} passes of the stock.", rules.passes)


def how_to_play(rules: Rules) -> list[str]:
    if rules.goal is Goal.DECK or not rules.wastes:
        goal = tr("Win by removing all 52 cards.")
    else:
        win = _WIN_BY.get(rules.layout.noun, tr("Win by clearing the tableau."))
        goal = joined(" ", win, tr("Cards may be left in the stock and waste."))
    points = [
        goal,
        pairing_rule(rules),
        tr("Select one card and then the other, or drag them together."),
    ]
    if rules.overlap:
        points.append(tr("An uncovered card may also pair with a card that it alone covers."))
    if rules.face_down:
        points.append(tr("A covered card lies face down, and turns up when it is uncovered."))
    if len(rules.layout.block_rows) > 1:
        points.append(tr("A card is covered only by those that lie on it."))
    return points + _stock_rules(rules)


def _stock_rules(rules: Rules) -> list[str]:
    if not rules.wastes:
        if rules.face_down:
            return [tr("There is no stock.")]
        return [tr("There is no stock: every card is in view from the start.")]
    points = [_drawing(rules)]
    if rules.open_stock:
        points.append(
            tr(
                "The top card of the stock is face up. It can be played where it lies, with "
                "the tableau or the waste."
            )
        )
    if rules.passes == 1:
        return [*points, tr("You go through the stock only once.")]
    recycle = tr("When the stock is empty, select it to recycle the waste.")
    passes = (
        trn("You have {count} pass in all.", "You have {count} passes in all.", rules.passes)
        if rules.passes
        else tr("You have unlimited passes.")
    )
    order = (
        tr("Recycling does not shuffle: the cards come round in the same order.")
        if rules.wastes == 1
        else tr("Recycling does not shuffle: the piles are stacked.")
    )
    return [*points, joined(" ", recycle, passes), order]


def _drawing(rules: Rules) -> str:
    select = (
        tr("Select Draw to turn the stock.")
        if rules.open_stock
        else tr("Select the stock to draw.")
    )
    if rules.wastes > 1:
        turned = tr("That turns one card onto each of the three waste piles.")
        return joined(
            " ", select, turned, tr("Their top cards can be played, also with each other.")
        )
    turned = (
        tr("That turns one card onto the waste.")
        if rules.draw == 1
        else tr("That turns three cards onto the waste.")
    )
    return joined(" ", select, turned, tr("Only the top waste card can be played."))


def scoring(rules: Rules) -> list[str]:
    """What earns points, and in a game that has one, the par score."""
    pays = row_points(rules.layout)
    blocks = rules.layout.blocks
    paying = max(blocks, key=lambda block: len(block.rows)).name if blocks else ""
    rows = listed([str(pay) for pay in pays if pay])
    sentences = {
        trn(
            "Each removal earns {count} point.",
            "Each removal earns {count} points.",
            REMOVAL_POINTS,
        ): True,
        tr(
            "Emptying a row earns more. From the top row down, they pay {points}.", points=rows
        ): True,
        tr("The rows below those pay nothing."): not all(pays) and not paying,
        tr("Only these rows pay: {part}.", part=paying): bool(paying),
        tr("Time and passes cost no points, and Undo takes back what a move earned."): True,
    }
    points = [sentence for sentence, holds in sentences.items() if holds]
    return points + _par_rules() if is_scored_against_par(rules) else points


def _par_rules() -> list[str]:
    first, second, third = PAR_BONUS.values()
    return [
        tr(
            "The par score is {first} for a win in the first pass, {second} in the second"
            " and {third} in the third. Win or lose, each card left takes one off.",
            first=first,
            second=second,
            third=third,
        ),
        trn(
            "You make par if your last {count} game adds up to zero or more.",
            "You make par if your last {count} games add up to zero or more.",
            PAR_GAMES,
        ),
    ]


def strategy(rules: Rules) -> list[str]:
    tips = [
        tr(
            "Before you take a match, look at what it uncovers, and at which other card "
            "may need the same partner."
        ),
        tr("Keep both sides open, so that you always have several cards to play."),
    ]
    if rules.pairing.goes_alone(KING) and rules.draw > 1:
        tips.append(
            tr(
                "Take free Kings from the tableau at once. One taken from the waste changes "
                "which cards turn up in the next pass."
            )
        )
    elif rules.pairing.goes_alone(KING):
        tips.append(tr("Take free Kings at once: they can only be in the way."))
    if rules.face_down:
        tips.append(tr("Of two matches, prefer the one that turns up more cards."))
    if rules.pairing.has_choices:
        tips.append(tr("Spend Aces and Kings early: they have the fewest partners."))
    if rules.wastes:
        tips.append(
            tr(
                "Keep track of the partners that are still in the stock. There are four of "
                "each rank."
            )
        )
    return [*tips, tr("Relaxed is the game to learn on: it has as many passes as you like.")]
