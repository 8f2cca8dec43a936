"""Pyramid Solitaire: the rules of seventeen games, an exact solver, and a coach.

The names exported here are the public library. Everything beneath is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pyramid_solitaire.core.errors import DealError, IllegalMoveError, NotationError, RulesError
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.scoring.targets import Target
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.library import Deal, Game

if TYPE_CHECKING:
    from pyramid_solitaire.coach.hints.choice import Hint, hint
    from pyramid_solitaire.coach.review.findings import Review
    from pyramid_solitaire.coach.review.games import review
    from pyramid_solitaire.solver.reaching import Best, reach
    from pyramid_solitaire.solver.solving import Solution, solve
    from pyramid_solitaire.solver.verdict import Verdict

__version__ = "3.0.0"

__all__ = [
    "Best",
    "Deal",
    "DealError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Review",
    "Rules",
    "RulesError",
    "Solution",
    "Status",
    "Target",
    "Verdict",
    "hint",
    "reach",
    "review",
    "solve",
]

# Loaded on first use, so that playing by the rules needs only the standard library.
_LAZY = {
    "Hint": "coach.hints.choice",
    "hint": "coach.hints.choice",
    "Review": "coach.review.findings",
    "review": "coach.review.games",
    "Best": "solver.reaching",
    "reach": "solver.reaching",
    "Solution": "solver.solving",
    "solve": "solver.solving",
    "Verdict": "solver.verdict",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
        return globals()[name]
