"""Pyramid Solitaire: the rules of twelve games, an exact solver, and hints.

The names exported here are the public library. Everything beneath is internal.
"""

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import DealError, IllegalMoveError, NotationError, RulesError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.rules import Rules

__version__ = "1.0.0"

__all__ = [
    "Deal",
    "DealError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "RulesError",
    "Status",
]
