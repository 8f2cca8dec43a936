"""The kernels' module in wasmtime. Each workspace is an instance of it, with its own memory.

The module is a library that Pyodide can link, so it is told where its parts are to lie:

    | _ARGUMENT | its constants | its stack, growing down | the buffer ...
    0                                                     _BUFFER

A call from Python with arguments or a result takes ten times as long as one without. So each entry
point is called through an adapter, which finds its count at _ARGUMENT and leaves its result there.
"""

import ctypes
import math
import mmap
import sys
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any, cast

import wasmtime

from pyramid_solitaire.solver.backends import MODULE
from pyramid_solitaire.solver.backends.workspace import Workspace
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS, EntryPoint

_PAGE = 2**16  # WebAssembly's
_HUGE_PAGE = 2**21  # the processor's
_ARGUMENT = 0
_BUFFER = _PAGE
_ADDRESSES = {"__memory_base": 1024, "__table_base": 0, "__stack_pointer": _BUFFER}

_ADAPTER = f"""(module
  (import "" "memory" (memory 0))
  (import "" "entry" (func $entry (param i32 i64) (result i64)))
  (func (export "call")
    (i64.store (i32.const {_ARGUMENT})
      (call $entry (i32.const {_BUFFER}) (i64.load (i32.const {_ARGUMENT}))))))"""

#: The room that a frugal memory has to grow in, before it must move.
_FRUGAL_ROOM = 2**24


@cache
def _compiled(frugal: bool) -> tuple[wasmtime.Engine, wasmtime.Module, wasmtime.Module]:
    """A memory reserves 4 GB of addresses. A frugal one does not, and so checks every index."""
    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would not survive a fork
    if frugal:
        config.memory_reservation = config.memory_guard_size = 0
        config.memory_reservation_for_growth = _FRUGAL_ROOM
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, MODULE.read_bytes()), wasmtime.Module(engine, _ADAPTER)


def _ask_for_huge_pages(start: object, size: int) -> None:
    """A large search spends much of its time finding nodes, and far less in large pages."""
    if sys.platform == "linux":
        ctypes.CDLL(None).madvise(start, ctypes.c_size_t(size), mmap.MADV_HUGEPAGE)


def _with_type_kept(function: Any) -> Callable[[wasmtime.Store], object]:
    """Otherwise each call reads an adapter's type anew, and its finaliser can swallow Ctrl-C."""
    kind = SimpleNamespace(params=(), results=())
    function.type = lambda _: kind
    return cast(wasmtime.Func, function)


class WasmtimeWorkspace(Workspace):
    def __init__(self) -> None:
        self.words = memoryview(b"")
        try:
            self._instantiate(frugal=False)
        except wasmtime.WasmtimeError:  # as under `ulimit -v`
            self._instantiate(frugal=True)

    def _instantiate(self, frugal: bool) -> None:
        engine, module, adapter = _compiled(frugal)
        self._store = store = wasmtime.Store(engine)
        limits = wasmtime.Limits(_BUFFER // _PAGE, None)
        self._memory = wasmtime.Memory(store, wasmtime.MemoryType(limits))
        imports = [
            wasmtime.Global(store, wanted.type, _ADDRESSES[str(wanted.name)])
            if isinstance(wanted.type, wasmtime.GlobalType)
            else self._memory
            for wanted in module.imports
        ]
        exports = wasmtime.Instance(store, module, imports).exports(store)
        self._adapters: dict[EntryPoint, Callable[[wasmtime.Store], object]] = {}
        for entry in ENTRY_POINTS:
            adapted = wasmtime.Instance(store, adapter, [self._memory, exports[entry.__name__]])
            self._adapters[entry] = _with_type_kept(adapted.exports(store)["call"])

    def call(self, entry: EntryPoint, count: int = 0) -> int:
        self._argument[0] = count
        self._adapters[entry](self._store)
        return self._argument[0]

    def _extend(self, least: int) -> None:
        store, memory = self._store, self._memory
        size = math.ceil((_BUFFER + 8 * least) / _HUGE_PAGE) * _HUGE_PAGE
        try:
            memory.grow(store, size // _PAGE - memory.size(store))
        except wasmtime.WasmtimeError as error:
            raise MemoryError from error
        _ask_for_huge_pages(memory.data_ptr(store), size)
        self.words.release()  # the memory may have moved
        whole = memoryview(memory.get_buffer_ptr(store)).cast("B")
        self._argument, self.words = whole[_ARGUMENT:_BUFFER].cast("q"), whole[_BUFFER:].cast("q")
