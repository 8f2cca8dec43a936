"""What a saved game scores in the records."""

from pyramid_solitaire.core import points as scoring
from pyramid_solitaire.records.lines import outline_after
from pyramid_solitaire.records.saved import SavedGame


def points(game: SavedGame) -> int:
    referee = game.referee
    return scoring.points(referee, outline_after(referee, game.played))


def par_score(game: SavedGame) -> int:
    referee = game.referee
    return scoring.par_score(referee, outline_after(referee, game.played))
