"""Errors whose message is written for the player."""


class PyramidError(ValueError):
    """Input that the game refuses."""


class RulesError(PyramidError):
    """No such game, or a house rule that makes no sense."""


class NotationError(PyramidError):
    """Text that is not a card, a move or a deal."""


class DealError(NotationError):
    """Not one whole deck."""


class IllegalMoveError(PyramidError):
    """A well-formed move that the position does not allow."""
