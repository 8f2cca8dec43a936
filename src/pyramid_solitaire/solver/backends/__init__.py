"""Who runs the kernels: wasmtime, a host that loads their module itself, or plain Python."""

import logging
import threading
from pathlib import Path

from pyramid_solitaire.solver.backends.plain import PlainWorkspace
from pyramid_solitaire.solver.backends.workspace import Workspace

#: The kernels as WebAssembly, which ./scripts/kernels builds.
MODULE = Path(__file__).parents[1] / "kernels" / "kernels.wasm"

#: A backend is a kind of workspace.
Backend = type[Workspace]

_loading = threading.Lock()
_fastest: Backend | None = None


def use_backend(backend: Backend) -> None:
    """Run every later search on a host's own backend. wasmtime is then never imported."""
    global _fastest
    _fastest = backend


def fastest_backend() -> Backend:
    """The host's backend, or else wasmtime, or else plain Python."""
    return _fastest or _load()


def _load() -> Backend:
    global _fastest
    with _loading:
        _fastest = _fastest or _wasmtime() or PlainWorkspace
        return _fastest


def _wasmtime() -> Backend | None:
    """None where wasmtime is not installed, or cannot run."""
    try:
        from pyramid_solitaire.solver.backends.wasmtime import WasmtimeWorkspace

        WasmtimeWorkspace.borrow().release()
    except ModuleNotFoundError:
        return None
    except Exception as error:
        logging.getLogger(__name__).warning("The solver will run slowly, as Python: %s", error)
        return None
    return WasmtimeWorkspace
