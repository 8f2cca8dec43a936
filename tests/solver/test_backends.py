"""Who runs the kernels, and in what memory: wasmtime, a host, or plain Python."""

import os
import subprocess
import sys

import pytest
import wasmtime

from pyramid_solitaire import Deal, solve
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver import backends
from pyramid_solitaire.solver.backends.wasmtime import WasmtimeWorkspace
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from tests.solver.test_solving import SLOW
from tests.support import played


@pytest.fixture
def backend(monkeypatch):
    """A backend with no workspaces yet."""

    class Unused(WasmtimeWorkspace):
        pass

    monkeypatch.setattr(backends, "_fastest", Unused)
    return Unused


def test_a_buffer_starts_small_and_grows_within_the_limit(backend):
    def megabytes():
        (workspace,) = backend._spares
        return len(workspace.words) / 2**17

    assert solve(played("classic", 2, [])).verdict == "winnable"
    assert megabytes() <= 2.5
    assert solve(played(*SLOW, []), memory_limit_mb=2).verdict == "unknown"
    assert 2.5 < megabytes() < 5.5
    assert solve(played(*SLOW, [])).verdict == "unwinnable"


def test_stopping_to_grow_does_not_change_where_a_search_gets_to(backend):
    referee = Referee(SLOW[0], Deal.numbered(SLOW[1]))
    reached = set()
    for _ in ("growing", "grown"):
        with Searcher(referee, Budget(nodes=30_000)) as searcher:
            assert searcher.any_win(referee.start) == "unknown"
        reached.add(searcher.nodes)
    assert len(reached) == 1


def test_a_machine_out_of_memory_gives_unknown(backend, monkeypatch):
    def refuse(*_):
        raise wasmtime.WasmtimeError("failed to grow memory")

    solve(played("classic", 2, []))
    monkeypatch.setattr(wasmtime.Memory, "grow", refuse)
    assert solve(played(*SLOW, [])).verdict == "unknown"
    assert solve(played("classic", 2, [])).verdict == "winnable"


def probe(code, **env):
    line, env = [sys.executable, "-c", code], {**os.environ, **env}
    return subprocess.run(line, env=env, text=True, capture_output=True, check=True)


SOLVE = """
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.solver.backends import fastest_backend
print(solve(Game(Rules.named(), Deal.numbered(2))).verdict, fastest_backend().compiled)
"""


def test_a_host_never_imports_wasmtime():
    hosted = "from pyramid_solitaire.solver.backends import *; use_backend(PlainWorkspace)"
    imported = "import sys; print('wasmtime' in sys.modules)"
    assert probe(f"{hosted}{SOLVE}{imported}").stdout == "winnable False\nFalse\n"


@pytest.mark.parametrize(
    ("error", "warning"),
    [
        ("ModuleNotFoundError", ""),
        ("RuntimeError", "The solver will run slowly, as Python: unsupported platform\n"),
    ],
)
def test_it_solves_where_wasmtime_is_absent_or_cannot_run(tmp_path, error, warning):
    (tmp_path / "wasmtime.py").write_text(f"raise {error}('unsupported platform')")
    done = probe(SOLVE, PYTHONPATH=str(tmp_path))
    assert (done.stdout, done.stderr) == ("winnable False\n", warning)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_it_runs_compiled_under_a_limit_on_addresses():
    limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))"
    # This search outgrows the room beside its memory, which must then move.
    large = "print(solve(Game(Rules.named('classic', passes=2), Deal.numbered(1588))).verdict)"
    less_room = "import pyramid_solitaire.solver.backends.wasmtime as w; w._FRUGAL_ROOM = 2**16"
    done = probe(f"{limit}; {less_room}{SOLVE}{large}")
    assert (done.stdout, done.stderr) == ("winnable True\nunwinnable\n", "")
