"""Finding the browsers and the other programs that the checks run."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

CHROMIUM_SETTING = "PYRAMID_CHROMIUM"
#: Where scripts/upkeep/ensure_tools.py puts what it takes from conda-forge.
TOOLS = Path(__file__).parents[2] / ".tools/conda"


def find_program(*names: str | Path) -> str | None:
    """The first of some programs that is on the PATH or among the fetched tools, or None."""
    path = os.pathsep.join([*os.get_exec_path(), str(TOOLS / "bin")])
    return next(filter(None, (shutil.which(str(name), path=path) for name in names)), None)


def find_webkit() -> str | None:
    folders = [*Path("/usr/lib").glob("*-linux-*"), Path("/usr/libexec")]
    return find_program(*(folder / "webkit2gtk-4.1/MiniBrowser" for folder in folders))


def find_chromium(playwright: Playwright, whole: bool = False) -> str | None:
    """The setting, then the PATH, then Playwright's own; None if there is none.

    A new window costs the headless shell a sixth of what it costs the `whole` browser, but the
    shell cannot install a site, and has no settings.
    """
    if (setting := os.environ.get(CHROMIUM_SETTING)) and not (whole and "shell" in setting):
        return shutil.which(setting)
    shell = [] if whole else ["chromium-headless-shell"]
    names = (*shell, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    own = playwright.chromium.executable_path
    return find_program(*names) or (own if Path(own).exists() else None)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    path = find_chromium(playwright)
    assert path, f"Chromium was not found. Run ./scripts/test, or set {CHROMIUM_SETTING} to it."
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])
