"""What only a real browser can show about input. tests/web has the logic."""

import pytest
from playing import HAND, Finger, stored_game, stored_settings
from playwright.sync_api import expect
from rig import find_game

from hearts.app.settings.values import Settings
from hearts.app.storage.store import parse

FIREFOX_ACTIVATES = """(card) => {
  for (const type of ["mousedown", "mouseup", "click"])
    card.dispatchEvent(new MouseEvent(type, { bubbles: true, detail: 1 }));
}"""
SIZES = "(all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize))"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
GOLD = "rgb(246, 205, 76)"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def held(tab):
    tab.settle()
    return len(tab.cards())


def test_the_mouse_the_keys_and_a_screen_reader(open_game):
    tab = open_game()
    page, keys = tab.page, tab.page.keyboard
    tab.page.click("#undo", force=True)
    for _ in range(3):
        keys.press("ArrowRight")
        keys.press("Enter")
    assert len(tab.raised) == 3
    assert GOLD in page.locator(".cursor .paper").evaluate("e => getComputedStyle(e).boxShadow")
    page.dispatch_event("body", "keydown", {"key": "\u0437", "code": "KeyP"})
    assert tab.settle() == "playing"

    # With the cursor out, a click on a button must not leave a card looking chosen.
    tab.press("hint")
    page.wait_for_selector("[data-hint]")
    expect(page.locator(".cursor")).to_have_count(0)
    tab.press("look-back")
    page.mouse.dblclick(*centre(tab.playable.first), delay=40)
    assert (page.locator("#dialog").is_visible(), held(tab)) == (False, 13)

    page.mouse.move(*centre(tab.playable.first))
    page.mouse.down()
    page.mouse.move(640, 380, steps=4)
    page.mouse.up()
    assert held(tab) == 12
    tab.let_a_gesture_end()
    tab.playable.first.evaluate(FIREFOX_ACTIVATES)
    assert held(tab) == 11

    tab.press("help")
    for key in ("Shift+Tab", "ArrowLeft", "ArrowRight"):
        keys.press(key)
    expect(page.locator("#dialog-body h3").last).to_be_in_viewport(ratio=1)
    expect(page.locator("#dialog-body dd").last).to_be_in_viewport()
    # What Android's Back and a screen reader's dismiss gesture do, and only to a modal dialog.
    page.locator("#dialog:modal").evaluate("dialog => dialog.requestClose()")
    expect(page.locator("#table")).not_to_have_attribute("inert", "")

    for action in ("this-game", "deals"):
        tab.press(action)
    page.locator("#deal-code").press_sequentially("deal=mc&level=easy\n")
    tab.press("confirm-new-game")
    assert (tab.settle(), tab.game.deal, tab.game.level) == ("passing", "mc", "easy")


def test_two_fingers_and_a_double_tap(open_game):
    tab = open_game(size=(390, 844), has_touch=True, is_mobile=True)
    finger, resting = Finger(tab.page), {"x": 195, "y": 190, "id": 7}

    def touch(kind, *points):
        finger.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", resting)
    targets = [tab.page.locator(HAND).nth(index) for index in (0, 5, 10)]
    for target in (*targets, tab.page.locator("#pass")):
        point = dict(zip("xy", centre(target), strict=True), id=8)
        touch("touchStart", resting, point)
        touch("touchEnd", point)
    touch("touchEnd")
    assert tab.settle() == "playing"

    finger.stroke(tab.playable.last)
    at = centre(tab.playable.last)
    tab.page.tap("#look-back")
    tab.let_a_gesture_end()
    for _ in range(2):
        tab.page.touchscreen.tap(*at)
    assert (tab.page.locator("#dialog").is_visible(), held(tab)) == (False, 13)


def test_typing_is_never_disturbed_by_a_redraw_or_an_input_method(open_game):
    tab = open_game(size=(390, 844))
    page, keys = tab.page, tab.page.keyboard
    tab.open_page("settings")
    tab.press("looks")
    page.click("#rename-0")
    keys.type("Ann")
    for _ in ("face", "name"):
        keys.press("Tab")
    keys.type("Mary ")
    keys.press("Home")
    keys.type("St ")
    page.click("#rename-2")
    for key in ("Escape", "Enter"):
        page.dispatch_event("#rename-2", "keydown", {"key": key, "isComposing": True})
        page.dispatch_event("#rename-2", "keydown", {"key": key, "keyCode": 229})
    keys.type("Sam")
    stored = parse(tab.stored("settings"), Settings)
    assert (stored.names, stored.sound, tab.focused) == (
        ("Ann", "St Mary", "Sam", "", "", ""),
        True,
        "rename-2",
    )
    for actions in ("menu settings looks", "close friends deals", "close menu"):
        for action in actions.split():
            tab.press(action)
        assert min(page.eval_on_selector_all("#sheet :is([type=text], select, #link)", SIZES)) >= 16


def test_a_double_click_on_the_last_card_leaves_the_trick_on_show(open_game):
    game = find_game(lambda game: len(game.round.plays) == 7 and game.round.turn == 0)
    tab = open_game("speed=instant", stored_game(game) | stored_settings(waits_for_tap=True))
    tab.page.mouse.dblclick(*centre(tab.playable.first), delay=60)
    tab.press("look-back")
    assert len(tab.cards('[data-zone="trick"]')) == 4
    shown = tab.page.eval_on_selector_all(
        "#sheet figure .in-face use", "all => all.map(e => e.href.baseVal)"
    )
    assert shown == [f"#face-{card}" for _seat, card in game.round.plays[:4]]


@pytest.mark.parametrize(("agent", "is_advised"), [(IPHONE, True), (f"{IPHONE} CriOS/140", False)])
def test_the_home_screen_advice_shows_only_in_safari(open_game, agent, is_advised):
    tab = open_game(user_agent=agent)
    tab.open_page("record")
    assert ("and import there" in tab.page.inner_text("#sheet")) == is_advised


def test_a_card_is_a_toggle_button_only_during_the_pass(open_game):
    tab = open_game()
    assert len(tab.cards('[aria-pressed="false"][data-card]')) == 13
    assert (tab.move(), tab.cards("[aria-pressed][data-card]")) == ("playing", [])
