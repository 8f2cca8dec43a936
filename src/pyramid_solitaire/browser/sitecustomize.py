"""Run as Python starts on the site: tells it where msgspec's compiled half is.

The library is a zip, from which Python cannot import an extension. web/python/start.js links this
one before Python starts, so that a snapshot of memory can hold it.
"""

import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec

_NAME = "msgspec._core"
_PATH = "/lib/msgspec.so"


class _Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != _NAME:
            return None
        return ModuleSpec(name, ExtensionFileLoader(name, _PATH), origin=_PATH)


sys.meta_path.append(_Finder)
