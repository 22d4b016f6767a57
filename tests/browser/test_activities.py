"""Lessons, puzzles and the daily, by their hooks."""

from playing import Tab
from playwright.sync_api import expect
from test_access import assert_accessible
from test_layout import assert_dialog_fits, assert_tidy


def activity(tab):
    return tab.page.get_attribute("#table", "data-activity")


def test_a_lesson_by_keys_and_then_a_puzzle(open_game):
    tab = open_game(size=(390, 844))
    dealt, keys, words = tab.cards(), tab.page.keyboard, tab.page.locator("#message-text")
    tab.page.get_by_role("button", name="Learn by playing").click()
    onward = tab.page.locator('[data-action="continue"]')
    for _ in range(4):
        expect(onward).to_be_focused()
        keys.press("Enter")
    assert (tab.settle(), activity(tab), tab.cards("[data-hint]")) == (
        "playing",
        "lesson",
        ["4C", "KC"],
    )
    tab.playable.first.click()
    expect(onward).to_have_text("Try again")
    assert_tidy(tab)
    assert_accessible(tab.page)
    onward.click()
    assert len(tab.cards()) == 13

    tab.open_page("puzzles")
    tab.page.click("#do-puzzle-stop")
    assert (tab.settle(), activity(tab)) == ("playing", "puzzle")
    tab.press("look-back")
    assert_dialog_fits(tab)
    assert_accessible(tab.page)
    tab.press("close")
    tab.playable.first.click()
    expect(onward).to_be_visible()
    expect(words).to_contain_text("moon")
    said = words.inner_text()
    tab.page.reload()
    expect(words).to_have_text(said, timeout=45_000)
    assert_tidy(tab)
    tab.page.get_by_role("button", name="Show me").click()
    expect(words).to_contain_text("The other hands are a guess")
    tab.page.go_back()
    expect(words).to_have_text(said)
    tab.press("back-to-game")
    assert (activity(tab), tab.cards()) == ("game", dealt)


def test_the_daily_and_its_challenge(open_game, new_context):
    tab = open_game("open=daily&speed=instant", permissions=["clipboard-read"])
    assert (activity(tab), "open=" in tab.page.url) == ("daily", False)
    tab.autoplay("game-over")
    total, link = tab.totals[0], tab.page.get_attribute("[data-challenge]", "data-challenge")
    expect(tab.page.locator("#dialog .other").first).to_have_text("Target", timeout=30_000)
    assert_dialog_fits(tab)
    tab.press("share")
    tab.page.get_by_label("Your name").fill("<i>Ann")
    tab.press("copy")
    assert_accessible(tab.page)
    lines = tab.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (len(lines), lines[1].split()[0], len(link) < 600) == (3, str(total), True)

    friend = Tab.open(new_context(), lines[2])
    expect(friend.page.locator("[data-rival]")).to_have_text(str(total))
    expect(friend.page.locator("#rival-name")).to_have_text("<i>Ann")
    assert_tidy(friend)
    friend.press("back-to-game")
    friend.page.evaluate("link => (location.hash = new URL(link).hash)", link[:-5])
    expect(friend.page.locator("#message-text")).to_contain_text("cut short or altered")
