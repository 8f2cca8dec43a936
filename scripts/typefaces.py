"""A build hook that cuts the page's typefaces down to the characters that the game writes.

The faces come from the packages that pyproject.toml pins for the build. They are written into
the page, beside their licences, for a wheel and for a clone alike.
"""

from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDER = "src/pyramid_solitaire/page/fonts"


class Face(NamedTuple):
    credit: str
    package: str
    file: str
    licence: str


FACES = {
    "sans": Face("Source Sans 3", "fontpkg-source-sans-3", "SourceSans3[wght].ttf", "LICENSE"),
    "serif": Face(
        "Source Serif Pro", "font-source-serif-pro", "SourceSerifPro-Bold.ttf", "LICENSE.txt"
    ),
}

#: type.css has the second one's ranges, so that only a page with such letters fetches it.
SUBSETS = {
    "western": [*range(0x20, 0x100), *map(ord, "♠♥♦♣←↑→↓−∞–—…‘’‚“”„\u202f")],
    "eastern": [*range(0x100, 0x180), *range(0x400, 0x460), 0x490, 0x491, ord("№")],
}

_COPYRIGHT, _FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _LICENCE, _LICENCE_URL = 0, 1, 4, 6, 13, 14


def _shipped(face: Face, name: str) -> Path:
    files = distribution(face.package).files or []
    return Path(next(file for file in files if file.name == name).locate())


def _cut(face: Face, characters: list[int], name: str) -> TTFont:
    """The licence reserves a face's name for the whole of it, so a subset takes another."""
    font = TTFont(_shipped(face, face.file), recalcTimestamp=False)
    kept = [_COPYRIGHT, _LICENCE, _LICENCE_URL]
    options = Options(layout_features=["kern", "tnum"], hinting=False, name_IDs=kept)
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    for field in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME):
        font["name"].setName(name, field, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    return font


def _licences() -> str:
    return "\n\n".join(
        f"Pyramid {style.title()} is a subset of {face.credit}, "
        f"from {face.package} {distribution(face.package).version}.\n\n"
        + _shipped(face, face.licence).read_text(encoding="utf-8")
        for style, face in FACES.items()
    )


def write_typefaces(folder: Path) -> None:
    """Nothing is done if this script has already written the same versions there."""
    record, licences = folder / "OFL.txt", _licences()
    fresh = record.exists() and record.stat().st_mtime > Path(__file__).stat().st_mtime
    if fresh and record.read_text(encoding="utf-8") == licences:
        return
    folder.mkdir(exist_ok=True)
    for style, face in FACES.items():
        for subset, characters in SUBSETS.items():
            font = _cut(face, characters, f"Pyramid{style.title()}")
            font.save(folder / f"{style}-{subset}.woff2")
    record.write_text(licences, encoding="utf-8")


class TypefaceHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        write_typefaces(Path(self.root) / FOLDER)
        build_data["artifacts"].append(f"/{FOLDER}")
