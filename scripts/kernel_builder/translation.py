"""From Python to LLVM's language, by Numba, which is left to optimise nothing."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload,
    register_jitable,
    register_model,
    type_callable,
)

from pyramid_solitaire.solver.kernels.base import primitives
from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS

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


def translated() -> str:
    """One module, which has each entry point as `int64 name(int64 *, int64)`."""
    _register_kernels()
    _register_indexes()
    signature = numba.int64(types.CPointer(numba.int64), numba.int64)
    module = llvm.parse_assembly("")
    for entry in ENTRY_POINTS:
        compiled = numba.cfunc(signature, error_model="numpy")(entry)
        inner = compiled.native_name.removeprefix("cfunc.")
        module.link_in(llvm.parse_assembly(_EXPORT.format(inner=inner, name=entry.__name__)))
        module.link_in(llvm.parse_assembly(compiled.inspect_llvm()))
    return str(module)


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


def _register_indexes() -> None:
    """Make `for index in indexes(mask)` a loop over one register, which holds the bits to come."""

    class Indexes(types.SimpleIteratorType):  # type: ignore[misc]
        pass

    iterator = Indexes("indexes", types.int64)
    pointer = types.EphemeralPointer(types.int64)

    def model(manager: Any, kind: Any) -> Any:
        return models.PrimitiveModel(manager, kind, manager.lookup(pointer).get_value_type())

    def start(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once_value(builder, arguments[0])

    def advance(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
        mask = builder.load(arguments[0])
        result.set_valid(cgutils.is_not_null(builder, mask))
        with builder.if_then(result.is_valid()):
            result.yield_(builder.cttz(mask, cgutils.true_bit))
            builder.store(builder.and_(mask, builder.sub(mask, mask.type(1))), arguments[0])

    register_model(Indexes)(model)
    type_callable(primitives.indexes)(lambda context: lambda mask: iterator)
    lower_builtin(primitives.indexes, types.int64)(start)
    lower_builtin("iternext", Indexes)(iternext_impl(RefType.BORROWED)(advance))
