"""The search worker's Python: the kernels as WebAssembly, and the jobs that run on them."""

import ctypes
import pickle
import random
import traceback
from collections.abc import Callable
from typing import Any

from pyramid_solitaire.solver.backends import use_backend
from pyramid_solitaire.solver.backends.plain import PlainWorkspace
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS, EntryPoint

#: What one search may take. Phones end a page that takes much more.
MEMORY_MB = 128

_functions: dict[EntryPoint, Callable[[int, int], int]] = {}


class _LinkedWorkspace(PlainWorkspace):
    """The module is linked into this Python, so it can work in an array of Python's own."""

    compiled = True

    def call(self, entry: EntryPoint, count: int = 0) -> int:
        return _functions[entry](self.words.buffer_info()[0], count)


def start(kernels: str) -> None:
    """Load the kernels from their file."""
    # Restored from a snapshot, the generator would choose the same deals on every visit.
    random.seed()
    library = ctypes.CDLL(kernels)
    for entry in ENTRY_POINTS:
        _functions[entry] = function = library[entry.__name__]
        function.argtypes, function.restype = (ctypes.c_void_p, ctypes.c_int64), ctypes.c_int64
    use_backend(_LinkedWorkspace)


def work(job: Any, seconds: float) -> bytes:
    """Run a pickled job. Gives its result, or the exception that it raised, pickled."""
    try:
        budget = Budget(memory_mb=MEMORY_MB).within(seconds)
        return pickle.dumps(pickle.loads(job.to_bytes())(budget))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps(error)
