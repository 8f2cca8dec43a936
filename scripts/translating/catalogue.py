"""One language's file: making it, keeping it level with the source, filling it and checking it."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from babel import Locale
from babel.messages.plurals import get_plural

from pyramid_solitaire.locales import NAME_FIELD
from translating.extraction import PLACE, Message, Uses

#: Between the forms of a plural, in the lines of `todo` and `fill`.
FORMS_APART = " | "

_COURT_LETTERS = Message("A J Q K", context="court letters")


def _message(entry: polib.POEntry) -> Message:
    return Message(entry.msgid, entry.msgid_plural, entry.msgctxt or "")


def _forms(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def _code(entry: polib.POEntry) -> str:
    """A short name, which lasts for as long as the message does."""
    return hashlib.sha256(_message(entry).key.encode()).hexdigest()[:6]


class Catalogue:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = polib.pofile(str(path), wrapwidth=0)

    @classmethod
    def begun(cls, path: Path) -> "Catalogue":
        """A new one, with the name and plural rule that Babel knows for the file's language."""
        locale, file = Locale.parse(path.stem), polib.POFile()
        name = locale.get_display_name() or path.stem
        file.header = f"Pyramid Solitaire in {locale.english_name}.\n\nGlossary:"
        file.metadata = {
            "Project-Id-Version": "pyramid-solitaire",
            "Language": path.stem,
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": get_plural(locale).plural_forms,
            NAME_FIELD: name[0].upper() + name[1:],
        }
        file.save(str(path))
        return cls(path)

    @property
    def _form_count(self) -> int:
        count = re.search(r"nplurals=(\d)", self._file.metadata.get("Plural-Forms", ""))
        return int(count[1]) if count else 2

    def update(self, messages: dict[Message, Uses]) -> None:
        """Add what the source has gained, and drop what it has lost."""
        before = {_message(entry): entry for entry in self._file if not entry.obsolete}
        self._file[:] = [before.get(message) or self._blank(message) for message in messages]
        for entry, (message, uses) in zip(self._file, messages.items(), strict=True):
            entry.occurrences = [(file, "") for file in uses.files]
            entry.comment = "\n".join(dict.fromkeys(uses.notes))
            entry.flags = ["fuzzy"] * entry.fuzzy + ["python-brace-format"] * bool(message.places)
        self._file.save()

    def _blank(self, message: Message) -> polib.POEntry:
        return polib.POEntry(
            msgid=message.text,
            msgid_plural=message.plural,
            msgctxt=message.context or None,
            msgstr_plural=dict.fromkeys(range(self._form_count if message.plural else 0), ""),
        )

    def lines(self, everything: bool) -> Iterator[str]:
        """The messages that lack a translation, or all with theirs, under their files' names."""
        file = None
        for entry in self._file:
            if entry.translated() and not everything:
                continue
            if entry.occurrences and file != (file := entry.occurrences[0][0]):
                yield f"# {file}"
            english = FORMS_APART.join(filter(None, (entry.msgid, entry.msgid_plural)))
            translated = f"  => {FORMS_APART.join(_forms(entry))}" if entry.translated() else ""
            about = "; ".join(filter(None, (entry.msgctxt, entry.comment)))
            line = f"{_code(entry)} {english}{translated}{f'  ## {about}' if about else ''}"
            yield line.replace("\n", "\\n")

    def fill(self, text: str) -> list[str]:
        """Take in lines of a code and its translation. Gives the faults of those left out."""
        entries, faults = {_code(entry): entry for entry in self._file}, []
        for line in text.splitlines():
            if not line.strip() or line.startswith("#"):
                continue
            code, _, translation = line.strip().replace("\\n", "\n").partition(" ")
            if code not in entries:
                faults.append(f"no message has the code {code}")
                continue
            entry, forms = entries[code], translation.strip().split(FORMS_APART)
            if fault := self._fault(_message(entry), forms):
                faults.append(f"{code} {entry.msgid!r} {fault}")
                continue
            entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(forms))
            else:
                entry.msgstr = forms[0]
        self._file.save()
        return faults

    def faults(self, messages: dict[Message, Uses]) -> Iterator[str]:
        entries = {_message(entry): entry for entry in self._file if not entry.obsolete}
        yield from (f"{each.text!r} is missing" for each in messages if each not in entries)
        for message, entry in entries.items():
            if message not in messages:
                yield f"{message.text!r} is stale: the source does not have it"
            elif not entry.translated():
                yield f"{message.text!r} is not translated"
            elif fault := self._fault(message, _forms(entry)):
                yield f"{message.text!r} {fault}"

    def _fault(self, message: Message, forms: list[str]) -> str | None:
        wanted = self._form_count if message.plural else 1
        if len(forms) != wanted or not all(forms):
            return f"needs {wanted} form(s), not {sum(map(bool, forms))}"
        for form in forms:
            # A form may spell its number out, or give one that the English does not.
            differing = set(PLACE.findall(form)) ^ message.places
            if differing - ({"count"} if message.plural else set()):
                return f"does not match its translation in {sorted(differing)}"
            if re.search("[{}]", PLACE.sub("", form)):
                return "has a stray brace in its translation"
        if message == _COURT_LETTERS and not re.fullmatch(r"\w \w \w \w", forms[0]):
            return "needs four letters, with spaces between them"
        return None
