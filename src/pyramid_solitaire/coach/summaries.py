"""The solver's answers, each in a sentence or two."""

from pyramid_solitaire.core.scoring.targets import Target, value_in_words
from pyramid_solitaire.core.wording import joined, tr, trn
from pyramid_solitaire.solver.reaching import Best
from pyramid_solitaire.solver.solving import Solution
from pyramid_solitaire.solver.verdict import Verdict

_UNKNOWN = tr("Unknown: the time or memory limit ran out first.")
_UNWINNABLE = tr("Unwinnable: no way of playing it wins.")
_UNPROVEN = tr("A limit ran out, so this is not proven shortest.")


def solution_in_words(solution: Solution, shortest: bool) -> str:
    """`shortest` is whether the shortest line was asked for."""
    moves = len(solution.moves)
    if solution.verdict is not Verdict.WINNABLE:
        return _UNKNOWN if solution.verdict is Verdict.UNKNOWN else _UNWINNABLE
    if not moves:
        return tr("Winnable: it is already won.")
    if shortest and solution.shortest:
        return trn(
            "Winnable in {count} move, the fewest possible.",
            "Winnable in {count} moves, the fewest possible.",
            moves,
        )
    winnable = trn("Winnable in {count} move.", "Winnable in {count} moves.", moves)
    return joined(" ", winnable, _UNPROVEN if shortest else None)


def best_in_words(
    target: Target, best: Best, shortest: bool, must_win: bool, already: int = 0
) -> str:
    """`already` is the value of the position that was asked about."""
    if must_win and not best.wins:
        return _UNWINNABLE if best.proven else _UNKNOWN
    reached = target.at_least is not None and best.value >= target.at_least
    missed = target.at_least is not None and best.proven and not reached
    to_come = best.value - already if already else 0
    return joined(
        " ",
        tr("{number} is out of reach.", number=target.at_least) if missed else None,
        _how_much(value_in_words(target, best.value), reached, best.proven, must_win),
        tr("Still to come: {number}.", number=to_come) if to_come > 0 else None,
        _how_long(len(best.moves), shortest and best.proven),
        tr("That line wins.") if best.wins and best.moves and not must_win else None,
        _UNPROVEN if reached and not best.proven else None,
    )


def _how_much(amount: str, reached: bool, proven: bool, must_win: bool) -> str:
    if reached and must_win:
        # Translators: in this file {amount} is such as "450 points" or "3 Aces".
        return tr("Reached in a win: {amount}.", amount=amount)
    if reached:
        return tr("Reached: {amount}.", amount=amount)
    if proven and must_win:
        return tr("The most in a win is {amount}.", amount=amount)
    if proven:
        return tr("The most is {amount}.", amount=amount)
    if must_win:
        return tr("The best found in a win before a limit ran out: {amount}.", amount=amount)
    return tr("The best found before a limit ran out: {amount}.", amount=amount)


def _how_long(moves: int, fewest: bool) -> str:
    if not moves:
        return tr("It needs no more moves.")
    if fewest:
        return trn(
            "It is done in {count} move, the fewest possible.",
            "It is done in {count} moves, the fewest possible.",
            moves,
        )
    return trn("It is done in {count} move.", "It is done in {count} moves.", moves)
