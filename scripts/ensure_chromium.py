"""Make sure that the browser tests have a Chromium, installing one where that is possible."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.harness import CHROMIUM_SETTING, find_chromium


def found() -> bool:
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def installers() -> list[list[str]]:
    if os.environ.get(CHROMIUM_SETTING):
        return []
    own = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = "apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core"
        return [["sh", "-c", f"apt-get update -qq && {install}"], own]
    return [own]


def main() -> None:
    remaining = installers()
    while not found():
        if not remaining:
            sys.exit(
                "The browser tests need Chromium or Chrome. Install it (on Debian: sudo apt-get "
                f"install chromium), or set {CHROMIUM_SETTING} to the path of its program."
            )
        subprocess.run(remaining.pop(0), env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    main()
