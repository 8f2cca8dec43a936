"""Make sure of the programs that the checks need, installing them where that is possible.

usage: ensure_tools.py NAME...
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM_SETTING, TOOLS, find_chromium, find_program, find_webkit


class Tool(NamedTuple):
    find: Callable[[], object]
    debian: str = ""  #: its packages there
    conda: str = ""  #: or on conda-forge
    own_installer: tuple[str, ...] = ()
    advice: str = ""


def _chromium(package: str, whole: bool) -> Tool:
    def find() -> object:
        with sync_playwright() as playwright:
            return find_chromium(playwright, whole)

    return Tool(
        find,
        f"{package} fonts-dejavu-core",
        own_installer=(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"),
        advice=f" Chrome will do too; {CHROMIUM_SETTING} can give the path of either.",
    )


KNOWN = {
    "chromium": _chromium("chromium-headless-shell", whole=False),
    "whole-chromium": _chromium("chromium", whole=True),
    "firefox": Tool(partial(find_program, "firefox-esr", "firefox"), "firefox-esr"),
    "geckodriver": Tool(partial(find_program, "geckodriver"), conda="geckodriver"),
    "webkit": Tool(lambda: find_webkit() and find_program("WebKitWebDriver"), "webkit2gtk-driver"),
    "xvfb": Tool(lambda: find_program("Xvfb") and find_program("xauth"), "xvfb xauth"),
    "actionlint": Tool(partial(find_program, "actionlint"), conda="actionlint"),
    "npm": Tool(partial(find_program, "npm"), "npm"),
}


def installers(tool: Tool) -> Iterator[list[str]]:
    if tool.debian and shutil.which("apt-get") and os.geteuid() == 0:
        install = f"apt-get install -y -qq --no-install-recommends {tool.debian}"
        yield ["sh", "-c", f"apt-get update -qq && {install} >/dev/null"]
    if tool.conda and (conda := find_program("micromamba", "mamba", "conda")):
        action = "install" if (TOOLS / "conda-meta").exists() else "create"
        channel = ["--override-channels", "--channel", "conda-forge"]
        yield [conda, action, "--yes", "--quiet", "--prefix", str(TOOLS), *channel, tool.conda]
    if tool.own_installer:
        yield list(tool.own_installer)


def ensure(name: str) -> None:
    tool = KNOWN[name]
    remaining = installers(tool)
    while not tool.find():
        command = next(remaining, None)
        if command is None:
            how = (
                f"On Debian: sudo apt-get install {tool.debian}"
                if tool.debian
                else "With micromamba or conda on the PATH, it is fetched from conda-forge"
            )
            sys.exit(f"The checks need {name}. Install it and retry. {how}.{tool.advice}")
        subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        ensure(wanted)
