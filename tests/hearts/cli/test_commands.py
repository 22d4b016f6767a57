import io
import json
import shlex
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given, settings
from positions import RULES, turn

from hearts import Game, Level, move, opponent, play_game
from hearts.cli import protocol
from hearts.cli.bot import answer, run_bot
from hearts.cli.bot_process import BotProcess
from hearts.cli.main import main
from hearts.cli.matches import Estimate
from hearts.errors import HeartsError
from hearts.fields import Fields, to_json

PYTHON = shlex.quote(sys.executable)
HAND = ["5C", "9D", "TD", "JD", "QD", "KD", "AD", "2H", "3H", "4H", "5H", "2S", "3S"]
PLAY = {
    "ask": "play",
    "seat": 1,
    "hand": HAND,
    "passed": ["QS", "AH", "KH"],
    "received": ["5C", "9D", "3S"],
    "plays": [[0, "2C"]],
    "legal": ["5C"],
    "direction": "left",
    "scores": [0, 0, 0, 0],
}


@pytest.mark.parametrize("level", Level)
def test_the_bot_answers_each_line_at_once_and_survives_errors(level):
    command = [sys.executable, "-S", "-m", "hearts", "bot", level]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:

        def ask(line):
            bot.stdin.write(line + b"\n")
            bot.stdin.flush()
            return json.loads(bot.stdout.readline())

        assert "not JSON" in ask(b"\xff{")["error"]
        assert ask(to_json(PLAY | {"unknown": 1}).encode()) == {"card": "5C"}
        cards = ask(to_json(PLAY | {"ask": "pass"}).encode())["cards"]
        assert len({*cards} & {*HAND}) == 3
    assert bot.returncode == 0


def test_questions_are_read_as_people_paste_them_and_long_ones_refused():
    untidy = "\ufeff " + to_json(PLAY).lower().replace('"left"', '" Left"') + " \r\n\r\n"
    answers = io.StringIO()
    run_bot(opponent("easy"), io.BytesIO(f"{untidy}{'x' * 900_000}\n{untidy}".encode()), answers)
    first, long, last = map(json.loads, answers.getvalue().splitlines())
    assert first == last == {"card": "5C"}
    assert "longer than" in long["error"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ask": "deal"}, "ask must be"),
        ({"seat": 4}, "seat must be from 0 to 3"),
        ({"seat": True}, "whole number"),
        ({"seat": 2}, "seat 1's turn"),
        ({"hand": HAND[1:]}, "13 cards by now"),
        ({"hand": [*HAND[:12], "5C"]}, "same card twice"),
        ({"hand": [*HAND[:12], "2C"]}, "2C appears twice"),
        ({"hand": [*HAND[:12], "ZZ"]}, "not a card"),
        ({"plays": []}, "must open with 2C"),
        ({"plays": [[0, "3C"]]}, "lowest club opens"),
        ({"plays": [[2, "2C"], [0, "3C"]]}, "out of turn"),
        ({"plays": [[0]]}, "[seat, card]"),
        ({"legal": ["9D"]}, "which allow 5C"),
        ({"passed": ["2C", "AH", "KH"]}, "2C was passed to seat 2"),
        ({"received": ["5C", "9D", "AS"]}, "AS was received"),
        ({"plays": [[2, "2C"], [3, "2D"], [0, "3D"]]}, "cannot fit"),
        ({"direction": "up"}, "is not a direction"),
        ({"rules": ["jack", "joker"]}, "'joker' is not a rule"),
        ({"rules": "jack"}, "rules must be a list"),
        ({"round": 0}, "round must be from 1"),
        ({"scores": [-1, 0, 0, 0]}, "must be from 0"),
        ({"scores": [100, 0, 0, 0]}, "the game is over"),
        ({"rules": ["rounds-4"], "round": 5}, "the game is over"),
        ({"scores": [0, 0, 0]}, "4 totals"),
        ({"ask": "pass", "direction": "none"}, "no pass"),
    ],
)
def test_impossible_questions_name_the_cause(change, cause):
    assert cause in answer(opponent("normal"), to_json(PLAY | change))["error"]


def test_every_real_position_crosses_the_protocol_unchanged():
    for deal in range(15):
        position = Game.start(str(deal)).round
        while not position.is_over:
            view = position.view(position.turn)
            write, read = protocol.play_question, protocol.read_play
            if position.is_passing:
                write, read = protocol.pass_question, protocol.read_pass
            assert read(Fields.parse(to_json(write(view)), "it", 9999)) == view
            position = move(position, opponent("easy"))


