"""The kernels' entry points: compiled by Numba and cached on disk, or as plain Python."""

import hashlib
import os
import shutil
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from pyramid_solitaire.solver.kernels import playout, primitives, search


class Kernels(NamedTuple):
    prepare: Callable[[Any], None]
    begin: Callable[[Any], None]
    advance: Callable[[Any, int], int]
    play_out: Callable[[Any, int], tuple[int, int]]
    compiled: bool


PLAIN = Kernels(search.prepare, search.begin, search.advance, playout.play_out, compiled=False)

_loading = threading.Lock()


def fastest_kernels() -> Kernels:
    """The compiled kernels, or `PLAIN` without Numba. The first call ever takes seconds."""
    with _loading:
        return _load()


def _cache_folder() -> Path | None:
    """A writable folder named for all the kernel sources, or None.

    Numba checks only the file of the function that it caches, and would keep stale helpers.
    """
    sources = [*sorted(Path(search.__file__).parent.glob("*.py")), Path(__file__)]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pyramid-solitaire", False)
    folder = Path(base, f"kernels-{digest[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


@cache
def _load() -> Kernels:
    try:
        import numba
    except ImportError:
        return PLAIN
    if numba.config.DISABLE_JIT:
        return PLAIN
    _register_kernels()
    words, number = numba.int64[::1], numba.int64
    signatures = [(words,), (words,), (words, number), (words, number)]

    def compile_all(folder: Path | None) -> Kernels:
        entries = []
        for function, signature in zip(PLAIN[:4], signatures, strict=True):
            entry = numba.njit(function, nogil=True, error_model="numpy")
            if folder:
                # The setting is the whole process's, so it is put back at once.
                before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
                try:
                    entry.enable_caching()
                finally:
                    numba.config.CACHE_DIR = before
            entry.compile(signature)
            entries.append(entry)
        prepare, begin, advance, play_out = entries
        return Kernels(prepare, begin, advance, play_out, compiled=True)

    folder = _cache_folder()
    try:
        return compile_all(folder)
    except Exception:
        if folder is None:
            raise
        # A full disk or a damaged cache, which can raise anything: do without it this once.
        shutil.rmtree(folder, ignore_errors=True)
        return compile_all(None)


def _register_kernels() -> None:
    """Let compiled code call every kernel, and give the primitives their instructions."""
    from numba import types
    from numba.extending import intrinsic, overload, register_jitable

    for function in primitives.KERNELS:
        register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function)

    def implement(plain: Callable[..., Any], result: Any, emit: Callable[..., Any]) -> None:
        def typer(typingctx: Any, value: Any) -> Any:
            argument = types.int64 if isinstance(value, types.Integer) else value

            def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
                return emit(builder, arguments[0], context, argument)

            return result(argument), codegen

        native = intrinsic(typer)
        overload(plain, strict=False)(lambda value: lambda value: native(value))

    def not_zero(context: Any) -> Any:
        return context.get_constant(types.boolean, True)

    implement(primitives.popcount, types.int64, lambda ir, x, *_: ir.ctpop(x))
    implement(primitives.lowest, types.int64, lambda ir, x, c, _: ir.cttz(x, not_zero(c)))
    implement(
        primitives.highest,
        types.int64,
        lambda ir, x, c, _: ir.xor(ir.ctlz(x, not_zero(c)), x.type(63)),
    )
    implement(
        primitives.scramble,
        types.int64,
        lambda ir, x, *_: ir.and_(ir.mul(x, x.type(primitives.GOLDEN)), x.type(2**63 - 1)),
    )
    implement(
        primitives.raw,
        types.CPointer(types.int64),
        lambda ir, x, c, array: c.make_array(array)(c, ir, x).data,
    )
