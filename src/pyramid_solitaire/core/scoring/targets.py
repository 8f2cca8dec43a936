"""Targets: something other than a win to play for."""

import re
from dataclasses import dataclass

from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.errors import NotationError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.points import points, removed_by_rank
from pyramid_solitaire.core.wording import quoted, tr, trn

_RANK_NOUNS = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
_RANK_PLURALS = tuple(f"{noun}es" if noun == "Six" else f"{noun}s" for noun in _RANK_NOUNS)

#: The name of each target, by every way of writing it in lower case.
_NAMES = {"points": "points", "cards": "cards", "10": "T"} | {
    spelling.lower(): name
    for spellings in (RANKS, _RANK_NOUNS, _RANK_PLURALS)
    for spelling, name in zip(spellings, RANKS, strict=True)
}
_AMOUNT = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}")


@dataclass(frozen=True, repr=False)
class Target:
    """What to play for: `points`, `cards` of the tableau, or a rank from `A` to `K`.

    It asks for the greatest value, or with `at_least` for that much or more.
    `str(target)` is its notation.
    """

    name: str
    at_least: int | None = None

    def __post_init__(self) -> None:
        if self.name not in ("points", "cards", *RANKS):
            raise _not_a_target(self.name)
        if self.at_least is not None and (type(self.at_least) is not int or self.at_least < 0):
            raise _not_an_amount(self.at_least)

    @staticmethod
    def parse(text: str) -> "Target":
        """Read `points`, `cards`, `A` or `points=500`, in any letter case."""
        name, equals, amount = (part.strip() for part in text.partition("="))
        if name.lower() not in _NAMES:
            raise _not_a_target(text)
        if equals and not _AMOUNT.fullmatch(amount):
            raise _not_an_amount(amount)
        return Target(_NAMES[name.lower()], int(amount.replace(",", "")) if equals else None)

    @property
    def rank(self) -> int | None:
        """The rank that is counted, if one is."""
        return RANKS.index(self.name) + 1 if len(self.name) == 1 else None

    def __str__(self) -> str:
        return self.name if self.at_least is None else f"{self.name}={self.at_least}"

    def __repr__(self) -> str:
        return f"<Target {self}>"


def _not_a_target(text: object) -> NotationError:
    return NotationError(
        f"{quoted(text)} is not a target: write points, cards or a rank from A to K,"
        " and to ask for an amount add it, like points=500"
    )


def _not_an_amount(amount: object) -> NotationError:
    return NotationError(
        tr("A target's amount is a whole number, like points=500, not {text}", text=quoted(amount))
    )


def value_of(target: Target, referee: Referee, position: Position) -> int:
    """What a position is worth, counted from the start of the deal."""
    if target.rank:
        return removed_by_rank(referee, position)[target.rank]
    if target.name == "cards":
        return referee.rules.layout.size - position.tableau.bit_count()
    return points(referee, position)


def perfect_value(target: Target, referee: Referee) -> int:
    """What it would be worth to remove every card."""
    return value_of(target, referee, Position(0, (), (), 1))


def value_in_words(target: Target, value: int) -> str:
    """A value as a player says it: "1,290 points", "23 tableau cards", "3 Aces"."""
    return {
        "points": trn("{count} point", "{count} points", value),
        "cards": trn("{count} tableau card", "{count} tableau cards", value),
        "A": trn("{count} Ace", "{count} Aces", value),
        "2": trn("{count} Two", "{count} Twos", value),
        "3": trn("{count} Three", "{count} Threes", value),
        "4": trn("{count} Four", "{count} Fours", value),
        "5": trn("{count} Five", "{count} Fives", value),
        "6": trn("{count} Six", "{count} Sixes", value),
        "7": trn("{count} Seven", "{count} Sevens", value),
        "8": trn("{count} Eight", "{count} Eights", value),
        "9": trn("{count} Nine", "{count} Nines", value),
        "T": trn("{count} Ten", "{count} Tens", value),
        "J": trn("{count} Jack", "{count} Jacks", value),
        "Q": trn("{count} Queen", "{count} Queens", value),
        "K": trn("{count} King", "{count} Kings", value),
    }[target.name]


def target_in_words(target: Target) -> str:
    """What a target asks for: "the most points", "at least 3 Aces"."""
    if target.at_least is not None:
        return f"at least {value_in_words(target, target.at_least)}"
    return f"the most {value_in_words(target, 0).removeprefix('0 ')}"
