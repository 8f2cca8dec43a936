"""The `records` command."""

import json
import sys
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.console import print_table, tell
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import plain
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.folder import data_folders
from pyramid_solitaire.records.database.snapshot import Snapshot
from pyramid_solitaire.records.storage import Storage, StorageError


class Action(StrEnum):
    EXPORT = "export"
    IMPORT = "import"


def data_folder(data_dir: Path | None) -> Path:
    if data_dir:
        return data_dir
    folder, *others = data_folders()
    for other in others:
        tell(f"More games are in {other}. Export them with --data-dir, and import them here.")
    return folder


def open_database(folder: Path) -> Database:
    """The player is told if a damaged file was set aside."""
    database = Database(folder)
    if database.notice:
        tell(database.notice)
    return database


def records(
    action: Annotated[Action | None, typer.Argument(help="Leave out to see the records.")] = None,
    file: Annotated[
        str | None, typer.Argument(help="A JSON file, or - for standard input or output.")
    ] = None,
    data_dir: opt.DataDir = None,
    as_json: opt.AsJson = False,
) -> None:
    """Show your records, or export or import them."""
    if action and file is None:
        raise PyramidError(f"Name the file: pyramid-solitaire records {action} FILE")
    folder = data_folder(data_dir)
    try:
        if file is None:
            _show(_views_in(folder), as_json)
        elif action is Action.EXPORT:
            _export(folder, file, as_json)
        else:
            _import(folder, file, as_json)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PyramidError(
            f"Cannot {action or 'show'} {file or folder}: {error.strerror}"
        ) from None


def _views_in(folder: Path) -> list[dict[str, Any]]:
    try:
        return _views(open_database(folder))
    except StorageError as error:
        # Where nothing can be written, or damage was met just now, the rest can still be read.
        with closing(Snapshot(folder)) as snapshot:
            tell(error)
            return _views(snapshot)


def _views(storage: Storage) -> list[dict[str, Any]]:
    import msgspec

    from pyramid_solitaire.play.presenters.history import records_view, rule_sets

    views = [records_view(storage, rules) for rules in rule_sets(storage)]
    return [msgspec.to_builtins(view, enc_hook=plain) for view in views]


def _show(views: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print(json.dumps(views))
        return
    if not views:
        print("No games have been played yet.")
        return
    rows: list[tuple[object, ...]] = [
        ("Game", "Played", "Won", "Rate", "Streak", "Best streak", "Best time", "Fewest moves")
    ]
    for view in views:
        seconds = (view["best_ms"] or 0) // 1000
        time = "-" if view["best_ms"] is None else f"{seconds // 60}:{seconds % 60:02}"
        rate = "-" if view["win_rate"] is None else f"{view['win_rate']:.0%}"
        counts = view["played"], view["won"], rate
        streaks = view["streak"], view["best_streak"]
        rows.append((view["title"], *counts, *streaks, time, view["fewest_moves"] or "-"))
    print_table(rows)


def _export(folder: Path, file: str, as_json: bool) -> None:
    from pyramid_solitaire.cli.exporting import damage_met, write_export
    from pyramid_solitaire.records.exchange.exporting import export_records

    with closing(Snapshot(folder)) as snapshot:
        export = export_records(snapshot)
    if file == "-":
        print(export.text, end="")
    else:
        write_export(snapshot, export, opt.typed_path(file))
        if as_json:
            print(
                json.dumps({"file": file, "games": export.games, "unreadable": export.unreadable})
            )
        else:
            tell(f"Records exported to {file}")
    if damage := damage_met(snapshot, export):
        tell(damage)


def _import(folder: Path, file: str, as_json: bool) -> None:
    from pyramid_solitaire.records.exchange.importing import MAX_IMPORT_BYTES, import_records

    with sys.stdin.buffer if file == "-" else opt.typed_path(file).open("rb") as stream:
        imported = import_records(open_database(folder), stream.read(MAX_IMPORT_BYTES + 1))
    print(json.dumps(vars(imported)) if as_json else imported)
