"""Compile sources.zip into compiled.zip, and list what each module imports in imports.json.

This runs inside Pyodide, since bytecode suits only the Python that made it.
"""

import ast
import codecs
import json
import marshal
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile

WORK = Path("/work")

#: Flags that say "do not look for the source", and an unused hash of it (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
#: These read their own docstrings. All else does without them, and without its assertions.
_UNOPTIMISED = ("pyodide/", "_pyodide/")


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """Names that may be modules, wherever they are imported."""
    if isinstance(node, ast.If) and "__main__" in ast.unparse(node.test):
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{module}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports(child, package)


def named_codecs(tree: ast.AST) -> Iterator[str]:
    """The modules of the codecs whose names stand in the code, which Python imports by name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 20:
            with suppress(LookupError, ValueError):
                yield codecs.lookup(node.value).incrementaldecoder.__module__


def main() -> None:
    graph = {}
    with ZipFile(WORK / "sources.zip") as sources, ZipFile(WORK / "compiled.zip", "w") as compiled:
        for path in sources.namelist():
            if not path.endswith(".py"):
                continue
            tree = ast.parse(sources.read(path), path)
            level = 0 if path.startswith(_UNOPTIMISED) else 2
            code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
            compiled.writestr(f"{path}c", _HEADER + marshal.dumps(code))
            names = set(imports(tree, path.rpartition("/")[0].replace("/", ".")))
            if path.startswith("pyramid_solitaire/"):
                names.update(named_codecs(tree))
            graph[f"{path}c"] = sorted(names)
    (WORK / "imports.json").write_text(json.dumps(graph))


main()
