import re
from collections import Counter
from unittest.mock import patch

import pytest
from rig import GAME, NEARLY_OVER, Rig, dialog_markup, pick, saved

from hearts import legal_plays
from hearts.ai import hard, normal
from hearts.app.features.puzzles import choosing, mined
from hearts.app.features.puzzles.explaining import explanation
from hearts.app.storage.progress import Attempt, Learning, Rating
from hearts.app.storage.puzzle import Theme
from hearts.app.table.state import Beat
from hearts.coach.assessment import assess_pass
from hearts.text.names import USUAL_NAMES

PUZZLES = choosing.mined()


def puzzle_in(rig):
    return choosing.every_puzzle(rig.puzzles)[rig.activity.bookmark.split(" ")[1]]


def choice_in(puzzle, view, is_right):
    if puzzle.given:
        worst = max(
            (tuple(view.hand[at : at + 3]) for at in range(11)),
            key=lambda cards: assess_pass(view, cards).cost,
        )
        return (*puzzle.given, *puzzle.answers) if is_right else worst
    return next((card,) for card in legal_plays(view) if (card in puzzle.answers) == is_right)


def answer(rig, is_right):
    cards = choice_in(puzzle_in(rig), rig.state.table.view, is_right)
    rig.do(*map(pick, cards), *["pass"] * (len(cards) > 1)).settle()
    return rig


def test_there_are_300_over_all_themes_and_grades_in_under_40_kb():
    assert (len(PUZZLES) >= 300, len(mined.PUZZLES) < 40_000) == (True, True)
    kinds = Counter(puzzle.theme for puzzle in PUZZLES.values())
    assert min(kinds[theme] for theme in Theme if theme is not Theme.OWN) >= 4
    assert {puzzle.grade for puzzle in PUZZLES.values()} == {1, 2, 3}


def test_each_grade_is_the_weakest_level_that_solves_it_and_each_answer_has_a_reason():
    for puzzle in PUZZLES.values():
        position = puzzle.position()
        view = position.view(0)
        picks = [
            level.choose_pass(view) if puzzle.given else [level.choose_play(view)]
            for level in (normal, hard)
        ]
        solves = [not {*cards}.isdisjoint(puzzle.answers) for cards in picks]
        assert [*solves, True].index(True) + 1 == puzzle.grade
        if puzzle.given and puzzle.grade == 1:
            continue  # they are many, and slow to judge
        for is_right in (True, False):
            reason = str(explanation(puzzle, view, choice_in(puzzle, view, is_right), USUAL_NAMES))
            assert reason
            assert "will do" not in reason
            if puzzle.theme in (Theme.SHOOT, Theme.STOP):
                assert "moon" in reason


@pytest.mark.parametrize("kind", ["queen", "pass", "end"])
@pytest.mark.parametrize("is_right", [True, False])
def test_an_answer_is_judged_once_outlasts_a_reload_and_can_be_played_on(kind, is_right):
    rig = Rig(deal="mine").act().settle()
    game, stored = rig.game, rig.storage[GAME]
    start = rig.begin("puzzle", kind).game
    assert (rig.state.can_hint, rig.state.can_undo) == (False, False)
    assert Rig(rig.storage).game == start
    verdict = answer(rig := Rig(rig.storage).settle(), is_right).line
    assert verdict.startswith("Right! " if is_right else "It was better to ")
    rig = Rig(rig.storage).settle()
    assert rig.line == verdict
    if not is_right:
        assert re.search(
            "this round gives you .* It was better to ", rig.do("play-on").settle().line
        )
        assert rig.do("continue").settle().line == verdict
    rig.do("play-on")
    assert (rig.game == start) != is_right
    rig = Rig(rig.storage).play_round()
    assert rig.dialog == "summary"
    assert [each.is_solved for each in rig.puzzles.attempts] == [is_right]
    assert puzzle_in(rig.do("continue")).theme == kind
    assert (rig.game != start, rig.beat, rig.dialog) == (True, Beat.WAITING, None)
    assert (rig.do("back-to-game").game, rig.storage[GAME]) == (game, stored)
    assert rig.events == ["ready"]


def test_the_theme_shows_afterwards_and_only_a_first_try_moves_the_rating():
    rig = Rig().begin("puzzle", "shoot")
    first, rating = puzzle_in(rig), choosing.rating_of(rig.puzzles)
    assert "moon" not in f"{rig.line} {rig.state.title.detail}"
    assert str(answer(rig, is_right=False).state.title.detail) == "Shooting the moon"
    assert (lower := choosing.rating_of(rig.puzzles)) < rating
    rig = Rig(rig.do("back-to-game").storage, day="2030-03-25").begin("puzzle", "shoot")
    assert (puzzle_in(rig), choosing.rating_of(answer(rig, True).puzzles)) == (first, lower)
    assert choosing.rating_of(answer(rig.do("continue").settle(), True).puzzles) > lower


