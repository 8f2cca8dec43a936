"""What is wrong with a piece of JSON, in words that name its fields and none of our types."""

import re

from msgspec import MsgspecError

from pyramid_solitaire.core.wording import quoted

_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a fraction",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "date": "a date",
    "null": "null",
}
_LONGEST = 120


def _kinds(match: re.Match[str]) -> str:
    names = match[1].split(" | ")
    known = all(name in _KINDS for name in names)
    return " or ".join(map(_KINDS.__getitem__, names)) if known else quoted(match[1])


def in_plain_words(error: MsgspecError) -> str:
    """Such as `"revision": expected a whole number, got text`, or `game 2: missing "id"`."""
    fault, _, path = str(error).partition(" - at `$")
    fault = re.sub("`([^`]*)`", _kinds, fault[:_LONGEST])
    fault = re.sub(" matching regex .*", " of another form", fault)
    fault = fault.replace("Object missing required field", "missing").replace("enum ", "")
    fault = fault.replace("Object contains unknown field", "there is no field")
    fault = "".join(filter(str.isprintable, fault[0].lower() + fault[1:]))
    entry = re.match(r"\.(game|challenge|puzzle)s\[(\d+)\]", path)
    field = path[entry.end() if entry else 0 :].strip(".`")
    places = [entry and f"{entry[1]} {int(entry[2]) + 1}", field and quoted(field, 60), fault]
    return ": ".join(filter(None, places))
