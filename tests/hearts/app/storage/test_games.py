"""The one store of games keeps every result, and nothing that is under way."""

import pytest
from gatherings import Gathering
from rig import (
    GAME,
    NEARLY_OVER,
    Rig,
    as_past,
    dialog_markup,
    export_of,
    game_text,
    import_file,
    saved,
    with_past,
)

from hearts.app.storage.games import NEARLY_FULL, SPARE_CHARACTERS
from hearts.app.storage.store import CANNOT_SAVE

FINISHED = NEARLY_OVER.play(NEARLY_OVER.round.hands[0][0])
LEAST_ROOM = 2_500_000  # characters, in the browser that gives a site the least


def many(count):
    return with_past(*(as_past(FINISHED, f"{n:016}", n, slips=(99,) * 5) for n in range(count)))


def finish(storage, game_id):
    storage[GAME] = game_text(NEARLY_OVER, game_id)
    return Rig(storage, online=False).play_game()


def test_over_a_thousand_long_games_keep_their_moves_and_travel_in_one_file():
    storage = many(2000)
    storage.room = LEAST_ROOM
    rig = finish(storage, "next")
    assert (rig.statistics.games, rig.history[0].game(), rig.notice) == (2001, FINISHED, "")
    assert Rig(online=False).do(import_file(export_of(rig))).history == rig.history


def test_as_storage_fills_the_player_is_told_first_and_then_the_oldest_moves_go():
    storage = many(100)
    storage.room = storage.size + SPARE_CHARACTERS // 2
    rig = finish(storage, "told")
    assert (str(NEARLY_FULL) in rig.notice, all(past.moves for past in rig.history)) == (True, True)
    storage.room = storage.size
    for number in range(5):
        rig = finish(storage, f"later-{number}")
        assert str(CANNOT_SAVE) not in rig.spoken
    rig = Rig(storage)
    has_moves = [bool(past.moves) for past in rig.history]
    assert (len(has_moves), has_moves[0], has_moves[50]) == (106, False, True)
    assert has_moves == sorted(has_moves)
    page = dialog_markup(rig.do("record", *["earlier-games"] * 3).state)
    assert (page.count('"past-game"'), page.count(" disabled")) == (106, has_moves.count(False))


def test_no_moves_go_before_the_player_has_been_told():
    storage = many(30)
    rig = Rig(storage, online=False)
    storage.pop("opening", None)
    storage.room = storage.size
    assert str(NEARLY_FULL) in rig.act().spoken
    assert all(past.moves for past in rig.history)
    assert Rig(rig.settle().act().settle().storage).game == rig.game


def test_an_import_too_large_for_the_storage_keeps_every_result_and_the_newest_moves():
    data, rig = export_of(Rig(many(60), online=False)), Rig(online=False)
    rig.storage.room = len(data) * 4 // 5
    has_moves = [bool(past.moves) for past in rig.do(import_file(data)).history]
    assert (len(has_moves), has_moves[0], has_moves[-1]) == (60, False, True)
    assert str(NEARLY_FULL) in rig.notice


def test_no_table_is_dropped_for_another():
    table = Gathering(2).play(lambda match: len(match.round.plays) > 4)
    host, plays = table.host, table.host.game.round.plays
    for _ in range(7):
        host.do("back-to-game", "friends", "one-device", "deal-on-device")
    tables = host.do("back-to-game", "friends").state.dialog.tables
    assert len(tables) == 8
    host.do(f"back-to-table {table.fragment.partition('=')[2]}").wait(100)
    assert host.game.round.plays == plays


@pytest.mark.parametrize("then", [[], ["continue"]])
def test_a_game_that_the_coach_had_no_time_for_is_judged_after_a_reload(then):
    rig = Rig(saved(NEARLY_OVER), online=False).play_game().do(*then)
    assert Rig(rig.storage).statistics.losses == []
    assert Rig(rig.storage).load_coach().statistics.losses[0] > 0


def test_a_backup_restores_what_was_cleared_behind_the_pages_back():
    rig = Rig(many(3), online=False)
    data = export_of(rig)
    rig.storage.clear()
    assert len(Rig(rig.do(import_file(data)).storage).history) == 3


def test_a_reset_frees_storage_that_is_full():
    storage = with_past(*(as_past(FINISHED, str(n), moves="") for n in range(50)))
    rig = Rig(storage, online=False).settle()
    storage.pop("opening")
    storage.room = storage.size
    game = rig.act().settle().reset_statistics().game
    assert ((again := Rig(storage)).history, again.game) == ([], game)


def test_an_import_that_does_not_fit_leaves_nothing_behind():
    data, rig = export_of(Rig(many(60), online=False)), Rig(many(2), online=False)
    rig.storage.room, before = rig.storage.size + 4000, rig.history
    assert "could not be kept" in rig.do(import_file(data)).remark
    assert Rig(rig.storage).history == before


def test_a_daily_that_one_tab_could_not_save_does_not_undo_anothers_play():
    first = Rig(online=False).begin("daily").act().settle()
    first.storage.full = True
    first.act().settle().storage.full = False
    game = Rig(first.storage, online=False).play_round().game
    assert first.do("check-storage", "close").game == game


@pytest.mark.parametrize(
    "damage", [('"plays":"2C', '"plays":"3C'), ('"seats":[{},', '"seats":[null,')]
)
@pytest.mark.parametrize("way", ["new-game", "daily"])
def test_an_open_game_that_is_damaged_is_set_aside_and_blocks_nothing(damage, way):
    storage = Rig(online=False).play_round().begin("daily").play_round().do("back-to-game").storage
    storage["solo:waiting"] = storage[GAME].replace('"current"', '"waiting"')
    for key in [key for key in storage if key.startswith(("solo:", "daily:"))]:
        storage[key] = storage[key].replace(*damage)
    rig = Rig(storage, online=False).do(way, way)
    assert rig.dialog == "choose-rules" or rig.state.policy.name == "daily"
    assert sum(key.startswith("damaged:") for key in storage) == 2
