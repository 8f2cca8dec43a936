"""Compiling the kernels: Numba translates them, and LLVM optimises them as one program.

Left to itself, Numba optimises each kernel again for every kernel that calls it, which doubles
the time. Its settings are a whole process's, so run this as a program, with `ENVIRONMENT`. It
writes an object file for this machine to the path that it is given.
"""

import gc
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload, register_jitable

from pyramid_solitaire.solver.kernels.base import primitives
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS
from pyramid_solitaire.solver.machine_code import this_machine

#: Numba's own calling convention gives a status, and has a place for an error. No kernel has one.
_EXPORT = """
declare i32 @"{inner}"(i64*, i8**, i64*, i64)

define i64 @{name}(i64* %buffer, i64 %count) {{
  %result = alloca i64
  %error = alloca i8*
  call i32 @"{inner}"(i64* %result, i8** %error, i64* %buffer, i64 %count)
  %value = load i64, i64* %result
  ret i64 %value
}}
"""


def object_file(machine: Any) -> bytes:
    """For an LLVM target machine. It exports each entry point as `int64 name(int64 *, int64)`."""
    _register_kernels()
    signature = numba.int64(types.CPointer(numba.int64), numba.int64)
    module = llvm.parse_assembly("")
    for entry in ENTRY_POINTS:
        compiled = numba.cfunc(signature, error_model="numpy")(entry)
        inner = compiled.native_name.removeprefix("cfunc.")
        module.link_in(llvm.parse_assembly(_EXPORT.format(inner=inner, name=entry.__name__)))
        module.link_in(llvm.parse_assembly(compiled.inspect_llvm()))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    exported = {entry.__name__ for entry in ENTRY_POINTS}
    for value in [*module.global_variables, *module.functions]:
        if value.name not in exported and not value.is_declaration:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    # The kernels' loops are short, so these would add a third to the code and nothing to its speed.
    options.loop_unrolling = options.loop_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    declared = [function.name for function in module.functions if function.is_declaration]
    if foreign := [name for name in declared if not name.startswith("llvm.")]:
        raise RuntimeError(f"The kernels must stand alone, but call {foreign[0]}")
    return bytes(machine.emit_object(module))


def _register_kernels() -> None:
    """Let compiled code call every kernel, and give the primitives their instructions."""
    for function in primitives.KERNELS:
        register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function)

    def implement(plain: Callable[..., Any], emit: Callable[..., Any]) -> None:
        def typer(typingctx: Any, value: Any) -> Any:
            def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
                return emit(builder, arguments[0], context)

            return types.int64(types.int64), codegen

        native = intrinsic(typer)
        overload(plain, strict=False)(lambda value: lambda value: native(value))

    def not_zero(context: Any) -> Any:
        return context.get_constant(types.boolean, True)

    implement(primitives.popcount, lambda b, x, _: b.ctpop(x))
    implement(primitives.lowest, lambda b, x, c: b.cttz(x, not_zero(c)))
    implement(
        primitives.highest,
        lambda b, x, c: b.xor(b.ctlz(x, not_zero(c)), x.type(63)),
    )
    implement(
        primitives.scramble,
        lambda b, x, _: b.and_(b.mul(x, x.type(primitives.GOLDEN)), x.type(2**63 - 1)),
    )

    @intrinsic  # type: ignore[untyped-decorator]
    def native_prefetch(typingctx: Any, words: Any, offset: Any) -> Any:
        def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            address = builder.bitcast(
                builder.gep(arguments[0], arguments[1:]), context.get_value_type(types.voidptr)
            )
            # To read, into every level of the cache, as data.
            values = [address, *(context.get_constant(types.int32, flag) for flag in (0, 3, 1))]
            shape = ir.FunctionType(ir.VoidType(), [value.type for value in values])
            builder.call(builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape), values)

        return types.void(words, types.int64), codegen

    overload(primitives.prefetch, strict=False)(
        lambda m, offset: lambda m, offset: native_prefetch(m, offset)
    )


def _leave_when_input_ends() -> None:
    """The parent holds the other end, so this process never outlives it."""

    def wait() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    # On Windows, a library that loads while the standard input is being read would hang.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    _leave_when_input_ends()
    gc.set_threshold(50_000)  # Numba makes many small objects, and keeps most of them
    Path(sys.argv[1]).write_bytes(object_file(this_machine()))
    os._exit(0)  # tidying up all that Numba made would take another second
