"""The solver's kernels as WebAssembly: Numba's LLVM output, retargeted and linked for Pyodide."""

import os
from importlib.metadata import version
from pathlib import Path

from site_builder.steps import PACKAGE, cached, files_under, run_module

_TRIPLE = "wasm32-unknown-emscripten"
_LINK = (
    "-shared",
    "--experimental-pic",
    "--gc-sections",
    "--no-export-dynamic",
    "--unresolved-symbols=import-dynamic",
    "--strip-all",
)


def build_kernels() -> bytes:
    """A side module that exports every entry point, under its own name."""
    inputs = [
        *files_under(PACKAGE / "solver/kernels", "*.py").values(),
        (PACKAGE / "solver/compiler.py").read_bytes(),
        (PACKAGE / "solver/machine_code.py").read_bytes(),
        Path(__file__).read_bytes(),
        *(version(tool).encode() for tool in ("numba", "llvmlite", "ziglang")),
    ]
    return (cached("Compiling the kernels", inputs, _compile) / "kernels.so").read_bytes()


def _compile(folder: Path) -> None:
    from pyramid_solitaire.solver.machine_code import ENVIRONMENT

    # Code that is meant for this machine's processor would not retarget.
    os.environ |= {**ENVIRONMENT, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    import llvmlite.binding as llvm

    from pyramid_solitaire.solver.compiler import object_file
    from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        opt=3, reloc="pic", codemodel="default"
    )
    code = folder / "kernels.o"
    code.write_bytes(object_file(machine))
    exports = [f"--export={entry.__name__}" for entry in ENTRY_POINTS]
    run_module("ziglang", "wasm-ld", *_LINK, *exports, "-o", folder / "kernels.so", code)
