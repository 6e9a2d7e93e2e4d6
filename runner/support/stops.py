"""A prelude: on every SIGQUIT, the calls of all threads are written to the side file."""

import faulthandler
import signal

SIDE_DESCRIPTOR = 7


def start() -> None:
    faulthandler.register(signal.SIGQUIT, file=SIDE_DESCRIPTOR, all_threads=True)


def finish() -> None:
    pass
