"""Tidying up when the command is told to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_signals(prepare: Callable[[], None], *, is_deferred: bool = False) -> Iterator[None]:
    """On a signal to stop, call `prepare` and then let the signal act as usual. With `is_deferred`,
    both wait until the block ends.
    """
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    usual = {each: signal.getsignal(each) for each in numbers}
    received: list[int] = []

    def finish() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if received:
            prepare()
            signal.raise_signal(received.pop())

    def receive(number: int, _: object) -> None:
        received[:] = [number]
        if not is_deferred:
            finish()

    for number in (each for each in usual if usual[each] != signal.SIG_IGN):
        signal.signal(number, receive)
    try:
        yield
    finally:
        finish()
