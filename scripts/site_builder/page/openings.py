"""What the page deals from before Python has loaded: rules, winnable deals and daily deals."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice, product
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from pyramid_solitaire.browser.engine import WorkerSolver
from pyramid_solitaire.browser.journal import Dealt, Journal, JournalEntry, SiteApp
from pyramid_solitaire.browser.standing import GameOpening, GameSupplement, Openings, rule_tables
from pyramid_solitaire.browser.storage import BrowserStorage
from pyramid_solitaire.coach import guide
from pyramid_solitaire.coach.deal_choice import daily_deal, random_numbers, winnable_deals
from pyramid_solitaire.coach.figures import win_rate
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import GAMES, Rules, house_rules_for, typed_house_rules
from pyramid_solitaire.core.wording import as_call
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.records.saved import Source
from pyramid_solitaire.solver.budget import UNLIMITED
from site_builder.steps import cached

#: Listed from the day before this month began: for a year ahead, or for two months in a game whose
#: deals are so seldom winnable that finding them would be most of a build.
_DAYS, _FEWER_DAYS, _SELDOM = 400, 93, 0.2
#: How many winnable deals are listed: of a first visit's game, and of each other.
_FIRST_DEALS, _OTHER_DEALS = 200, 12
_LONG_AGO = date(2000, 1, 1)

#: Deal numbers, each with the moves of the beginner's guide.
Winnable = dict[int, list[str]]
_Listed = tuple[dict[str, Winnable], dict[str, list[int]]]


def app_in_memory() -> SiteApp:
    """One with nothing stored, for calls that need no search."""
    return SiteApp(BrowserStorage(Path(":memory:"), lasting=True), WorkerSolver(lambda _: None))


def openings(winnable: dict[str, Winnable]) -> Openings:
    app = app_in_memory()
    dealt = Dealt(id="0" * 32, rules={}, source=Source.WINNABLE, set_aside=False, number=1)
    entry = JournalEntry(call="deal", revision=1, dealt=dealt)
    caught_up = app.catch_up(Journal(id="", first=0, entries=[entry], saved=None))
    assert caught_up
    view = caught_up.standing.view
    # The page puts in the date, so that the same sources make the same site.
    view.daily = structs.replace(view.daily, day=_LONG_AGO)
    games = {
        name: GameOpening(rule_tables(game.rules), winnable[name]) for name, game in GAMES.items()
    }
    return Openings(app.setup(), view, games)


def supplement(rules: Rules, first_day: date, dailies: list[int]) -> GameSupplement:
    plain, house = structs.asdict(rules_view(rules)), {}
    for variant in variants(rules):
        if query := "&".join(map("=".join, typed_house_rules(variant).items())):
            fields = structs.asdict(rules_view(variant))
            house[query] = {name: value for name, value in fields.items() if value != plain[name]}
    return GameSupplement(first_day, dailies, house)


def variants(rules: Rules) -> list[Rules]:
    """A game under every choice of house rules that the picker offers."""
    house, found = house_rules_for(rules), []
    for values in product(*(rule.offered for rule in house)):
        changes: dict[str, Any] = dict(zip((rule.field for rule in house), values, strict=True))
        with suppress(RulesError):
            found.append(replace(rules, **changes))
    return found


def opening_files() -> tuple[bytes, dict[str, bytes]]:
    """The openings as JSON, and each game's supplement by its file's name."""
    first_day = date.today().replace(day=1) - timedelta(1)
    winnable, dailies = _listed_deals(first_day)
    supplements = {
        f"{name}.json": msgspec.json.encode(
            supplement(game.rules, first_day, dailies[name]), enc_hook=as_call
        )
        for name, game in GAMES.items()
    }
    return msgspec.json.encode(openings(winnable), enc_hook=as_call), supplements


def some_winnable(rules: Rules, count: int) -> Winnable:
    deals = winnable_deals(rules, random_numbers(random.Random(rules.name)), UNLIMITED)
    games = (Game(rules, deal) for deal in islice(deals, count))
    return {game.deal.number or 0: list(map(str, guide.guide_line(game))) for game in games}


def _dailies(rules: Rules, first_day: date) -> list[int | None]:
    days = _DAYS if (win_rate(rules) or 0) > _SELDOM else _FEWER_DAYS
    return [daily_deal(rules.name, first_day + timedelta(n)).number for n in range(days)]


def _listed_deals(first_day: date) -> _Listed:
    """By game, some winnable deals and each day's. Neither depends on how the solver works."""

    def find(folder: Path) -> None:
        counts = dict.fromkeys(GAMES, _OTHER_DEALS) | {Rules.named().name: _FIRST_DEALS}
        winnable = {name: some_winnable(GAMES[name].rules, counts[name]) for name in GAMES}
        dailies = {name: _dailies(game.rules, first_day) for name, game in GAMES.items()}
        (folder / "deals.json").write_bytes(msgspec.json.encode([winnable, dailies]))

    games = [game.rules for game in GAMES.values()]
    wanted = repr((first_day, _DAYS, _FEWER_DAYS, _FIRST_DEALS, _OTHER_DEALS, games))
    inputs = [wanted.encode(), Path(guide.__file__).read_bytes()]
    listed = cached("Finding winnable and daily deals", inputs, find) / "deals.json"
    return msgspec.json.decode(listed.read_bytes(), type=_Listed)