def test_a_strong_player_meets_hard_puzzles_within_five_and_sees_the_rating_move():
    rig, grades = Rig().begin("puzzle"), []
    for _puzzle in range(5):
        grades.append(puzzle_in(rig).grade)
        rating = answer(rig, is_right=True).puzzles.rating.value
        assert str(rig.state.title.name).replace(",", "").startswith(f"Rating {rating} (+")
        rig.do("continue").settle()
    assert grades == [1, 2, 2, 3, 3]


def test_a_moon_that_was_not_stopped_is_shown_in_a_few_tricks():
    rig = answer(Rig().begin("puzzle", "stop"), is_right=False).do("play-on")
    while not rig.state.policy.is_nested:
        rig.wait(10)
    first = len(rig.state.table.view.tricks)
    assert "shoots the moon" in rig.settle().line
    assert len(rig.state.table.view.tricks) - first <= 3


@pytest.mark.parametrize(("rating", "grade"), [(700, 1), (1180, 2), (1600, 3)])
def test_the_rating_picks_the_next_puzzle(rating, grade):
    assert choosing.next_puzzle(Learning(rating=Rating(9, rating)), 0).grade == grade


def test_a_retired_puzzle_stays_solved_and_is_never_offered():
    solved, missed, *_ = choosing.retired().values()
    assert choosing.retired().keys().isdisjoint(PUZZLES)
    rig = Rig()
    tries = Attempt(solved.id, 1, True), Attempt(missed.id, 2, False)
    rig.progress.learning.add(Learning(attempts=tries))
    page = re.sub("<[^>]*>", " ", dialog_markup(rig.do("puzzles").state))
    of_theme = sum(each.theme is solved.theme for each in PUZZLES.values())
    assert f" 1 of {of_theme + 1} " in page
    assert puzzle_in(rig.begin("puzzle")).id in PUZZLES


def test_todays_best_card_solves_a_puzzle_that_an_earlier_coach_made():
    puzzle = next(each for each in PUZZLES.values() if each.theme is Theme.QUEEN)
    other = choice_in(puzzle, puzzle.position().view(0), is_right=False)
    rig = Rig()
    outdated = puzzle._replace(theme=Theme.OWN, answers=other)
    rig.progress.learning.add(Learning(own_puzzles=(outdated,)))
    with patch.object(choosing, "mined", dict):
        rig.begin("puzzle").do(pick(puzzle.answers[0])).settle()
    assert rig.line.startswith("Right!")


def test_a_pass_is_a_whole_pass_and_earlier_tricks_can_be_seen():
    rig = Rig().begin("puzzle", "pass-1")
    assert (rig.state.table.is_choosing_pass, rig.state.table.raised) == (True, ())
    rig.begin("puzzle", "stop-2").do("look-back")
    assert dialog_markup(rig.state).count('"chip ') == len(rig.game.round.plays) // 4 * 4 > 4


def test_a_costly_mistake_comes_first_after_five_puzzles_and_once_missed_comes_back_days_later():
    rig = Rig(saved(NEARLY_OVER)).play_game().do("continue").play_game()
    assert puzzle_in(rig.begin("puzzle")).theme is not Theme.OWN
    tries = (Attempt(name, 1, True) for name in [*PUZZLES][:5])
    rig.progress.learning.add(Learning(attempts=tuple(tries)))
    rig.begin("puzzle")
    own = puzzle_in(rig)
    assert own.theme is Theme.OWN
    storage = answer(rig, is_right=False).do("back-to-game").storage
    assert puzzle_in(Rig(storage, day="2030-03-18", open="puzzle")) != own
    assert puzzle_in(Rig(storage, day="2030-03-21", open="puzzle")) == own


@pytest.mark.parametrize(
    "which", ["puzzle|" + " ".join(["", next(iter(PUZZLES)), "zzzzzz"]), "lesson|pass !"]
)
def test_a_damaged_bookmark_leaves_the_game(which):
    name, place = which.split("|")
    rig = Rig(deal="mine")
    rig.storage["activity"] = f'{{"version":2,"name":"{name}","which":"{place}"}}'
    rig = Rig(rig.storage)
    assert (rig.game.deal, "damaged" in rig.notice) == ("mine", True)


def test_an_own_puzzle_that_cannot_be_replayed_is_dropped():
    broken = next(iter(PUZZLES.values()))._replace(theme=Theme.OWN, moves="zzzzzzzz")
    rig = Rig()
    rig.progress.learning.add(Learning(own_puzzles=(broken,)))
    rig = Rig(rig.storage).begin("puzzle", "own")
    assert (rig.state.policy.name, rig.puzzles.own_puzzles) == ("game", ())


def test_a_pass_that_the_coach_could_not_judge_is_counted_once_it_can():
    rig = Rig(online=False).begin("puzzle", "pass")
    rig.do(*map(pick, choice_in(puzzle_in(rig), rig.state.table.view, False)), "pass").settle()
    assert ("cannot judge" in rig.line, rig.puzzles.attempts) == (True, ())
    attempts = Rig(rig.storage).settle().puzzles.attempts
    assert [each.is_solved for each in attempts] == [False]
    assert Rig(rig.storage).settle().puzzles.attempts == attempts
