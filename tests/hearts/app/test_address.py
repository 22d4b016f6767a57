import pytest
from rig import Rig, enter_deal

from hearts import Level
from hearts.app.table.preferences import Speed
from hearts.app.table.state import Beat


@pytest.mark.parametrize("keep", [True, False])
def test_a_link_to_another_deal_asks(keep):
    storage = Rig(deal="mine").act().storage
    rig = Rig(storage, deal="theirs", level="hard").settle()
    assert (rig.dialog, rig.game.deal) == ("which-deal", "mine")
    rig.do("close") if keep else rig.do("confirm-new-game")
    assert (rig.game.deal, rig.game.level) == (("mine", "normal") if keep else ("theirs", "hard"))
    assert ("deal" in rig.parameters) != keep
    assert rig.settle().beat is Beat.WAITING


def test_the_address_is_read_kindly():
    rig = Rig(level=" HARD ", speed="Instant", names=" Ann ,, Cy")
    assert (rig.game.level, rig.state.settings.speed) == (Level.HARD, Speed.INSTANT)
    assert ([*map(str, rig.state.table.names)], rig.notice) == (["You", "Ann", "Leo", "Cy"], "")
    assert Rig(rig.storage).state.settings.speed is Speed.NORMAL


@pytest.mark.parametrize(
    "bad",
    [
        {"deal": "x" * 65},
        {"level": "x"},
        {"speed": "x"},
        {"felt": "url(x)"},
        {"names": "a,b,c,d,e,f"},
    ],
)
def test_a_bad_parameter_is_named_and_play_goes_on(bad):
    rig = Rig(**bad)
    assert next(iter(bad)) in rig.notice
    assert rig.act().notice == ""


def test_felt_is_kept_unless_too_pale_to_read_on():
    felts = [Rig(felt=text).state.options.felt for text in ("1F4E79", " #036", "fff")]
    assert felts == ["#1f4e79", "#003366", "#5d5d5d"]


def test_a_game_once_begun_keeps_its_level_through_an_undo_and_a_reload():
    rig = Rig(level="easy").act().do("undo")
    assert Rig(rig.storage, level="hard").game.level is Level.EASY
    assert Rig(rig.storage).change(level=Level.HARD).game.level is Level.EASY


def test_in_a_frame_the_readers_choice_outlasts_the_hosts_address():
    storage = (
        Rig(framed=True, level="hard").do("new-game", "opponents easy", "confirm-new-game").storage
    )
    rig = Rig(storage, framed=True, level="hard").act()
    assert (rig.game.level, rig.state.settings.level) == (Level.EASY, Level.EASY)
    assert Rig(storage, framed=True, deal="X").do("close").dialog is None
    assert Rig(storage, framed=True, deal="X").dialog is None
    assert Rig(storage, framed=True, deal="Y").dialog == "which-deal"
    assert Rig(storage, deal="X").dialog == "which-deal"


def test_a_readers_choice_in_one_frame_holds_there_and_leaves_other_frames_alone():
    post = {"framed": True, "level": "hard", "rules": "jack"}
    rig = Rig(Rig().act().storage, deal="X", **post).do("close").change(level=Level.EASY)
    chosen = rig.do("new-game", "confirm-new-game").game
    assert Rig(rig.storage, deal="X", **post).game == chosen
    game = Rig(rig.storage, deal="Y", **post).game
    assert (game.deal, game.level, str(game.rules)) == ("Y", Level.HARD, "jack")


def test_a_reload_in_a_frame_keeps_an_entered_games_level_and_rules():
    post = {"framed": True, "level": "hard", "rules": "jack"}
    rig = Rig(**post).do(*enter_deal("deal=Y&level=easy"))
    assert Rig(rig.storage, **post).game == rig.game


def test_a_codes_level_outlasts_the_address():
    rig = Rig(deal="Q", level="easy").do(*enter_deal("deal=Q&level=hard"))
    assert Rig(rig.storage, **rig.parameters).game.level is Level.HARD


@pytest.mark.parametrize("form", ["{}", "\ufeff {}\r\n", "https://example.org/hearts/?{}"])
def test_a_file_on_disk_shares_a_code_that_a_friend_can_enter(form):
    mine = Rig(on_web=False, deal="my deal", level="hard").do("deals")
    assert mine.do("deals").do("copy").clipboard == "check=2b76430a&deal=my+deal&level=hard"
    assert Rig().do(*enter_deal(form.format(mine.clipboard))).game == mine.game


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (" ", "not a deal code"),
        ("a=b", "not a deal code"),
        ("https://example.org/", "not a deal code"),
        ("x" * 65, "over 64"),
        ("deal=x&level=y", "level"),
    ],
)
def test_a_bad_code_is_explained_and_changes_nothing(code, cause):
    rig = Rig(deal="mine").do("deals").do(*enter_deal(code))
    assert (cause in rig.remark, rig.game.deal, rig.dialog) == (True, "mine", "deals")


def test_a_new_game_takes_even_a_bad_deal_out_of_the_address():
    assert Rig(deal="x" * 65).do("new-game", "confirm-new-game").parameters == {}
