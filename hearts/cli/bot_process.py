"""Seats another program that speaks the bot protocol."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from hearts.cli import protocol
from hearts.engine.cards import Card, Cards
from hearts.engine.level import Level
from hearts.engine.view import SeatView
from hearts.errors import HeartsError
from hearts.fields import Fields, to_json

ANSWER_SECONDS = 60

_running: set["BotProcess"] = set()
_changing = Lock()  # so that no bot is started after the others were killed


class BotProcess:
    """A `Player` that runs a command, and asks it for moves over standard input and output."""

    def __init__(self, command: str) -> None:
        self._answers: SimpleQueue[str] = SimpleQueue()
        try:
            with _changing:
                self._process = subprocess.Popen(
                    command if os.name == "nt" else shlex.split(command) or [command],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    encoding="utf-8",
                    errors="replace",
                    # Its own group keeps Ctrl+C from it, and lets its children be killed with it.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
                _running.add(self)
        except (OSError, ValueError) as error:
            raise HeartsError(
                f"neither a level ({', '.join(Level)}) nor a command: {error}"
            ) from None
        # A thread reads, because a pipe cannot be read with a time limit on every platform.
        Thread(target=self._read_answers, daemon=True).start()

    def choose_pass(self, view: SeatView) -> Cards:
        return protocol.read_cards(self._ask(protocol.pass_question(view)), "cards")

    def choose_play(self, view: SeatView) -> Card:
        return Card.parse(self._ask(protocol.play_question(view)).get("card", str))

    def close(self) -> None:
        """Close the program's input, and kill it if it has not ended within a second."""
        assert self._process.stdin
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(1)
        with _changing:
            self.kill()
            _running.discard(self)
        self._process.wait()

    def kill(self) -> None:
        """With its children: the command may be a script that starts the real bot."""
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(command, capture_output=True, check=False)
        self._process.kill()

    def _ask(self, question: dict[str, object]) -> Fields:
        try:
            print(to_json(question), file=self._process.stdin, flush=True)
            line = self._answers.get(timeout=ANSWER_SECONDS)
        except Empty:
            raise HeartsError(f"no answer in {ANSWER_SECONDS} s: are answers flushed?") from None
        except OSError:
            line = ""
        if not line:
            raise HeartsError("the program ended without answering")
        answer = Fields.parse(line.removesuffix("\n"), "the answer", protocol.MAX_LINE)
        # Many languages write an unset field as null, false or "".
        if answer.values.get("error"):
            raise HeartsError(f"the answer was an error: {answer.values['error']}")
        return answer

    def _read_answers(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(protocol.MAX_LINE + 1):
                self._answers.put(line)
        self._answers.put("")


def exit_with_bots() -> None:
    """End this process at once, and every bot that it has running."""
    with _changing:
        for bot in _running:
            bot.kill()
        os._exit(1)
