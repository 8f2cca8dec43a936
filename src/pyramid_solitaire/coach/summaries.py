"""The solver's answers, each in a sentence or two."""

from pyramid_solitaire.core.targets import Target, value_in_words
from pyramid_solitaire.core.wording import counted
from pyramid_solitaire.solver.reaching import Best
from pyramid_solitaire.solver.solving import Solution
from pyramid_solitaire.solver.verdict import Verdict

_UNKNOWN = "Unknown: the time or memory limit ran out first."
_UNWINNABLE = "Unwinnable: no way of playing it wins."


def solution_in_words(solution: Solution, shortest: bool) -> str:
    """`shortest` is whether the shortest line was asked for."""
    length = counted(len(solution.moves), "move")
    if solution.verdict is not Verdict.WINNABLE:
        return _UNKNOWN if solution.verdict is Verdict.UNKNOWN else _UNWINNABLE
    if not solution.moves:
        return "Winnable: it is already won."
    if not shortest:
        return f"Winnable in {length}."
    if solution.shortest:
        return f"Winnable in {length}, the fewest possible."
    return f"Winnable in {length}. A limit ran out, so this is not proven shortest."


def best_in_words(
    target: Target, best: Best, shortest: bool, must_win: bool, already: int = 0
) -> str:
    """`already` is the value of the position that was asked about."""
    if must_win and not best.wins:
        return _UNWINNABLE if best.proven else _UNKNOWN
    value = value_in_words(target, best.value)
    if already and best.value > already:
        value = f"{value} in all, {best.value - already:,} of them still to come"
    length = f"in {counted(len(best.moves), 'move')}" if best.moves else "with no more moves"
    fewest = ", the fewest possible" if shortest and best.proven and best.moves else ""
    wins = " That line wins." if best.wins and best.moves and not must_win else ""
    in_a_win = " in a win" if must_win else ""
    if target.at_least is not None and best.value >= target.at_least:
        unproven = "" if best.proven else " A limit ran out, so this is not proven shortest."
        return f"Reached{in_a_win}: {value}, {length}{fewest}.{wins}{unproven}"
    if not best.proven:
        return f"The best found{in_a_win} before a limit ran out: {value}, {length}.{wins}"
    missed = "" if target.at_least is None else f"{target.at_least:,} is out of reach. "
    return f"{missed}The most{in_a_win} is {value}, {length}{fewest}.{wins}"
