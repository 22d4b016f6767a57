"""However an arena ends, nothing of it goes on running."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from hearts.cli import bot_process
from hearts.cli.workers import worker_count
from tools.setup import ROOT

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs sh and process groups")
# Behind a script, as many bots are. It outlasts the wait below.
HUNG = "import os, time; os.write(2, b'up\\n'); time.sleep(45)"
SILENT_BOT = shlex.join(["sh", "-c", shlex.join([sys.executable, "-Sc", HUNG]) + "; true"])


@contextmanager
def arena(*arguments, start="fork", setup=""):
    program = f"""
import multiprocessing, signal
from hearts.cli import arena, bot_process, main
signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method({start!r})
{setup}
raise SystemExit(main.main())
"""
    command = [sys.executable, "-c", program, "arena", *arguments, "--jobs", "2"]
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, bufsize=0, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)


def last_words(process):
    """Workers and bots share the pipe, so it closes only when every one of them has gone."""
    return process.communicate(timeout=30)[1].decode().replace("up\n", "")


@posix_only
@pytest.mark.parametrize(
    ("start", "send", "name", "status"),
    [
        ("fork", "killpg", "SIGINT", 130),
        ("spawn", "killpg", "SIGINT", 130),
        ("fork", "killpg", "SIGTERM", -15),
        ("fork", "kill", "SIGKILL", -9),
        ("spawn", "kill", "SIGKILL", -9),
    ],
)
def test_a_signal_leaves_no_workers_bots_or_tracebacks(start, send, name, status):
    with arena(SILENT_BOT, "easy", start=start) as process:
        assert process.stderr.readline() == b"up\n"
        getattr(os, send)(process.pid, signal.Signals[name])
        assert (last_words(process), process.returncode) == ("", status)


@posix_only
def test_ctrl_c_does_not_wait_for_the_games():
    setup = """
import os, time
from hearts.cli import workers
workers.WAKE_SECONDS = 0  # so that the signal finds the parent at work, not asleep
def announced(level, opponent=arena.opponent):
    time.sleep(0.05)
    os.write(2, b"up\\n")
    return opponent(level)
arena.opponent = announced
"""
    with arena("hard", "hard", "--games", "10,000,000", setup=setup) as process:
        assert process.stderr.readline() == b"up\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (last_words(process), process.returncode) == ("", 130)


@posix_only
def test_a_silent_bot_is_reported_once():
    assert bot_process.ANSWER_SECONDS == 60
    with arena(SILENT_BOT, "easy", setup="bot_process.ANSWER_SECONDS = 0.3") as process:
        said = last_words(process)
    assert said == f"hearts: {SILENT_BOT}: no answer in 0.3 s: are answers flushed?\n"


@posix_only
def test_an_error_in_one_worker_does_not_wait_for_the_others():
    setup = """
def contest(a, b, seed, number, rules, play=arena.duplicate_deal):
    while number == 1:
        play(a, b, seed, number, rules)
    raise main.HeartsError("broken")
arena.duplicate_deal = contest
"""
    with arena("easy", "easy", setup=setup) as process:
        assert (last_words(process), process.returncode) == ("hearts: broken\n", 1)


@posix_only
def test_a_worker_that_dies_is_reported():
    setup = "import os; arena.duplicate_deal = lambda *_: os._exit(9)"
    with arena("easy", "easy", setup=setup) as process:
        assert last_words(process) == "hearts: a worker process ended unexpectedly\n"


@pytest.mark.parametrize(("platform", "counts"), [("win32", [61, 61, 8]), ("linux", [128, 62, 8])])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, counts):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert [worker_count(jobs) for jobs in (None, 62, 8)] == counts
