import re
from binascii import crc32

import pytest
from rig import (
    NEARLY_OVER,
    MemoryStorage,
    Rig,
    dialog_markup,
    enter_deal,
    import_file,
    rename,
    saved,
)

from hearts import Game, Level, opponent, play_game
from hearts.app.core.days import shifted
from hearts.app.features.daily import days
from hearts.app.play.challenge import Challenge
from hearts.app.storage.progress import DailyResult, DailyResults
from hearts.engine.rules import QUICK, STANDARD

TODAY = "2030-03-17"
SENT = Challenge(
    play_game(Game.start("sent", Level.EASY, QUICK), [opponent("normal")] * 4), "<b>Åsa"
)


@pytest.fixture(scope="module")
def finished():
    return Rig(deal="mine").act().begin("daily").play_game().storage


def test_the_daily_is_four_rounds_against_hard_with_experts_score_as_par(finished):
    rig = Rig(MemoryStorage(finished)).settle()
    assert (rig.game.deal, rig.game.level, len(rig.game.rounds)) == (f"daily-{TODAY}", "hard", 4)
    table = [opponent("expert"), *[opponent("hard")] * 3]
    par = play_game(days.daily_game(TODAY), table).totals[0]
    assert rig.dailies[TODAY][2:] == (rig.game.totals[0], par, True, False)
    assert (rig.statistics.games, rig.events) == (0, ["ready"])
    assert (rig.do("continue").dialog, rig.game.deal) == ("calendar", "mine")


def test_only_the_first_finish_counts_and_a_past_day_makes_no_streak(finished):
    rig = Rig(MemoryStorage(finished), online=False)
    first = rig.dailies[TODAY]
    rig.begin("daily", TODAY).begin("daily-again", TODAY).do(*rig.picks(-3), "pass").play_game()
    assert (
        "first finish" in dialog_markup(rig.state),
        "again" in str(rig.do("share").state.dialog.text),
    ) == (
        True,
        True,
    )
    assert rig.game.totals[0] != first.total == rig.begin("daily").game.totals[0]
    results = rig.begin("daily", "2030-03-16").play_game().dailies
    assert (results[TODAY], len(results), days.streak(rig.progress.dailies.value, TODAY)) == (
        first,
        2,
        1,
    )
    assert rig.begin("daily", "2030-03-18").game.deal == "daily-2030-03-16"


def test_a_daily_waits_through_a_reload_another_day_and_the_game():
    rig = Rig().begin("daily").act().settle().act().settle()
    game = rig.game
    assert (rig.state.can_hint, rig.state.can_undo) == (False, False)
    rig = Rig(rig.storage).begin("daily", "2030-01-01").do("back-to-game")
    assert Rig(rig.storage).state.policy.name == "game"
    assert Rig(rig.storage, open="daily").game == game


@pytest.mark.parametrize(("played", "streak"), [("", 0), ("15 16", 2), ("14 16 17", 2), ("15", 0)])
def test_a_streak_lasts_until_a_day_is_missed(played, streak):
    results = tuple(DailyResult(f"2030-03-{day}", 0, 9, 9, True) for day in played.split())
    assert days.streak(DailyResults(results), TODAY) == streak


def test_a_month_starts_on_its_weekday():
    assert days.month(TODAY, 3, days.first_weekday("DE"))[:6] == [*[None] * 5, "2029-12-01"]
    assert days.month(TODAY, 3, days.first_weekday("US"))[:7] == [*[None] * 6, "2029-12-01"]
    assert days.month(TODAY, 3, days.first_weekday("EG"))[0] == "2029-12-01"
    assert days.month("2028-03-31", 1, 0)[-1] == "2028-02-29"


def test_the_result_is_three_lines_whose_link_a_friend_can_play(finished):
    mine = Rig(MemoryStorage(finished)).settle().do("share").do(rename(0, " Ann "))
    first, second, link = mine.do("copy", "share-sheet").clipboard.split("\n")
    assert (mine.shared, TODAY in first, len(link) < 200) == (mine.clipboard, True, True)
    assert second.startswith(f"{mine.game.totals[0]} points, target ")
    friend = Rig(fragment=link[1:], online=False).play_game()
    assert (friend.game, friend.activity.contest.rival.name) == (mine.game, "Ann")
    assert TODAY in friend.dailies


def test_a_friend_sees_the_senders_scores_and_play_and_the_name_stays_text():
    rig = Rig(Rig(deal="mine").act().storage, fragment=SENT.dump())
    assert (rig.state.policy.name, rig.dialog, rig.game.round.dealt) == (
        "daily",
        None,
        SENT.game.rounds[0].dealt,
    )
    rig = Rig(rig.storage).play_round()
    board = dialog_markup(rig.state)
    assert re.findall(r'"other">(\d+)', board) == [str(SENT.game.rounds[0].scores[0])] * 2
    assert ("&lt;b&gt;Åsa" in board, "<b>Å" in board) == (True, False)
    rig.play_game().do("review-rival").settle().do("go-to 3")
    assert rig.review.shown == SENT.game.rounds[0]
    assert rig.do("turn-round 1").settle().review.shown == SENT.game.rounds[1]
    assert "You take" not in dialog_markup(rig.do("go-to 5").state)
    rig.do("other-way", "practice").play_round().do("continue")
    assert (rig.state.policy.name, rig.dialog) == ("daily", "round-review")
    assert rig.do("back-to-game").game.deal == "mine"


