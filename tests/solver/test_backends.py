"""Who runs the kernels and in what memory: Numba and its cache, a host, or plain Python."""

import mmap
import os
import shutil
import subprocess
import sys
import zlib

import pytest

from pyramid_solitaire import Deal, solve
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver import backend, machine_code, workspace
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.buffers import HeapBuffer
from pyramid_solitaire.solver.searcher import Searcher
from pyramid_solitaire.solver.solving import solve_within
from tests.solver.test_solving import SLOW
from tests.support import ROOT, played


@pytest.fixture
def new_buffers(monkeypatch):
    monkeypatch.setattr(workspace, "_spares", type(workspace._spares)(list))


@pytest.fixture
def host(monkeypatch, new_buffers):
    """A host's backend, which brings only entry points."""
    monkeypatch.setattr(backend, "_fastest", backend.fastest_backend())
    backend.use_backend(backend.Backend(backend.fastest_backend().entries))


def test_a_hosts_buffer_starts_small_and_grows_within_the_limit(host):
    def megabytes():
        (buffer,) = workspace._spares[HeapBuffer]
        return len(buffer.words) / 2**17

    assert solve(played("classic", 2, [])).verdict == "winnable"
    assert megabytes() <= 2.5
    assert solve(played(*SLOW, []), memory_limit_mb=2).verdict == "unknown"
    assert 2.5 < megabytes() < 5.5
    assert solve(played(*SLOW, [])).verdict == "unwinnable"


def test_stopping_to_grow_does_not_change_where_a_search_gets_to(host):
    referee = Referee(SLOW[0], Deal.numbered(SLOW[1]))
    reached = set()
    for _ in ("growing", "grown"):
        with Searcher(referee, Budget(nodes=30_000)) as searcher:
            assert searcher.any_win(referee.start) == "unknown"
        reached.add(searcher.nodes)
    assert len(reached) == 1


def test_a_machine_out_of_memory_gives_unknown(monkeypatch, new_buffers):
    def refuse(*_, **__):
        raise OSError("Cannot allocate memory")

    solve(played("classic", 2, []))
    monkeypatch.setattr(mmap, "mmap", refuse)
    assert solve_within(played(*SLOW, []), Budget()).verdict == "unknown"
    assert solve(played("classic", 2, [])).verdict == "winnable"


def probe(code, **env):
    line, env = [sys.executable, "-c", code], {**os.environ, **env}
    return subprocess.check_output(line, env=env, text=True).strip()


SOLVE = """
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.solver.backend import fastest_backend
print(solve(Game(Rules.named(), Deal.numbered(2))).verdict, fastest_backend().compiled)
"""


def test_a_host_imports_no_compiler():
    hosted = "from pyramid_solitaire.solver.backend import *; use_backend(PLAIN)"
    heavy = "import sys; print({'numba', 'numpy', 'platformdirs', 'mmap'} & set(sys.modules))"
    assert probe(f"{hosted}{SOLVE}{heavy}").splitlines() == ["winnable False", "set()"]


@pytest.mark.parametrize("package", ["numba", "llvmlite"])
@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_it_solves_when_numba_is_absent_or_broken(tmp_path, package, error):
    (tmp_path / f"{package}.py").write_text(f"raise {error}('libllvmlite.so')")
    assert probe(SOLVE, PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR=str(tmp_path)) == "winnable False"


def test_it_solves_with_numba_switched_off():
    assert probe(SOLVE, NUMBA_DISABLE_JIT="1") == "winnable False"


def test_the_next_process_loads_the_cache_without_numba(tmp_path):
    solve(played("classic", 2, []))
    (tmp_path / "numba.py").write_text("raise ImportError")
    assert probe(SOLVE, PYTHONPATH=str(tmp_path)) == "winnable True"


@pytest.fixture
def compilings(monkeypatch):
    """The compiler takes many seconds, so its last answer stands in for it."""
    backend.fastest_backend()
    code, calls = zlib.decompress(machine_code.cache_file().read_bytes()), []
    monkeypatch.setattr(machine_code, "_compiled", lambda: calls.append(1) or code)
    return calls


@pytest.mark.parametrize("damage", [lambda code: code[:-9], lambda code: b"", bytes.swapcase])
def test_a_damaged_cache_is_made_again(compilings, monkeypatch, tmp_path, damage):
    whole = machine_code.cache_file().read_bytes()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    machine_code.cache_file().write_bytes(damage(whole))
    for _ in ("damaged", "mended"):
        assert all(machine_code.load_kernels().values())
    assert len(compilings) == 1
    assert list(tmp_path.iterdir()) == [machine_code.cache_file()]


def test_it_compiles_with_no_folder_to_cache_in(compilings, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file/cache"))
    assert all(machine_code.load_kernels().values())
    assert len(compilings) == 1


def test_the_compiler_leaves_with_the_process_that_started_it(tmp_path):
    command = [sys.executable, "-m", "pyramid_solitaire.solver.compiler", tmp_path / "kernels.o"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (1, b"", [])


def test_a_change_to_any_kernel_file_changes_the_cache(tmp_path):
    package = tmp_path / "src/pyramid_solitaire"
    shutil.copytree(ROOT / "src/pyramid_solitaire", package, ignore=shutil.ignore_patterns("page"))
    code = "from pyramid_solitaire.solver.machine_code import cache_file; print(cache_file())"
    env = {"PYTHONPATH": str(package.parent)}
    files = {probe(code, **env)}
    for name in ("kernels/base/tableau.py", "kernels/targets/loss.py", "compiler.py"):
        with (package / "solver" / name).open("a") as file:
            file.write("\n")
        files.add(probe(code, **env))
    assert len(files) == 4
