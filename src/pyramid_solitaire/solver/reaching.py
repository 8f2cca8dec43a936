"""`reach`: the best that can be done toward a target, and a line that does it."""

import math
import time
from dataclasses import dataclass

from pyramid_solitaire.core.cards import KING
from pyramid_solitaire.core.deal import check_known
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.scoring.points import REMOVAL_POINTS, row_masks, row_points
from pyramid_solitaire.core.scoring.targets import Target, perfect_value, value_of
from pyramid_solitaire.core.variants.rules import Goal
from pyramid_solitaire.solver.budget import MEMORY_LIMIT_MB, Budget
from pyramid_solitaire.solver.kernels.base import cells, outcomes, switches
from pyramid_solitaire.solver.kernels.base.tallies import one
from pyramid_solitaire.solver.kernels.general.prospects import CARD_PAY
from pyramid_solitaire.solver.kernels.general.search import general_target
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.search import reach_target
from pyramid_solitaire.solver.lines import replayed
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.setups import GENERAL_PRUNING
from pyramid_solitaire.solver.solving import limited
from pyramid_solitaire.solver.verdict import Verdict

#: The pruning rules that serve a target, in the forms that `kernels.targets` argues.
TARGET_PRUNING = (
    switches.RELAXATION
    | switches.FORCED_KINGS
    | switches.FORCED_PAIRS
    | switches.CATCHING_UP
    | switches.BURIED_CARDS
    | switches.HIDDEN_KINGS
    | switches.NO_DRAWING_PAST_KINGS
    | switches.DRAW_BOUND
    | switches.PARTNERS_FIRST
    | switches.ALIKE_TALONS
    | switches.DIGGING_ORDER
    | switches.MIRROR
)

_FIRST_LOOK_NODES = 200


@dataclass(frozen=True)
class Best:
    value: int  #: of the position that the moves end in, counted from the start of the deal
    moves: tuple[Move, ...]  #: from the position asked about
    wins: bool  #: whether they end in a win
    #: Nothing better exists, or the target's amount is met; and if the shortest line was asked
    #: for, nothing as good is shorter.
    proven: bool
    seconds: float = 0.0


def reach(
    game: Game,
    target: Target | str,
    shortest: bool = False,
    must_win: bool = False,
    *,
    time_limit: float | None = None,
    memory_limit_mb: float = MEMORY_LIMIT_MB,
) -> Best:
    """The best line toward a target from a game's current position. The game is not changed.

    With `must_win` only winning lines count. If there is none, the answer has no moves and does
    not win. If a limit runs out, the answer is the best line so far, and is not proven.
    """
    if isinstance(target, str):
        target = Target.parse(target)
    check_known(game.deal)
    budget = limited(time_limit, memory_limit_mb)
    return reach_within(game, target, budget, shortest, must_win)


def reach_within(
    game: Game, target: Target, budget: Budget, shortest: bool = False, must_win: bool = False
) -> Best:
    referee, position = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        return reach_position(searcher, position, target, shortest, must_win)


def reach_position(
    searcher: Searcher,
    position: Position,
    target: Target,
    shortest: bool = False,
    must_win: bool = False,
) -> Best:
    started = time.perf_counter()
    reacher = Reacher(searcher, position, target, must_win)
    proven = reacher.improve() and (not shortest or reacher.shorten())
    return Best(reacher.value, reacher.moves, reacher.wins, proven, time.perf_counter() - started)


