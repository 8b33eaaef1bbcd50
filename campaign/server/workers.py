"""What the processes that work for the server have in common."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

# Not the lowest, at which a job that holds the write lock could not get on and release it.
NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def start(main: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Any]:
    """Calls `main` with one end of a pipe and the arguments. Returns the other end."""
    # Not forked: Windows cannot, and it is unsafe in a process with threads.
    context = multiprocessing.get_context("spawn")
    pipe, workers_end = context.Pipe()
    process = context.Process(target=_run, args=(main, workers_end, *arguments), daemon=True)
    with workers_end:
        process.start()
    return process, pipe


def _run(main: Callable[..., None], *arguments: object) -> None:
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    main(*arguments)


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _exit_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(1)
