"""Links: the query that opens a deal, a daily deal or a daily challenge for anyone."""

from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from pyramid_solitaire.core.challenges import Level
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.house_rules import HOUSE_RULES
from pyramid_solitaire.core.rules import Rules, rules_from_typed, typed_house_rules
from pyramid_solitaire.core.wording import listed, quoted
from pyramid_solitaire.records.saved import SavedGame


class Link(NamedTuple):
    """With nothing but rules, it asks for a new deal of that game."""

    rules: Rules
    number: int | None
    cards: str | None
    day: date | None
    level: Level | None  #: of that day's challenges


def query_for(saved: SavedGame) -> str | None:
    """None for what no link opens: a practice challenge, or a position entered in mid-play."""
    if saved.run:
        daily = {"daily": saved.day, "challenge": saved.run.challenge.level}
        return f"?{urlencode(daily)}" if saved.day else None
    if saved.start:
        return None
    fields: dict[str, object] = {"rules": saved.rules.name, **typed_house_rules(saved.rules)}
    if saved.day:
        fields["daily"] = saved.day
    else:
        fields["deal"] = saved.deal.number or str(saved.deal).replace(" ", "")
    return f"?{urlencode(fields)}"


def read_link(query: str) -> Link | None:
    """None if it names nothing of ours. Fields that other programs add are passed over."""
    given = dict(parse_qsl(query.removeprefix("?")))
    if not given.keys() & {"rules", "deal", "daily", "challenge"}:
        return None
    house = {rule.field: given.get(rule.field) for rule in HOUSE_RULES}
    try:
        rules = rules_from_typed(given.get("rules", "classic"), house)
        return Link(rules, *_deal(given.get("deal")), *_daily(given))
    except PyramidError as error:
        raise PyramidError(f"The link cannot be opened: {error}") from None


def _deal(text: str | None) -> tuple[int | None, str | None]:
    if text is None or len(text) >= 52:
        return None, text
    if not (text.isascii() and text.isdigit()):
        raise PyramidError(f"its deal, {quoted(text)}, is not a number")
    return int(text), None


def _daily(given: dict[str, str]) -> tuple[date | None, Level | None]:
    level = given.get("challenge")
    if level is not None and level not in tuple(Level):
        raise PyramidError(f"its challenge, {quoted(level)}, is none of {listed(Level)}")
    day = given.get("daily", level and "today")
    if day and "deal" in given:
        raise PyramidError("it names both a deal and a day")
    try:
        when = None if day is None else date.today() if day == "today" else date.fromisoformat(day)
    except ValueError:
        raise PyramidError(f"its day, {quoted(day)}, is not a date like 2026-01-31") from None
    return when, Level(level) if level else None
