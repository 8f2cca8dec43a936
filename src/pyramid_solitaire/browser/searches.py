"""The search worker's Python: the kernels as WebAssembly, and the jobs that run on them."""

import ctypes
import pickle
import random
import traceback
from typing import Any

from pyramid_solitaire.solver.backend import Backend, use_backend
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS

#: What one search may take. Phones end a page that takes much more.
MEMORY_MB = 128


def start(kernels: str) -> None:
    """Load the kernels from their file."""
    # Restored from a snapshot, the generator would choose the same deals on every visit.
    random.seed()
    library = ctypes.CDLL(kernels)
    entries = {entry.__name__: library[entry.__name__] for entry in ENTRY_POINTS}
    for function in entries.values():
        function.argtypes, function.restype = (ctypes.c_void_p, ctypes.c_int64), ctypes.c_int64
    use_backend(Backend(entries))


def work(job: Any, seconds: float) -> bytes:
    """Run a pickled job. Gives its result, or the exception that it raised, pickled."""
    try:
        budget = Budget(memory_mb=MEMORY_MB).within(seconds)
        return pickle.dumps(pickle.loads(job.to_bytes())(budget))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps(error)
