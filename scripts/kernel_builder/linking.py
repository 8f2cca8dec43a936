"""From LLVM's language to WebAssembly: optimised as one program, and linked as Pyodide loads it."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llvmlite.binding as llvm

from pyramid_solitaire.solver.kernels.entries import ENTRY_POINTS

_EXPORTS = [entry.__name__ for entry in ENTRY_POINTS]
_LINK = (
    "-shared",
    "--experimental-pic",
    "--gc-sections",
    "--no-export-dynamic",
    "--unresolved-symbols=import-dynamic",
    "--strip-all",
    *(f"--export={name}" for name in _EXPORTS),
)


def linked(assembly: str) -> bytes:
    """A side module that exports every entry point, under its own name."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(opt=3, reloc="pic", codemodel="default")
    code = machine.emit_object(_optimised(assembly, machine))
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        subprocess.run([*linker, *_LINK, "-o", "kernels.so", "kernels.o"], cwd=folder, check=True)
        return Path(folder, "kernels.so").read_bytes()


def _optimised(assembly: str, machine: Any) -> Any:
    module = llvm.parse_assembly(assembly)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for value in [*module.global_variables, *module.functions]:
        if value.name not in _EXPORTS and not value.is_declaration:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    # The kernels' loops are short, so these would add a third to the code and nothing to its speed.
    options.loop_unrolling = options.loop_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    declared = [function.name for function in module.functions if function.is_declaration]
    if foreign := [name for name in declared if not name.startswith("llvm.")]:
        raise RuntimeError(f"The kernels must stand alone, but call {foreign[0]}")
    return module
