"""The site's files, and putting them in a folder.

    index.html, service-worker.js    name one build, and are all that an update overwrites
    app-DIGEST/                      the page, the workers, the games' supplements, the catalogues
    engine/NAME-DIGEST.EXT           Pyodide, the library, the kernels and the picture reader
    icons/, manifest.webmanifest, licences.txt, preview.jpg

Code is only ever loaded from an address that names its content, so two builds cannot be mixed.
"""

import json
import re
import shutil
from pathlib import Path, PurePosixPath

from pyramid_solitaire.locales import catalogues, for_the_page
from pyramid_solitaire.solver.backends import MODULE
from site_builder.downloads import fetch_msgspec, fetch_numpy, fetch_pyodide, runtime_info
from site_builder.licences import licence_text
from site_builder.page.bundle import PAGE, bundle_page
from site_builder.page.index import LOCALES, WEB, index_page, integrity, manifest
from site_builder.page.openings import opening_files
from site_builder.page.preview import PICTURE, with_preview
from site_builder.python.library import build_library
from site_builder.python.picture_reader import build_picture_reader
from site_builder.steps import BuildError, digest, files_under

_ENGINE = "engine/"
_SERVICE_WORKER = "service-worker.js"
_NOT_WORKERS = (_SERVICE_WORKER, "prelude.js")
_NOT_COPIED = ("index.html", "js/", "css/", "icons/")
_SUPPLEMENTS = "games/"
_APP_FOLDER = re.compile(r"app-[0-9a-f]{12}")


def site_files(address: str = "") -> dict[str, bytes]:
    pyodide = fetch_pyodide()
    msgspec, numpy = fetch_msgspec(pyodide), fetch_numpy(pyodide)
    page = files_under(PAGE)
    bundle = bundle_page(pyodide.parent)
    openings, supplements = opening_files()
    app_files = bundle.files | {f"{_SUPPLEMENTS}{name}": text for name, text in supplements.items()}
    app_files |= {path: page[path] for path in page if not path.startswith(_NOT_COPIED)}
    workers = files_under(WEB, "*.js")
    app_files |= {f"workers/{path}": workers[path] for path in workers if path not in _NOT_WORKERS}
    locales = {tag: f"{LOCALES}{tag}.json" for tag in catalogues()}
    app_files |= {locales[tag]: for_the_page(path) for tag, path in catalogues().items()}
    app = f"app-{_digest_of(app_files)}"

    files = {f"{app}/{path}": content for path, content in app_files.items()}
    files |= {path: content for path, content in page.items() if path.startswith("icons/")}
    files["manifest.webmanifest"] = manifest().encode()
    files["licences.txt"] = licence_text(pyodide, msgspec, numpy).encode()
    engine = _engine_parts(pyodide, msgspec)
    engine["pictures.zip"] = build_picture_reader(pyodide, numpy, engine["library.zip"])
    parts = {}
    for name, content in engine.items():
        file = PurePosixPath(name)
        url = f"{_ENGINE}{file.stem}-{digest([content])}{file.suffix}"
        files[url] = content
        parts[file.stem] = {"url": url, "bytes": len(content), "integrity": integrity(content)}
    pictures = parts.pop("pictures")

    build: dict[str, object] = {
        "id": _digest_of(files),
        "viewShape": digest(page[path] for path in page if path.endswith("api-types.d.ts")),
        "worker": f"{app}/workers/engine.js",
        "supplements": f"{app}/{_SUPPLEMENTS}",
        "parts": parts,
        "pictures": pictures,
        "runtimeInfo": runtime_info(pyodide),
    }
    index = index_page(app, bundle.first_scripts, build, openings)
    languages = {tag: f"{app}/{path}" for tag, path in locales.items()}
    on_request = [pictures["url"], *languages.values()]
    installed = {
        "id": build["id"],
        "page": index,
        "files": {path: integrity(files[path]) for path in files if path not in on_request},
        "languages": {tag: [path, integrity(files[path])] for tag, path in languages.items()},
        "pictures": pictures,
    }
    head = f"const BUILD = {json.dumps(installed, indent=1)};\n\n".encode()
    return files | {
        PICTURE.name: PICTURE.read_bytes(),
        _SERVICE_WORKER: head + workers[_SERVICE_WORKER],
        "index.html": with_preview(index, address).encode(),
    }


def check_destination(folder: Path) -> None:
    """A build replaces an earlier one, but never another program's files."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder")
    visible = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if visible and not any(folder.glob(f"{_ENGINE}kernels-*")):
        raise BuildError(f"{folder} holds other files. Name an empty folder, or an earlier build")


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """The two files that name the build go in last, and the earlier build is then removed."""
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    current = {path.split("/")[0] for path in files}
    for built in folder.iterdir():
        if _APP_FOLDER.fullmatch(built.name) and built.name not in current:
            shutil.rmtree(built)
    for part in (folder / _ENGINE).iterdir():
        if _ENGINE + part.name not in files:
            part.unlink()


def _digest_of(files: dict[str, bytes]) -> str:
    return digest(part for path in sorted(files) for part in (path.encode(), files[path]))


def _engine_parts(pyodide: Path, msgspec: Path) -> dict[str, bytes]:
    """Named with extensions that every file server knows, and so compresses and labels rightly."""
    (extension,) = msgspec.glob("msgspec/_core.*.so")
    return {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "glue.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "runtime.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library.zip": build_library(pyodide, msgspec),
        "msgspec.wasm": extension.read_bytes(),
        "kernels.wasm": MODULE.read_bytes(),
    }
