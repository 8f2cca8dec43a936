"""Links: the query that opens a deal, a daily deal or a challenge for anyone."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.variants.house_rules import HOUSE_RULES
from pyramid_solitaire.core.variants.rules import (
    Rules,
    rules_from_typed,
    typed_house_rules,
    without_idle_rules,
)
from pyramid_solitaire.core.wording import listed, quoted, tr
from pyramid_solitaire.records.saved import MAX_BOARDS, SavedGame

#: Enough for any deal's number, and few enough that any number can be stored.
_MOST_DIGITS = 12

_Choice = TypeVar("_Choice", Kind, Level)


class Link(NamedTuple):
    """With nothing but rules, it asks for a new deal of that game."""

    rules: Rules
    number: int | None = None
    cards: str | None = None
    day: date | None = None
    level: Level | None = None  #: of that day's challenges
    practice: Challenge | None = None


def query_for(saved: SavedGame) -> str | None:
    """None for a position that was entered in mid-play, which no link opens."""
    if saved.start:
        return None
    if saved.run and saved.day:
        return f"?{urlencode({'daily': saved.day, 'challenge': saved.run.challenge.level})}"
    fields: dict[str, object] = {"rules": saved.rules.name, **typed_house_rules(saved.rules)}
    if saved.run:
        fields |= _practice_fields(saved.run.challenge)
    elif saved.day:
        fields["daily"] = saved.day
    else:
        fields["deal"] = saved.deal.number or _cards(saved.deal)
    return f"?{urlencode(fields)}"


def _cards(deal: Deal) -> str:
    """Made-up suits are left out, if reading the link makes up the same ones."""
    is_ranks = not deal.suited and tuple(sorted(deal.cards, key=lambda card: card.rank)) == DECK
    return "".join(str(card)[0] if is_ranks else str(card) for card in deal.cards)


def _practice_fields(challenge: Challenge) -> dict[str, object]:
    """The whole challenge, so that opening it needs no search. `goal` is a house rule's name."""
    return {
        "challenge": challenge.level,
        "kind": challenge.kind,
        "need": challenge.goal,
        **({"rank": challenge.rank} if challenge.rank else {}),
        "deals": challenge.deals,
        "boards": "-".join(map(str, challenge.boards)),
    }


def read_link(query: str) -> Link | None:
    """None if it names nothing of ours. Fields that other programs add are passed over."""
    given = dict(parse_qsl(query.removeprefix("?")))
    if not given.keys() & {"rules", "deal", "daily", "challenge"}:
        return None
    house = {rule.field: given.get(rule.field) for rule in HOUSE_RULES}
    try:
        rules = rules_from_typed(given.get("rules", "classic"), house)
        if given.keys() & {"kind", "boards"} and "challenge" in given:
            return Link(rules, practice=_practice(without_idle_rules(rules), given))
        return Link(rules, *_deal(given.get("deal")), *_daily(given))
    except PyramidError as error:
        raise PyramidError(tr("The link cannot be opened: {reason}", reason=error)) from None


def _number(field: str, text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise PyramidError(
            tr("its {field}, {text}, is not a number", field=field, text=quoted(text))
        )
    if len(text.lstrip("0")) > _MOST_DIGITS:
        raise PyramidError(tr("its {field}, {text}, is too large", field=field, text=quoted(text)))
    return int(text)


def _one_of(choices: type[_Choice], field: str, text: str) -> _Choice:
    if text not in tuple(choices):
        raise PyramidError(
            tr(
                "its {field}, {text}, is none of {choices}",
                field=field,
                text=quoted(text),
                choices=listed(choices),
            )
        )
    return choices(text)


def _deal(text: str | None) -> tuple[int | None, str | None]:
    if text is None or len(text) >= 52:
        return None, text
    return _number("deal", text), None


def _daily(given: Mapping[str, str]) -> tuple[date | None, Level | None]:
    level = _one_of(Level, "challenge", given["challenge"]) if "challenge" in given else None
    day = given.get("daily", level and "today")
    if day and "deal" in given:
        raise PyramidError(tr("it names both a deal and a day"))
    try:
        when = None if day is None else date.today() if day == "today" else date.fromisoformat(day)
    except ValueError:
        raise PyramidError(
            tr("its day, {day}, is not a date like 2026-01-31", day=quoted(day))
        ) from None
    return when, level


def _practice(rules: Rules, given: Mapping[str, str]) -> Challenge:
    if given.keys() & {"deal", "daily"}:
        raise PyramidError(tr("it names both a practice challenge and a deal or a day"))
    if missing := [field for field in ("kind", "need", "deals", "boards") if field not in given]:
        raise PyramidError(
            tr("it lacks {fields}, as if it was cut short", fields=listed(map(quoted, missing)))
        )
    challenge = Challenge(
        rules,
        _one_of(Kind, "kind", given["kind"]),
        _one_of(Level, "challenge", given["challenge"]),
        _number("need", given["need"]),
        _number("rank", given["rank"]) if "rank" in given else None,
        _number("deals", given["deals"]),
        tuple(_number("board", number) for number in given["boards"].split("-")),
    )
    if max(challenge.deals, len(challenge.boards)) > MAX_BOARDS:
        raise PyramidError(tr("a challenge is limited to {limit} boards", limit=MAX_BOARDS))
    return challenge
