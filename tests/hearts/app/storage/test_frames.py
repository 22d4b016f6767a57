"""Several embedded games on one storage."""

import json

from rig import GAME, NEARLY_OVER, MemoryStorage, Rig, game_text, saved

from hearts import load_game
from tools.setup import ROOT


def nearly_over(*frames):
    return MemoryStorage({f"{GAME}@{name}": game_text(NEARLY_OVER, name) for name in frames})


def test_frames_play_side_by_side_and_each_resumes_its_own():
    monday = Rig(frame="a", deal="monday", level="easy")
    tuesday = Rig(monday.storage, frame="b", deal="tuesday", level="hard", rules="jack")
    tab = Rig(monday.storage, deal="mine")
    for rig in (monday, tuesday, tab) * 3:
        assert rig.do("check-storage").act().settle().dialog is None
    for rig in (monday, tuesday, tab):
        assert Rig(rig.storage, frame=rig.frame).game == rig.game


def test_games_that_end_in_two_frames_count_once_each_though_neither_hears_of_the_other():
    storage = nearly_over("a", "b")
    frames = [Rig(storage, frame=name, online=False) for name in "ab"]
    for rig in frames:
        rig.play_game()
    for name in "abab":
        again = Rig(storage, frame=name, online=False)
        assert (again.statistics.games, len(again.history)) == (2, 2)


def test_a_finished_game_in_a_frame_is_not_counted_again_long_after():
    storage = nearly_over("a", *map(str, range(55)))
    for name in ("a", *map(str, range(55))):
        Rig(storage, frame=name, online=False).play_game()
    assert Rig(storage, frame="a", online=False).statistics.games == 56


def test_settings_changed_in_two_frames_are_both_kept():
    first = Rig(frame="a")
    second = Rig(first.storage, frame="b")
    first.change(large_print=True)
    second.change(counter=True)
    for rig in (second, first.do("check-storage"), Rig(first.storage)):
        assert (rig.state.settings.large_print, rig.state.settings.counter) == (True, True)


def test_dailies_played_in_two_frames_are_both_kept():
    first = Rig(frame="a", online=False).begin("daily")
    second = Rig(first.storage, frame="b", online=False).begin("daily", "2030-01-01")
    for rig in (first, second, first):
        rig.act().settle()
    for rig in (first, second):
        assert Rig(rig.storage, frame=rig.frame, online=False).game == rig.game


def test_a_frame_goes_on_with_the_game_that_an_earlier_release_stored_for_it():
    text = (ROOT / "tests/stored/2/game.json").read_text("utf-8")
    game, storage = load_game(json.dumps(json.loads(text)["game"])), MemoryStorage(game=text)
    assert Rig(storage, frame="a", level=game.level).game == game
    assert Rig(storage, frame="b", deal="another").game.deal == "another"
    assert Rig(storage, frame="d", rules="to-30").game != game
    assert Rig(saved(game), frame="c", level=game.level).game != game


def test_one_daily_in_two_frames_is_one_game():
    first = Rig(frame="a", online=False).begin("daily")
    second = Rig(first.storage, frame="b", online=False).begin("daily")
    for rig, other in ((first, second), (second, first)) * 3:
        assert rig.act().settle().game == other.do("check-storage").settle().game
    assert not first.play_game().history[0].help.is_known


def test_a_write_that_was_refused_does_not_undo_another_frames_daily():
    first = Rig(frame="a", online=False).begin("daily")
    second = Rig(first.storage, frame="b", online=False).begin("daily", "2030-01-01")
    first.storage.full = True
    first.act().storage.full = False
    for rig in (second.act().settle(), first.settle()):
        assert Rig(MemoryStorage(rig.storage), frame=rig.frame, online=False).game == rig.game


def test_a_friends_link_opened_elsewhere_joins_the_daily_in_a_frame():
    link = Rig(online=False).begin("daily").play_game().state.dialog.challenge_link
    rig = Rig(frame="a", online=False).begin("daily").act().settle()
    Rig(rig.storage, fragment=link[1:], online=False)
    assert rig.act().settle().activity.contest.rival
