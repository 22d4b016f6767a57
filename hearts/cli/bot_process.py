"""Seats another program that speaks the bot protocol."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Self

from hearts.cli import protocol
from hearts.cli.workers import checkpoint
from hearts.engine.cards import Card, Cards
from hearts.engine.level import Level
from hearts.engine.view import SeatView
from hearts.errors import HeartsError, ParseError
from hearts.fields import Fields, to_json

ANSWER_SECONDS = 60
POLL_SECONDS = 0.1


class BotError(HeartsError):
    """An outside program could not be started, or broke the protocol."""


class BotProcess:
    """A `Player` that runs a command, and asks it for moves over standard input and output."""

    def __init__(self, command: str) -> None:
        self._answers: SimpleQueue[str] = SimpleQueue()
        try:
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
        except (OSError, ValueError) as error:
            raise BotError(
                f"{command!r} is neither a level ({', '.join(Level)}) nor a command: {error}"
            ) from None
        # A thread reads, because a pipe cannot be read with a time limit on every platform.
        Thread(target=self._read_answers, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            self._kill()
        self.close()

    def choose_pass(self, view: SeatView) -> Cards:
        """Ask the program which cards to pass."""
        return protocol.read_cards(self._ask(protocol.pass_question(view)), "cards")

    def choose_play(self, view: SeatView) -> Card:
        """Ask the program which card to play."""
        return Card.parse(self._ask(protocol.play_question(view)).get("card", str))

    def close(self) -> None:
        """Close the program's input, and kill it if it has not ended within a second."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._kill()
        self._process.wait()

    def _kill(self) -> None:
        """Kill its children too: the command may be a script that starts the real bot."""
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
            line = self._next_answer()
        except OSError:
            line = ""
        if not line:
            raise BotError("the program ended without answering")
        answer = Fields.parse(line.removesuffix("\n"), "the answer", protocol.MAX_LINE)
        # Many languages write an unset field as null, false or "".
        if answer.values.get("error"):
            raise ParseError(f"the answer was an error: {answer.values['error']}")
        return answer

    def _next_answer(self) -> str:
        for _ in range(round(ANSWER_SECONDS / POLL_SECONDS)):
            checkpoint()
            with suppress(Empty):
                return self._answers.get(timeout=POLL_SECONDS)
        raise BotError(f"no answer in {ANSWER_SECONDS} s: are answers flushed?")

    def _read_answers(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(protocol.MAX_LINE + 1):
                self._answers.put(line)
        self._answers.put("")
