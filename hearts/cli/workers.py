"""Processes that can be stopped in the middle of their work, with the bots that they started."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, parent_process, resource_tracker
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

from hearts.cli.bot_process import exit_with_bots
from hearts.errors import HeartsError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")
Connection = Any  # its class differs from system to system

MOST_ON_WINDOWS = 61  # it cannot wait for more at once
WAKE_SECONDS = 0.2  # a Ctrl+C that comes just as a wait begins is not seen until that wait ends


def worker_count(jobs: int | None) -> int:
    """`jobs`, or by default one per core, but no more than the system allows."""
    jobs = jobs or os.cpu_count() or 1
    return min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


def run_all(work: Callable[[Task], Iterable[Outcome]], tasks: Sequence[Task]) -> Iterator[Outcome]:
    """What `work` yields, in a process for each task. The first error, or Ctrl+C, stops all."""
    stop_signal, stop = Pipe(duplex=False)
    running: list[Connection] = []
    try:
        with _interrupts_held():
            for task in tasks:
                ours, theirs = Pipe(duplex=False)
                with theirs:
                    Process(target=_run, args=(work, task, theirs, stop_signal)).start()
                running.append(ours)
        while running:
            ready: list[Connection] = wait(running, WAKE_SECONDS)
            for pipe in ready:
                news = pipe.recv()
                if isinstance(news, HeartsError):
                    raise news
                if news is None:
                    running.remove(pipe)
                else:
                    yield news
    except EOFError:
        raise HeartsError("a worker process ended unexpectedly") from None
    finally:
        stop.send(None)  # Never read, so that every worker sees it.


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl+C, here and in a new worker, which would print a traceback until `_run`."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or the first worker starts it, which unblocks the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(
    work: Callable[[Task], Iterable[object]], task: Task, news: Connection, stop_signal: Connection
) -> None:
    """Send each outcome, and then None or the error."""
    # Ctrl+C is the parent's to handle. Not SIG_IGN, which bots would inherit.
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                signal.signal(number, lambda *_: Thread(target=exit_with_bots).start())
    Thread(target=_watch, args=(stop_signal,), daemon=True).start()
    with suppress(BrokenPipeError):  # the parent has gone
        try:
            for outcome in work(task):
                news.send(outcome)
            news.send(None)
        except HeartsError as error:
            news.send(error)


def _watch(stop_signal: Connection) -> None:
    parent = parent_process()
    assert parent
    wait([stop_signal, parent.sentinel])
    exit_with_bots()
