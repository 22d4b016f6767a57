"""The commands, their flags and the bot protocol, as the docs give them."""

import json
import shlex
import subprocess
import sys

import pytest

from tools.setup import ROOT

HAND = ["5C", "9D", "TD", "JD", "QD", "KD", "AD", "2H", "3H", "4H", "5H", "2S", "3S"]
PASS = {"ask": "pass", "seat": 1, "hand": HAND, "direction": "left", "scores": [0, 99, 0, 0]}
PLAY = PASS | {
    "ask": "play",
    "passed": ["QS", "AH", "KH"],
    "received": ["5C", "9D", "3S"],
    "plays": [[0, "2C"]],
    "legal": ["5C"],
}
# It needs every key of a question.
BOT = f"""
import json, sys
for line in sys.stdin:
    question = json.loads(line)
    is_pass = question["ask"] == "pass"
    assert question.keys() >= ({set(PASS)} if is_pass else {set(PLAY)})
    answer = {{"cards": question["hand"][:3]}} if is_pass else {{"card": question["legal"][0]}}
    print(json.dumps(answer), flush=True)
"""


def run(*arguments, text=""):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, input=text, capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("build.py", "serve check"),
        ("build.py serve", "--port"),
        ("-m hearts serve", "--port"),
        ("-m hearts export", "DIR"),
        ("-m hearts bot", "LEVEL easy normal hard expert"),
        ("-m hearts arena", "--deals --games --rules --seed --jobs"),
    ],
)
def test_flags(command, words):
    manual = run(*command.split(), "--help")
    assert [word for word in words.split() if word not in manual] == []


def test_the_bot_answers_questions():
    questions = "".join(f"{json.dumps(each)}\n\n" for each in (PASS, {"ask": 1}, PLAY))
    lines = run("-m", "hearts", "bot", "hard", text=questions).splitlines()
    passed, error, played = map(json.loads, lines)
    assert (len({*passed["cards"]} & {*HAND}), [*error], played) == (3, ["error"], {"card": "5C"})


@pytest.mark.parametrize(("length", "result"), [("--deals", "Edge: "), ("--games", "Wins: ")])
def test_the_arena_seats_another_program(length, result):
    bot = shlex.join([sys.executable, "-c", BOT])
    report = run("-m", "hearts", "arena", "easy", bot, length, "2", "--seed", "s", "--jobs", "1")
    assert f"\n{result}" in report


def test_the_coach_answers_a_question():
    question = PLAY | {"ask": "explain", "chosen": "5C", "rules": ["jack", "no-tricks"], "round": 5}
    answer = json.loads(run("-m", "hearts", "bot", "expert", text=json.dumps(question)))
    assert (answer["card"], type(answer["reason"]), [*answer["forecast"]]) == ("5C", str, ["5C"])
    figures = "cost queen hearts their_moon own_moon win jack no_tricks"
    assert answer["forecast"]["5C"].keys() >= {*figures.split()}


def test_the_arena_tells_a_bot_the_rules_and_the_round():
    check = '    assert is_pass or (question["rules"] == ["jack"] and question["round"] >= 1)\n'
    bot = shlex.join([sys.executable, "-c", BOT + check])
    flags = "--deals", "2", "--rules", "jack", "--jobs", "1"
    assert "\nEdge: " in run("-m", "hearts", "arena", "easy", bot, *flags)
