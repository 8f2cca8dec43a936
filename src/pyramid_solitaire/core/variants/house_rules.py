"""The rule fields that a player may change, each declared once.

Checks, titles, links, the command's flags and the page's picker all follow from `HOUSE_RULES`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.wording import counted, quoted

Value = int | bool | str | None

_YES_OR_NO = {
    **dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "off", "0"), False),
}


@dataclass(frozen=True, kw_only=True)
class HouseRule(ABC):
    field: str  #: of `Rules`, and its name in links and flags
    label: str
    meaning: str
    needs_stock: bool = True  #: it changes nothing in a game without one

    @property
    @abstractmethod
    def offered(self) -> tuple[Value, ...]:
        """The values that a picker lists."""

    @abstractmethod
    def check(self, value: object) -> None:
        """Raise `RulesError` unless the field can hold this."""

    @abstractmethod
    def read(self, text: str) -> Value:
        """The value as it is typed in a link or a flag. Raises `RulesError`."""

    @abstractmethod
    def write(self, value: Value) -> str:
        """The text that `read` takes back."""

    @abstractmethod
    def words(self, value: Value, noun: str) -> str:
        """The value as a title gives it, in a game whose tableau is called `noun`."""

    def _refusal(self, allowed: str, value: object) -> RulesError:
        return RulesError(f"{self.field} must be {allowed}, not {quoted(value)}")


@dataclass(frozen=True, kw_only=True)
class Count(HouseRule):
    """A whole number from 1 up, or None for no limit."""

    one: str
    many: str

    @property
    def offered(self) -> tuple[Value, ...]:
        return (1, 2, 3, 4, 5, None)

    def check(self, value: object) -> None:
        if value is not None and (type(value) is not int or value < 1):
            raise self._refusal("a whole number from 1 up, or unlimited", value)

    def read(self, text: str) -> Value:
        value: Value
        try:
            value = None if text.lower() == "unlimited" else int(text)
        except ValueError:
            value = text
        self.check(value)
        return value

    def write(self, value: Value) -> str:
        return "unlimited" if value is None else str(value)

    def words(self, value: Value, noun: str) -> str:
        if isinstance(value, int):
            return counted(value, self.one, self.many)
        return f"unlimited {self.many}"


@dataclass(frozen=True, kw_only=True)
class Switch(HouseRule):
    """One of two values: false and true, unless it names others."""

    off_words: str
    on_words: str
    off: bool | str = False
    on: bool | str = True

    @property
    def offered(self) -> tuple[Value, ...]:
        return (self.off, self.on)

    def check(self, value: object) -> None:
        if not isinstance(value, type(self.on)) or value not in self.offered:
            either = (self.on, self.off) if self.on is True else self.offered
            raise self._refusal(" or ".join(map(self.write, either)), value)

    def read(self, text: str) -> Value:
        value = _YES_OR_NO.get(text.lower(), text) if self.on is True else text
        self.check(value)
        return value

    def write(self, value: Value) -> str:
        return str(value).lower()

    def words(self, value: Value, noun: str) -> str:
        return (self.on_words if value == self.on else self.off_words).format(noun=noun)


HOUSE_RULES: tuple[HouseRule, ...] = (
    Count(
        field="passes",
        label="Passes",
        meaning="Trips through the stock.",
        one="pass",
        many="passes",
    ),
    Switch(
        field="overlap",
        label="Overlap",
        meaning="A card may pair with one that it alone covers.",
        needs_stock=False,
        off_words="no overlap",
        on_words="overlap",
    ),
    Switch(
        field="open_stock",
        label="Open stock",
        meaning="The top stock card is face up and in play.",
        off_words="closed stock",
        on_words="open stock",
    ),
    Switch(
        field="face_down",
        label="Face down",
        meaning="A covered card lies face down until it is uncovered.",
        needs_stock=False,
        off_words="face up",
        on_words="face down",
    ),
    Switch(
        field="goal",
        label="Clear all 52",
        meaning="Clear the whole deck, and not the tableau alone.",
        off="tableau",
        on="deck",
        off_words="clear the {noun}",
        on_words="clear all 52",
    ),
)
