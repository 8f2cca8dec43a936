"""Whether a game from outside could really have been played. No import is trusted."""

from dataclasses import replace
from datetime import date

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.variants.rules import Rules, house_rules, rules_from_data
from pyramid_solitaire.records.history.puzzles import PuzzleOrigin, PuzzleTry
from pyramid_solitaire.records.saved import Path, Run, SavedGame, Source

_FIRST_DAY = date(1970, 1, 1)


def check_game(game: SavedGame) -> None:
    """Replay everything in a game. Raises `PyramidError` with what is wrong."""
    rules, deal = game.rules, game.deal
    if rules != Rules.named(rules.name, **house_rules(rules)):
        raise PyramidError(f"its rules are not those of {rules.name}")
    if deal.number is not None and deal != Deal.numbered(deal.number):
        raise PyramidError(f"its cards are not those of deal {deal.number}")
    if game.source is Source.PRACTICE or game.start:
        raise PyramidError("practice is never recorded")
    if (game.source is Source.CHALLENGE) != (game.run is not None):
        raise PyramidError('a challenge, and nothing else, has the field "challenge"')
    if (game.started_ms is None) != (game.run is not None):
        raise PyramidError('a game has "started_ms", and a challenge does not')
    if not game.run and (game.source is Source.DAILY) != (game.day is not None):
        raise PyramidError("a daily deal has a day, and no other deal does")
    if game.day and game.day < _FIRST_DAY:
        raise PyramidError(f"its day is before {_FIRST_DAY}")
    won = game.replay(game.win.line) if game.win else None
    for line in {attempt.moves for attempt in game.attempts.all} - {game.win and game.win.line}:
        game.replay(line)
    for path in game.spare:
        _check_path(game, path)
    if game.run:
        _check_run(game, game.run, won)
    elif won and won.status is not Status.WON:
        raise PyramidError("it is marked as won, but its moves do not win")


def check_try(tried: PuzzleTry) -> None:
    """Its result is taken on trust, since a try keeps no moves."""
    rules_from_data(tried.rules)
    if (tried.origin is PuzzleOrigin.DAILY) != (tried.day is not None):
        raise PyramidError("a puzzle of the day has a day, and no other puzzle does")
    if tried.day and tried.day < _FIRST_DAY:
        raise PyramidError(f"its day is before {_FIRST_DAY}")


def _check_path(game: SavedGame, path: Path) -> None:
    if not game.run and len(path) > 1:
        raise PyramidError("only a challenge has more boards than one")
    for index, line in enumerate(path):
        board = game.run.challenge.board(index) if game.run else game.deal
        replace(game, deal=board).replay(line)


def _check_run(game: SavedGame, run: Run, won: Game | None) -> None:
    challenge = run.challenge
    if game.deal != challenge.board(len(run.past)):
        raise PyramidError(f"its cards are not those of board {len(run.past) + 1}")
    _check_path(game, run.past)
    earned, deals = run.banked()
    if deals < 0 or (deals == 0) != run.lost:
        raise PyramidError("the boards that it gave up do not match its deals")
    if won and earned + challenge.earned(won.referee, won.position) < challenge.goal:
        raise PyramidError("it is marked as won, but its goal is not met")
