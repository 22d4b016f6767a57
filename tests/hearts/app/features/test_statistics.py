import json

import pytest
from hearts.app.core.ids import new_id
from hearts.app.core.progress import MAX_TIME
from hearts.app.features.statistics.counters import (
    MAX_COUNT,
    MAX_RECENT,
    MAX_TALLIES,
    Column,
    Statistics,
    Tally,
)
from hearts.app.play.saved_game import SavedGame
from rig import NEARLY_OVER, MemoryStorage, Rig, dialog_markup, find_game, import_file, saved

from hearts import (
    Level,
)
from hearts.app.features.statistics import transfer


def record_of(games, record=None):
    record, game = record or Statistics.empty(), NEARLY_OVER.play(NEARLY_OVER.round.hands[0][0])
    for _ in range(games):
        record = record.with_game(SavedGame(f"{record.browser}{record.games}", game), record.games)
    return record


def importing(record):
    return Rig(MemoryStorage(record=record.dump())).do("record")


def test_importing_counts_nothing_twice():
    older = record_of(2)
    newer, rig = record_of(1, older), importing(record_of(4))
    totals = []
    for record in (older, older, newer, older, rig.statistics):
        rig.do(import_file(record.dump().encode()))
        totals.append((rig.statistics.games, len(rig.statistics.recent)))
    assert totals == [(6, 6), (6, 6), (7, 7), (7, 7), (7, 7)]
    everything = rig.statistics.dump().encode()
    rig.reset_statistics()
    rig.do(import_file(everything))
    assert (Rig(rig.storage).statistics.games, rig.remark) == (7, "Added 7 games.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_imports(encoding):
    rig, text = importing(Statistics.empty()), json.dumps(json.loads(record_of(3).dump()), indent=4)
    rig.do(import_file(text.replace("\n", "\r\n").encode(encoding)))
    assert rig.statistics.games == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "This is not a file of Hearts statistics."),
        (lambda text: text[:-9], "damaged"),
        (lambda text: "\x89PNG\r\n\x1a\n\0\0", "This is not a file of Hearts statistics."),
        (lambda text: '{"version":1}', "not a file of Hearts statistics"),
        (lambda text: text.replace('"version":', '"version":9'), "later version"),
        (lambda text: text.replace('"moons":', '"moons":-1,"x":'), "damaged"),
        (lambda text: text.replace('"rounds":', '"rounds":0,"x":'), "damaged"),
        (lambda text: text + " " * transfer.MAX_LENGTH, "larger than 700 kB"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(spoil, cause):
    rig = importing(record_of(1))
    stored = dict(rig.storage)
    rig.do(import_file(spoil(record_of(2).dump()).encode()))
    assert cause in rig.remark
    assert rig.storage == stored


def test_history_is_bounded():
    record = record_of(70).merged(record_of(70))
    assert (record.games, len(record.recent)) == (140, MAX_RECENT)
    rig = importing(Statistics.empty())
    for _ in range(15):
        many = Statistics.empty()._replace(
            tallies={k: v for _ in range(50) for k, v in record_of(1).tallies.items()}
        )
        rig.do(import_file(many.dump().encode()))
    assert "too many" in rig.remark
    assert Statistics.load(rig.storage["record"]) == rig.statistics


def test_seven_wins_in_ten_is_seventy_per_cent():
    won = find_game(lambda game: 0 in game.winners)
    lost = find_game(lambda game: game.is_over and 0 not in game.winners)
    record = Statistics.empty()
    for number, game in enumerate([won] * 5 + [lost] * 3 + [won] * 2):
        record = record.with_game(SavedGame(str(number), game), number)
    tally = record.tally(Level.NORMAL, helped=False)
    assert (tally.games, tally.wins, tally.streak, tally.best_streak) == (10, 7, 2, 5)
    assert "<b>70%</b>" in dialog_markup(
        Rig(MemoryStorage(record=record.dump())).do("record").state
    )


WON = find_game(lambda game: 0 in game.winners)
LOST = find_game(lambda game: game.is_over and 0 not in game.winners)


def after(statistics, *games, helped=False):
    for game in games:
        statistics = statistics.with_game(SavedGame(new_id(), game, helped=helped), 1000)
    return Statistics.load(statistics.dump())


def streaks(statistics):
    tally = statistics.tally(Level.NORMAL, helped=False)
    return tally.streak, tally.best_streak


def test_a_streak_goes_on_from_another_browser_and_any_loss_ends_it():
    there = after(Statistics.empty(), WON, WON)
    here = after(Statistics.empty().merged(there), WON)
    assert streaks(here) == streaks(there.merged(here)) == (3, 3)
    assert streaks(after(here, WON, helped=True)) == (3, 3)
    ended = after(here, LOST, helped=True)
    assert streaks(ended) == streaks(here.merged(ended)) == streaks(ended.merged(here)) == (0, 3)
    assert streaks(after(Statistics.empty().merged(there), LOST, helped=True)) == (0, 2)


def test_an_import_that_cannot_be_kept_says_so():
    rig = importing(record_of(1))
    rig.storage.full = True
    rig.do(import_file(record_of(2).dump().encode()))
    assert ("could not be kept" in rig.remark, rig.statistics.games) == (True, 1)


def test_an_export_just_as_a_game_ends_has_its_bar():
    rig = Rig(saved(NEARLY_OVER)).act().do("record").do("export").settle()
    assert Statistics.load(rig.files["hearts-record-2030-03-17.json"]).recent[0].lost > 0


def test_the_largest_record_that_play_can_reach_is_imported_whole():
    large = Tally((10**6,) * 4, MAX_COUNT // 9, MAX_COUNT // 9, 10**6, 10**6, 10**6, MAX_TIME)
    columns = (Column(f"{number:032}", Level.NORMAL, False) for number in range(MAX_TALLIES))
    full = record_of(MAX_RECENT)._replace(tallies=dict.fromkeys(columns, large))
    rig = importing(Statistics.empty()).do(import_file(after(full, WON).dump().encode()))
    assert rig.statistics.games == full.games + 1


def test_a_later_win_in_another_browser_does_not_shorten_a_streak():
    here = after(Statistics.empty(), WON, WON)
    there = Statistics.empty().with_game(SavedGame("there", WON), 2000)
    assert streaks(after(here.merged(there), WON)) == (3, 3)


def test_an_export_does_not_wait_for_ever_for_the_coach():
    rig = Rig(saved(NEARLY_OVER))
    rig.fetch = lambda *_request: None
    assert len(rig.act().do("export").settle().files) == 1


@pytest.mark.parametrize(
    ("losses", "said"),
    [
        ((3, 2, 1), "too early"),
        ((4, 4, 1, 2), "Yes: "),
        ((1, 2, 4, 4), "Not lately"),
        ((2, 2, 2, 2), "the same"),
    ],
)
def test_the_page_says_whether_the_player_is_getting_better_and_what_costs_most(losses, said):
    record = record_of(len(losses))
    for game, lost in zip(record.recent, losses, strict=True):
        record = record.with_loss(game.id, (10 * lost, 90 * lost, 0, 0, 0))
    page = dialog_markup(importing(record).state)
    assert said in page
    assert page.index("Taking the queen") < page.index("Your passes")


def test_a_quick_game_is_standard_and_a_daily_and_puzzles_show_without_one():
    assert (
        Rig(rules="rounds-1", online=False).play_game().statistics.tally(Level.NORMAL, False).games
        == 1
    )
    rig = Rig(online=False).begin("daily").play_game().do("continue", "history")
    assert (rig.dialog, "1 played, 1 day in a row" in dialog_markup(rig.state)) == ("record", True)
