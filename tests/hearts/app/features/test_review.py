import re

import pytest
from rig import NEARLY_OVER, Rig, dialog_markup, saved

from hearts.coach.review import OVERVIEW, Slip


def reviewing(**options):
    return Rig(deal="review", **options).play_round().do("review").settle()


@pytest.mark.parametrize("rules", ["", "jack,no-tricks,moon-subtracts,no-pass"])
def test_the_story_is_spoken(rules):
    rig = reviewing(rules=rules)
    assert [str(line.text) in rig.spoken[-1] for line in rig.state.dialog.story].count(True) > 1


def first_mistake(rig):
    return next(each for each in rig.review.choices if each.step and each.is_mistake)


def test_each_hand_lies_open_as_it_was_at_each_step():
    rig = reviewing()
    for step, held in ((OVERVIEW, 13), (0, 13), (1, 13), (7, 7), (13, 1)):
        markup = dialog_markup(rig.do(f"go-to {step}").state)
        assert (markup.count('class="ask '), len(re.findall("<i[ >]", markup))) == (held, 3 * held)
        assert markup.count("<small>led</small>") == (step > 0)


def test_each_line_of_the_story_leads_to_its_step():
    rig = reviewing()
    for number, line in enumerate(rig.state.dialog.story):
        button = f'id="story-{number}" data-action="go-to" value="{line.step}"'
        assert button in dialog_markup(rig.state)


def test_any_legal_card_can_be_asked_about_and_shown():
    rig = reviewing()
    choice = first_mistake(rig)
    for card, cost in choice.costs.items():
        dialog = rig.do(f"go-to {choice.step}", f"ask-in-review {card}").state.dialog
        assert (dialog.answer.cards, dialog.answer.cost) == ((card,), cost)
        assert str(dialog.answer.reason) in rig.spoken[-1]
    assert (0, card) in rig.do("other-way").settle().review.shown.plays[4 * choice.step - 4 :][:4]


def test_show_me_plays_the_better_card_and_gives_the_round_back():
    rig = reviewing()
    step, best = first_mistake(rig).step, first_mistake(rig).best
    review = rig.do(f"go-to {step}", "other-way").settle().review
    before = rig.game.round.plays[: 4 * step - 4]
    assert (review.step, review.shown.plays[: len(before)]) == (13, before)
    assert (0, *best) in review.shown.plays[len(before) :][:4]
    assert f"round: {review.shown.scores[0]}, against your" in dialog_markup(rig.state)
    review = rig.do("other-way").review
    assert (review.step, review.shown) == (step, rig.game.round)


def test_stepping_by_hand_stops_the_other_way_from_playing_on():
    rig = reviewing().do("go-to 3", "other-way").wait(2000)
    assert rig.review.step == 4
    review = rig.do("turn-step -1").settle().review
    assert (review.step, review.variation.start) == (3, 3)
    assert rig.do("turn-step -1").review.variation is None


def test_the_report_is_behind_review_and_opens_from_a_past_game_too():
    rig = Rig(saved(NEARLY_OVER)).play_game()
    assert "mistake" not in dialog_markup(rig.state)
    report = rig.do("review", "report").settle().state.dialog.report
    assert len(report.turning_points) == 3
    for number, choice in report.turning_points:
        assert f'value="{number} {choice.step}"' in dialog_markup(rig.do("report").state)
        review = rig.do(f"review-at {number} {choice.step}").settle().review
        assert (review.number, review.choice) == (number, choice)
    game = rig.statistics.recent[0]
    assert (len(game.slips), game.lost) == (len(Slip), pytest.approx(100 * report.lost, abs=3))
    assert "Where do I risk most?" in dialog_markup(rig.do("record").state)
    rig = Rig(rig.storage).do("continue", "past-game saved 0").begin("report")
    assert rig.state.dialog.report[1:] == report[1:]


def test_a_game_that_ended_offline_is_studied_once_the_coach_arrives():
    rig = Rig(saved(NEARLY_OVER), online=False).play_game()
    assert rig.statistics.losses == []
    rig.online = True
    assert rig.do("review").settle().statistics.losses[0] > 0
