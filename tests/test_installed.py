"""The package as a user gets it: installed outside the checkout, into a read-only folder."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from harness.hosts import Server, without_privilege
from tests.support import ROOT

UV = os.environ.get("UV") or shutil.which("uv") or ROOT / ".tools/bin/uv"


def run(*line, **options):
    return subprocess.check_output(list(map(str, line)), text=True, **options)


def wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the work tree as it stands, committed or not."""
    git = ["git", "--git-dir", folder / "source.git", "-c", "user.name=test", "-c", "user.email="]
    run(*git, "init", "--quiet", "--bare")
    run(*git, "--work-tree", ROOT, "add", ".", cwd=ROOT)
    run(*git, "--work-tree", ROOT, "commit", "--quiet", "--no-gpg-sign", "--message", "Test")
    return f"git+{(folder / 'source.git').as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_and_solves_when_installed(tmp_path, source, monkeypatch):
    # As for a user, each library is compiled to bytecode once, not by every process.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    venv = tmp_path / "venv"
    run(UV, "venv", "--quiet", "--python", sys.executable, venv, cwd=tmp_path)
    run(UV, "pip", "install", "--quiet", "--python", venv, source(tmp_path), cwd=tmp_path)
    installed = run(UV, "pip", "freeze", "--python", venv, cwd=tmp_path)
    assert "wasmtime" in installed
    assert not re.search("numba|llvmlite|zig", installed)
    assert "Open Font License" in next(venv.glob("**/page/fonts/OFL.txt")).read_text("utf-8")
    folders = [
        path for path in venv.glob("lib/*/site-packages/pyramid_solitaire/**") if path.is_dir()
    ]
    for folder in folders:
        folder.chmod(0o555)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    program = [*without_privilege(), str(venv / "bin/pyramid-solitaire")]

    # Plain Python could not prove this line the shortest in the time.
    line = [*program, "solve", "--deal", 2, "--shortest", "--json", "--time-limit", 2]
    answer = json.loads(run(*line, cwd=tmp_path))
    assert (answer["verdict"], answer["shortest"]) == ("winnable", True)
    assert not (tmp_path / "cache").exists()
    with Server(tmp_path / "data", command=program) as server:
        assert server.view()["deal"]["winnable"]
        addresses = re.findall(r'(?:href|src)="([^"#]+)"', server.http.get("/").text)
        assert "static/js/main.js" in addresses
        faces = re.findall(r'url\("\.\./(.*?)"', server.http.get("static/css/type.css").text)
        assert faces
        for address in [*addresses, *(f"static/{face}" for face in faces)]:
            server.http.get(address).raise_for_status()
        assert server.post("hint").json()["move"] in server.view()["board"]["legal"]
        assert server.post("peek_verdict").json()["verdict"] == "winnable"
    for folder in folders:
        folder.chmod(0o755)
