"""Starting solver processes that leave Ctrl-C to their parent."""

import multiprocessing
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

#: The same on every system, and safe in a program that has threads.
SPAWN = multiprocessing.get_context("spawn")


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def starting_children() -> Iterator[None]:
    """Children started here ignore Ctrl-C from birth, before they can ask to themselves."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
