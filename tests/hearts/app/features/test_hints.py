from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from positions import TWO_SCORERS, turn
from rig import GAME, NEARLY_OVER, Rig, dialog_markup, find_game, pick, saved
from tours import blunder

from hearts import (
    Direction,
    Level,
    Rules,
    SeatView,
    legal_plays,
    opponent,
    parse_cards,
    play_round,
)
from hearts.app.core.intents import do
from hearts.app.settings.feature import SettingsFeature
from hearts.app.table.controls import CardAction
from hearts.app.table.state import Beat
from hearts.coach.assessment import assess_pass
from hearts.coach.hinting import hint_for
from hearts.coach.judging import judge_play, judge_round
from hearts.coach.review import BIG_MISTAKE, OVERVIEW, points_lost
from hearts.engine.rules import STANDARD

NAMES = ("You", "Mia", "Leo", "Noa")


def hint(rig):
    rig.do("hint")
    return rig.settle().state.table.hint


def reviewing(rig):
    rig.do("review")
    return rig.settle().review


def test_following_the_hints_is_never_a_mistake_and_never_praised_as_a_find():
    rig = Rig(deal="hints", level="hard")
    while rig.settle().beat is not Beat.SCORING:
        before = rig.game
        cards = hint(rig).cards
        assert rig.game == before
        assert rig.spoken[-1].startswith("Hint: the ")
        for card in reversed(cards):
            rig.do(pick(card))
        rig.do("pass")
    review = reviewing(rig)
    assert [choice.cost for choice in review.choices] == [0] * 14
    assert "no real mistake" in dialog_markup(rig.state)
    review = reviewing(rig := Rig(rig.storage))
    assert review.hinted == {*range(14)}
    assert not any("clever" in dialog_markup(rig.do(f"go-to {at}").state) for at in review.steps)


def test_a_hint_that_comes_too_late_leaves_nothing_on_the_table():
    rig, waiting = Rig().settle(), []
    fetch, rig.fetch = rig.fetch, lambda *request: waiting.append(request)
    rig.do("hint")
    assert rig.remark == "Loading the coach…"
    rig.do("help")
    rig.fetch = fetch
    fetch(*waiting.pop())
    rig.settle().do("close")
    assert (rig.remark, rig.state.table.hint) == ("", None)


def test_hints_and_costs_do_not_depend_on_hidden_cards():
    position = Rig(deal="hidden").act().settle().game.round
    mine, left, top, right = position.hands
    swapped = replace(position, hands=(mine, left[:-1] + top[-1:], top[:-1] + left[-1:], right))
    assert swapped.view(0) == position.view(0)
    hints = []
    for each in (position, swapped):
        hints.append(hint_for(each.view(0), NAMES))
    assert hints[0] == hints[1]
    ends = [play_round(each, [opponent("normal")] * 4) for each in (position, swapped)]
    first, second = (list(judge_round(end, 0))[1] for end in ends)
    assert ends[0].plays != ends[1].plays
    assert first == second


def test_a_finished_round_cannot_be_undone():
    rig = Rig(saved(NEARLY_OVER)).act()
    rig.do("undo")
    assert rig.settle().game.is_over


@pytest.mark.parametrize("help_", [None, "hint", "undo"])
def test_helped_games_are_counted_apart(help_):
    rig = Rig(saved(NEARLY_OVER))
    if help_:
        rig.do(help_)
    record = Rig(rig.settle().storage).play_game().statistics
    assert record.tallies[STANDARD, Level.NORMAL, bool(help_), False].games == record.games == 1


def test_a_hint_that_cannot_be_had_says_so_and_does_not_count():
    rig = Rig(online=False)
    assert hint(rig) is None
    assert rig.remark.startswith("The coach could not be downloaded")
    assert not Rig(rig.storage).activity.help.is_helped


def test_a_hint_that_arrives_after_the_move_is_dropped():
    rig = Rig()
    rig.do("hint")
    assert rig.act().settle().state.table.hint is None


def test_the_review_prices_every_legal_card_in_any_round():
    rig = Rig(deal="review").play_until(lambda game: len(game.rounds) == 4 and game.round.is_over)
    review = reviewing(rig)
    assert (review.number, review.step, review.steps[1]) == (4, OVERVIEW, 1)
    rig.do("turn-round 1")
    for _ in range(9):
        rig.do("turn-round -1")
    review = rig.settle().review
    assert (review.number, [choice.step for choice in review.choices]) == (1, [*range(14)])
    rig.do("turn-step 1")
    for choice in review.choices[1:]:
        legal = legal_plays(rig.do("turn-step 1").review.position.view(0))
        assert sorted(choice.costs) == list(legal)
        assert dialog_markup(rig.state).count("data-cost=") == len(legal)


def test_taking_the_queen_for_nothing_is_dear():
    view = turn(f"{TWO_SCORERS} TD QS 3D", "4D QD 9C 5H 6H 7H 2S 3S 4S 5S")
    costs = judge_play(view, view.hand[1]).costs
    assert costs[view.hand[1]] == 0
    assert 9 < costs[view.hand[2]] < 16


