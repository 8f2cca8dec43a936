"""New games and challenges, from what the player chose or a link names."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from msgspec import Struct, structs

from pyramid_solitaire.coach.challenges.making import daily_challenges, practice_challenge
from pyramid_solitaire.coach.deal_choice import (
    Difficulty,
    NoDealError,
    choose_deal,
    daily_deal,
    difficulty_of,
)
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.scoring.challenges import Challenge, Level
from pyramid_solitaire.core.variants.rules import Rules, house_rules, without_idle_rules
from pyramid_solitaire.core.wording import listed, tr
from pyramid_solitaire.library import Deal
from pyramid_solitaire.play.api.requests import (
    AtRevision,
    FollowLink,
    NewGame,
    StartChallenge,
    rules_chosen,
)
from pyramid_solitaire.play.api.views import View
from pyramid_solitaire.play.links import read_link
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.play.table import Table
from pyramid_solitaire.records.history.days import FIRST_DAY, Daily, own_game
from pyramid_solitaire.records.saved import Run, SavedGame, Source
from pyramid_solitaire.records.storage import Storage
from pyramid_solitaire.solver.budget import Budget

DEAL_SECONDS = 5.0
PRACTICE_SECONDS = 20.0
#: What is fixed by the date cannot be swapped for something quicker, so it is waited for.
DAILY_SECONDS = 60.0

_DEAL_WON = tr("You have already won this daily deal. To play it afresh, choose it under Daily.")
_CHALLENGE_WON = tr(
    "You have already won this challenge. To play it afresh, choose it under Daily."
)
FOR_TOMORROW = tr("It is already tomorrow where this link was sent. A win counts for that day.")


def check_day(day: date, from_a_friend: bool = False) -> None:
    """A friend in another time zone may be a day ahead."""
    if not FIRST_DAY <= day <= date.today() + timedelta(from_a_friend):
        raise PyramidError(tr("Daily deals run from {date} to today", date=FIRST_DAY))


def _require_one(choice: Struct, *names: str) -> None:
    given = structs.asdict(choice)
    if sum(given[name] is not None for name in names) != 1:
        raise PyramidError(f"Bad request: give exactly one of {listed(names)}")


def _run_of(challenge: Challenge, day: date | None) -> SavedGame:
    return SavedGame(challenge.rules, challenge.board(0), Source.CHALLENGE, day, run=Run(challenge))


def _daily_difficulty(rules: Rules, day: date, budget: Budget) -> Difficulty:
    return difficulty_of(rules, daily_deal(rules.name, day, budget), budget)


class Dealer:
    def __init__(self, storage: Storage, table: Table, solver: Solver) -> None:
        self._storage = storage
        self._table = table
        self._solver = solver
        self._daily_challenges: dict[date, tuple[Challenge, ...]] = {}

    async def first_game(self) -> View:
        return self._table.lay_first(await self._random(Rules.named(), Difficulty.WINNABLE))

    async def new_game(self, asked: NewGame) -> View:
        rules, choice = without_idle_rules(rules_chosen(asked.rules)), asked.deal
        _require_one(choice, *choice.__struct_fields__)
        if choice.day:
            check_day(choice.day)
            return await self._daily_deal(asked, rules, choice.day)
        if choice.difficulty:
            return await self.another(asked, rules, choice.difficulty, asked.park)
        if choice.number is not None:
            numbered = SavedGame(rules, Deal.numbered(choice.number), Source.NUMBERED)
            if asked.park:
                return self._open_deal(asked, numbered)
            return self._table.start(asked, numbered, set_aside=False)
        # Few visits need the reader, so none waits for it to load.
        from pyramid_solitaire.play.entry.draft import entered_game

        entered = entered_game(self._storage, rules, choice.slots)
        return self._table.start(asked, entered, set_aside=True)

    async def another(
        self, asked: AtRevision, rules: Rules, difficulty: Difficulty, set_aside: bool
    ) -> View:
        self._before_searching(asked)
        new = await self._random(rules, difficulty, asked.revision)
        return self._table.start(asked, new, set_aside)

    async def follow_link(self, asked: FollowLink) -> View:
        """A link never ends a game, and one to a game in progress resumes it."""
        link = read_link(asked.query)
        if link is None:
            return self._table.view()
        rules = without_idle_rules(link.rules)
        if link.day:
            check_day(link.day, from_a_friend=True)
            return await self._open_day(asked, rules, link.day, link.level)
        if link.practice:
            return self._open_practice(asked, link.practice)
        if link.cards:
            return self._open_deal(asked, SavedGame(rules, Deal.parse(link.cards), Source.ENTERED))
        if link.number is not None:
            return self._open_deal(
                asked, SavedGame(rules, Deal.numbered(link.number), Source.NUMBERED)
            )
        difficulty = self._table.view().settings.difficulty
        return await self.another(asked, rules, difficulty, set_aside=True)

    async def leave_daily(self, asked: AtRevision) -> View:
        """Leave a daily, which stays in progress if it is."""
        if not self._table.at(asked.revision).day:
            return self._table.view()
        with self._storage.reading() as db:
            own = own_game(db)
        if own and (resumed := self._table.resume_if(asked, lambda game: game.id == own.id)):
            return resumed
        difficulty = self._table.view().settings.difficulty
        return await self.another(asked, self.own_rules(), difficulty, set_aside=True)

    def own_rules(self) -> Rules:
        """Those of the game that the player last left for a daily."""
        with self._storage.reading() as db:
            own = own_game(db)
        return without_idle_rules(rules_chosen(dict(own.rules) if own else {}))

    async def difficulty_on(self, day: date, rules: Rules) -> Difficulty | None:
        """Of a day's deal. It is only a label, so it is not waited for long."""
        check_day(day, from_a_friend=True)
        with suppress(NoDealError):
            return await self._solver.run(partial(_daily_difficulty, rules, day), DEAL_SECONDS)
        return None

    async def challenges_of(self, day: date) -> tuple[Challenge, ...]:
        check_day(day, from_a_friend=True)
        if day not in self._daily_challenges:
            job = partial(daily_challenges, day)
            self._daily_challenges[day] = await self._solver.run(job, DAILY_SECONDS)
        return self._daily_challenges[day]

    async def start_challenge(self, asked: StartChallenge) -> View:
        _require_one(asked, "daily", "practice", "again")
        if asked.daily:
            check_day(asked.daily.day)
            return await self._daily_challenge(asked, asked.daily.day, asked.daily.level)
        if asked.practice:
            self._before_searching(asked)
            rules = without_idle_rules(rules_chosen(asked.practice.rules))
            job = partial(practice_challenge, rules, asked.practice.kind, asked.practice.level)
            try:
                challenge = await self._solver.run(job, PRACTICE_SECONDS, revision=asked.revision)
            except NoDealError:
                self._table.at(asked.revision)  # a search that was dropped is stale, not fruitless
                raise
            return self._table.start(asked, _run_of(challenge, None), set_aside=True)
        earlier, on_the_table = self._table.find(asked.again or "")
        if not earlier.run:
            raise PyramidError(tr("That game is not a challenge"))
        again = _run_of(earlier.run.challenge, earlier.day)
        return self._table.start(asked, again, set_aside=not on_the_table)

    def _open_deal(self, asked: AtRevision, new: SavedGame) -> View:
        """Open a given deal: the game of it that is in progress, or else this new one."""

        def is_same(game: SavedGame) -> bool:
            plain = not game.run and game.source is not Source.PRACTICE
            return plain and (game.rules, game.deal) == (new.rules, new.deal)

        return self._table.resume_if(asked, is_same) or self._table.start(
            asked, new, set_aside=True
        )

    def _open_practice(self, asked: AtRevision, challenge: Challenge) -> View:
        def is_same(game: SavedGame) -> bool:
            return game.run is not None and (game.day, game.run.challenge) == (None, challenge)

        resumed = self._table.resume_if(asked, is_same)
        return resumed or self._table.start(asked, _run_of(challenge, None), set_aside=True)

    async def _open_day(
        self, asked: AtRevision, rules: Rules, day: date, level: Level | None
    ) -> View:
        """A link to a day's deal, or to its challenge of a level. A win is shown, not redealt."""
        daily = Daily(day, level or rules)
        with self._storage.reading() as db:
            won = daily.first_win(db)
        if won:
            resumed = self._table.resume_if(asked, daily.is_played_in)
            view = resumed or self._table.show_win(asked, won.id)
            view.notice = _CHALLENGE_WON if level else _DEAL_WON
            return view
        if level:
            view = await self._daily_challenge(asked, day, level)
        else:
            view = await self._daily_deal(asked, rules, day)
        view.notice = FOR_TOMORROW if day > date.today() else None
        return view

    async def _daily_deal(self, asked: AtRevision, rules: Rules, day: date) -> View:
        if house_rules(rules):
            raise PyramidError(tr("Daily deals are played without house rules"))

        if resumed := self._table.resume_if(asked, Daily(day, rules).is_played_in):
            return resumed
        self._before_searching(asked)
        deal = await self._solver.run(partial(daily_deal, rules.name, day), DAILY_SECONDS)
        return self._table.start(asked, SavedGame(rules, deal, Source.DAILY, day), set_aside=True)

    async def _daily_challenge(self, asked: AtRevision, day: date, level: Level) -> View:
        if resumed := self._table.resume_if(asked, Daily(day, level).is_played_in):
            return resumed
        self._before_searching(asked)
        challenge = next(each for each in await self.challenges_of(day) if each.level is level)
        return self._table.start(asked, _run_of(challenge, day), set_aside=True)

    def _before_searching(self, asked: AtRevision) -> None:
        """Refuse a stale request at once, and store the clock in case no deal comes of it."""
        self._table.record_time(self._table.at(asked.revision).id, asked.elapsed_ms)
        self._solver.follow(asked.revision)

    async def _random(
        self, rules: Rules, difficulty: Difficulty, revision: int | None = None
    ) -> SavedGame:
        """A game of that difficulty; or, if none is found in time, a shuffle marked as one."""
        if difficulty is not Difficulty.ANY:
            with suppress(NoDealError):
                job = partial(choose_deal, rules, difficulty)
                deal = await self._solver.run(job, DEAL_SECONDS, revision=revision)
                return SavedGame(rules, deal, Source(difficulty))
        return SavedGame(rules, choose_deal(rules, Difficulty.ANY), Source.ANY)
