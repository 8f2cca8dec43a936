"""A deal or a position being entered by hand. It is stored as it is typed, mistakes and all.

The text and the layout are one draft: whichever was changed last gives the other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import dropwhile

from msgspec import Struct, field, structs

from pyramid_solitaire.core.cards import RANKS, SUITS, card_of, rank_label
from pyramid_solitaire.core.deal import UNKNOWN
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.rules import Rules, without_idle_rules
from pyramid_solitaire.core.wording import capitalised, joined, tr
from pyramid_solitaire.notation.judging import SIZE
from pyramid_solitaire.notation.reader import read_one
from pyramid_solitaire.notation.spread import (
    Mistake,
    Spread,
    card_mistakes,
    impossibilities,
    missing_cards,
    with_unknown_stock,
)
from pyramid_solitaire.notation.tokens import GONE, Token, read_token
from pyramid_solitaire.notation.writer import written
from pyramid_solitaire.play.api.requests import RulesChoice, rules_chosen
from pyramid_solitaire.play.entry.views import MOST_SLOTS, SLOT_LENGTH, Draft, EntryEdit
from pyramid_solitaire.play.follow.followed import Followed
from pyramid_solitaire.play.presenters.rules import rules_label
from pyramid_solitaire.records.database.state import get_state, set_state
from pyramid_solitaire.records.saved import SavedGame, Source
from pyramid_solitaire.records.storage import Storage

_KEY = "entry"


class _Stored(Struct, kw_only=True):
    text: str = ""
    slots: list[str] = field(default_factory=list)
    wastes: list[list[str]] = field(default_factory=list)
    pass_number: int | None = None
    rules: RulesChoice | None = None
    target: str | None = None
    must_win: bool = False
    moves: list[str] = field(default_factory=list)
    following: bool = False
    doubtful: list[int] = field(default_factory=list)
    typed: bool = False  #: the text was changed last
    revision: int = 0
    tab: str | None = None


def _slot(token: Token) -> str:
    if token.rank:
        return RANKS[token.rank - 1] + ("" if token.suit is None else SUITS[token.suit])
    return GONE if token.is_gone else "" if token.is_blank else token.text[:SLOT_LENGTH]


def _as_shown(slot: str) -> Token:
    """A slot, spelled as the page shows it."""
    token = read_token(slot)
    if not token.rank:
        return token
    label = rank_label(token.rank) if token.suit is None else card_of(token.rank, token.suit).label
    return token._replace(text=label)


def _rules(draft: _Stored) -> Rules:
    return without_idle_rules(rules_chosen(draft.rules or {}))


def _spread(draft: _Stored, rules: Rules) -> Spread:
    """A draft's cards, with a blank for each that the game still needs."""
    size, in_play = rules.layout.size, draft.pass_number is not None
    # Blanks at the end may be those that a larger tableau needed.
    slots = list(dropwhile(lambda slot: not slot, draft.slots[::-1]))[::-1]
    slots += [""] * ((size if in_play else SIZE) - len(slots))
    wastes = [*draft.wastes, *[[]] * (rules.wastes - len(draft.wastes))] if in_play else []
    wastes[rules.wastes :] = filter(None, wastes[rules.wastes :])
    tableau, stock, *piles = (
        tuple(map(_as_shown, pile)) for pile in (slots[:size], slots[size:], *wastes)
    )
    return Spread(tableau, stock, tuple(piles), draft.pass_number)


def _holding(draft: _Stored, spread: Spread) -> _Stored:
    slots = list(map(_slot, spread.tableau + spread.stock))
    if spread.pass_number is None:
        slots[SIZE:] = filter(None, slots[SIZE:])
    return structs.replace(
        draft,
        slots=slots[:MOST_SLOTS],
        wastes=[list(map(_slot, pile[:MOST_SLOTS])) for pile in spread.wastes],
        pass_number=spread.pass_number,
    )


