"""From LLVM's language to WebAssembly: optimised as one program, and linked as Pyodide loads it."""

import re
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

#: For wasmtime's compiler, which inlines and unrolls nothing itself. Together with the offsets
#: below, these save a sixth of a search's time.
_TUNING = (
    "-inline-threshold=1000",
    # Unroll only the loops whose length is known, such as those over the ranks.
    "-unroll-runtime=false",
    "-unroll-allow-partial=false",
    "-unroll-allow-peeling=false",
    # A short loop is quicker than the memory.fill or memory.copy that would replace it.
    "-disable-loop-idiom-all",
    # A search's branches are hard to predict, so work out both sides of a short one, and choose.
    "-jump-is-expensive",
    "-phi-node-folding-threshold=8",
    "-two-entry-phi-node-folding-threshold=16",
    "-bonus-inst-threshold=6",
)

_CONSTANT_OFFSET = re.compile(r"getelementptr (?:inbounds )?(?:nuw )?(i8, ptr %[^,]+, i\d+ \d+)")


def linked(assembly: str) -> bytes:
    """A side module that exports every entry point, under its own name."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(opt=3, reloc="pic", codemodel="default")
    code = machine.emit_object(_with_folded_offsets(_optimised(assembly, machine)))
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
        subprocess.run([*linker, *_LINK, "-o", "kernels.so", "kernels.o"], cwd=folder, check=True)
        return Path(folder, "kernels.so").read_bytes()


def _optimised(assembly: str, machine: Any) -> Any:
    for option in _TUNING:
        llvm.set_option("", option)
    # Every index stays within the buffer, which Numba does not say.
    assembly = assembly.replace("getelementptr i64", "getelementptr inbounds i64")
    module = llvm.parse_assembly(assembly)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for value in [*module.global_variables, *module.functions]:
        if value.name not in _EXPORTS and not value.is_declaration:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    declared = [function.name for function in module.functions if function.is_declaration]
    if foreign := [name for name in declared if not name.startswith("llvm.")]:
        raise RuntimeError(f"The kernels must stand alone, but call {foreign[0]}")
    return module


def _with_folded_offsets(module: Any) -> Any:
    """Say that adding a cell's offset never wraps round, so that it can be part of the load."""
    return llvm.parse_assembly(_CONSTANT_OFFSET.sub(r"getelementptr inbounds nuw \1", str(module)))
