"""The picture reader, with NumPy and whatever else the library lacks for it, as one more zip."""

import io
from pathlib import Path
from zipfile import ZipFile

from site_builder.python.library import compiled, reached, standard_library, zipped
from site_builder.steps import PACKAGE, files_under

_READER = f"{PACKAGE.name}.pictures.reading"
#: NumPy loads its other packages only when they are used.
_NUMPY_FOLDERS = ("", "_core", "_typing", "_utils", "lib", "linalg", "ma", "matrixlib", "typing")
_EXTENSIONS = ("_core/_multiarray_umath.*.so", "linalg/_umath_linalg.*.so")
#: Modules that NumPy asks for by name.
_IMPORTED_BY_NAME = (
    "numpy._core._exceptions",
    "numpy._core._methods",
    "numpy._core.printoptions",
    "numpy.ma",
)


def build_picture_reader(pyodide: Path, numpy: Path, library: bytes) -> bytes:
    files = {
        f"{PACKAGE.name}/pictures/{path}": content
        for path, content in files_under(PACKAGE / "pictures").items()
    }
    patterns = [*_EXTENSIONS, *(f"./{folder}/*.py" for folder in _NUMPY_FOLDERS)]
    for pattern in patterns:
        for path in sorted((numpy / "numpy").glob(pattern)):
            files[path.relative_to(numpy).as_posix()] = path.read_bytes()
    sources = {path: files.pop(path) for path in list(files) if path.endswith(".py")}
    modules = standard_library(pyodide) | compiled("Compiling the picture reader", pyodide, sources)
    for name in reached(modules, [_READER, *_IMPORTED_BY_NAME]):
        files[modules[name].path] = modules[name].bytecode
    shipped = set(ZipFile(io.BytesIO(library)).namelist())
    return zipped({path: content for path, content in files.items() if path not in shipped})
