"""Answers the bot protocol with one of the levels."""

from collections.abc import Iterator
from typing import BinaryIO, TextIO

from hearts.ai import Player
from hearts.cli import protocol
from hearts.errors import HeartsError, ParseError, excerpt
from hearts.fields import Fields, to_json


def answer(player: Player, line: str) -> dict[str, object]:
    """The reply to one line of the protocol: a pass, a card, or an error if the line is bad."""
    try:
        question = Fields.parse(line, "the question", protocol.MAX_LINE)
        ask = question.get("ask", str).strip().lower()
        if ask == "pass":
            return {"cards": protocol.codes(player.choose_pass(protocol.read_pass(question)))}
        if ask == "play":
            return {"card": str(player.choose_play(protocol.read_play(question)))}
        if ask == "explain":
            # Imported only now, so that a bot that is never asked starts quickly.
            from hearts.cli.explain import explain

            return explain(player, question)
        raise ParseError(f"ask must be pass, play or explain, not {excerpt(ask)}")
    except HeartsError as error:
        return {"error": str(error)}


def run_bot(player: Player, questions: BinaryIO, answers: TextIO) -> None:
    """Answer each question with a line of JSON until the input ends. Blank lines are skipped."""
    for line in _lines(questions):
        print(to_json(answer(player, line)), file=answers, flush=True)


def _lines(stream: BinaryIO) -> Iterator[str]:
    """The lines that are not blank. An overlong one is cut, but stays long enough to be refused."""
    most = 4 * protocol.MAX_LINE + 4
    while line := stream.readline(most):
        rest, blank = line, _is_blank(line)
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = stream.readline(most)
            blank = blank and _is_blank(rest)
        if not blank:
            yield line.decode(errors="replace").removesuffix("\n").removesuffix("\r")


def _is_blank(data: bytes) -> bool:
    return not data.decode(errors="replace").lstrip("\ufeff").strip()
