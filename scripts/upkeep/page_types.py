"""Write the page's types from the app's. With --check, fail if the file is out of date."""

import json
import sys
import textwrap
from pathlib import Path
from typing import Any

from msgspec import inspect as types

from pyramid_solitaire.browser.journal import SiteApp
from pyramid_solitaire.browser.standing import GameSupplement, Openings
from pyramid_solitaire.play.api.calls import calls_of

FILE = Path(__file__).parents[2] / "src/pyramid_solitaire/page/js/app/api-types.d.ts"
HEADING = "// Written by scripts/upkeep/page_types.py from play/app.py. Do not edit."
WIDTH = 100

_SIMPLE = {
    types.StrType: "string",
    types.DateType: "string",
    types.IntType: "number",
    types.FloatType: "number",
    types.BoolType: "boolean",
    types.NoneType: "null",
    types.BytesType: "Blob",
    types.ByteArrayType: "string",
    types.AnyType: "unknown",
}


def comment(text: str | None, indent: str = "") -> list[str]:
    lines = textwrap.wrap(" ".join((text or "").split()), WIDTH - 8)
    if len(lines) > 1:
        return [f"{indent}/**", *(f"{indent} * {line}" for line in lines), f"{indent} */"]
    return [f"{indent}/** {line} */" for line in lines]


class Declarations:
    """Names types in TypeScript, and declares each struct and enum that it meets."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name_of(self, kind: types.Type) -> str:
        match kind:
            case types.StructType() | types.EnumType():
                return self._declared(kind)
            case types.UnionType():
                return " | ".join(map(self.name_of, kind.types))
            case types.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case types.ListType():
                item = self.name_of(kind.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case types.DictType():
                return f"Record<string, {self.name_of(kind.value_type)}>"
        return _SIMPLE[type(kind)]

    def _declared(self, kind: types.StructType | types.EnumType) -> str:
        name: str = kind.cls.__name__
        if self._classes.setdefault(name, kind.cls) is not kind.cls:
            sys.exit(f"Two of the app's types are called {name}")
        if name not in self.by_name:
            self.by_name[name] = "\n".join(self._lines(name, kind))
        return name

    def _lines(self, name: str, kind: types.StructType | types.EnumType) -> list[str]:
        if isinstance(kind, types.EnumType):
            values = [json.dumps(each.value) for each in kind.cls]
            line = f"type {name} = {' | '.join(values)};"
            tall = "\n  | ".join([f"type {name} =", *values]) + ";"
            return [line if len(line) <= WIDTH else tall]
        # A request may leave out what has a default. An answer does so only if it says so.
        config = kind.cls.__struct_config__
        mark = "?" if config.forbid_unknown_fields or config.omit_defaults else ""
        fields = [
            f"  {field.encode_name}{'' if field.required else mark}: {self.name_of(field.type)};"
            for field in kind.fields
        ]
        return [*comment(kind.cls.__doc__), f"interface {name} {{", *fields, "}"]


def source() -> str:
    declarations = Declarations()

    def name_of(annotation: Any) -> str:
        return declarations.name_of(types.type_info(annotation)) if annotation else "undefined"

    calls = ["interface Calls {"]
    for name, call in calls_of(SiteApp).items():
        calls += comment(call.method.__doc__, "  ")
        request, answer = name_of(call.request), name_of(call.answer)
        calls.append(f"  {name}: {{ request: {request}; answer: {answer} }};")
    for written_by_the_builder in (Openings, GameSupplement):
        name_of(written_by_the_builder)
    declared = [declarations.by_name[name] for name in sorted(declarations.by_name)]
    return "\n\n".join([HEADING, "\n".join([*calls, "}"]), *declared]) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        FILE.write_text(source(), encoding="utf-8", newline="\n")
    elif FILE.read_text(encoding="utf-8") != source():
        sys.exit(f"{FILE.name} is out of date. Run: uv run python scripts/upkeep/page_types.py")
