"""The `solve` command."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from pyramid_solitaire.cli import drawing
from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.sources import Answer, answer_each
from pyramid_solitaire.coach.summaries import best_in_words, solution_in_words
from pyramid_solitaire.core.deal import card_name
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.scoring.targets import Target, value_of
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.notation.steps import steps
from pyramid_solitaire.solver import solving
from pyramid_solitaire.solver.reaching import reach


@opt.with_rule_flags
def solve(
    rules: Rules,
    file: opt.DealFile = None,
    number: opt.DealNumber = None,
    moves: opt.Moves = "",
    target_text: opt.TargetText = None,
    must_win: Annotated[
        bool, typer.Option("--must-win", help="With a target, count only lines that win.")
    ] = False,
    shortest: Annotated[bool, typer.Option("--shortest", help="Find the fewest moves.")] = False,
    time_limit: Annotated[
        float | None, typer.Option(metavar="S", help="Give up on a deal after so many seconds.")
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Say whether a deal or a position can be won and how, or play it for a target."""
    if time_limit is not None and not time_limit >= 0:
        raise PyramidError(f"--time-limit takes 0 or more seconds, not {time_limit}")
    target = None if target_text is None else Target.parse(target_text)

    def answer(game: Game) -> Answer:
        if target is None:
            found = solving.solve(game, shortest, time_limit=time_limit)
            line, seconds, summary = found.moves, found.seconds, solution_in_words(found, shortest)
            facts: dict[str, object] = {"verdict": found.verdict, "shortest": found.shortest}
        else:
            best = reach(game, target, shortest, must_win, time_limit=time_limit)
            line, seconds = best.moves, best.seconds
            already = value_of(target, game.referee, game.position)
            summary = best_in_words(target, best, shortest, must_win, already)
            facts = {"target": str(target), "value": best.value, "wins": best.wins}
            facts |= {"proven": best.proven, "summary": summary}
        if as_json:
            played = {"moves": list(map(str, line)), "steps": _steps(game, line)}
            return {**facts, **played, "seconds": round(seconds, 6)}
        return _text(game, line, summary)

    answer_each(file, number, rules, moves, answer)


def _steps(game: Game, line: Sequence[Move]) -> list[str]:
    return list(steps(game, line, partial(card_name, game.deal)))


def _text(game: Game, line: Sequence[Move], summary: str) -> str:
    numbered = [f"{number:3}. {step}" for number, step in enumerate(_steps(game, line), 1)]
    if numbered:
        numbered.insert(0, "Rows count from the top, and cards from the left with gaps included.\n")
    return "\n".join([drawing.board(game), "", summary, *numbered])
