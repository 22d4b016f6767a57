import pytest
from rig import GAME, NEARLY_OVER, MemoryStorage, Rig, pick, saved

from hearts import Level
from hearts.app.storage.store import CANNOT_SAVE, TOO_NEW
from hearts.app.table.state import Beat


def set_aside(storage):
    return sorted(text for key, text in storage.items() if key.startswith("damaged:"))


def games_stored(storage):
    return Rig(MemoryStorage(storage), online=False).statistics.games


def test_a_reload_at_any_moment_gives_the_same_position_and_the_same_round():
    rig = Rig(deal="reload", level="easy")
    copies = []
    while rig.beat is not Beat.SCORING:
        rig.tick() if rig.timers else rig.act()
        copies.append(Rig(MemoryStorage(rig.storage)))
        assert copies[-1].game == rig.game
    assert all(copy.play_round().game == rig.game for copy in copies[::25])
    assert copies[-1].dialog == "scoreboard"


def test_raised_cards_survive_a_reload():
    rig = Rig()
    rig.do(pick(rig.state.table.hand[4]))
    assert Rig(rig.storage).state.table.raised == (rig.state.table.hand[4],)


def test_a_game_counts_once_across_reloads_tabs_and_a_reset():
    storage = saved(NEARLY_OVER)
    first, second = Rig(storage), Rig(storage)
    second.play_game()
    first.act().settle()
    assert first.dialog == "other-tab"
    first.do("close")
    assert first.dialog == "scoreboard"
    rig = Rig(storage)
    assert rig.statistics.games == 1
    assert [message["event"] for message in rig.messages] == ["ready"]
    rig.reset_statistics()
    assert Rig(storage).statistics.games == 0


def test_a_tab_that_was_taken_over_writes_nothing():
    first = Rig(deal="tabs").act()
    second = Rig(first.storage).settle().act().settle()
    stored = dict(first.storage)
    first.settle().do("sound")
    assert (first.dialog, first.storage) == ("other-tab", stored)
    first.do("close")
    assert first.game == second.game
    assert second.do("check-storage").dialog == "other-tab"


@pytest.mark.parametrize("text", ["{oops", "", '{"version":4,"kind":"solo","id":"current"}'])
def test_a_damaged_game_is_set_aside_and_the_rest_survives(text):
    rig = Rig(saved(NEARLY_OVER)).play_game().change(level=Level.HARD)
    for damaged in ("an earlier one", text):
        rig.storage[GAME] = damaged
        rig = Rig(rig.storage)
        assert "damaged" in rig.notice
    assert (rig.beat, rig.game.level, rig.statistics.games) == (Beat.WAITING, Level.HARD, 1)
    assert set_aside(rig.storage) == sorted(["an earlier one", text])
    assert Rig(rig.storage).notice == ""


@pytest.mark.parametrize("key", [GAME, "game", "settings", "learning", "past:later"])
def test_what_a_later_version_stored_is_left_as_it_is(key):
    rig = Rig(MemoryStorage({key: '{"version":9}'}), online=False).do("record", "close")
    rig.change(counter=True).begin("puzzle").act().do("back-to-game").play_round()
    assert (rig.storage[key], str(TOO_NEW) in rig.spoken) == ('{"version":9}', True)


@pytest.mark.parametrize("key", ["record", "settings", "balance", "past:one"])
def test_other_damage_leaves_the_game(key):
    rig = Rig(MemoryStorage(saved(NEARLY_OVER), **{key: "[]"})).do("record")
    assert (rig.game, rig.statistics.games, set_aside(rig.storage)) == (NEARLY_OVER, 0, ["[]"])


def test_what_cannot_be_set_aside_is_not_overwritten():
    class NoNewKeys(MemoryStorage):
        def write(self, key, text):
            self.full = key not in self
            super().write(key, text)

    rig = Rig(NoNewKeys({GAME: "{oops"}))
    assert str(CANNOT_SAVE) in rig.notice
    assert rig.play_round().storage[GAME] == "{oops"


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_play_goes_on_without_storage_and_says_so_once(fault):
    storage = Rig().storage
    setattr(storage, fault, True)
    rig = Rig(storage)
    assert rig.notice == str(CANNOT_SAVE)
    rig.play_game()
    assert (rig.notice, rig.statistics.games) == ("", 1)
    assert rig.spoken.count(str(CANNOT_SAVE)) == 1


