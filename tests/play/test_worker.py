import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pyramid_solitaire.play.errors import NotReadyError
from pyramid_solitaire.play.worker import MOST_WAITING, Worker


def wait_until_dropped(budget):
    while not budget.is_over:
        time.sleep(0.005)
    return budget.cancelled()


def where(budget):
    return os.getpid(), budget.plain


def die(budget):
    os._exit(1)


def warmed(worker):
    while not worker.ready:
        time.sleep(0.02)
    return worker


@pytest.fixture
def worker():
    worker = Worker()
    worker.start()
    yield warmed(worker)
    worker.stop()


def test_until_the_process_is_ready_only_a_stand_in_answers():
    assert Worker().run(where, 1, stand_in=True) == (os.getpid(), True)
    with pytest.raises(NotReadyError, match="warming up"):
        Worker().run(where, 1)


def test_work_for_a_position_that_was_left_is_dropped_and_a_crowd_is_refused(worker):
    worker.follow(1)
    with ThreadPoolExecutor(MOST_WAITING + 1) as threads:
        asked = [
            threads.submit(worker.run, wait_until_dropped, 60, 1) for _ in range(MOST_WAITING + 1)
        ]
        while not (refused := [each for each in asked if each.done()]):
            time.sleep(0.01)
        worker.follow(2)
    assert [str(each.exception()) for each in refused] == ["The solver is busy"]
    assert [each.result() for each in asked if each not in refused] == [True] * MOST_WAITING


def test_a_process_that_dies_is_replaced(worker):
    first, _ = worker.run(where, 1)
    with pytest.raises(NotReadyError):
        worker.run(die, 1)
    assert warmed(worker).run(where, 1)[0] not in (first, os.getpid())
