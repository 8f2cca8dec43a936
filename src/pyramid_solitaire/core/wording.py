"""Marking what a player reads, so that the page can say it in the player's language.

Python knows no language but English. `tr` gives the English, as a `str` that remembers its message
and values. The page is sent those, and looks the message up: see docs/contributing/translating.md.
Anything that makes a new string of a `Phrase`, such as `+` or an f-string, leaves plain English.
"""

from collections.abc import Iterable, Sequence
from datetime import date

MOST_NAMED = 8


class Phrase(str):
    """English, with the call by which the page's base/phrases.js says the same."""

    call: tuple[object, ...]

    def __str__(self) -> str:
        # So that `str(error)` keeps the call.
        return self


def phrase(english: str, *call: object) -> Phrase:
    made = Phrase(english)
    made.call = call
    return made


def plain(text: str) -> str:
    """The English alone, for an encoder that takes no kind of `str` but the plain one."""
    return str.__str__(text)


def as_call(text: Phrase) -> dict[str, object]:
    """What the page is sent, for a JSON encoder."""
    return {"_": text.call}


def _value(value: object) -> int | str:
    return value if type(value) is int else str(value)


def _filled(english: str, values: dict[str, object], *call: object) -> Phrase:
    given = {name: _value(value) for name, value in values.items()}
    shown = {name: f"{value:,}" if type(value) is int else value for name, value in given.items()}
    return phrase(english.format_map(shown), *call, given)


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label: `tr("The {card} is covered", card=card.label)`.

    An `int` is written as an amount, as in 1,000, so give a deal's number as a `str`.
    """
    return _filled(message, values, "tr", message)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """A message that depends on a number: `trn("{count} card", "{count} cards", 3)`."""
    english = one if count == 1 else many
    return _filled(english, {"count": count, **values}, "trn", one, many, count)


def trc(context: str, message: str, /, **values: object) -> str:
    """A message whose English has more than one meaning: `trc("game", "Open")`."""
    return _filled(message, values, "trc", context, message)


def _series(items: Iterable[object], word: str, call: str) -> str:
    *rest, last = texts = list(map(str, items))
    return phrase(f"{', '.join(rest)} {word} {last}", call, texts) if rest else last


def listed(items: Iterable[object]) -> str:
    """Join as prose: "a", "a and b", "a, b and c"."""
    return _series(items, "and", "listed")


def either(items: Iterable[object]) -> str:
    """Join as a choice: "a, b or c"."""
    return _series(items, "or", "either")


def some(items: Sequence[object]) -> str:
    """Like `listed`, but a long list ends in "and 5 more"."""
    more = len(items) - MOST_NAMED
    if more <= 1:
        return listed(items)
    # Translators: the last item of a long list, as in "A, B and 5 more".
    return listed([*items[:MOST_NAMED], trn("{count} more", "{count} more", more)])


def joined(separator: str, *parts: str | None) -> str:
    """Whole sentences or labels side by side, less any that are missing."""
    given = [part for part in parts if part]
    return phrase(separator.join(given), "joined", separator, given) if given else ""


def explained(claim: str, reason: str) -> str:
    """Two whole sentences. In English they are run into one, with a colon."""
    english = f"{claim.removesuffix('.')}: {reason[0].lower()}{reason[1:]}"
    return phrase(english, "explained", claim, reason)


def capitalised(text: str) -> str:
    return phrase(text[:1].upper() + text[1:], "capitalised", text)


def percent(share: float) -> str:
    whole = round(100 * share)
    return phrase(f"{whole}%", "percent", whole / 100)


def long_day(day: date) -> str:
    return phrase(f"{day.day} {day:%B %Y}", "longDay", day.isoformat())


def visible(text: object) -> str:
    """A text with its control characters written out, as in `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quoted(text: object, limit: int = 30) -> str:
    """A user's text for a message: cut short, with control characters made visible."""
    whole = str(text)
    # Translators: something that the player typed, in your language's quotation marks.
    return tr('"{text}"', text=visible(whole[:limit]) + ("..." if len(whole) > limit else ""))
