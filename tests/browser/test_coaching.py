from playing import Finger, Tab, stored_game
from playwright.sync_api import expect
from rig import GAME, find_game
from test_access import assert_accessible
from test_layout import assert_tidy

from hearts.text.names import spelt_out

FINISHED = stored_game(find_game(lambda game: game.is_over))


def open_review(tab):
    tab.press("review")
    tab.page.wait_for_selector("[data-review] [data-cost]")
    return tab.page.locator("b.step")


def test_a_round_on_hints_and_its_review_by_keys(open_game):
    tab = open_game("deal=test&level=expert&speed=instant")
    keys = tab.page.keyboard
    while tab.settle() != "round-over":
        keys.press("h")
        tab.page.wait_for_selector("[data-card][data-hint]")
        assert tab.spoken[-1].endswith(spelt_out(tab.page.inner_text("#message-text")))
        for card in tab.cards("[data-hint]"):
            while tab.focused != card:
                keys.press("ArrowRight")
            keys.press("Enter")
        keys.press("p")
    for key in ("Shift+Tab", "Enter"):
        keys.press(key)
    expect(tab.page.locator('[data-review] [data-cost="0.0"]')).to_have_count(14)
    for _ in range(3):
        keys.press("ArrowRight")
    assert tab.spoken[-1].startswith("Trick 2. ")
    for name in ("Mia", "Leo", "Noa"):
        expect(
            tab.page.get_by_role("group", name=name, exact=True).get_by_role("img")
        ).to_have_count(12)
    keys.press("Escape")
    assert tab.focused == "review"


def test_undo_by_button_and_key_and_a_hint_that_fits(open_game):
    tab = open_game().wait_for_coach()
    assert_tidy(tab)
    tab.press("odds")
    expect(tab.page.locator(".ask")).to_have_count(13)
    assert_accessible(tab.page)
    tab.press("close")
    dealt = tab.cards()
    # Past the pass, and past a first card that is forced.
    for _ in range(2):
        tab.move()
    before = tab.cards(), tab.plays
    tab.move()
    after = tab.plays
    tab.press("undo")
    assert (tab.cards(), tab.plays) == before
    tab.move()
    assert tab.plays == after
    assert_tidy(tab.wait_for_coach())
    for _ in range(2):
        tab.page.keyboard.press("U")
    assert (tab.reload(), tab.cards()) == ("passing", dealt)


def test_the_review_on_a_phone_and_practice(open_game):
    tab = open_game("speed=instant", FINISHED, size=(390, 844), has_touch=True, is_mobile=True)
    totals, stored = tab.totals, tab.stored(GAME)
    step, finger = open_review(tab), Finger(tab.page)
    tab.press("turn-round--1")
    tab.page.locator("#step-1").tap()
    for across, name in ((-120, "Trick 2"), (120, "Trick 1")):
        finger.stroke(tab.page.locator("#sheet"), across=across)
        expect(step).to_have_text(name)
    tab.page.locator('.ask:enabled[aria-pressed="false"]').first.click()
    tab.press("other-way")
    expect(step).to_have_text("Trick 2", timeout=20_000)
    tab.press("other-way")
    tab.press("practice")
    assert (tab.settle(), len(tab.cards())) == ("playing", 13)
    assert_tidy(tab)
    tab.autoplay()
    assert_accessible(tab.page)
    tab.press("continue")
    tab.press("practice")
    tab.press("back-to-game")
    tab.press("close")
    assert (tab.totals, tab.stored(GAME)) == (totals, stored)


def test_a_shared_link(open_game, new_context):
    tab = open_game("level=hard&speed=instant", permissions=["clipboard-read"])
    for action in ("this-game", "deals", "copy"):
        tab.press(action)
    friend = Tab.open(new_context(), tab.page.evaluate("navigator.clipboard.readText()"))
    assert friend.game == tab.game


def test_the_record_goes_to_another_browser_in_a_file(open_game, tmp_path):
    def import_file(path):
        with second.page.expect_file_chooser() as chooser:
            second.press("import")
        chooser.value.set_files(path)
        return expect(second.page.locator(".answer"))

    first, second = open_game("", FINISHED), open_game()
    for tab in (first, second):
        tab.open_page("record")
    expect(first.page.locator(".chart")).to_be_visible(timeout=30_000)
    with first.page.expect_download() as download:
        first.press("export")
    import_file(download.value.path()).to_have_text("Added 1 game.")
    import_file(download.value.path()).to_contain_text("already counted")
    (tmp_path / "huge.json").write_bytes(bytes(20_000_000))
    import_file(tmp_path / "huge.json").to_contain_text("larger than")
    expect(second.page.locator(".figures b").first).to_have_text("1")
    assert_accessible(second.page)


def test_the_coach_loads_after_the_table(new_context, address):
    page, held = new_context().new_page(), []
    page.route("**/*.bin", lambda route: held.append(route))
    page.goto(address + "?level=expert&speed=instant")
    tab = Tab(page)
    assert tab.settle() == "passing"
    for index in range(3):
        tab.playable.nth(index).click()
    tab.press("pass")
    page.get_by_text("Waiting for Expert").first.wait_for()
    assert (len(held), tab.plays) == (1, [])
    held[0].continue_()
    assert tab.settle() == "playing"
