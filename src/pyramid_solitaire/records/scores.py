"""What the records make of a saved game: the line that it is judged by, and what that scores."""

from pyramid_solitaire.core.scoring import points as scoring
from pyramid_solitaire.records.lines import Line, outline_after
from pyramid_solitaire.records.saved import SavedGame


def recorded_line(game: SavedGame) -> Line:
    """Its win, or else the moves on its table.

    A game that was ended at the deal, as just after a Restart, is judged by the moves undone.
    """
    if game.win:
        return game.win.line
    return game.line if game.line or game.in_progress else game.attempts.current.moves


def points(game: SavedGame) -> int:
    referee = game.referee
    return scoring.points(referee, outline_after(referee, recorded_line(game)))


def par_score(game: SavedGame) -> int:
    referee = game.referee
    return scoring.par_score(referee, outline_after(referee, recorded_line(game)))
