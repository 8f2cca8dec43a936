"""Starting solver processes that leave Ctrl-C to their parent."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker

#: The same on every system, and safe in a program that has threads.
SPAWN = multiprocessing.get_context("spawn")


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def starting_children() -> Iterator[None]:
    """Hold Ctrl-C back. The parent gets it afterwards; children, until they ignore it, never."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lifts the mask, so that comes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