def test_passing_low_cards_and_keeping_the_queen_is_dear():
    view = SeatView(0, parse_cards("2C 5C 8C JC 2D 6D 9D 4H 8H JH 2S QS KS"), Direction.LEFT)
    choice = assess_pass(view, parse_cards("2C 2D 2S"))
    assert choice.cost > 3


def test_a_link_gives_everyone_the_same_cards():
    mine = Rig(level="hard").play_round()
    theirs = Rig(**dict(parse_qsl(mine.do("deals").do("copy").clipboard[1:]))).play_round()
    assert theirs.game == mine.game


def test_the_record_charts_the_points_lost():
    rig = Rig(saved(NEARLY_OVER)).play_game()
    choices = list(reviewing(rig).choices)
    for _ in rig.game.rounds[1:]:
        rig.do("turn-round -1")
        choices += rig.settle().review.choices
    lost = (rig := Rig(rig.storage)).statistics.recent[0].lost
    assert lost == pytest.approx(100 * points_lost(choices) / len(rig.game.rounds), abs=1)
    assert "<rect" in dialog_markup(rig.do("record").state)


def test_a_warning_asks_before_every_big_mistake_and_counts_as_help():
    game = find_game(blunder)
    card = blunder(game)
    assert Rig(saved(game)).do(pick(card)).game != game
    for answer in ("play-anyway", "close"):
        rig = Rig(saved(game)).change(warns=True)
        rig.load_coach()
        assert (rig.settle().do(pick(card)).dialog, rig.game) == ("warning", game)
        assert (rig.do(answer).game == game) == (answer == "close")
        assert answer != "close" or rig.do(pick(card)).dialog == "warning"
        assert Rig(rig.storage).activity.help.is_helped


def test_the_warning_and_the_review_have_one_threshold():
    rig = Rig(deal="w89").change(warns=True).load_coach()
    warned = set()
    for step, cards in enumerate(("JD TH QH", "4C", "2D", "QS")):
        rig.settle().do(*map(pick, parse_cards(cards)), *["pass"] * (step == 0))
        if rig.dialog == "warning":
            assert str(rig.state.dialog.answer.reason) in dialog_markup(rig.state)
            warned.add(step)
            rig.do("play-anyway")
    choices = reviewing(rig.change(warns=False).play_round()).choices[:4]
    assert warned == {each.step for each in choices if each.cost >= BIG_MISTAKE}


def test_a_move_that_the_coach_could_not_check_goes_on_and_says_so():
    game = find_game(blunder)
    rig = Rig(saved(game), online=False).change(warns=True).do(pick(blunder(game))).wait(100)
    assert (rig.game.round.plays[len(game.round.plays)].card, "did not check" in rig.notice) == (
        blunder(game),
        True,
    )


def test_a_bad_card_just_after_a_reload_waits_for_the_coach_and_is_warned_of():
    game = find_game(blunder)
    rig = Rig(Rig(saved(game)).change(warns=True).storage).do(pick(blunder(game))).settle()
    assert (rig.dialog, rig.game) == ("warning", game)


def test_any_card_can_be_compared_with_the_hint_and_shown_and_all_is_put_back():
    game = find_game(blunder)
    rig, card = Rig(saved(game)), blunder(game)
    assert rig.do("odds").dialog is None
    hinted = hint(rig)
    stored = dict(rig.storage)
    answer = rig.do("odds", f"ask-about {card}").state.dialog.answer
    assert answer.cost == judge_play(game.round.view(0), card).cost
    assert rig.do(pick(card, CardAction.TAP)).game == game
    rig.do("show-me").wait(100)
    assert "The other hands are a guess." in rig.line
    assert "this round gives you" in rig.settle().line
    assert rig.game.round.plays[: len(game.round.plays) + 1] == game.play(card).round.plays
    rig.do("continue").settle()
    assert (rig.game, rig.dialog, rig.state.table.hint) == (game, "odds", hinted)
    assert rig.storage[GAME] == stored[GAME]
    assert rig.do("close", pick(card, CardAction.TAP)).remark == str(answer.text)


def test_a_question_about_a_new_game_leaves_an_example_as_it_is_even_at_its_last_trick():
    rig = Rig(deal="d4").load_coach().play_until(lambda game: len(game.round.plays) >= 46)
    game = rig.game
    line = rig.do("hint", "odds", "show-me").settle().line
    assert rig.do("new-game", "close").settle().line == line
    assert rig.do("continue").settle().game == game


def test_a_game_that_is_filed_cannot_be_undone_while_its_last_cards_are_shown():
    rig = Rig(
        saved(
            find_game(
                lambda game: (len(game.round.plays), game.round.turn) == (48, 0),
                rules=Rules(rounds=1),
            )
        )
    )
    game = rig.act().wait(100).game
    assert (game.is_over, rig.state.can_undo, rig.do("undo").game) == (True, False, game)


def test_a_move_that_waits_for_the_coach_is_dropped_if_the_player_does_anything_else():
    game = find_game(blunder)
    rig = Rig(Rig(saved(game)).change(warns=True).storage)
    rig.app.handle(pick(blunder(game)), do(SettingsFeature.open))
    assert (rig.settle().dialog, rig.game) == ("settings", game)
