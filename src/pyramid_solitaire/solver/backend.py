"""Who runs the kernels: Numba, a host that brings its own build of them, or plain Python."""

import logging
import os
import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pyramid_solitaire.solver.buffers import Buffer, HeapBuffer
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS


class Backend(NamedTuple):
    #: Each of `ENTRY_POINTS` by its name. Compiled, it takes the address of the buffer, and a
    #: count of 64 bits; otherwise the buffer itself.
    entries: Mapping[str, Callable[[Any, int], int]]
    compiled: bool = True
    new_buffer: Callable[[], Buffer] = HeapBuffer


PLAIN = Backend({entry.__name__: entry for entry in ENTRY_POINTS}, compiled=False)

_loading = threading.Lock()
_fastest: Backend | None = None


def use_backend(backend: Backend) -> None:
    """Run every later search with a host's own kernels. Numba is then never imported."""
    global _fastest
    _fastest = backend


def fastest_backend() -> Backend:
    """The host's kernels, or else Numba's, or else `PLAIN`. The first compiling is slow."""
    return _fastest or _load()


def _load() -> Backend:
    global _fastest
    with _loading:
        _fastest = _fastest or _compiled() or PLAIN
        return _fastest


def _compiled() -> Backend | None:
    """None where Numba is switched off, absent or broken, or the system forbids its code."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return None
    try:
        from pyramid_solitaire.solver.machine_code import load_kernels
        from pyramid_solitaire.solver.mapped_buffer import MappedBuffer

        return Backend(load_kernels(), new_buffer=MappedBuffer)
    except ImportError:
        return None
    except OSError as error:
        logging.getLogger(__name__).warning("The solver will run slowly, uncompiled: %s", error)
        return None
