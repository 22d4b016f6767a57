"""What a player chose or finished outlasts reloads, other tabs, other activities and bad clocks."""

import random

import pytest
from rig import (
    GAME,
    NEARLY_OVER,
    MemoryStorage,
    Rig,
    dialog_markup,
    enter_deal,
    find_game,
    game_text,
    pick,
    saved,
)

from hearts import Game
from hearts.app.features.game.handover import Handover
from hearts.app.storage.store import CANNOT_SAVE
from hearts.engine.rules import OMNIBUS

IN_ROUND_2 = find_game(lambda game: len(game.rounds) == 2)


@pytest.mark.parametrize("side", ["daily", "lesson", "puzzle"])
@pytest.mark.parametrize("asking", [["new-game"], enter_deal("another")])
def test_a_new_game_names_the_game_that_it_would_lose_and_leaves_the_table_as_it_is(side, asking):
    rig = Rig(saved(IN_ROUND_2)).begin(side)
    here = rig.game
    rig.do(*asking)
    assert (rig.state.policy.name, rig.game) == (side, here)
    assert "Your game at the Normal level, now in round 2, will be lost." in dialog_markup(
        rig.state
    )
    assert Rig(MemoryStorage(rig.storage)).state.policy.name == side
    assert (rig.do("close").state.policy.name, rig.game, rig.dialog) == (side, here, None)


@pytest.mark.parametrize("side", ["lesson pass", "daily"])
def test_cards_raised_in_a_side_activity_outlast_reloads(side):
    rig = Rig().begin(side)
    while rig.state.waits_for_guide:
        rig.do("continue").settle()
    card = rig.state.table.hand[5]
    storage = rig.do(pick(card)).storage
    for _ in range(2):
        assert Rig(storage).settle().state.table.raised == (card,)


def test_a_lesson_is_at_the_same_step_after_every_reload():
    rig = Rig().begin("lesson")
    while rig.state.waits_for_guide:
        rig.do("continue").settle()
    rig.do(pick(rig.state.table.choices[-1])).settle()
    while rig.state.waits_for_guide:
        rig.do("continue").settle()
    assert len(rig.game.round.plays) >= 4
    for _ in range(3):
        assert Rig(rig.storage).settle().game == rig.game


def test_rules_from_a_link_are_remembered_once_they_are_dealt():
    rig = Rig(rules="jack").do("new-game", "confirm-new-game")
    assert Rig(rig.storage).state.settings.rules == OMNIBUS


def test_a_pass_from_an_earlier_visit_is_not_replaced_by_a_link():
    hand = Game.start("shown").round.hands[0]
    early = Handover(hand, hand[:3], True, deal="shown", level="hard", rules="jack")
    rig = Rig(handover=early, deal="another").settle()
    assert (rig.dialog, rig.game.round.passes[0]) == ("which-deal", hand[:3])
    assert (rig.game.level, rig.game.rules) == ("hard", OMNIBUS)


def test_a_game_finished_with_the_clock_set_back_is_the_latest():
    rig = Rig(saved(NEARLY_OVER), online=False).play_game()
    rig.storage[GAME] = game_text(NEARLY_OVER, "late")
    history = Rig(rig.storage, day="2001-01-01", online=False).play_game().history
    assert [past.id for past in history] == ["saved", "late"]


def test_a_puzzle_tried_with_the_clock_set_back_keeps_the_latest_answer():
    rig = Rig().begin("puzzle")
    bookmark = rig.storage["activity"]
    (name,) = rig.act().puzzles.tried
    rig.storage["activity"] = bookmark
    again = Rig(rig.storage, day="2001-01-01").settle().act()
    assert again.puzzles.tried[name].time > rig.puzzles.tried[name].time


def test_a_notice_shows_with_a_dialog_that_would_hide_it():
    rig = Rig(Rig(saved(NEARLY_OVER)).play_game().storage, fragment="challenge=1.har")
    assert (rig.dialog, "cut short" in rig.notice) == ("scoreboard", True)


@pytest.mark.parametrize("seed", range(12))
def test_random_use_loses_nothing(seed):
    """Reloads, second tabs, frames and refused writes, among moves, settings and side trips."""
    chance, storage = random.Random(seed), MemoryStorage()

    def opened(frame):
        return Rig(storage, frame=frame, online=False, rules="rounds-1", level="easy").settle()

    rigs, finished, large = {frame: opened(frame) for frame in ("", "a")}, set(), False
    for _ in range(150):
        rig = rigs[frame := chance.choice(["", "a"])]
        step = chance.choices(["move", "setting", "trip", "reload", "tab"], [20, 1, 1, 1, 1])[0]
        rig.do("check-storage").settle()
        storage.refusals = chance.choice([0, 0, 0, 1, 3]) * (step in ("move", "setting"))
        before = rig.game, rig.state.policy.name, rig.state.table.raised
        if step == "move":
            rig.act().settle()
            is_counted = rig.game.is_over and rig.state.policy.name == "game"
            finished |= {rig.game.deal} if is_counted else set()
        elif step == "setting":
            rig.change(large_print=(large := not large)).settle()
        elif step == "trip" and not rig.dialog:
            rig.begin("back-to-game" if rig.state.policy.exit_label else "daily")
        elif step in ("reload", "tab"):
            other = opened(frame)
            rig = rigs[frame] = other if step == "reload" else rig.do("check-storage", "close")
            assert (rig.settle().game, rig.state.policy.name, rig.state.table.raised) == before
        storage.refusals = 0
        assert str(CANNOT_SAVE) not in rig.do("check-storage").notice
    last = opened("")
    assert (last.statistics.games, last.state.settings.large_print) == (len(finished), large)
    assert {past.deal for past in last.history if past.kind == "solo"} == finished != set()


def test_a_lesson_is_at_the_same_sentence_after_a_reload():
    rig = Rig().begin("lesson")
    first = rig.line
    assert rig.do("continue").line != first
    for _ in range(2):
        assert Rig(rig.storage).settle().line == rig.line
