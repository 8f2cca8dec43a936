"""The Python side of the kernels: it writes questions into their buffer and runs them in slices."""

import math

from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.backends import fastest_backend
from pyramid_solitaire.solver.backends.plain import PlainWorkspace
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.switches import (
    ALL,
    DRY_RUN,
    HIDDEN_KINGS,
)
from pyramid_solitaire.solver.kernels.entries import EntryPoint
from pyramid_solitaire.solver.kernels.general.playout import general_play_out
from pyramid_solitaire.solver.kernels.general.search import general_shortest_win
from pyramid_solitaire.solver.kernels.search import any_win, loop, playout, verdict
from pyramid_solitaire.solver.kernels.search.question import WHOLE_TALON
from pyramid_solitaire.solver.setups import check_three_piles, setup_for, too_late_for
from pyramid_solitaire.solver.verdict import Verdict

_VERDICTS = {outcomes.WON: Verdict.WINNABLE, outcomes.EXHAUSTED: Verdict.UNWINNABLE}

#: Nodes between looks at the clock: a few milliseconds either way.
_COMPILED_SLICE = 4096
_PLAIN_SLICE = 16

#: The module's offsets have 31 bits, and one node may take a search a little past its limit.
_MOST_WORDS = 2**28 - 2**23
_MOST_NODES = 2**62


class Searcher:
    """Answers questions about positions of one tableau. Use it in a `with` block.

    Only the tableau's cards are taken from the deal. The stock and the waste come with each
    position, so a caller may ask about orders of the stock other than the real one.

    The tuned search answers where it can, unless the `general` one is asked for.
    """

    def __init__(
        self,
        referee: Referee,
        budget: Budget = UNLIMITED,
        pruning: int = ALL,
        general: bool = False,
    ) -> None:
        self.budget = budget
        self.pruning = pruning
        #: Nodes expanded by every search so far.
        self.nodes = 0
        rules, for_any_win, for_shortest_win = setup_for(referee.rules, general)
        self.is_general = rules[cells.GENERAL] != 0
        self._for_any_win = pruning & for_any_win
        self._for_shortest_win = pruning & for_shortest_win
        backend = PlainWorkspace if budget.plain else fastest_backend()
        self.workspace = workspace = backend.borrow()
        workspace.words[: cells.TABLEAU_CARDS] = rules
        self.turn_to(referee)

    def turn_to(self, referee: Referee) -> None:
        """Answer for another tableau from now on, under the same rules."""
        self.referee, workspace = referee, self.workspace
        workspace.words[cells.IS_NEW_TABLEAU] = True
        workspace.write(cells.TABLEAU_CARDS, referee.deal.cards[: referee.rules.layout.size])

    def __enter__(self) -> "Searcher":
        return self

    def __exit__(self, *_: object) -> None:
        self.workspace.release()

    @property
    def compiled(self) -> bool:
        return self.workspace.compiled

    @property
    def node_cost(self) -> int:
        """Roughly how long a node of a search for any win takes, where the quickest take 1."""
        one_pile = self.referee.rules.wastes == 1
        cost = 7 if self.is_general or self._for_any_win & DRY_RUN else 3 if one_pile else 1
        return cost if self.compiled else 100 * cost

    @property
    def hides_kings(self) -> bool:
        """Whether a search for any win leaves the talon's Kings out."""
        return bool(self._for_any_win & HIDDEN_KINGS)

    def any_win(self, position: Position, nodes: float = math.inf) -> Verdict:
        """Whether the position can be won. If so, `steps` gives the way."""
        self.ask_for_any_win(position, nodes)
        return _VERDICTS.get(self.run(verdict.find_win), Verdict.UNKNOWN)

    def shortest_win(self, position: Position, under: int) -> Verdict:
        """Whether it can be won in under so many moves. If so, `steps` gives the fewest.

        If that is unknown, any `steps` still make a win in under so many.
        """
        pruning = self._for_shortest_win & ~too_late_for(position)
        self.ask(position, pruning, min(under, cells.MOST_COST), shortest=True)
        self.workspace.words[cells.LINE_LENGTH] = 0
        outcome = self.run(general_shortest_win if self.is_general else loop.find_shortest_win)
        if outcome == outcomes.EXHAUSTED and under > cells.MOST_COST:
            return Verdict.UNKNOWN
        return _VERDICTS.get(outcome, Verdict.UNKNOWN)

    def steps(self) -> list[int]:
        """The steps of the win just found."""
        words = self.workspace.words
        return list(words[cells.LINE : cells.LINE + words[cells.LINE_LENGTH]])[::-1]

    def play_out(self, position: Position, games: int) -> tuple[int, int]:
        """The wins and the removals in so many games of simple play, the same every time."""
        self.ask(position, pruning=0)
        wins = self.workspace.call(general_play_out if self.is_general else playout.play_out, games)
        return wins, self.workspace.words[cells.PLAYOUT_REMOVALS]

    def ask_for_any_win(self, position: Position, nodes: float = math.inf) -> None:
        self.ask(position, self._for_any_win, any_win.QUEUES, nodes=nodes)

    def ask(
        self,
        position: Position,
        pruning: int,
        ceiling: int = 0,
        shortest: bool = False,
        nodes: float = math.inf,
    ) -> None:
        """Write the cells of a question, each of whose searches may take up so many nodes."""
        allowance = int(min(nodes, self.budget.nodes, _MOST_NODES))
        limit = min(cells.ARENA + int(self.budget.memory_mb * 2**17), _MOST_WORDS)
        question = True, 0, allowance, pruning, shortest, ceiling, limit, WHOLE_TALON
        self.workspace.write(cells.IS_NEW_QUESTION, question + self.spelled(position))

    def spelled(self, position: Position) -> tuple[int, ...]:
        """A position as the words from `cells.POSITION` on."""
        tableau, stock, wastes, pass_number = position
        passes, recycles = self.referee.rules.passes, cells.MOST_RECYCLES
        if passes is not None:
            recycles = min(recycles, passes - pass_number)
        if len(wastes) == 3:
            check_three_piles(position)
        first, second, third = (*wastes, (), (), ())[:3]
        talon = first + second + third + stock
        return recycles, tableau, len(first), len(second), len(third), len(talon), *talon

    def run(self, entry: EntryPoint) -> int:
        """Put the question to a kernel, slice after slice, until it or the budget is over."""
        workspace, budget = self.workspace, self.budget
        size = _COMPILED_SLICE if workspace.compiled else _PLAIN_SLICE
        outcome = outcomes.PAUSED
        while outcome in outcomes.INTERRUPTIONS and not budget.is_over:
            outcome = workspace.call(entry, size)
            if outcome == outcomes.NEEDS_ROOM and not workspace.grow():
                # The machine has no more to give, so what is in use is already too much.
                workspace.words[cells.LIMIT] = workspace.words[cells.USED] - 1
        self.nodes += workspace.words[cells.EXPANDED]
        return outcome
