"""What the page's stand-in for the referee plays from: a game with its hidden cards, and its rules
as tables. The page's types are generated from these."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from msgspec import Struct, field

from pyramid_solitaire.core.cards import RANKS, Card
from pyramid_solitaire.core.scoring.points import PAR_BONUS, REMOVAL_POINTS
from pyramid_solitaire.core.variants.layouts import bits
from pyramid_solitaire.core.variants.rules import Rules, is_scored_against_par
from pyramid_solitaire.play.api.views import Setup, View
from pyramid_solitaire.play.new_games import FOR_TOMORROW
from pyramid_solitaire.records.attempts import MAX_MOVES, MAX_RESTARTS, Attempts
from pyramid_solitaire.records.saved import SavedGame


class RuleTables(Struct):
    """What `RulesView` leaves out, and no house rule changes. `covered_by` has for each slot the
    slots that lie on it, `removals` the ranks of each kind of removal in either order, and
    `par_bonus` the bonus for a win by its pass."""

    covered_by: list[list[int]]
    removals: list[str]
    removal_points: int
    par_bonus: dict[int, int] | None
    max_moves: int = MAX_MOVES
    max_restarts: int = MAX_RESTARTS


class BarePosition(Struct):
    """A position with every card named."""

    tableau: list[str | None]
    stock: list[str]
    wastes: list[list[str]]
    pass_number: int = field(name="pass")


class MoveHistory(Struct):
    """The attempt on the table, and those that Undo and Redo reach through a Restart."""

    moves: list[str]
    cursor: int
    earlier: list[list[str]]
    later: list[list[str]]


class Standing(Struct):
    """The table as it stands. `rank` is the one that its challenge asks for, and `goal` its
    amount in words. `known_deals` are those for which a link does more than deal afresh, each as
    its 52 cards."""

    view: View
    tables: RuleTables
    start: BarePosition
    history: MoveHistory
    has_been_won: bool
    rank: str | None
    goal: str
    known_deals: list[str]


class GameOpening(Struct):
    """`winnable` has some deals by number, each with the moves of the beginner's guide."""

    tables: RuleTables
    winnable: dict[int, list[str]]


class Openings(Struct):
    """Written into the site's page, so that it can deal a game. `view` is a first visit's, and
    `for_tomorrow` the notice for a link to a day that has not begun here."""

    setup: Setup
    view: View
    games: dict[str, GameOpening]
    for_tomorrow: str = FOR_TOMORROW


class GameSupplement(Struct):
    """Fetched when a link needs it. `dailies` are deal numbers, one a day from `first_day`.

    `house` has, for each query of house rules, the fields of `RulesView` that they change.
    """

    first_day: date
    dailies: list[int]
    house: dict[str, dict[str, Any]]


def rule_tables(rules: Rules) -> RuleTables:
    removals = ["".join(RANKS[rank - 1] for rank in ranks) for ranks in rules.pairing.removals]
    return RuleTables(
        covered_by=[list(bits(mask)) for mask in rules.layout.covered_by],
        removals=sorted({order for ranks in removals for order in (ranks, ranks[::-1])}),
        removal_points=REMOVAL_POINTS,
        par_bonus=PAR_BONUS if is_scored_against_par(rules) else None,
    )


def standing_of(saved: SavedGame, view: View, known_deals: list[str]) -> Standing:
    start, challenge = saved.referee.start, saved.run and saved.run.challenge
    rank = challenge and challenge.rank
    dealt = enumerate(saved.deal.cards[: saved.rules.layout.size])
    tableau = [str(card) if start.tableau >> slot & 1 else None for slot, card in dealt]
    return Standing(
        view=view,
        tables=rule_tables(saved.rules),
        start=BarePosition(
            tableau, _names(start.stock), list(map(_names, start.wastes)), start.pass_number
        ),
        history=_history(saved.attempts),
        has_been_won=saved.win is not None,
        rank=RANKS[rank - 1] if rank else None,
        goal=challenge.amount(challenge.goal) if challenge else "",
        known_deals=known_deals,
    )


def _history(attempts: Attempts) -> MoveHistory:
    return MoveHistory(
        moves=list(attempts.current.moves),
        cursor=attempts.current.cursor,
        earlier=[list(attempt.moves) for attempt in attempts.earlier],
        later=[list(attempt.moves) for attempt in attempts.later],
    )


def _names(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))