@pytest.mark.parametrize("moves", [0, 1])
def test_storage_that_fills_in_the_middle_of_a_game_is_noticed(moves):
    rig = Rig()
    for _ in range(moves):
        rig.act().settle()
    for card in rig.state.table.hand[:3] if moves == 0 else ():
        rig.do(pick(card))
    rig.storage.full = True
    rig.act() if moves else rig.do("pass")
    assert rig.settle().notice == str(CANNOT_SAVE)


def test_after_the_sites_data_is_cleared_only_one_tab_writes():
    first = Rig()
    second = Rig(first.storage)
    first.storage.clear()
    second.act()
    assert first.act().dialog == "other-tab"


@pytest.mark.parametrize("refusals", [1, 2, 3])
@pytest.mark.parametrize("then", ["check-storage", "continue"])
def test_what_storage_refuses_as_a_game_ends_is_written_later(refusals, then):
    rig = Rig(saved(NEARLY_OVER), online=False)
    rig.storage.refusals = refusals
    rig.play_game().do(then).settle()
    assert (games_stored(rig.storage), rig.notice) == (1, "")


def test_what_is_owed_is_written_even_if_the_player_does_nothing_more():
    rig = Rig()
    rig.storage.full = True
    rig.do("sound").storage.full = False
    assert not Rig(rig.settle().storage).state.settings.sound


def test_a_finished_game_stays_stored_until_it_is_counted():
    class NoRecord(MemoryStorage):
        def write(self, key, text):
            self.full = key.startswith("past:")
            super().write(key, text)

    rig = Rig(NoRecord(saved(NEARLY_OVER)), online=False).play_game().do("continue").settle()
    assert Rig(MemoryStorage(rig.act().storage)).play_game().history[0].id == "saved"


def test_a_game_that_could_not_be_saved_is_counted_when_its_tab_has_the_storage_again():
    first = Rig(saved(NEARLY_OVER), online=False)
    first.storage.full = True
    first.play_game().storage.full = False
    Rig(first.storage).do("new-game", "confirm-new-game")
    first.do("check-storage", "close")
    assert games_stored(first.storage) == 1


@pytest.mark.parametrize("quicker", [0, 1])
def test_when_a_second_tabs_claim_is_refused_only_one_tab_writes(quicker):
    first = Rig(deal="claim")
    first.storage.full = True
    tabs = [first, Rig(first.storage)]
    first.storage.full = False
    stored = dict(tabs[quicker].act().settle().storage)
    assert tabs[1 - quicker].act().dialog == "other-tab"
    assert first.storage == stored


def test_storage_that_could_not_be_read_at_first_is_not_overwritten():
    storage = saved(NEARLY_OVER)
    storage.blocked = True
    rig = Rig(storage)
    storage.blocked = False
    assert rig.act().do("close").game == NEARLY_OVER


def test_going_back_to_an_earlier_copy_takes_up_the_saved_game():
    earlier = Rig(deal="back")
    later = Rig(earlier.storage).act().settle()
    assert (earlier.do("page-restored").dialog, earlier.game) == (None, later.game)


def test_taking_the_game_back_never_saves_this_tabs_stale_one():
    first = Rig(deal="test").change(plays_forced=True)
    while not (first.beat is Beat.THINKING and first.game.round.turn == 0):
        first.tick() if first.timers else first.act()
    second = Rig(first.storage).change(plays_forced=False).play_round()
    assert first.do("check-storage", "close").game == second.game


def test_a_tab_that_is_claimed_as_it_starts_says_so():
    class Claimed(MemoryStorage):
        def write(self, key, text):
            super().write(key, text)
            self.update({"tab": "another"} if key == GAME else {})

    assert Rig(Claimed()).dialog == "other-tab"
