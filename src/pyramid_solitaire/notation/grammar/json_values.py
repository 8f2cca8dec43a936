"""A JSON value, as the lines of a deal file that say the same. Keys are labels."""

import json
import re
from collections.abc import Iterator
from typing import Any

#: Between these lines stand the lines of one deal.
END_OF_DEAL = "\f"

_RANK_KEYS = ("rank", "value")
#: Keys of a card's object that say nothing of where it lies.
_IDLE_KEYS = {*_RANK_KEYS, "suit", "id", "code", "name", "color", "image", "images", "faceup"}


class _Object(list[tuple[str, Any]]):
    """Its keys and values. A key that is given twice is kept twice."""


def lines_in_json(text: str) -> list[str]:
    """Raises `ValueError` or `RecursionError` unless the text is JSON."""
    value = json.loads(text, object_pairs_hook=_Object)
    is_many = isinstance(value, list) and all(map(_is_record, value))
    records = [value] if _is_record(value) else value if is_many else None
    if records is None:
        return list(_lines("", value))
    return [line for record in records for line in (*_record_lines(record), END_OF_DEAL)]


def _is_record(value: object) -> bool:
    return isinstance(value, _Object) and not any(key.lower() in _RANK_KEYS for key, _ in value)


def _record_lines(record: _Object) -> Iterator[str]:
    fields = dict(record)
    if isinstance(fields.get("position"), str) and "legal_moves" in fields:
        # `show --json` gives its position twice over, and the deal and moves that led to it.
        yield from (f"rules: {fields.get('rules')}", *fields["position"].splitlines())
        return
    for key, value in record:
        yield from _lines(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key), value)


def _lines(key: str, value: Any) -> Iterator[str]:
    if len(key) == 1 and key.isalpha():
        key = f"key {key}"  # so that "a" is no Ace
    label = f"{key}: " if key else ""
    if _is_record(value):
        yield label
        yield from _record_lines(value)
    elif isinstance(value, _Object) or not isinstance(value, list):
        yield from (label + _word(value)).splitlines()
    elif not any(map(_is_row, value)):
        yield label + " ".join(map(_word, value))
    elif "waste" in key.lower():
        for number, pile in enumerate(value, 1):
            yield from _lines(f"{key} {number}", pile)
    else:
        yield label
        for row in value:
            yield from _lines("", row)


def _is_row(value: object) -> bool:
    if isinstance(value, str):
        return bool(re.search("[ ,]", value.strip())) and " of " not in value
    return _is_record(value) or (isinstance(value, list) and not isinstance(value, _Object))


def _word(value: Any) -> str:
    if not isinstance(value, _Object):
        return value or "null" if isinstance(value, str) else json.dumps(value)
    card = {key.lower(): each for key, each in value}
    if card.get("removed") or card.get("gone"):
        return "null"
    rank, suit = card.get("rank", card.get("value")), card.get("suit")
    unread = [key for key in card if key not in {*_IDLE_KEYS, "removed", "gone"}]
    # A key that is not understood spoils the card, so that it is named in a refusal.
    return f"{rank}{unread[0]}" if unread else f"{rank} {suit if isinstance(suit, str) else ''}"
