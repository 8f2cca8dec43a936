"""Modules that the site downloads only when they are wanted: the picture reader, with NumPy."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

#: Python cannot import an extension from a zip, so they are unpacked.
_FOLDER = Path("/lib/extras")


class _Finder:
    """Finds a module there even if the rest of its package is in the library."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_FOLDER.joinpath(*name.split(".")[:-1]))])


def install(archive: Any) -> None:
    """Make a zip's modules importable. It is JavaScript's buffer."""
    ZipFile(BytesIO(archive.to_bytes())).extractall(_FOLDER)
    sys.meta_path.append(_Finder)
