import pytest
from rig import NEARLY_OVER, MemoryStorage, Rig, find_game, saved

from hearts import Level
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat


def test_a_first_visit_is_a_dealt_table_at_normal():
    rig = Rig()
    assert (rig.beat, rig.dialog, rig.game.level) == (Beat.WAITING, None, Level.NORMAL)
    assert rig.sounds == []


def test_a_whole_game_is_told_to_the_host_and_spoken():
    rig = Rig(deal="whole").play_game()
    rounds = len(rig.game.rounds)
    assert [m["event"] for m in rig.messages] == ["ready", *["round-over"] * rounds, "game-over"]
    assert rig.messages[-2]["points"] == rig.game.round.scores
    assert rig.messages[-1] == {
        "source": "hearts",
        "version": 1,
        "event": "game-over",
        "totals": rig.game.totals,
        "winners": rig.game.winners,
        "rules": [],
    }
    assert sum(" play the " in line or " plays the " in line for line in rig.spoken) == 52 * rounds
    assert sum("You take " in line or " takes " in line for line in rig.spoken) == 13 * rounds


@pytest.mark.parametrize("ticks", range(12))
def test_nothing_of_an_old_game_lands_in_a_new_one(ticks):
    rig = Rig(deal="old").act()
    for _ in range(ticks):
        rig.act() if rig.beat is Beat.WAITING else rig.tick()
    rig.do("new-game")
    assert (rig.dialog, rig.is_under_way) == ("choose-rules", True)
    rig.do("confirm-new-game")
    rig.settle()
    assert (rig.game.round.passes, rig.beat, rig.parameters) == ((), Beat.WAITING, {})
    assert rig.game.deal != "old"


def test_the_game_waits_for_a_dialog():
    rig = Rig(deal="help").act()
    rig.do("help")
    assert rig.settle().state.table.view.received == ()
    rig.do("close")
    assert rig.settle().game == Rig(deal="help").act().settle().game


def test_a_new_game_has_the_chosen_level_and_the_next_one_keeps_it():
    rig = Rig(deal="level").act().do("new-game", "opponents easy")
    assert rig.game.level is Level.NORMAL
    rig = Rig(rig.do("confirm-new-game").storage).do("new-game", "confirm-new-game")
    assert rig.game.level is Level.EASY


def test_big_moments_are_heard_and_shown():
    rig, shown = Rig(deal="moments"), {}
    while rig.beat is not Beat.SCORING:
        rig.tick() if rig.timers else rig.act()
        shown.setdefault(rig.sounds[-1] if rig.sounds else None, rig.remark)
    assert shown[Sound.HEARTS_BROKEN] == "Hearts are broken."
    assert shown[Sound.QUEEN] == "There goes the queen of spades!"
    game = find_game(lambda game: len(game.round.plays) == 51 and 26 in game.round.points)
    rig = Rig(saved(game)).play_round()
    assert rig.sounds.count(Sound.MOON) == 1
    assert "shot the moon" in rig.spoken[-1]


def test_the_turn_and_the_host_wait_for_the_cards_to_land():
    rig = Rig(deal="landing")
    while rig.beat is not Beat.SCORING:
        assert len(rig.messages) == 1
        plays = rig.game.round.plays
        rig.tick() if rig.timers else rig.act()
        assert rig.beat is not Beat.WAITING or rig.game.round.plays == plays


def test_mute():
    rig = Rig()
    rig.do("sound")
    assert Rig(rig.storage).play_round().sounds == []


@pytest.mark.parametrize("waited", [0, 1100])
@pytest.mark.parametrize("how", ["new game", "reload", "a link"])
def test_the_end_is_shown_counted_and_told_once_whatever_cuts_into_the_last_trick(how, waited):
    rig = first = Rig(saved(NEARLY_OVER)).act().wait(waited)
    assert rig.dialog is None
    if how == "new game":
        rig.do("new-game")
    else:
        rig = Rig(first.storage, **({"deal": "linked"} if how == "a link" else {}))
    assert (rig.settle().dialog, rig.game.is_over) == ("scoreboard", True)
    assert rig.events == ["ready", "round-over", "game-over"]
    assert first is rig or first.settle().events == ["ready"]
    again = Rig(MemoryStorage(rig.storage))
    assert (again.events, again.statistics.games) == (["ready"], 1)
    assert (rig.do("continue").game.deal == "linked") == (how == "a link")


def test_a_round_that_ends_under_a_question_is_told_when_its_scoreboard_shows():
    rig = Rig(saved(find_game(lambda game: len(game.round.plays) == 51)))
    while not rig.game.round.is_over:
        rig.tick() if rig.timers else rig.act()
    rig.do("new-game")
    assert (rig.settle().dialog, rig.events) == ("choose-rules", ["ready"])
    assert (rig.do("close").settle().dialog, rig.events) == ("scoreboard", ["ready", "round-over"])


def test_only_a_level_changes_an_unbegun_game():
    rig = Rig(Rig(level="hard").storage).do("hint").settle().change(four_colours=True)
    assert (rig.game.level, bool(rig.state.table.hint)) == (Level.HARD, True)
