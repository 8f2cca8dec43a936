"""The rule fields that a player may change, each declared once.

Checks, titles, links, the command's flags and the page's picker all follow from `HOUSE_RULES`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.wording import either, quoted, tr, trn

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


@dataclass(frozen=True, kw_only=True)
class Count(HouseRule):
    """A whole number from 1 up, or None for no limit."""

    limited: Callable[[int], str]
    unlimited: str

    @property
    def offered(self) -> tuple[Value, ...]:
        return (1, 2, 3, 4, 5, None)

    def check(self, value: object) -> None:
        if value is not None and (type(value) is not int or value < 1):
            raise RulesError(
                tr(
                    "{field} must be a whole number from 1 up, or unlimited, not {text}",
                    field=self.field,
                    text=quoted(value),
                )
            )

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
        return self.limited(value) if isinstance(value, int) else self.unlimited


@dataclass(frozen=True, kw_only=True)
class Switch(HouseRule):
    """One of two values: false and true, unless it names others."""

    off_words: str | dict[str, str]  #: perhaps by what the tableau is called
    on_words: str
    off: bool | str = False
    on: bool | str = True

    @property
    def offered(self) -> tuple[Value, ...]:
        return (self.off, self.on)

    def check(self, value: object) -> None:
        if not isinstance(value, type(self.on)) or value not in self.offered:
            both = (self.on, self.off) if self.on is True else self.offered
            raise RulesError(
                tr(
                    "{field} must be {choices}, not {text}",
                    field=self.field,
                    choices=either(map(self.write, both)),
                    text=quoted(value),
                )
            )

    def read(self, text: str) -> Value:
        value = _YES_OR_NO.get(text.lower(), text) if self.on is True else text
        self.check(value)
        return value

    def write(self, value: Value) -> str:
        return str(value).lower()

    def words(self, value: Value, noun: str) -> str:
        words = self.on_words if value == self.on else self.off_words
        return words if isinstance(words, str) else words.get(noun, words["tableau"])


HOUSE_RULES: tuple[HouseRule, ...] = (
    Count(
        field="passes",
        label=tr("Passes"),
        meaning=tr("Trips through the stock."),
        limited=lambda count: trn("{count} pass", "{count} passes", count),
        # Translators: lower-case words here are for titles: "Classic (unlimited passes)".
        unlimited=tr("unlimited passes"),
    ),
    Switch(
        field="overlap",
        label=tr("Overlap"),
        meaning=tr("A card may pair with one that it alone covers."),
        needs_stock=False,
        off_words=tr("no overlap"),
        on_words=tr("overlap"),
    ),
    Switch(
        field="open_stock",
        label=tr("Open stock"),
        meaning=tr("The top stock card is face up and in play."),
        off_words=tr("closed stock"),
        on_words=tr("open stock"),
    ),
    Switch(
        field="face_down",
        label=tr("Face down"),
        meaning=tr("A covered card lies face down until it is uncovered."),
        needs_stock=False,
        off_words=tr("face up"),
        on_words=tr("face down"),
    ),
    Switch(
        field="goal",
        label=tr("Clear all 52"),
        meaning=tr("Clear the whole deck, and not the tableau alone."),
        off="tableau",
        on="deck",
        off_words={
            "pyramid": tr("clear the pyramid"),
            "triangle": tr("clear the triangle"),
            "tableau": tr("clear the tableau"),
        },
        on_words=tr("clear all 52"),
    ),
)
