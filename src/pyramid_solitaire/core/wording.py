"""Small pieces of English shared by every message."""

from collections.abc import Iterable, Sequence

MOST_NAMED = 8


def listed(items: Iterable[object]) -> str:
    """Join as prose: "a", "a and b", "a, b and c"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} and {last}" if rest else last


def some(items: Sequence[object]) -> str:
    """Like `listed`, but a long list ends in "and 5 more"."""
    more = len(items) - MOST_NAMED
    return listed([*items[:MOST_NAMED], f"{more} more"] if more > 1 else items)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def visible(text: object) -> str:
    """A text with its control characters written out, as in `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def quoted(text: object, limit: int = 30) -> str:
    """A user's text for a message: cut short, with control characters made visible."""
    whole = str(text)
    return f'"{visible(whole[:limit])}{"..." if len(whole) > limit else ""}"'