@settings(max_examples=8)
@given(RULES)
def test_the_rules_and_the_round_cross_the_protocol(rules):
    game = play_game(Game.start("rules", rules=rules), [opponent("normal")] * 4)
    for plays in range(0, 52, 5):
        position = game.round.rewound(plays)
        view = position.view(position.turn)
        question = protocol.play_question(view)
        read = protocol.read_play(Fields.parse(to_json(question), "it", 9999))
        assert (read, read.number) == (view, len(game.rounds))
    assert "rules" not in protocol.pass_question(Game.start("standard").round.view(0))


def test_the_arena_plays_by_the_rules_given(capsys):
    def edge(a, rules):
        return arena(capsys, a, "easy", "--deals", "8", "--jobs", "1", "--rules", rules)

    assert edge(f"{PYTHON} -m hearts bot normal", "Jack, no-pass") == edge("normal", "no-pass,jack")
    assert edge("normal", "jack") != edge("normal", "")
    assert "'joker' is not a rule" in edge("normal", "joker")


def arena(capsys, *arguments):
    status = main(["arena", *arguments, "--seed", "test"])
    printed = capsys.readouterr()
    return printed.out.splitlines()[1] if status == 0 else printed.err


def test_the_edge_is_duplicate_and_the_same_through_the_protocol(capsys):
    assert arena(capsys, "normal", "normal", "--deals", "8").startswith("Edge: +0.00 ± 0.00")
    edge = arena(capsys, "normal", "easy", "--deals", "12")
    assert edge.startswith("Edge: +")
    assert arena(capsys, "easy", "Normal", "--deals", "12", "--jobs", "1") == edge.replace("+", "-")
    assert arena(capsys, f"{PYTHON} -m hearts bot normal", "easy", "--deals", "12") == edge


def test_whole_games(capsys):
    assert arena(capsys, "easy", "normal", "--games", "4").startswith("Wins: 0.0%")


def test_the_interval():
    assert Estimate.of([1, 3, 5, 7]) == pytest.approx((4, 2.53), abs=0.005)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-bot", "neither a level"),
        (f"{PYTHON} -c pass", "ended without answering"),
        (f"{PYTHON} -c 'input(); print(7)'", "must be an object"),
        (
            f"""{PYTHON} -uc 'import sys\nfor _ in sys.stdin: print("{{\\"cards\\": []}}")'""",
            "cannot pass nothing",
        ),
    ],
)
def test_a_broken_bot_is_named(capsys, command, cause):
    assert cause in arena(capsys, command, "easy", "--deals", "2")


@pytest.mark.parametrize("error", [None, False, "", "no idea"])
def test_only_an_error_with_something_in_it_stops_a_match(error):
    view = protocol.read_play(Fields.parse(to_json(PLAY), "it", 9999))
    reply = to_json({"card": "5C", "error": error})
    with closing(
        BotProcess(shlex.join([sys.executable, "-Sc", f"input(); print({reply!r})"]))
    ) as bot:
        if error:
            with pytest.raises(HeartsError, match=error):
                bot.choose_play(view)
        else:
            assert str(bot.choose_play(view)) == "5C"


@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
@pytest.mark.parametrize(
    ("text", "width", "keys"),
    [
        (to_json(PLAY), 65_536, ["card"]),
        (to_json(PLAY), 65_537, ["error"]),
        (to_json(PLAY), 900_000, ["error"]),
        ("", 900_000, []),
    ],
    ids=["longest", "too long", "far too long", "blank"],
)
def test_a_long_line_that_starts_with_blanks(text, width, keys, ending):
    answers = io.StringIO()
    run_bot(opponent("easy"), io.BytesIO((text.rjust(width) + ending).encode()), answers)
    assert [key for line in answers.getvalue().splitlines() for key in json.loads(line)] == keys


def test_expert_explains_its_card_against_the_chosen_one():
    view = turn("2C AC 3C 4C  TD QS 3D", "4D QD 9C TC 5H 6H 7H 8H 2S 3S 4S 5S")
    question = protocol.play_question(view) | {"ask": "explain", "chosen": "qd"}
    said = answer(opponent("expert"), to_json(question))
    assert (said["card"], [*said["forecast"]]) == ("4D", ["4D", "QD"])
    assert said["reason"].startswith("The queen is in this trick. The Q♦ would take her")
    assert said["forecast"]["QD"].keys() == {
        "cost",
        "queen",
        "hearts",
        "their_moon",
        "own_moon",
        "win",
    }
    assert (said["forecast"]["4D"]["cost"], said["forecast"]["QD"]["queen"]) == (0, 1)
    assert "only the expert" in answer(opponent("hard"), to_json(question))["error"]
    assert (
        "cannot be 9C" in answer(opponent("expert"), to_json(question | {"chosen": "9C"}))["error"]
    )
