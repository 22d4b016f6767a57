"""A result on cards that the player has seen is marked, and today's daily is today's."""

import re

import pytest
from rig import Rig, dialog_markup, enter_deal, rename

from hearts import Game, Level, opponent, play_game
from hearts.app.core.days import shifted
from hearts.app.features.daily import days
from hearts.app.play.challenge import Challenge
from hearts.app.storage.progress import DailyResult, DailyResults
from hearts.engine.rules import QUICK, STANDARD

TODAY, TOMORROW = "2030-03-17", "2030-03-18"


def sent(name, player, start=None):
    start = start or Game.start("sent", Level.EASY, QUICK)
    return Challenge(play_game(start, [opponent(player)] * 4), name)


def test_a_daily_that_was_only_looked_at_gives_way_to_todays():
    rig = Rig(online=False).begin("daily")
    rig.day = TOMORROW
    assert rig.do("check-storage").game.deal == f"daily-{TOMORROW}"
    assert Rig(rig.storage, day="2030-03-19", online=False).game.deal == "daily-2030-03-19"


def test_a_daily_that_was_begun_waits_and_is_marked_in_the_calendar():
    rig = Rig(Rig(online=False).begin("daily").act().storage, day=TOMORROW, online=False)
    assert rig.game.deal == f"daily-{TODAY}"
    assert re.findall(
        r'class="day begun" id="[^"]*?(\d[\d-]+)', dialog_markup(rig.do("calendar").state)
    ) == [TODAY]


def test_only_the_first_game_on_a_deal_is_unaided():
    rig = Rig(deal="same", rules="rounds-1", framed=True, online=False).play_game()
    for _ in range(2):
        rig.do(*enter_deal("deal=same&rules=rounds-1")).play_game()
    unaided, aided = (
        rig.statistics.tallies[STANDARD, Level.NORMAL, each, False] for each in (False, True)
    )
    assert (unaided.games, aided.games) == (1, 2)
    assert [past.help.is_known for past in rig.history] == [False, True, True]
    assert [each.get("known") for each in rig.messages if "winners" in each] == [None, True, True]
    assert "You had seen these cards before." in dialog_markup(rig.state)


def test_a_deal_that_was_abandoned_is_known_even_after_a_reset():
    rig = Rig(deal="same", rules="rounds-1", online=False).act().settle().reset_statistics()
    rig.do(*enter_deal("deal=same&rules=rounds-1"), "confirm-new-game").play_game()
    assert rig.history[0].help.is_known


@pytest.mark.parametrize("begins_daily_first", [False, True])
def test_a_daily_whose_deal_was_played_as_a_game_is_marked_everywhere(begins_daily_first):
    rig = Rig(online=False)
    if begins_daily_first:
        rig.begin("daily").act().settle()
    rig.do(*enter_deal(f"deal=daily-{TODAY}&level=hard&rules=rounds-4")).play_game()
    rig.begin("daily").play_game()
    assert (
        rig.dailies[TODAY].is_known,
        Challenge.load(rig.state.dialog.challenge_link).had_help,
    ) == (True, True)
    assert "played again" in str(rig.do("share").state.dialog.text)
    page = dialog_markup(rig.do("record").state)
    assert (page.count(">Daily game,"), page.count("cards seen before")) == (
        1,
        1 + begins_daily_first,
    )


def test_a_look_at_the_first_round_elsewhere_does_not_spoil_a_daily_that_is_past_it():
    rig = Rig(online=False).begin("daily").play_round().do("continue")
    rig.do(*enter_deal(f"daily-{TODAY}")).settle().act().settle()
    assert not rig.begin("daily").play_game().dailies[TODAY].is_known


def test_a_friends_reply_shows_the_players_finished_game_beside_theirs():
    rig = Rig(deal="sent", level="easy", rules="rounds-4", online=False).play_game()
    mine = rig.game
    rig.do("continue", *enter_deal(sent("Bo", "hard").dump())).settle()
    assert (rig.dialog, rig.game, rig.activity.contest.rival.name) == ("scoreboard", mine, "Bo")
    assert (len(rig.history), rig.statistics.games) == (1, 1)


def test_ones_own_link_says_so_and_lets_someone_else_play_without_counting():
    rig = Rig(online=False).do(rename(0, "Ann")).begin("daily").play_game()
    link, mine, kept = rig.state.dialog.challenge_link, rig.game, (rig.dailies, rig.history)
    rig = Rig(rig.storage, fragment=link[1:], online=False)
    assert rig.dialog == "own-link"
    rig.do("let-guest-play", *rig.picks(0)).settle()
    assert (rig.state.rival[:2], rig.game.round.passes) == (("Ann", mine), ())
    rig = Rig(rig.storage, online=False).play_game()
    assert (rig.dailies, rig.history, rig.begin("daily").game) == (*kept, mine)


def test_all_who_sent_a_link_stand_side_by_side():
    friends = [sent(name, player) for name, player in (("Bo", "hard"), ("Ann", "easy"))]
    rig = Rig(fragment=friends[0].dump()).act()
    for friend in (*friends, friends[1]):
        rig = Rig(rig.storage, fragment=friend.dump())
    board = dialog_markup(rig.play_game().state)
    totals = sorted(each.game.totals[0] for each in (*friends, rig))
    assert [*map(int, re.findall(r'"total">(\d+)', board))] == totals
    best = min(friends, key=lambda each: each.game.totals[0])
    assert best.name in str(rig.state.dialog.result()[0])
    assert rig.do("review-rival 0").settle().review.shown == friends[0].game.rounds[0]


def test_a_finished_day_opens_as_its_result():
    rig = Rig(online=False).begin("daily").play_game()
    mine = rig.game
    assert rig.do("continue", f"daily {TODAY}").dialog == "day"
    assert f"<b>{mine.totals[0]}</b>" in dialog_markup(rig.state)
    assert (rig.do(f"daily-scores {TODAY}").game, rig.dialog) == (mine, "scoreboard")


@pytest.mark.parametrize(("missed", "streak"), [(None, 3650), (2000, 2000), (1500, 1500), (9, 9)])
def test_a_streak_outlasts_the_results_that_are_kept(missed, streak):
    rig = Rig()
    for start in range(3649, 0, -730):
        ago = [n for n in range(start, start - 730, -1) if n != missed]
        played = (DailyResult(shifted(TODAY, -n), 0, 9, 9, True) for n in ago)
        rig.progress.dailies.add(DailyResults(tuple(played)))
    results = Rig(rig.storage).progress.dailies.value
    assert days.streak(results, TODAY) == days.streak(results.merged(results), TODAY) == streak


def test_a_link_that_was_sent_is_ones_own_under_any_later_name():
    rig = Rig(online=False).do(rename(0, "Ann")).begin("daily").play_game().do("share", "copy")
    link = rig.clipboard.rpartition("#")[2]
    rig.do(rename(0, "Annie"), "close").reset_statistics()
    assert Rig(rig.storage, fragment=link, online=False).dialog == "own-link"


def test_a_day_is_on_time_by_its_first_move():
    rig = Rig(online=False).begin("daily")
    rig.do(*rig.picks(-1))
    assert (
        not Rig(rig.storage, day="2030-03-20", online=False).play_game().dailies[TODAY].is_on_time
    )


def test_a_hint_on_the_dailys_deal_makes_it_known():
    rig = Rig(deal=f"daily-{TODAY}").load_coach().do("hint")
    assert rig.begin("daily").play_game().dailies[TODAY].is_known
