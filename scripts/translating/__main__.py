"""Keep the catalogues in src/pyramid_solitaire/locales. See docs/contributing/translating.md."""

import argparse
import sys
from pathlib import Path

from babel import UnknownLocaleError

from pyramid_solitaire.locales import FOLDER, catalogues
from translating.catalogue import Catalogue
from translating.extraction import MarkingError, messages_under

_FAULTS_SHOWN = 20


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/languages", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    existing = [path.stem for path in catalogues().values()]
    for name, doing in {
        "update": "bring the catalogues level with the source",
        "check": "fail on a missing, stale or mismatched message",
    }.items():
        commands.add_parser(name, help=doing).add_argument("language", nargs="?", choices=existing)
    commands.add_parser("add", help="begin a language, such as it or pt_PT").add_argument(
        "language"
    )
    todo = commands.add_parser("todo", help="list what is not translated, a line a message")
    todo.add_argument("language", choices=existing)
    todo.add_argument("--all", action="store_true", help="list the translated too")
    fill = commands.add_parser("fill", help="take in lines of a code and its translation")
    fill.add_argument("language", choices=existing)
    fill.add_argument("file", type=Path)
    return parser.parse_args()


def _run(given: argparse.Namespace) -> dict[Path, list[str]]:
    """Gives each catalogue's faults."""
    paths = [FOLDER / f"{given.language}.po"] if given.language else [*catalogues().values()]
    if given.command == "todo":
        print(*Catalogue(paths[0]).lines(given.all), sep="\n")
        return {}
    if given.command == "fill":
        return {paths[0]: Catalogue(paths[0]).fill(given.file.read_text(encoding="utf-8-sig"))}
    messages = messages_under()
    if given.command == "check":
        return {path: list(Catalogue(path).faults(messages)) for path in paths}
    for path in paths:
        (Catalogue(path) if path.exists() else Catalogue.begun(path)).update(messages)
    return {}


def main() -> int:
    try:
        found = _run(_arguments())
    except (MarkingError, UnknownLocaleError, ValueError, OSError) as error:
        sys.exit(f"scripts/languages: {error}")
    for path, faults in found.items():
        for fault in faults[:_FAULTS_SHOWN]:
            print(f"{path.name}: {fault}", file=sys.stderr)
        if len(faults) > _FAULTS_SHOWN:
            print(f"{path.name}: {len(faults):,} faults in all", file=sys.stderr)
    return int(any(found.values()))


if __name__ == "__main__":
    sys.exit(main())
