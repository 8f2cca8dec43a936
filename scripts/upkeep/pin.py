"""Pin every dependency, in pyproject.toml, at the newest version that the project allows."""

import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2] / "pyproject.toml"
PINS = re.compile(r"(?<=^constraint-dependencies = \[\n).*?(?=^\])", re.MULTILINE | re.DOTALL)
EXPORT = "export --upgrade --all-groups --no-emit-project --no-hashes --no-annotate --no-header"


def pins(exported: str, project: str) -> Iterator[str]:
    """One for each package that the project does not pin itself."""
    versions = defaultdict(list)
    for name, version in re.findall(r"^(\S+)==(\S+)", exported, re.MULTILINE):
        versions[name].append(version)
    for name, (oldest, *newer) in versions.items():
        if f'"{name}==' not in project:
            # Where some platforms are held to an older version, the pin spans them all.
            yield f"{name}>={oldest},<={newer[-1]}" if newer else f"{name}=={oldest}"


def main() -> None:
    text = PROJECT.read_text(encoding="utf-8")
    unpinned = PINS.sub("", text)
    PROJECT.write_text(unpinned, encoding="utf-8")
    try:
        command = [os.environ.get("UV", "uv"), *EXPORT.split()]
        exported = subprocess.check_output(command, cwd=PROJECT.parent, text=True)
        text = PINS.sub("".join(f'    "{pin}",\n' for pin in pins(exported, unpinned)), text)
    finally:
        PROJECT.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