def test_any_quick_game_ends_with_a_link_under_600_characters():
    rig = Rig(deal="🂡" * 64, rules="rounds-4", online=False).do(rename(0, "名" * 16)).play_game()
    link = re.search('data-challenge="([^"]+)', dialog_markup(rig.state))[1]
    assert (len(link) < 560, Challenge.load(link).game) == (True, rig.game)
    assert "data-challenge" not in dialog_markup(Rig(saved(NEARLY_OVER)).play_game().state)


def test_a_stored_link_does_not_depend_on_the_opponents(monkeypatch):
    monkeypatch.delattr("hearts.ai.hard.choose_play")
    sent = Challenge.load(
        "challenge=1.hard.ZGFpbHktMjAyNi0xMi0yNQ.QW5u.Q0xl9v4guszmizC_baV2BV47Ke7JyA.Or5rkYJdp"
        "rx2ZXzZxIFba2rmpQCq9g.LPKokL1WdnMWzRR4OnRlDm9z4XqGVA.B1M4B-D2CvWVNuXxN8YR4R0.4f7e8611"
    )
    assert (sent.name, sent.game.totals) == ("Ann", (26, 32, 4, 42))


def test_every_cut_and_every_changed_character_is_refused():
    code = SENT.dump()
    for at in range(len("challenge="), len(code)):
        for bad in (code[:at], code[:at] + "AB"[code[at] == "A"] + code[at + 1 :]):
            with pytest.raises(ValueError, match="cut short or altered"):
                Challenge.load(bad)
    rig = Rig(fragment=code[:-9])
    assert (rig.state.policy.name, "cut short or altered" in rig.notice) == ("game", True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda body: body[:-8] + "AAAAAAAA", "altered"),
        (lambda body: body.rpartition(".")[0], "altered"),
        (lambda body: "2" + body[1:], "later version"),
        (lambda body: body * 20, "too long"),
    ],
)
def test_a_forged_link_is_replayed_through_the_rules(change, cause):
    body = change(SENT.dump().removeprefix("challenge=").rpartition(".")[0])
    rig = Rig().do("deals").do(*enter_deal(f"challenge={body}.{crc32(body.encode()):08x}"))
    assert (rig.state.policy.name, cause in rig.remark) == ("game", True)


def test_a_pasted_result_is_read_like_its_link():
    pasted = f"\ufeffHearts\r\n3 points\r\nhttps://example.org/#{SENT.dump()}. Beat that!"
    assert Rig().do(*enter_deal(pasted)).activity.contest.rival.game == SENT.game


def test_an_old_daily_link_is_still_a_whole_game():
    rig = Rig(deal="daily-2026-05-01", level="hard")
    assert (rig.state.policy.name, rig.game.rules) == ("game", STANDARD)


def test_a_past_game_opens_for_review_and_progress_travels_in_the_record(finished):
    rig = Rig(MemoryStorage(finished, **saved(NEARLY_OVER))).do("back-to-game").play_game()
    game = rig.game
    (text,) = rig.begin("puzzle").act().do("export").settle().files.values()
    other = Rig(deal="theirs").do(import_file(text.encode()))
    assert [each.value for each in other.progress.parts] == [
        each.value for each in rig.progress.parts
    ]
    assert other.history == rig.history
    assert "already" in other.do(import_file(text.encode())).remark
    other.begin("past-game", "saved 0").do("review").settle()
    assert (other.game, len(other.review.choices)) == (game, 14 - (len(game.rounds) % 4 == 0))
    other.do("close", "continue")
    assert (other.dialog, other.game.deal, other.events) == (
        "record",
        "theirs",
        ["ready"],
    )
    assert other.reset_statistics().history == []


def test_a_daily_under_way_outlasts_full_storage_and_a_look_at_many_days():
    rig = Rig(online=False)
    rig.storage.full = True
    game = rig.begin("daily").play_round().game
    for day in range(10, 25):
        rig.begin("daily", f"2030-01-{day}")
    assert rig.begin("daily").game == game


def test_the_calendar_leads_back_to_an_unfinished_challenge():
    rig = Rig(fragment=SENT.dump()).play_round()
    game = rig.game
    page = dialog_markup(rig.do("back-to-game").do("calendar").state)
    assert rig.begin("resume-daily", re.search('value="(easy[^"]+)', page)[1]).game == game


def test_an_imported_result_opens_as_it_ended_and_a_day_to_come_does_not_count(finished):
    mine = Rig(MemoryStorage(finished)).settle()
    (text,) = mine.do("export").settle().files.values()
    assert Rig().do(import_file(text.encode())).begin("daily").game == mine.game
    early = Rig(
        day="2030-03-14", fragment=mine.state.dialog.challenge_link[1:], online=False
    ).play_game()
    assert early.dailies == {}


def test_a_finished_day_keeps_the_target_that_an_earlier_expert_set(finished):
    rig = Rig(MemoryStorage(finished)).settle()
    rig.progress.dailies.change(lambda _: DailyResults((rig.dailies[TODAY]._replace(par=99),)))
    rig = Rig(rig.storage).settle()
    assert ("You met the target!" in dialog_markup(rig.state), rig.dailies[TODAY].par) == (True, 99)
    assert "target 99" in str(rig.do("share").state.dialog.text)


def test_a_result_for_tomorrows_daily_shows_in_the_calendar(finished):
    day = next(iter(Rig(MemoryStorage(finished)).progress.dailies.value.by_day))
    yesterday = Rig(MemoryStorage(finished), day=shifted(day, -1)).do("calendar")
    assert f'value="{day}"' in dialog_markup(yesterday.state)
    assert yesterday.do(f"daily {day}").dialog == "day"
