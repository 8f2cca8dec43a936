"""Writing an export to a file, without ever costing the player a better copy."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import trn
from pyramid_solitaire.records.database.folder import files_set_aside
from pyramid_solitaire.records.database.snapshot import Snapshot
from pyramid_solitaire.records.exchange.exporting import FORMAT, Export


def damage_met(snapshot: Snapshot, export: Export) -> str | None:
    """What the player must be told of an export that lacks games."""
    unread = (
        trn("{count} game could not be read", "{count} games could not be read", export.unreadable)
        if export.unreadable
        else None
    )
    return ". ".join(filter(None, (snapshot.notice, unread))) or None


def write_export(snapshot: Snapshot, export: Export, target: Path) -> None:
    if target.exists() and not target.is_file():  # a pipe or a device
        target.write_text(export.text, encoding="utf-8")
        return
    if target.resolve() == snapshot.path.resolve() or _same_file(target, snapshot.path):
        raise PyramidError(f"{target} is the database itself. Export to another file")
    if target.is_file() and target.stat().st_size and (doubt := _doubt(snapshot, export, target)):
        raise PyramidError(
            f"{doubt}. {target} may be a better copy, so it was not replaced. Export to a new file"
        )
    _replace(target.resolve(), export.text)


def _same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _doubt(snapshot: Snapshot, export: Export, target: Path) -> str | None:
    """Why this export may lack games that the file has."""
    if damage := damage_met(snapshot, export):
        return damage
    if aside := files_set_aside(snapshot.path):
        return f"Games may be missing, for as long as the damaged {aside[-1]} is in the data folder"
    if not export.games and target.stat().st_size > 2 * len(export.text):
        with target.open("rb") as file:
            if FORMAT.encode() in file.read(len(export.text)):
                return f"There are no games in {snapshot.path.parent}"
    return None


def _replace(target: Path, text: str) -> None:
    """An earlier file gives way only to a whole new one that is on the disk."""
    # Not `tempfile`, which tries names for ever in a forbidden folder on Windows (cpython#66305).
    draft = target.with_name(f".pyramid-{os.urandom(6).hex()}.draft")
    try:
        with draft.open("x", encoding="utf-8") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
