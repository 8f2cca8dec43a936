"""What the page may ask, with the limits of each field. Its types are generated from these."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from pyramid_solitaire.coach.deal_choice import Difficulty
from pyramid_solitaire.core.scoring.challenges import Kind, Level
from pyramid_solitaire.core.variants.rules import Rules, rules_from_typed
from pyramid_solitaire.records.attempts import MAX_MOVES
from pyramid_solitaire.records.counting import MAX_MS
from pyramid_solitaire.records.saved import Source

Word = Annotated[str, Meta(max_length=40)]
Whole = Annotated[int, Meta(ge=0, le=MAX_MS)]

#: A game's `name`, and any house rules as a link gives them.
RulesChoice = dict[str, str | int | bool | None]


def rules_chosen(choice: RulesChoice) -> Rules:
    house = dict(choice)
    return rules_from_typed(str(house.pop("name", "classic")), house)


class Request(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class AtRevision(Request, kw_only=True):
    """A request about the table as the page last saw it, with the page's clock."""

    revision: Whole
    elapsed_ms: Whole = 0


class MoveRequest(AtRevision, kw_only=True):
    move: Word


class DealChoice(Request, kw_only=True):
    """Exactly one of these. `draft` is the deal or position in Enter a deal."""

    difficulty: Difficulty | None = None
    number: int | None = None
    day: date | None = None
    slots: Annotated[list[Word], Meta(max_length=60)] | None = None
    draft: bool | None = None


class NewGame(AtRevision, kw_only=True):
    """The game on the table ends, unless `park` sets it aside. A daily or entered deal always
    sets it aside, and a daily deal that is already in progress is resumed."""

    rules: RulesChoice
    deal: DealChoice
    park: bool = False


class FollowLink(AtRevision, kw_only=True):
    """The query of the page's address, such as `?rules=par&deal=7`."""

    query: Annotated[str, Meta(max_length=2000)]


class WhichGame(AtRevision, kw_only=True):
    """Without `game`, Resume takes the latest that was set aside, and Give up the table's."""

    game: Word | None = None


class PlayOn(AtRevision, kw_only=True):
    game: Word
    moves: Annotated[list[Word], Meta(max_length=MAX_MOVES)]


class ClockReport(Request, kw_only=True):
    game: Word
    elapsed_ms: Whole = 0


class VerdictRequest(AtRevision, kw_only=True):
    """Asked for the `indicator`, it is stale once that setting is off, and marks nothing."""

    indicator: bool = False


class ReviewRequest(ClockReport, kw_only=True):
    """The table's game is reviewed as it stands, unless `recorded` asks for what records show."""

    recorded: bool = False


class RulesRequest(Request, kw_only=True):
    rules: RulesChoice


class RecordsRequest(Request, kw_only=True):
    rules: RulesChoice
    source: Source | None = None
    skip: Whole = 0


class CalendarRequest(Request, kw_only=True):
    name: Word


class DayRequest(Request, kw_only=True):
    """Today, if no day is given."""

    day: date | None = None


class DayInGame(Request, kw_only=True):
    """Unless `name` was `chosen`, it gives way to a game in which the day's deal was taken up."""

    day: date
    name: Word
    chosen: bool = False


class PracticeChoice(Request, kw_only=True):
    rules: RulesChoice
    kind: Kind
    level: Level


class DailyChallengeChoice(Request, kw_only=True):
    day: date
    level: Level


class StartChallenge(AtRevision, kw_only=True):
    """Exactly one of these. `again` is the id of an earlier try, for the same boards."""

    daily: DailyChallengeChoice | None = None
    practice: PracticeChoice | None = None
    again: Word | None = None
