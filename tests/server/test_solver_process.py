import asyncio
import os
import signal
import time

import pytest

from pyramid_solitaire.play.api.errors import NotReadyError
from pyramid_solitaire.server.solver_process import MOST_WAITING, SolverProcess

FOR_EVER = 3600


def wait_until_dropped(budget):
    while not budget.is_over:
        time.sleep(0.005)
    return budget.cancelled()


def where(budget):
    return os.getpid()


def die(budget):
    os._exit(1)


async def asked(question):
    task = asyncio.create_task(question)
    await asyncio.sleep(0.02)
    return task


@pytest.fixture
def solver():
    solver = SolverProcess()
    solver.start()
    yield solver
    solver.stop()


def test_a_question_waits_for_a_process_that_is_starting_or_has_been_killed(solver, run_async):
    async def story():
        first = await solver.run(where, 1)
        os.kill(first, signal.SIGKILL)
        assert await solver.run(where, 1) not in (first, os.getpid())

    run_async(story())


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
        assert await solver.run(where, 1) != os.getpid()

    run_async(story())


def test_a_process_that_dies_is_replaced_and_one_that_is_stopped_is_not(solver, run_async):
    async def story():
        first = await solver.run(where, 1)
        with pytest.raises(NotReadyError):
            await solver.run(die, 1)
        assert await solver.run(where, 1) not in (first, os.getpid())
        waiting = [await asked(solver.run(wait_until_dropped, FOR_EVER)) for _ in range(4)]
        solver.stop()
        for outcome in await asyncio.gather(*waiting, return_exceptions=True):
            assert outcome is True or isinstance(outcome, NotReadyError)
        with pytest.raises(NotReadyError, match="stopped"):
            await solver.run(where, 1)

    run_async(story())