def _places(spread: Spread, rules: Rules) -> list[str]:
    """Each token's place in the layout."""
    places = [rules.layout.place(slot) for slot in range(len(spread.tableau))]
    for pile, tokens in enumerate((spread.stock, *spread.wastes)):
        places += [_in_pile(pile, len(spread.wastes), at + 1) for at in range(len(tokens))]
    return places


def _in_pile(pile: int, wastes: int, number: int) -> str:
    if not pile:
        return tr("stock, card {number}", number=number)
    if wastes > 1:
        return tr("waste {pile}, card {number}", pile=pile, number=number)
    return tr("waste, card {number}", number=number)


def _out_of_place(spread: Spread, rules: Rules) -> Iterable[Mistake]:
    """Cards for which the game has no place."""
    if spread.pass_number is None:
        text, room = tr("there are more than 52 cards"), SIZE
    elif rules.wastes:
        text = tr("this game has one waste pile")
        room = sum(map(len, (spread.tableau, spread.stock, *spread.wastes[: rules.wastes])))
    else:
        text, room = tr("this game has no stock or waste"), rules.layout.size
    if extra := tuple(range(room, len(spread.tokens))):
        yield Mistake(text, extra)
    piled = range(rules.layout.size, len(spread.tokens))
    if gone := tuple(index for index in piled if spread.tokens[index].is_gone):
        yield Mistake(tr("delete a card that has gone from the stock or the waste"), gone)


def _mistakes(spread: Spread, rules: Rules) -> list[Mistake]:
    """What is wrong so far. What is missing is told only when no place is left for it."""
    found = [*card_mistakes(spread), *_out_of_place(spread, rules)]
    if _has_blanks(spread):
        return found
    if spread.pass_number is None:
        return found + missing_cards(spread)
    return found or list(impossibilities(spread, rules))


def _has_blanks(spread: Spread) -> bool:
    return any(token.is_blank for token in spread.tokens)


def _face_down(spread: Spread, rules: Rules) -> list[int]:
    covers = rules.layout.covered_by if rules.face_down else ()
    return [slot for slot, over in enumerate(covers) if over & spread.lying]


def _as_seen(spread: Spread, rules: Rules) -> Spread:
    """A blank is an unknown card, wherever the player could not be expected to see one."""
    face_down = _face_down(spread, rules)

    def hidden(token: Token) -> Token:
        return Token(UNKNOWN) if token.is_blank else token

    return replace(
        spread,
        tableau=tuple(hidden(t) if at in face_down else t for at, t in enumerate(spread.tableau)),
        stock=tuple(map(hidden, spread.stock)),
        wastes=tuple(tuple(map(hidden, pile)) for pile in spread.wastes),
    )


def _assumed(spread: Spread, rules: Rules) -> int:
    """How many unseen cards a stock may have, where only the tops of the piles were entered."""
    tops_only = len(spread.stock) <= rules.open_stock and all(len(p) <= 1 for p in spread.wastes)
    if spread.pass_number is None or not tops_only or card_mistakes(spread) or _has_blanks(spread):
        return 0
    longer = with_unknown_stock(spread, rules)
    return 0 if _mistakes(longer, rules) else len(longer.stock) - len(spread.stock)


def _sentence(text: str) -> str:
    """With a capital, unless it begins with a card as the player spelled it."""
    return text if read_token(text.split()[0].rstrip(",")).rank else capitalised(text)


def _problem(mistakes: Sequence[Mistake], places: Sequence[str]) -> str | None:
    """The first mistake that has places, with two of them at most, and the first that has none."""
    placed = [
        tr(
            "{mistake} ({places})",
            mistake=text,
            places=joined(
                "; ", *(places[index] for index in where[:2]), "…" if where[2:] else None
            ),
        )
        for text, where in mistakes
        if where
    ]
    unplaced = [text for text, where in mistakes if not where]
    return joined(". ", *map(_sentence, placed[:1] + unplaced[:1])) or None