class Reacher:
    """Holds the best line from a position toward a target, and searches for a better one.

    The kernels know a target as a loss to be made small.
    """

    def __init__(
        self, searcher: Searcher, position: Position, target: Target, must_win: bool
    ) -> None:
        self._searcher = searcher
        self._position = position
        self._target = target
        self._must_win = must_win
        #: The value of removing every card, from which the kernels' loss is counted down.
        self._perfect = perfect_value(target, searcher.referee)
        self._wanted = self._perfect if target.at_least is None else target.at_least
        self._take([])

    def improve(self) -> bool:
        """Find as much as the target asks, or else the most. False if the budget ran out."""
        wanted = min(self._wanted, self._perfect)
        if self._must_win and not self.wins:
            verdict = self._find_a_win()
            if verdict is not Verdict.WINNABLE:
                return verdict is Verdict.UNWINNABLE
        elif self._is_the_win(wanted):
            # A first look leaves a line to give, should the search for a win use up the budget.
            if self._raise_value(wanted, _FIRST_LOOK_NODES):
                return True
            if self._find_a_win() is Verdict.UNWINNABLE:
                wanted -= REMOVAL_POINTS if self._target.name == "points" else 1
        return self._raise_value(wanted)

    def shorten(self) -> bool:
        """Find the fewest moves that do as well. False if the budget ran out."""
        if not self.moves:
            return True
        wanted = min(self._wanted, self.value)
        if self._is_the_win(wanted):
            verdict = self._searcher.shortest_win(self._position, under=len(self.moves))
            if steps := self._searcher.steps():
                self._take(steps)
            return verdict is not Verdict.UNKNOWN
        ceiling = min(len(self.moves), cells.MOST_COST)
        return self._search(wanted, ceiling, shortest=True) and len(self.moves) <= ceiling

    def _is_the_win(self, wanted: int) -> bool:
        """Whether the lines that are asked for are just the wins, which have a faster search."""
        whole_deck = self._searcher.referee.rules.goal is Goal.DECK
        if self._must_win and (whole_deck or self._target.name == "cards"):
            return True
        counts_the_goal = self._target.name == ("points" if whole_deck else "cards")
        return counts_the_goal and wanted == self._perfect

    def _find_a_win(self) -> Verdict:
        verdict = self._searcher.any_win(self._position)
        if verdict is Verdict.WINNABLE:
            self._take(self._searcher.steps(), self._searcher.hides_kings)
        return verdict

    def _raise_value(self, wanted: int, nodes: float = math.inf) -> bool:
        return self.value >= wanted or self._search(wanted, self._perfect - self.value, nodes=nodes)

    def _take(self, steps: list[int], hidden_kings: bool = False) -> None:
        """Make a line the best, as the referee plays and values it."""
        referee = self._searcher.referee
        self.moves, self.end = replayed(referee, self._position, steps, hidden_kings)
        self.value = value_of(self._target, referee, self.end)
        self.wins = referee.is_won(self.end)

    def _search(
        self, wanted: int, ceiling: int, shortest: bool = False, nodes: float = math.inf
    ) -> bool:
        searcher, words = self._searcher, self._searcher.workspace.words
        sound = GENERAL_PRUNING if searcher.is_general else TARGET_PRUNING
        searcher.ask(self._position, searcher.pruning & sound, ceiling, shortest, nodes)
        self._write_pay()
        words[goal.MUST_WIN] = self._must_win
        words[goal.ENOUGH] = self._perfect - wanted
        words[cells.LINE_LENGTH] = 0
        outcome = searcher.run(general_target if searcher.is_general else reach_target)
        if steps := searcher.steps():
            self._take(steps)
        return outcome in (outcomes.WON, outcomes.EXHAUSTED)

    def _write_pay(self) -> None:
        workspace, layout = self._searcher.workspace, self._searcher.referee.rules.layout
        pays = row_points(layout) if self._target.name == "points" else ()
        rows = {row: pay for row, pay in zip(row_masks(layout), pays, strict=False) if pay}
        workspace.write(goal.ROW_SLOTS, list(rows))
        workspace.write(goal.ROW_PAY, list(rows.values()))
        workspace.words[goal.ROWS] = len(rows)
        workspace.words[goal.SLOT_PAY] = self._target.name == "cards"
        if self._searcher.is_general:
            workspace.write(CARD_PAY, [self._half_points(rank) for rank in range(KING + 1)])
        else:
            self._write_pair_pay()

    def _half_points(self, rank: int) -> int:
        """Twice what removing one card of a rank pays."""
        if self._target.name != "points":
            return 2 * (rank == self._target.rank)
        return REMOVAL_POINTS * (1 + self._searcher.referee.rules.pairing.goes_alone(rank))

    def _write_pair_pay(self) -> None:
        partners = self._searcher.referee.rules.pairing.sole_partner
        paying, pair_pay = set(range(1, KING + 1)), 0
        if rank := self._target.rank:
            paying, pair_pay = {rank, partners[rank] or rank}, 2 if partners[rank] == rank else 1
        elif self._target.name == "points":
            pair_pay = REMOVAL_POINTS
        words = self._searcher.workspace.words
        words[goal.PAYING] = sum(15 * one(rank) for rank in paying)
        words[goal.PAIR_PAY] = pair_pay
