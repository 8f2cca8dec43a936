"""The catalogues here, as the page takes them. See docs/contributing/translating.md."""

import gettext
import json
import re
from html import escape
from pathlib import Path

import polib

FOLDER = Path(__file__).parent
#: The field of a catalogue's header that has the language's name for itself.
NAME_FIELD = "X-Language-Name"

#: Every language's plural rule treats a larger number as 100 and its last two digits.
_PLURALS_LISTED = 200
_NO_LANGUAGES = '<script type="application/json" id="languages">[]</script>'


def catalogues(folder: Path = FOLDER) -> dict[str, Path]:
    """Each language's file, by the tag that browsers know it by: `pt-BR` for pt_BR.po."""
    return {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}


def with_languages(html: str, address: str, folder: Path = FOLDER) -> str:
    """index.html, with the list of languages. Their catalogues are at `address`TAG.json."""
    languages = [
        {"tag": tag, "name": _own_name(path), "url": f"{address}{tag}.json"}
        for tag, path in catalogues(folder).items()
    ]
    listed = json.dumps(languages).replace("<", "\\u003c")
    return html.replace(_NO_LANGUAGES, _NO_LANGUAGES.replace("[]", listed))


def _own_name(path: Path) -> str:
    """From the header alone, since the whole file takes a hundred times as long."""
    header = path.read_text(encoding="utf-8-sig").partition("\n\n")[0]
    return polib.pofile(header).metadata.get(NAME_FIELD) or path.stem


def translations(catalogue: polib.POFile) -> dict[str, str | list[str]]:
    """By message, with any context before it as in gettext. A plural has a list of its forms."""
    return {
        entry.msgid_with_context: entry.msgstr or list(entry.msgstr_plural.values())
        for entry in catalogue.translated_entries()
    }


def for_the_page(path: Path) -> bytes:
    """As JSON. `plurals` has, for each number from 0, the digit of the form that it takes."""
    catalogue = polib.pofile(str(path))
    rule = re.search(r"plural=([^;]+)", catalogue.metadata.get("Plural-Forms", ""))
    form_of = gettext.c2py(rule[1] if rule else "n != 1")
    plurals = "".join(str(form_of(number)) for number in range(_PLURALS_LISTED))
    compiled = {"plurals": plurals, "messages": translations(catalogue)}
    return json.dumps(compiled, ensure_ascii=False, separators=(",", ":")).encode()


def translated_page(html: str, wanted: list[str], folder: Path = FOLDER) -> str:
    """A page that can run no script, in the first of some languages that the game has."""
    files = catalogues(folder)
    kin = (tag for each in wanted for tag in ("en", *files) if _stem(tag) == _stem(each))
    if (tag := next(kin, "en")) == "en":
        return html
    messages = translations(polib.pofile(str(files[tag])))

    def translated(text: re.Match[str]) -> str:
        found = messages.get(" ".join(text[0].split()))
        return escape(found) if isinstance(found, str) else text[0]

    return re.sub(r"(?<=>)[^<]+", translated, html).replace('lang="en"', f'lang="{tag}"')


def _stem(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]
