"""The entered deals whose solutions have been watched. Any game of one is assisted."""

from sqlite3 import Connection

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.records.database.games import load_game, save_game, unfinished_games
from pyramid_solitaire.records.database.state import current_id, get_state, set_state
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage

_KEY = "solutions_seen"
_REMEMBERED = 500


def _ranks(deal: Deal) -> str:
    """A solution serves whatever the suits are, and a deal may be entered without them."""
    return "".join(str(card)[0] for card in deal.cards)


def _seen(db: Connection) -> list[str]:
    return get_state(db, _KEY, list[str]) or []


def has_seen_solution(db: Connection, game: SavedGame) -> bool:
    return _ranks(game.deal) in _seen(db)


def forget_solutions_seen(db: Connection) -> None:
    set_state(db, _KEY, [])


def note_solution_seen(storage: Storage, deal: Deal) -> None:
    """Remember the deal for games to come, and mark any of it that are in progress."""
    ranks = _ranks(deal)
    with storage.writing() as db:
        others = [each for each in _seen(db) if each != ranks]
        set_state(db, _KEY, [*others, ranks][-_REMEMBERED:])
        for game in (*unfinished_games(db), load_game(db, current_id(db))):
            if game and game.peek_marks and _ranks(game.deal) == ranks:
                game.assisted = True
                save_game(db, game)
