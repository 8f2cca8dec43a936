"""The messages in the source: marked ones in Python and JavaScript, and all text in HTML."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

import pyramid_solitaire

PACKAGE = Path(pyramid_solitaire.__file__).parent
PLACE = re.compile(r"\{(\w+)\}")

#: Each marking function, with what its first arguments are.
_MARKS = {
    "tr": ("text",),
    "trn": ("text", "plural"),
    "trc": ("context", "text"),
    "trLater": ("text",),
}
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_LITERAL = rf"(?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*"
_CALL = re.compile(rf"\b({'|'.join(_MARKS)})\(((?:\s*{_LITERAL},?)+)")
_COMMENT_LINE = re.compile(r"^ *(?://|/?\*).*", re.M)
_NOTE = re.compile(r"(?:#|//|<!--) Translators: (.*(?:\n *(?:#|//) .*)*)")
#: A note belongs to the next message, if that starts within so many lines.
_NOTE_REACH = 4


class MarkingError(Exception):
    """A mark in the source that could not be translated."""


class Message(NamedTuple):
    text: str
    plural: str = ""
    context: str = ""

    @property
    def key(self) -> str:
        return f"{self.context}\x04{self.text}" if self.context else self.text

    @property
    def places(self) -> set[str]:
        return set(PLACE.findall(self.text + self.plural))


@dataclass
class Uses:
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


_Found = Iterator[tuple[int, Message]]


def _in_python(source: str) -> _Found:
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call) or not (roles := _MARKS.get(ast.unparse(call.func))):
            continue
        literals = [each.value for each in call.args if isinstance(each, ast.Constant)]
        if not all(isinstance(each, ast.Constant) for each in call.args[: len(roles)]):
            raise MarkingError(f"line {call.lineno}: a message must be a literal")
        message = Message(**dict(zip(roles, map(str, literals), strict=False)))
        given = {keyword.arg for keyword in call.keywords}
        if None not in given and (lacking := message.places - given - {"count"}):
            raise MarkingError(f"line {call.lineno}: nothing is given for {sorted(lacking)}")
        yield call.lineno, message


def _in_javascript(source: str) -> _Found:
    """Babel's own extractor passes over a message that is among another's values."""
    code = _COMMENT_LINE.sub("", source)
    for call in _CALL.finditer(code):
        roles, line = _MARKS[call[1]], code.count("\n", 0, call.start()) + 1
        # A string of JavaScript's reads the same in Python, and so does a sum of them.
        given = re.findall(_LITERAL, call[2])[: len(roles)]
        literals = ["".join(map(ast.literal_eval, re.findall(_STRING, each))) for each in given]
        if len(literals) < len(roles):
            raise MarkingError(f"line {line}: a message must be a literal")
        yield line, Message(**dict(zip(roles, literals, strict=True)))


class _Texts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[int, Message]] = []
        self._within = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_data(dict(attrs).get("aria-label") or "")
        # Without scripts, nothing could translate what <noscript> holds.
        if tag in ("script", "style", "noscript"):
            self._within = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._within:
            self._within = ""

    def handle_data(self, data: str) -> None:
        if data.strip() and not self._within:
            self.found.append((self.getpos()[0], Message(" ".join(data.split()))))


def _in_html(source: str) -> _Found:
    texts = _Texts()
    texts.feed(source)
    return iter(texts.found)


_READERS = {".py": _in_python, ".js": _in_javascript, ".html": _in_html}


def _notes(source: str) -> Iterator[tuple[int, str]]:
    """Each note to translators, with its last line."""
    for note in _NOTE.finditer(source):
        text = re.sub(r"\n *(?:#|//)", "", note[1]).removesuffix(" -->")
        yield source.count("\n", 0, note.end()) + 1, text


def messages_under(folder: Path = PACKAGE) -> dict[Message, Uses]:
    """In the order of the files, and of the lines in each."""
    messages: dict[Message, Uses] = {}
    for path in sorted(path for path in folder.rglob("*") if path.suffix in _READERS):
        source, name = path.read_text(encoding="utf-8"), path.relative_to(folder).as_posix()
        if path.suffix != ".html" and not re.search(r"\btr(n|c|Later)?\(", source):
            continue
        try:
            found = sorted(_READERS[path.suffix](source), key=lambda each: each[0])
        except MarkingError as error:
            raise MarkingError(f"{name}, {error}") from None
        for _, message in found:
            uses = messages.setdefault(message, Uses())
            uses.files += [name] * (name not in uses.files)
        for line, note in _notes(source):
            if near := [each for at, each in found if line < at <= line + _NOTE_REACH]:
                messages[near[0]].notes.append(note)
    _check_keys(messages)
    return messages


def _check_keys(messages: dict[Message, Uses]) -> None:
    first: dict[str, Message] = {}
    for message, uses in messages.items():
        if first.setdefault(message.key, message) != message:
            raise MarkingError(f"{uses.files[0]}: {message.text!r} has another plural elsewhere")
