import asyncio
import os
import time

import pytest

from pyramid_solitaire.play.api.errors import NotReadyError
from pyramid_solitaire.server import solver_process
from pyramid_solitaire.server.solver_process import MOST_WAITING, SolverProcess

FOR_EVER = 3600


def wait_until_dropped(budget):
    while not budget.is_over:
        time.sleep(0.005)
    return budget.cancelled()


def where(budget):
    return os.getpid(), budget.plain


def die(budget):
    os._exit(1)


def warmed(solver):
    while not solver.ready:
        time.sleep(0.02)
    return solver


async def asked(question):
    task = asyncio.create_task(question)
    await asyncio.sleep(0.02)
    return task


@pytest.fixture
def solver(monkeypatch):
    # These jobs need no kernels, and the process is ready sooner without.
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    solver = SolverProcess()
    solver.start()
    yield warmed(solver)
    solver.stop()


def test_until_the_process_is_ready_only_a_stand_in_answers(run_async):
    assert run_async(SolverProcess().run(where, 1, stand_in=True)) == (os.getpid(), True)
    with pytest.raises(NotReadyError, match="warming up"):
        run_async(SolverProcess().run(where, 1))


@pytest.mark.parametrize("drop", [lambda solver: solver.follow(2), SolverProcess.stop])
def test_a_stand_in_leaves_the_loop_free_and_can_be_dropped(drop, monkeypatch, run_async):
    monkeypatch.setattr(solver_process, "STAND_IN_SECONDS", FOR_EVER)

    async def story(solver):
        task = await asked(solver.run(wait_until_dropped, FOR_EVER, revision=1, stand_in=True))
        assert not task.done()
        drop(solver)
        assert await task

    run_async(story(SolverProcess()))


def test_work_that_nobody_wants_is_dropped_and_a_crowd_is_refused(solver, run_async):
    async def story():
        left = [
            await asked(solver.run(wait_until_dropped, FOR_EVER, revision=1))
            for _ in range(MOST_WAITING - 1)
        ]
        timeless = await asked(solver.run(wait_until_dropped, FOR_EVER))
        with pytest.raises(NotReadyError, match="busy"):
            await solver.run(where, 1)
        solver.follow(1)
        await asyncio.sleep(0.05)
        assert not any(task.done() for task in left)
        solver.follow(2)
        assert all(await asyncio.gather(*left))
        await asyncio.sleep(0.05)
        assert not timeless.done()
        timeless.cancel()
        assert (await solver.run(where, 1))[0] != os.getpid()

    run_async(story())


def test_a_process_that_dies_is_replaced_and_one_that_is_stopped_is_not(solver, run_async):
    async def story():
        first, _ = await solver.run(where, 1)
        with pytest.raises(NotReadyError):
            await solver.run(die, 1)
        assert (await warmed(solver).run(where, 1))[0] not in (first, os.getpid())
        waiting = [await asked(solver.run(wait_until_dropped, FOR_EVER)) for _ in range(4)]
        solver.stop()
        for outcome in await asyncio.gather(*waiting, return_exceptions=True):
            assert outcome is True or isinstance(outcome, NotReadyError)
        assert not solver.ready

    run_async(story())
