import json

import pytest
from rig import (
    NEARLY_OVER,
    Rig,
    as_past,
    dialog_markup,
    export_of,
    find_game,
    import_file,
    saved,
    with_past,
)

from hearts import Level
from hearts.app.storage.saved_games import Help
from hearts.app.storage.store import MAX_FILE_LENGTH
from hearts.engine.rules import STANDARD

WON = find_game(lambda game: 0 in game.winners)
LOST = find_game(lambda game: game.is_over and 0 not in game.winners)
UNAIDED = STANDARD, Level.NORMAL, False, False


def browser(name, *games, start=1000):
    past = (as_past(game, f"{name}{n}", start + n) for n, game in enumerate(games))
    return Rig(with_past(*past), online=False).do("record")


def test_an_import_is_a_union():
    older, newer = (export_of(browser("there", *[WON] * count)) for count in (2, 3))
    rig, totals = browser("here", *[LOST] * 4), []
    for data in (older, older, newer, older, export_of(rig)):
        totals.append(rig.do(import_file(data)).statistics.games)
    assert totals == [6, 6, 7, 7, 7]
    everything = export_of(rig)
    rig.reset_statistics().do(import_file(everything))
    assert (rig.remark, Rig(rig.storage).statistics.games) == ("Added 7 games.", 7)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_imports(encoding):
    text = json.dumps(json.loads(export_of(browser("there", WON, WON, LOST))), indent=4)
    rig = Rig().do(import_file(text.replace("\n", "\r\n").encode(encoding)))
    assert rig.statistics.games == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "This is not a file of Hearts statistics."),
        (lambda text: text[:-9], "damaged"),
        (lambda text: "\x89PNG\r\n\x1a\n\0\0", "This is not a file of Hearts statistics."),
        (lambda text: '{"version":1}', "not a file of Hearts statistics"),
        (lambda text: text.replace('"version":', '"version":9'), "later version"),
        (lambda text: text.replace('"total":', '"seat":9,"total":'), "damaged"),
        (lambda text: text.replace('"rounds":', '"rounds":0,"x":'), "damaged"),
        (lambda text: text + " " * MAX_FILE_LENGTH, "larger than 12 MB"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(spoil, cause):
    rig = browser("here", WON)
    stored = dict(rig.storage)
    rig.do(import_file(spoil(export_of(browser("there", WON, LOST)).decode()).encode()))
    assert cause in rig.remark
    assert rig.storage == stored


def test_seven_wins_in_ten_is_seventy_per_cent():
    rig = browser("here", *[WON] * 5, *[LOST] * 3, *[WON] * 2)
    tally = rig.statistics.tallies[UNAIDED]
    assert (tally.games, tally.wins, tally.streak, tally.best_streak) == (10, 7, 2, 5)
    assert "<b>70%</b>" in dialog_markup(rig.state)


@pytest.mark.parametrize(("last", "streak"), [(WON, 3), (LOST, 0)])
def test_a_streak_goes_on_from_another_browser_and_even_a_helped_loss_ends_it(last, streak):
    helped = as_past(last, "helped", 3000, help=Help(is_helped=True))
    rig = Rig(with_past(as_past(WON, "here", 2000), helped), online=False)
    tally = rig.do(import_file(export_of(browser("there", WON, WON)))).statistics.tallies[UNAIDED]
    assert (tally.streak, tally.best_streak) == (streak, 3)


def test_an_import_that_cannot_be_kept_says_so():
    rig = browser("here", WON)
    rig.storage.full = True
    rig.do(import_file(export_of(browser("there", WON, WON))))
    assert ("could not be kept" in rig.remark, rig.statistics.games) == (True, 1)


def test_a_game_exported_before_the_coach_has_looked_is_judged_where_it_is_imported():
    data = export_of(Rig(saved(NEARLY_OVER)).act())
    assert Rig().do(import_file(data)).settle().statistics.losses[0] > 0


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
    games = (as_past(WON, str(n), n, slips=(10 * m, 90 * m, 0, 0, 0)) for n, m in enumerate(losses))
    page = dialog_markup(Rig(with_past(*games)).do("record").state)
    assert said in page
    assert page.index("Risking the queen") < page.index("Your passes")
    assert 'data-action="puzzle" value="queen"' in page


def test_a_quick_game_is_standard_and_a_daily_and_puzzles_show_without_one():
    assert Rig(rules="rounds-1", online=False).play_game().statistics.tallies[UNAIDED].games == 1
    rig = Rig(online=False).begin("daily").play_game().do("continue", "record")
    assert "1 played, 1 day in a row" in dialog_markup(rig.state)
