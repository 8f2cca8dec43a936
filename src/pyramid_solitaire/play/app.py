"""The whole game, as one method for each thing that a player can do."""

from datetime import date

from pyramid_solitaire import __version__
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.variants.rules import GAMES, Rules, without_idle_rules
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.advice import Adviser
from pyramid_solitaire.play.api import requests, views
from pyramid_solitaire.play.api.errors import StaleError
from pyramid_solitaire.play.api.requests import AtRevision, rules_chosen
from pyramid_solitaire.play.api.views import View
from pyramid_solitaire.play.entry.picture import (
    Picture,
    PictureLimits,
    PictureReading,
    read_picture,
)
from pyramid_solitaire.play.entry.views import Draft, EntryEdit, EntrySolution
from pyramid_solitaire.play.follow.views import Advice
from pyramid_solitaire.play.new_games import Dealer
from pyramid_solitaire.play.presenters import daily, history
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.play.puzzles import views as puzzles
from pyramid_solitaire.play.settings import Settings, SettingsChange, change_settings, load_settings
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.play.table import Table
from pyramid_solitaire.records.database.clearing import clear_records
from pyramid_solitaire.records.exchange.importing import MAX_IMPORT_BYTES, import_records
from pyramid_solitaire.records.lines import line_of
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage


class App:
    """A host gives it storage and a solver, and carries its calls (see `calls`).

    Every public method is a call, which takes one request or none. Those that may need the
    solver are coroutines; they await nothing else, so any loop can drive them, or none.
    """

    def __init__(self, storage: Storage, solver: Solver) -> None:
        self._storage = storage
        self._solver = solver
        self._table = Table(storage, solver.follow)
        self._dealer = Dealer(storage, self._table, solver)
        self._adviser = Adviser(self._table, solver)

    # Opening

    def setup(self) -> views.Setup:
        """What the page needs once, at its start."""
        settings = self.settings()
        games = [rules_view(game.rules) for game in GAMES.values()]
        return views.Setup(__version__, games, settings, self._storage.notice, MAX_IMPORT_BYTES)

    async def game(self) -> View:
        """The table as it stands, with a game dealt if there is none."""
        try:
            return self._table.view()
        except StaleError:
            return await self._dealer.first_game()

    async def clock(self, report: requests.ClockReport) -> View:
        """Store the page's clock, and catch up with any other tab."""
        self._table.record_time(report.game, report.elapsed_ms)
        return await self.game()

    # Playing

    def move(self, asked: requests.MoveRequest) -> View:
        return self._table.move(asked, str(Move.parse(asked.move)))

    def undo(self, asked: AtRevision) -> View:
        """Take back a move, or at the start of an attempt the Restart that began it."""
        return self._table.undo(asked)

    def redo(self, asked: AtRevision) -> View:
        return self._table.redo(asked)

    def restart(self, asked: AtRevision) -> View:
        return self._table.restart(asked)

    def next_board(self, asked: AtRevision) -> View:
        """In a challenge: go on from a cleared board, or give this one up and spend a deal."""
        return self._table.next_board(asked)

    # Changing games

    async def new(self, asked: requests.NewGame) -> View:
        return await self._dealer.new_game(asked)

    async def follow_link(self, asked: requests.FollowLink) -> View:
        """Open what a link names. One that names nothing leaves the table as it is."""
        return await self._dealer.follow_link(asked)

    async def start_challenge(self, asked: requests.StartChallenge) -> View:
        """Begin a challenge, or resume a daily one that is in progress."""
        return await self._dealer.start_challenge(asked)

    async def leave_daily(self, asked: AtRevision) -> View:
        """Go back to the game that was left for a daily, or else to a new deal of its kind."""
        return await self._dealer.leave_daily(asked)

    def cancel(self, asked: AtRevision) -> View:
        """Call off any deal or challenge that is still being looked for."""
        return self._table.pass_revision(asked)

    def games_in_progress(self) -> views.GamesInProgress:
        return history.games_in_progress(self._storage)

    def resume(self, asked: requests.WhichGame) -> View:
        """Go back to a game in progress, setting aside the one on the table."""
        on_the_table = self._table.at(asked.revision).id

        def is_wanted(game: SavedGame) -> bool:
            return game.board_id == asked.game if asked.game else game.id != on_the_table

        view = self._table.resume_if(asked, is_wanted)
        if view is None:
            raise IllegalMoveError(tr("No such game is waiting"))
        return view

    async def give_up(self, asked: requests.WhichGame) -> View:
        """End a game in progress. If it is on the table, another of its kind is dealt."""
        current = self._table.at(asked.revision)
        if asked.game and asked.game != current.board_id:
            self._table.give_up(asked.game)
            return self._table.view()
        rules = self._dealer.own_rules() if current.run and current.day else current.rules
        rules, difficulty = without_idle_rules(rules), self.settings().difficulty
        return await self._dealer.another(asked, rules, difficulty, set_aside=False)

    def play_on(self, asked: requests.PlayOn) -> View:
        """Continue from a position in a review or a solution."""
        return self._table.play_on(asked, asked.game, line_of(map(Move.parse, asked.moves)))

    # Advice

    async def hint(self, asked: AtRevision) -> views.HintView:
        """A good move, from the cards that have been seen."""
        return await self._adviser.hint(asked)

    def warning(self, asked: requests.MoveRequest) -> views.MoveWarning:
        """Whether a move would strand a card, from the cards that have been seen."""
        return self._adviser.warning(asked)

    async def guide(self, asked: AtRevision) -> views.GuideStep:
        """One of a beginner's first moves, which keeps the deal winnable."""
        return await self._adviser.guide(asked)

    async def peek_verdict(self, asked: requests.VerdictRequest) -> views.Peek:
        return await self._adviser.verdict(asked)

    async def peek_move(self, asked: AtRevision) -> views.Peek:
        return await self._adviser.winning_move(asked)

    async def peek_solution(self, asked: AtRevision) -> views.Peek:
        return await self._adviser.solution(asked)

    async def peek_rewind(self, asked: AtRevision) -> views.Peek:
        """Go back to the last position that can be won."""
        return await self._adviser.rewind(asked)

    async def review(self, asked: requests.ReviewRequest) -> views.ReviewView:
        return await self._adviser.review(asked)

    async def fewest_moves(self, asked: AtRevision) -> views.FewestMoves:
        return await self._adviser.fewest_moves(asked)

    # Choosing

    def describe_rules(self, asked: requests.RulesRequest) -> views.RulesView:
        return rules_view(without_idle_rules(rules_chosen(asked.rules)))

    def settings(self) -> Settings:
        with self._storage.reading() as db:
            return load_settings(db)

    def change_settings(self, changes: SettingsChange) -> Settings:
        return change_settings(self._storage, changes)

    # Entering a deal. Few visits need the reader, so none waits for it to load.

    def entry(self) -> Draft:
        from pyramid_solitaire.play.entry.draft import load_entry

        return load_entry(self._storage)

    def edit_entry(self, edit: EntryEdit) -> Draft:
        from pyramid_solitaire.play.entry.draft import edit_entry

        return edit_entry(self._storage, edit)

    async def advise_entry(self, edit: EntryEdit) -> Advice:
        """What to do next in a game that is being followed. The table and the draft are left."""
        from pyramid_solitaire.play.follow.advice import advise

        return await advise(self._storage, self._solver, edit)

    async def solve_entry(self, edit: EntryEdit) -> EntrySolution:
        """Solve cards that have been entered, leaving the table and the draft as they are."""
        from pyramid_solitaire.play.entry.solution import solve_entry

        return await solve_entry(self._storage, self._solver, edit)

    def picture_limits(self) -> PictureLimits:
        """Asked when a picture is on its way, so that a host can get the reader ready."""
        return PictureLimits()

    async def read_picture(self, picture: Picture) -> PictureReading:
        return await read_picture(self._solver, picture)

    # Puzzles, which need the reader too

    async def puzzle(self, asked: puzzles.PuzzleRequest) -> puzzles.PuzzleView:
        """Make a puzzle. Nothing is stored, so the page may ask for one ahead."""
        from pyramid_solitaire.play.puzzles.setting import set_puzzle

        return await set_puzzle(self._storage, self._solver, asked)

    def puzzle_board(self, asked: puzzles.PuzzleMoves) -> views.Board:
        """A puzzle after some moves. An illegal one is refused, with its reason."""
        from pyramid_solitaire.play.puzzles.setting import board_after

        return board_after(asked)

    def puzzle_result(self, result: puzzles.PuzzleResult) -> puzzles.RatingChange:
        from pyramid_solitaire.play.puzzles.progress import note_result

        return note_result(self._storage, result)

    def lessons(self) -> puzzles.Lessons:
        from pyramid_solitaire.play.puzzles.progress import lessons_view

        return lessons_view(self._storage)

    async def find_slips(self) -> puzzles.SlipSearch:
        """Look through one more finished game."""
        from pyramid_solitaire.play.puzzles.slips import find_slips

        return await find_slips(self._storage, self._solver)

    # Looking back

    def calendar(self, asked: requests.CalendarRequest) -> views.Calendar:
        return daily.calendar_view(self._storage, Rules.named(asked.name))

    async def day(self, asked: requests.DayInGame) -> views.DayView:
        """A day's deal and puzzle, and its results to share."""
        taken_up = None if asked.chosen else daily.game_taken_up(self._storage, asked.day)
        rules = Rules.named(taken_up or asked.name)
        difficulty = await self._dealer.difficulty_on(asked.day, rules)
        return daily.day_view(self._storage, asked.day, rules, difficulty)

    async def challenges(self, asked: requests.DayRequest) -> views.DailyChallenges:
        """A day's three challenges, and how each has gone."""
        day = asked.day or date.today()
        return daily.challenges_view(self._storage, day, await self._dealer.challenges_of(day))

    def records(self, asked: requests.RecordsRequest) -> views.Records:
        rules = rules_chosen(asked.rules)
        return history.records_view(self._storage, rules, asked.source, asked.skip)

    def export_records(self) -> views.ExportView:
        return history.export_view(self._storage)

    def import_records(self, file: bytes) -> views.ImportView:
        done = import_records(self._storage, file)
        return views.ImportView(done.added, done.updated, done.known, str(done))

    async def clear_records(self, asked: AtRevision) -> View:
        """Delete every game and puzzle, the table's too, where another of its kind is dealt."""
        await self.give_up(requests.WhichGame(revision=asked.revision))
        clear_records(self._storage)
        return self._table.view()
