"""What Enter a deal asks and is told. The reader behind it is loaded only when it is used."""

from typing import Annotated

from msgspec import Meta, Struct, field

from pyramid_solitaire.play.api.requests import Request, RulesChoice, Word
from pyramid_solitaire.play.api.views import Board, RulesLabel, RulesView
from pyramid_solitaire.play.follow.views import FollowedTable

MOST_SLOTS = 60
SLOT_LENGTH = 8
TEXT_LENGTH = 65_536
MOST_MOVES = 2_000

#: Each is a card in notation, a bare rank, "--" if it has gone, "??" if it has not been seen, "" if
#: it is blank, or a mistake.
_Slots = Annotated[list[Annotated[str, Meta(max_length=SLOT_LENGTH)]], Meta(max_length=MOST_SLOTS)]


class EntryEdit(Request, kw_only=True):
    """`slots` are the tableau and then the stock. Without them, the cards are read from `text`.

    A game in mid-play has a `pass_number`, and `wastes`, each from the bottom up.
    `target` is in notation; without one it is solved for a win.
    `moves` have been made since: see `follow.views`. `doubtful` are indexes of `slots`.
    With a `revision`, the edit is not stored if another `tab` has changed the draft since then.
    """

    text: Annotated[str, Meta(max_length=TEXT_LENGTH)] = ""
    slots: _Slots | None = None
    wastes: Annotated[list[_Slots], Meta(max_length=3)] = field(default_factory=list)
    pass_number: Annotated[int, Meta(ge=0, lt=10**9)] | None = None
    rules: RulesChoice | None = None
    target: Word | None = None
    must_win: bool = False
    moves: Annotated[list[Word], Meta(max_length=MOST_MOVES)] = field(default_factory=list)
    following: bool = False
    doubtful: Annotated[list[int], Meta(max_length=MOST_SLOTS)] = field(default_factory=list)
    revision: int | None = None
    tab: Word | None = None


class Draft(Struct, kw_only=True):
    """`text` is as it was sent, and `written` is the draft as text, however it was entered.

    `mistakes` are by index into `slots` and then `wastes`. `problem` is the first thing to mend.
    `rules` is None until a game has been chosen. `tab` is the one whose edit was stored last.
    `complete` cards can be played here. With a `table`, they are enough to follow along, and so
    they would be with `assumed` unseen cards added to the stock.
    """

    text: str
    written: str
    typed: bool
    slots: list[str]
    wastes: list[list[str]]
    pass_number: int | None
    rules: RulesLabel | None
    target: str | None
    must_win: bool
    mistakes: dict[int, str]
    left: dict[str, int]
    problem: str | None
    complete: bool
    moves: list[str]
    following: bool
    doubtful: list[int]
    table: FollowedTable | None
    assumed: int
    face_down: list[int]  #: the slots that the rules hide
    revision: int
    tab: str | None


class EntrySolution(Struct):
    """`captions` say what to do at each frame but the last. `suitless` cards have made-up suits."""

    rules: RulesView
    title: str
    summary: str
    frames: list[Board]
    captions: list[str]
    suitless: list[str]
