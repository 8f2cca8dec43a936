"""The kernels as this machine's code: compiled once, kept on disk, and loaded without Numba."""

import ctypes
import hashlib
import os
import subprocess
import sys
import uuid
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llvmlite
import llvmlite.binding as llvm
from platformdirs import user_cache_path

from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS

#: What `compiler` needs of Numba, which reads it as it is imported.
ENVIRONMENT = {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0"}

_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_int64)

#: The code lasts as long as what loaded it.
_engines: list[Any] = []


def load_kernels() -> dict[str, Callable[[Any, int], int]]:
    """Every entry point by its name. Raises `OSError` if they cannot be compiled or run."""
    llvm.check_jit_execution()
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(_cached_or_compiled(cache_file())))
    engine.finalize_object()
    _engines.append(engine)
    names = [entry.__name__ for entry in ENTRY_POINTS]
    return {name: _SIGNATURE(engine.get_function_address(name)) for name in names}


def this_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(*_processor(), opt=3, jit=True)


def cache_file() -> Path:
    """Named for all that the code depends on."""
    here = Path(__file__).parent
    sources = [*sorted(here.glob("kernels/**/*.py")), here / "compiler.py", Path(__file__)]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    digest.update(repr((llvmlite.__version__, llvm.get_process_triple(), _processor())).encode())
    folder = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pyramid-solitaire", False)
    return Path(folder, f"kernels-{digest.hexdigest()[:16]}.o.z")


def _processor() -> tuple[str, str]:
    """Its name and its features, where LLVM can tell them."""
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        return "", ""


def _cached_or_compiled(path: Path) -> bytes:
    # Compressed for the sake of the checksum: damaged code would crash the process.
    with suppress(OSError, zlib.error):
        return zlib.decompress(path.read_bytes())
    code = _compiled()
    partial = path.with_name(uuid.uuid4().hex)
    with suppress(OSError):  # with a full disk or no folder to write to, do without a cache
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(zlib.compress(code))
        partial.replace(path)
    return code


def _compiled() -> bytes:
    environment = {**os.environ, **ENVIRONMENT, "PYTHONPATH": os.pathsep.join(sys.path)}
    reading, writing = os.pipe()  # the compiler leaves when its input ends
    with os.fdopen(reading) as lifeline, os.fdopen(writing, "w"), TemporaryDirectory() as folder:
        output = Path(folder, "kernels.o")
        command = [sys.executable, "-P", "-m", "pyramid_solitaire.solver.compiler", str(output)]
        done = subprocess.run(command, stdin=lifeline, capture_output=True, env=environment)
        if done.returncode:
            last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise ChildProcessError(last_line or f"the compiler's status was {done.returncode}")
        return output.read_bytes()
