"""Finding the slips in finished games, one game at a time, so that the solver is soon free."""

from contextlib import suppress
from functools import partial

from pyramid_solitaire.coach.puzzles.codes import code_of
from pyramid_solitaire.coach.puzzles.making import slip_puzzle
from pyramid_solitaire.coach.puzzles.puzzle import NoPuzzleError
from pyramid_solitaire.coach.review.findings import Finding
from pyramid_solitaire.coach.review.games import review_within
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.play.puzzles.views import SlipSearch
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.records.database.games import load_game
from pyramid_solitaire.records.history.slips import Slip, next_unjudged, note_slips
from pyramid_solitaire.records.lines import Line
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage
from pyramid_solitaire.solver.budget import Budget

_SECONDS = 3.0
#: Of those, for making a slip into a puzzle.
_PUZZLE_SECONDS = 0.5


async def find_slips(storage: Storage, solver: Solver) -> SlipSearch:
    with storage.reading() as db:
        game_id = next_unjudged(db)
        saved = load_game(db, game_id)
    if game_id is None:
        return SlipSearch(judged=False)
    slips = None
    with suppress(IllegalMoveError):  # a damaged game
        slips = await solver.run(partial(_slips_in, saved), _SECONDS) if saved else None
    with storage.writing() as db:
        stored = load_game(db, game_id)
        if stored is None or (saved and stored.attempts == saved.attempts):
            note_slips(db, game_id, slips)
    return SlipSearch(judged=True)


def _slips_in(saved: SavedGame, budget: Budget) -> list[Slip] | None:
    """Those of every attempt, undone or not, and each once. None if the solver cannot tell."""
    slips: dict[Line, Slip] = {}
    for line in dict.fromkeys(attempt.moves for attempt in saved.attempts.all):
        game = saved.replay(line)
        if game.status is Status.WON:
            continue
        found = review_within(game, budget)
        if found.finding is Finding.UNKNOWN:
            return None
        if found.finding is Finding.SLIP and found.number and line[: found.number] not in slips:
            code = _puzzle_code(game, found.number, budget.within(_PUZZLE_SECONDS))
            slips[line[: found.number]] = Slip(found.pattern, code)
    return list(slips.values())


def _puzzle_code(game: Game, number: int, budget: Budget) -> str | None:
    with suppress(NoPuzzleError):
        if puzzle := slip_puzzle(game, number, budget):
            return code_of(puzzle)
    return None