def _view(draft: _Stored) -> Draft:
    rules = _rules(draft)
    spread, misfit = _spread(draft, rules), None
    draft = _holding(draft, spread)
    if draft.typed:
        reading = read_one(draft.text, rules)
        misfit = reading.misfit
        if reading.spread and len(reading.spread.tokens) == len(spread.tokens):
            spread = reading.spread  # the same cards, in the player's own spelling
    seen = _as_seen(spread, rules)
    mistakes = _mistakes(seen, rules)
    problem = _sentence(misfit) if misfit else _problem(mistakes, _places(spread, rules))
    is_empty = all(token.is_blank for token in spread.tokens)
    can_follow = not (problem or _has_blanks(seen))
    play = Followed(rules, seen, draft.moves) if can_follow else None
    return Draft(
        text=draft.text,
        written=draft.text if draft.typed or is_empty else written(spread, rules.layout, True),
        typed=draft.typed,
        slots=draft.slots,
        wastes=draft.wastes,
        pass_number=draft.pass_number,
        rules=rules_label(rules) if draft.rules else None,
        target=draft.target,
        must_win=draft.must_win,
        mistakes={index: text for text, where in mistakes for index in where},
        left={letter: spread.absent[rank] for rank, letter in enumerate(RANKS, 1)},
        problem=problem,
        complete=bool(play and not play.game.deal.unknown),
        moves=draft.moves,
        following=draft.following,
        doubtful=draft.doubtful,
        face_down=_face_down(spread, rules),
        table=play.table() if play else None,
        assumed=_assumed(seen, rules) if problem and not misfit else 0,
        revision=draft.revision,
        tab=draft.tab,
    )


def _load(storage: Storage) -> _Stored:
    with storage.reading() as db:
        return get_state(db, _KEY, _Stored) or _Stored()


def _edited(storage: Storage, edit: EntryEdit) -> _Stored:
    fields = {**structs.asdict(edit), "revision": 0}
    if edit.slots is not None:
        return _Stored(**fields)
    before = _load(storage)
    fields.update(slots=before.slots, wastes=before.wastes, pass_number=before.pass_number)
    draft = _Stored(**fields, typed=bool(edit.text.strip()))
    # Text that cannot be laid out at all leaves the cards as they were.
    spread = read_one(edit.text, _rules(draft)).spread
    return _holding(draft, spread) if spread else draft


def load_entry(storage: Storage) -> Draft:
    return _view(_load(storage))


def edit_entry(storage: Storage, edit: EntryEdit) -> Draft:
    """The draft as it is then stored, which is another tab's if the edit was stale."""
    draft = _edited(storage, edit)
    with storage.writing() as db:
        before = get_state(db, _KEY, _Stored) or _Stored()
        if edit.revision not in (None, before.revision) and edit.tab != before.tab:
            return _view(before)
        draft.revision = before.revision + 1
        view = _view(draft)
        set_state(db, _KEY, draft)
    return view


def _followed(draft: _Stored, whole: bool) -> Followed:
    view, rules = _view(draft), _rules(draft)
    spread = _spread(draft, rules)
    if not (view.complete if whole else view.table):
        places = zip(_places(spread, rules), spread.tokens, strict=True)
        blank = next((place for place, token in places if not (token.rank or token.is_gone)), None)
        raise DealError(view.problem or tr("No card has been entered at {place}", place=blank))
    return Followed(rules, _as_seen(spread, rules), draft.moves)


def followed(storage: Storage, edit: EntryEdit, whole: bool = False) -> Followed:
    """The game of an edit, which is not stored. Raises `DealError` if it lacks a card.

    Unless it must be `whole`, it needs only the cards that a player can see.
    """
    return _followed(_edited(storage, edit), whole)


def entered_game(storage: Storage, rules: Rules, slots: list[str] | None) -> SavedGame:
    """A game of these cards, or else of the stored draft. One in mid-play is practice."""
    draft = _load(storage) if slots is None else _Stored(slots=slots)
    draft.rules = dict(rules_label(rules).choice)
    referee = _followed(draft, whole=True).game.referee
    deal = referee.deal
    start = None if referee.start == Referee(rules, deal).start else referee.start
    return SavedGame(rules, deal, Source.PRACTICE if start else Source.ENTERED, start=start)
