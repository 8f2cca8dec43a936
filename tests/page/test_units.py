"""The page's logic that needs no browser, tested by Node's own runner."""

import subprocess
from pathlib import Path

import pytest

UNITS = sorted(Path(__file__).with_name("units").glob("*.test.js"))


@pytest.mark.parametrize("unit", UNITS, ids=lambda path: path.name)
def test_unit(node, unit):
    done = subprocess.run([node, "--test", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
