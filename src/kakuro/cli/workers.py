"""A pool of processes that end with the command, however it ends."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Thread

from kakuro.solver.progress import Progress


@contextmanager
def pool(workers: int | None, meter: Progress) -> Iterator[tuple[ProcessPoolExecutor, Progress]]:
    """The pool, and a progress function. A first Ctrl+C is raised only inside that function.

    Raised at any other moment, it could leave one of the pool's locks held, and hang the command.
    """
    usual, is_interrupted = signal.getsignal(signal.SIGINT), False

    def receive(*_: object) -> None:
        nonlocal is_interrupted
        is_interrupted = True
        signal.signal(signal.SIGINT, usual)

    def progress(done: int) -> None:
        if is_interrupted:
            raise KeyboardInterrupt
        meter(done)

    executor = ProcessPoolExecutor(workers, initializer=_prepare)
    if usual != signal.SIG_IGN:
        signal.signal(signal.SIGINT, receive)
    try:
        yield executor, progress
    finally:
        executor.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, usual)
    if is_interrupted:
        raise KeyboardInterrupt


def _prepare() -> None:
    # Ctrl+C reaches the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """Exit when the parent process ends, since a parent that is killed cannot stop its workers."""
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(1)
