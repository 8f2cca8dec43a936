"""The licences of everything that the site ships, as one text.

A package's own file is used where it has one. notices/ holds those that Pyodide's package lacks.
"""

import json
from pathlib import Path

from site_builder.downloads import runtime_info
from site_builder.steps import BUILDER, PACKAGE, BuildError

_RULE = "=" * 79


def licence_text(pyodide: Path, msgspec: Path, numpy: Path) -> str:
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    notices = BUILDER / "notices"
    python = runtime_info(pyodide)["python"]
    # Each release of Python takes in others' code, so each has a file of its own.
    of_python = notices / f"python-{python.rpartition('.')[0]}.txt"
    if not of_python.exists():
        raise BuildError(f"Pyodide runs Python {python}. Put its licences in {of_python}")
    sections = {
        "Pyramid Solitaire": BUILDER.parents[1] / "LICENSE",
        "The typefaces": PACKAGE / "page/fonts/OFL.txt",
        f"Pyodide {version} and hiwire. Source: https://github.com/pyodide": notices
        / "mpl-2.0.txt",
        f"Python {python}: part of its library is shipped, as bytecode": of_python,
        "msgspec": next(msgspec.glob("msgspec-*/licenses/LICENSE")),
        "Emscripten, MiniLZ4 and others under the MIT licence, within Pyodide": notices / "mit.txt",
        "musl, within Pyodide": notices / "musl.txt",
        "LLVM's runtime libraries, within Pyodide": notices / "llvm.txt",
        "bzip2, within Pyodide": notices / "bzip2.txt",
        "Zstandard, within Pyodide": notices / "zstd.txt",
        "Numba, which compiled the solver": notices / "numba.txt",
    }
    for path in sorted(numpy.glob("numpy-*/licenses/**/*")):
        if path.is_file():
            sections[f"NumPy, in the picture reader: {path.parent.name}/{path.name}"] = path
    texts = {title: path.read_text(encoding="utf-8") for title, path in sections.items()}
    texts["SQLite and XZ Utils, within Pyodide"] = "These ask for no notice.\n"
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items())
